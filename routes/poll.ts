/** What an open page asks for again and again. */
import { Hono } from "hono";
import * as v from "valibot";
import { leaveBoard } from "../play/bookmarks.ts";
import { currentFrames, poll } from "../play/poll.ts";
import type { Env } from "./context.ts";
import { sendFrames } from "./http/answer.ts";
import { rememberFrameId } from "./http/cookies.ts";
import { generation } from "./http/schemas.ts";
import { readForm } from "./middleware/forms.ts";
import { loadGame, loadGameForPoll } from "./middleware/game.ts";
import { limit } from "./middleware/rate_limits.ts";

export const pollRoutes = new Hono<Env>();

pollRoutes.get("/tick", loadGameForPoll, async (c) => {
  const shown = c.get("window").shown?.generation ?? v.parse(generation, c.req.query("generation"));
  return sendFrames(c, await poll(c.var, shown));
});

// Brings a window up to date without moving time.
pollRoutes.get("/frame", loadGame, async (c) => sendFrames(c, await currentFrames(c.var)));

// A page sends this as a beacon when it is closed or hidden.
pollRoutes.post("/bookmark", limit("edit"), readForm, loadGameForPoll, async (c) => {
  rememberFrameId(c, c.var.source.stored.id, await leaveBoard(c.var));
  return c.body(null, 204);
});
