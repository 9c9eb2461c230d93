/** What the teacher's pages have in common, which ask every few seconds whether they are current. */
import * as v from "valibot";
import { type Context, isHtmx } from "../context.ts";
import { anyText, whole } from "../http/schemas.ts";

const POLL = v.object({
  shown: anyText,
  since: v.exactOptional(whole("The time", 0, Number.MAX_SAFE_INTEGER)),
});

/** A poll says what its page has, and when that last changed. Null if the page itself is asked for. */
export function pollIn(c: Context): { shown: string; isIdle: boolean } | null {
  const { shown, since } = v.parse(POLL, c.req.query());
  if (!isHtmx(c) || since === undefined) return null;
  const { restAfter } = c.var.services.settings;
  return { shown, isIdle: restAfter > 0 && Date.now() - since >= restAfter * 60_000 };
}

/** The address that a page polls once it has `shown`. */
export function nextPoll(c: Context, shown: string): string {
  return `${c.req.path}?${new URLSearchParams({ shown, since: `${Date.now()}` })}`;
}
