import type { MiddlewareHandler } from "hono";
import { csrf } from "hono/csrf";
import { secureHeaders } from "hono/secure-headers";

const SELF = ["'self'"];
const NONE = ["'none'"];

const headers = (frameAncestors: string[] | null, xFrameOptions: string | false) =>
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: [...SELF, "data:"],
      connectSrc: SELF,
      formAction: SELF,
      baseUri: NONE,
      frameSrc: SELF,
      ...frameAncestors && { frameAncestors },
    },
    // With no-referrer, browsers would send `Origin: null` on the page's own forms.
    referrerPolicy: "same-origin",
    strictTransportSecurity: "max-age=31536000",
    xFrameOptions,
    // Every poll would carry these, and no browser that runs the page needs them.
    originAgentCluster: false,
    removePoweredBy: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });

const unframed = headers(NONE, "DENY");
const framedHere = headers(SELF, "SAMEORIGIN");
const framedAnywhere = headers(null, false);

/** A share link is the one page that another site may embed. */
export const strictHeaders: MiddlewareHandler = (c, next) => {
  const { method, path } = c.req;
  const isShared = method !== "POST" && /^\/s\/\w+$/.test(path);
  return (isShared ? framedAnywhere : path === "/news" ? framedHere : unframed)(c, next);
};

/**
 * Compares hosts rather than origins, because behind a TLS proxy the schemes differ. Another site's
 * page cannot make a browser send X-Forwarded-Host.
 */
const sameHost = csrf({
  origin: (origin, c) =>
    [new URL(c.req.url).host, c.req.header("X-Forwarded-Host")].includes(
      URL.parse(origin)?.host ?? "",
    ),
});

/** A browser always says where a POST comes from. One that does not is a program's, such as curl. */
export const sameOriginOnly: MiddlewareHandler = (c, next) =>
  c.req.header("Origin") ?? c.req.header("Sec-Fetch-Site") ? sameHost(c, next) : next();
