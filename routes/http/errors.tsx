/** The one place where errors become answers. */
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ValiError } from "valibot";
import { Forbidden, Missing, Refusal, TooLarge } from "../../engine/refusal.ts";
import { BoardDeleted, NoAccess } from "../../play/permissions.ts";
import { Abandoned } from "../../play/workers/scheduler.ts";
import { StoreUnavailable, Unreadable } from "../../store/kv/errors.ts";
import { renderClosed } from "../../views/pages/closed.tsx";
import { ProblemPage, renderNotice } from "../../views/pages/problem.tsx";
import { type Context, isHtmx } from "../context.ts";
import { RateLimited } from "../middleware/rate_limits.ts";

export function onError(error: Error, c: Context): Response | Promise<Response> {
  const { services: { assets, log }, boardId, retryForm, renderGone } = c.var;
  const { method, path } = c.req;
  const [status, message] = explain(error, method === "POST");
  if (status >= 500) log(`${status} ${method} ${routePath(c, -1)}`, error);
  if (error instanceof RateLimited) c.header("Retry-After", `${error.seconds}`);
  if (error instanceof StoreUnavailable) c.header("Retry-After", "1");
  c.status(status);

  const isDeleted = error instanceof BoardDeleted;
  const toRestore = isDeleted && error.isOwn ? boardId : undefined;
  if (isHtmx(c)) {
    if (error instanceof NoAccess) return c.html(renderClosed({ message, isDeleted, toRestore }));
    if (error instanceof Missing && renderGone) return c.html(renderGone(message));
    return c.html(renderNotice(message, path === "/tick"));
  }
  if (!c.req.header("Accept")?.includes("text/html")) return c.text(`${message}\n`);
  return c.render(
    <ProblemPage
      {...{ assets, message, toRestore }}
      board={error instanceof Missing ? undefined : boardId}
      wayOut={!(error instanceof Unreadable) ? null : path === "/boards" ? "/new" : "/boards"}
    >
      {retryForm}
    </ProblemPage>,
  );
}

function explain(error: Error, isAction: boolean): [ContentfulStatusCode, string] {
  if (error instanceof Abandoned) return [408, "The request was given up before its turn came."];
  if (error instanceof TooLarge) return [413, error.message];
  if (error instanceof Forbidden) return [403, error.message];
  if (error instanceof Missing) return [404, error.message];
  if (error instanceof Refusal || error instanceof ValiError) return [400, error.message];
  if (error instanceof HTTPException) {
    // Only `csrf` gives no reason.
    return [error.status, error.message || "Requests from other sites are refused."];
  }
  const outcome = isAction ? " Your edit may or may not have been saved." : "";
  if (error instanceof StoreUnavailable) return [503, `The database is not answering.${outcome}`];
  if (error instanceof Unreadable) {
    return [500, `This board cannot be opened, because ${error.message}. It is kept as it is.`];
  }
  return [500, `Something went wrong on the server.${outcome}`];
}
