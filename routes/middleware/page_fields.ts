/** The fields that the page adds to every request. */
import { defineMiddleware } from "hono/handler";
import * as v from "valibot";
import type { FrameId } from "../../engine/game/pace.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import { digest } from "../../store/kv/ids.ts";
import type { Context, Env } from "../context.ts";
import { rememberSecret, SECRET } from "../http/cookies.ts";
import { boardId, generation, once, screen, whole } from "../http/schemas.ts";
import { spend } from "./rate_limits.ts";

const PAGE_FIELDS = v.object({
  board: v.optional(boardId),
  screen: v.optional(screen),
  revision: v.optional(whole("The revision", 0, Number.MAX_SAFE_INTEGER)),
  once: v.optional(once),
});

type Fields = Record<string, string | undefined>;

/** Gives all of a request's fields, and the frame that they name. A new player gets their cookie. */
export async function readPageFields(c: Context): Promise<{ fields: Fields; shown?: FrameId }> {
  const secret = c.get("secret");
  const isPost = c.req.method === "POST";
  const fields = Object.assign(isPost ? await postedFields(c) : c.req.query(), c.req.param());
  const { board, screen = guessScreen(c), revision, once } = v.parse(PAGE_FIELDS, fields);
  if (secret !== c.get("cookies")[SECRET]) rememberSecret(c, secret);
  c.set("boardId", board);
  c.set("screen", screen);
  if (isPost) {
    c.set("commitOptions", {
      // With the secret in it, no player's id can use up another's.
      receipt: once && digest(`${secret} ${once}`),
      onGrowth: (bytes) => spend(c, "bytes", bytes),
    });
  }
  if (revision === undefined || fields.generation === undefined) return { fields };
  return { fields, shown: { revision, generation: v.parse(generation, fields.generation) } };
}

/** For a route that loads no game. */
export const pageFields = defineMiddleware<Env>(async (c, next) => {
  await readPageFields(c);
  await next();
});

/** A POST's fields are in its form. Only `board` and `once` may stand in its address instead. */
async function postedFields(c: Context): Promise<Fields> {
  const { board, once } = c.req.query();
  const form = Array.from(await c.req.formData(), ([name, value]) => [name, `${value}`]);
  return { board, once, ...Object.fromEntries(form) };
}

/**
 * The page's script reports its screen. Before it has, and without it, the browser's name tells.
 */
export function guessScreen(c: Context): Screen {
  return c.req.header("User-Agent")?.includes("Mobi") ? "phone" : "desktop";
}
