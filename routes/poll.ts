/** What an open page asks for again and again. */
import { Hono } from "hono";
import * as v from "valibot";
import { leaveBoard } from "../play/bookmarks.ts";
import { currentFrames, poll } from "../play/poll.ts";
import { isTooSlow } from "../play/too_slow.ts";
import { renderTooSlow } from "../views/board/too_slow.tsx";
import type { Env } from "./context.ts";
import { renderAnswer, send, sendFrames } from "./http/answer.ts";
import { rememberFrameId } from "./http/cookies.ts";
import { generation } from "./http/schemas.ts";
import { readForm } from "./middleware/forms.ts";
import { loadGame, loadGameForPoll, withGame } from "./middleware/game.ts";
import { limit } from "./middleware/rate_limits.ts";

export const pollRoutes = new Hono<Env>();

pollRoutes.get("/tick", async (c) => {
  const start = performance.now();
  const answer = await c.get("services").latePolls.wait(
    c,
    () =>
      withGame(c, { isPoll: true }, async () => {
        const context = c.var;
        const shown = context.window.shown?.generation ??
          v.parse(generation, c.req.query("generation"));
        const frames = await poll(context, shown);
        const isSlow = isTooSlow(context, shown, frames, start);
        return renderAnswer(c, frames, isSlow ? renderTooSlow() : "");
      }),
  );
  return send(c, answer);
});

// Brings a window up to date without moving time.
pollRoutes.get("/frame", loadGame, async (c) => sendFrames(c, await currentFrames(c.var)));

// A page sends this as a beacon when it is closed or hidden.
pollRoutes.post("/bookmark", limit("edit"), readForm, loadGameForPoll, async (c) => {
  rememberFrameId(c, c.var.source.stored.id, await leaveBoard(c.var));
  return c.body(null, 204);
});
