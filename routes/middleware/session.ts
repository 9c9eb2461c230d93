/** Finds the player's game and the frame that the request names. No other board can be reached. */
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import * as v from "valibot";
import type { Screen } from "../../engine/game/view.ts";
import { Session } from "../../play/session.ts";
import { within } from "../../store/deadline.ts";
import { digest } from "../../store/ids.ts";
import { Shelf } from "../../store/shelf.ts";
import type { Context, Env } from "../context.ts";
import { claimsInCookies, rememberSecret, SECRET } from "../cookies.ts";
import { generation, once, screen, whole } from "../schemas.ts";
import { readForm } from "./forms.ts";
import { limit } from "./rate_limits.ts";

/** For how many milliseconds an answer waits for a checkpoint, which then goes on by itself. */
const UPKEEP_WAIT = 200;

/** The fields that the page adds to every request. */
const PAGE_FIELDS = v.object({
  screen: v.exactOptional(screen),
  revision: v.exactOptional(whole("The revision", 0, Number.MAX_SAFE_INTEGER)),
  generation: v.exactOptional(generation),
  once: v.exactOptional(once),
});

export const session = defineMiddleware<Env>(async (c, next) => {
  const { services: { store, limits, log }, cookies, secret, ticket } = c.var;
  const isAction = c.req.method === "POST";
  const fields = isAction ? Object.fromEntries(await c.req.formData()) : c.req.query();
  const { screen = guessScreen(c), revision, generation, once } = v.parse(PAGE_FIELDS, fields);
  const shown = revision === undefined || generation === undefined
    ? undefined
    : { revision, generation };
  const session = new Session(
    new Shelf(store, secret, ticket.client.player, ticket.admit),
    ticket,
    {
      ...claimsInCookies(c),
      shown,
    },
    {
      receipt: once && digest(`${secret} ${once}`),
      onGrowth: async (bytes) =>
        bytes > 0 ? await limits?.spend("bytes", ticket.client, bytes) : undefined,
    },
  );
  if (secret !== cookies[SECRET]) rememberSecret(c, secret);
  const { player } = await session.start(c.req.path === "/tick");
  if (isAction && !player.value) await limits?.spend("record", ticket.client);
  c.set("screen", screen);
  c.set("session", session);
  await next();

  const upkeep = !c.error && session.upkeep()?.catch((error) => log("checkpoint", error));
  if (upkeep) await within(UPKEEP_WAIT, upkeep, () => {});
});

/** What comes before the validator of an ordinary action, and of one that can take long. */
export const action = every(limit("edit"), readForm(), session);
export const heavyAction = every(limit("heavy"), readForm(), session);

/** The page's script reports its width. Before it has, and without it, the browser's name tells. */
export function guessScreen(c: Context): Screen {
  return c.req.header("User-Agent")?.includes("Mobi") ? "phone" : "desktop";
}
