import { defineMiddleware } from "hono/handler";
import { HTTPException } from "hono/http-exception";
import type { Context } from "./context.ts";

const HEADERS = Object.entries({
  // Only static files may be cached.
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; " +
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  // With no-referrer, browsers would send `Origin: null` on the page's own forms.
  "Referrer-Policy": "same-origin",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
});

/** Puts the headers above on every answer, and refuses cross-site POSTs. */
export const security = defineMiddleware(async (c, next) => {
  for (const [name, value] of HEADERS) c.header(name, value);
  if (c.req.method === "POST" && !isSameOrigin(c)) {
    throw new HTTPException(403, { message: "Requests from other sites are refused." });
  }
  await next();
});

/** Compares hosts rather than origins, because behind a TLS proxy the schemes differ. */
function isSameOrigin(c: Context): boolean {
  const site = c.req.header("Sec-Fetch-Site");
  if (site) return site === "same-origin";
  const from = URL.parse(c.req.header("Origin") ?? "")?.host;
  // Another site's page cannot make a browser send X-Forwarded-Host.
  return Boolean(from) &&
    [new URL(c.req.url).host, c.req.header("X-Forwarded-Host")].includes(from);
}
