import type { Context as HonoContext } from "hono";
import type { Child } from "hono/jsx";
import type { Collections } from "../play/patterns/collections.ts";
import type { SavedGameContext } from "../play/saved_game.ts";
import type { Upload } from "../play/workers/jobs.ts";
import type { Assets, PageProps } from "../views/components/document.tsx";
import type { LatePolls } from "./http/late_polls.ts";
import type { Log } from "./http/log.ts";
import type { Windows } from "./http/windows.ts";
import type { Bill, RateLimits } from "./middleware/rate_limits.ts";
import type { Settings } from "./settings.ts";

/** What all requests share. */
export interface Services {
  readonly settings: Pick<Settings, "proxies" | "restAfter" | "bytesPerSecond">;
  readonly assets: Assets;
  readonly collections: Collections;
  readonly windows: Windows;
  readonly latePolls: LatePolls;
  readonly limits: RateLimits | null;
  readonly log: Log;
}

export interface Env {
  /** Absent when a test calls the app without a socket. */
  Bindings: { remoteAddr?: Deno.Addr };
  /** middleware/client.ts sets the Caller on every request, and middleware/game.ts the game. */
  Variables: SavedGameContext & {
    services: Services;
    cookies: Record<string, string | undefined>;
    /** Set by middleware/rate_limits.ts, once the request has spent anything. */
    bill?: Bill;
    /** Set by middleware/forms.ts, by the name of their fields. */
    files: Map<string, Upload[]>;
    /** Set by middleware/page_fields.ts. There is a `boardId` if the request names one. */
    boardId?: string;
    /** A route may add to its error page: a form with what was typed, to put right and send again. */
    retryForm?: Child;
    /** A route that is polled may say what its page turns into, once its subject is missing. */
    renderGone?: (message: string) => string;
  };
}

export type Context = HonoContext<Env>;

declare module "hono" {
  interface ContextRenderer {
    (content: string | Promise<string>, props?: PageProps): Response | Promise<Response>;
  }
}

export function isHtmx(c: Context): boolean {
  return c.req.header("HX-Request") !== undefined;
}

/** Believing this header needs no setting: a false one only costs its sender a cookie. */
export function isSecure(c: Context): boolean {
  return c.req.url.startsWith("https:") || /^https/i.test(c.req.header("X-Forwarded-Proto") ?? "");
}
