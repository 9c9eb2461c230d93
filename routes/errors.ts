/** The one place where errors become statuses, messages and log lines. */
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { routePath } from "hono/route";
import { Refusal, TooLarge } from "../engine/refusal.ts";
import { StoreUnavailable, Unreadable } from "../store/errors.ts";
import type { AssetUrls } from "../views/document.tsx";
import { renderErrorPage, renderNotice } from "../views/problem.tsx";
import { type Context, isHtmx } from "./context.ts";
import { RateLimited } from "./rate_limits.ts";

/** A fault that meets every poll is logged once in this many milliseconds. */
const REPEAT_AFTER = 60_000;

export function errorHandler(assets: AssetUrls): (error: Error, c: Context) => Response {
  let logged = new Set<string>(), loggedSince = 0;
  const log = (line: string) => {
    if (Date.now() - loggedSince > REPEAT_AFTER) [logged, loggedSince] = [new Set(), Date.now()];
    if (!logged.has(line)) console.error(line);
    logged.add(line);
  };

  return (error, c) => {
    const [status, message] = explain(error, c.req.method === "POST");
    if (status >= 500) log(`${status} ${c.req.method} ${routePath(c, -1)}: ${summarize(error)}`);
    if (error instanceof RateLimited) c.header("Retry-After", `${error.seconds}`);
    if (error instanceof StoreUnavailable) c.header("Retry-After", "1");
    const offerNewBoard = error instanceof Unreadable && c.req.path === "/";
    const body = isHtmx(c)
      ? renderNotice(message, c.req.path === "/tick")
      : renderErrorPage({ assets, message, offerNewBoard });
    return c.html(body, status);
  };
}

function explain(error: Error, isEdit: boolean): [ContentfulStatusCode, string] {
  if (error instanceof TooLarge) return [413, error.message];
  if (error instanceof Refusal) return [400, error.message];
  if (error instanceof RateLimited) return [429, error.message];
  if (error instanceof HTTPException) return [error.status, error.message];
  const outcome = isEdit ? " Your edit was not saved." : "";
  if (error instanceof StoreUnavailable) return [503, `The database is not answering.${outcome}`];
  if (error instanceof Unreadable) {
    return [500, `This board cannot be opened, because ${error.message}. It is kept as it is.`];
  }
  return [500, `Something went wrong on the server.${outcome}`];
}

/** One line, with where it was thrown, and without anything shaped like a board's name. */
function summarize(error: Error): string {
  const where = /\bat .*/.exec(error.stack ?? "")?.[0] ?? "";
  return `${error.constructor.name}: ${error.message} ${where}`
    .replace(/\s+/g, " ").replace(/[0-9a-f]{32}/g, "…");
}
