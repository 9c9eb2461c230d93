import type { Context as HonoContext } from "hono";

export interface Env {
  /** Absent when a test calls the app without a socket. */
  Bindings: { remoteAddr?: Deno.Addr };
}

export type Context = HonoContext<Env>;

export function isHtmx(c: Context): boolean {
  return c.req.header("HX-Request") !== undefined;
}
