/** The page of a share link. It plays by GET alone, and stores nothing until a copy is taken. */
import { Hono } from "hono";
import { boardFrom } from "../../engine/game/snapshot.ts";
import { startOf } from "../../engine/game/tasks/solving.ts";
import { taskOf } from "../../engine/game/tasks/task.ts";
import { withViewSaved } from "../../engine/game/view/own_view.ts";
import { openLink } from "../../play/links/unsaved_game.ts";
import { addBoard } from "../../play/people/boards.ts";
import { POLL_MAX_AGE } from "../../store/games.ts";
import { loadLink } from "../../store/links.ts";
import { isPlayer, readPlayer } from "../../store/players.ts";
import {
  headlineOf,
  renderLinkGone,
  renderVisit,
  SharePage,
  SharePageHead,
} from "../../views/links/share_page.tsx";
import { type Env, isHtmx } from "../context.ts";
import { linkTo, redirectTo, send } from "../http/answer.ts";
import { renewSecret } from "../http/cookies.ts";
import { form, query } from "../http/schemas.ts";
import { playerAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { makeMove, PLACE, PLACE_AND_MOVE } from "./visit.ts";

export const sharePageRoutes = new Hono<Env>();

sharePageRoutes.get("/s/:id", limit("edit"), query(PLACE_AND_MOVE), async (c) => {
  const { assets, latePolls } = c.var.services;
  const id = c.req.param("id");
  const fields = c.req.valid("query");
  c.set("renderGone", renderLinkGone);
  const move = async (isPage: boolean) => {
    const snapshot = await loadLink(c.var, id, fields.do === "tick" ? POLL_MAX_AGE.private : 0);
    return await makeMove(c, { path: `/s/${id}`, snapshot }, fields, isPage);
  };
  if (isHtmx(c) && fields.generation !== undefined) {
    const prepare = async () => {
      const visit = await move(false);
      return { html: visit ? renderVisit(visit) : "" };
    };
    return send(c, await (fields.do === "tick" ? latePolls.wait(c, prepare) : prepare()));
  }

  const visit = await move(true);
  if (!visit) return c.body(null, 204);
  const { snapshot } = visit;
  renewSecret(c);
  const isEmbedded = c.req.header("Sec-Fetch-Dest") === "iframe";
  const isOwn = isPlayer(await readPlayer(c.var, 0), snapshot.owner);
  return c.render(<SharePage {...{ assets, visit, isOwn, isEmbedded }} />, {
    title: headlineOf(snapshot),
    head: <SharePageHead assets={assets} visit={visit} link={linkTo(c, c.req.path)} />,
  });
});

// Where the form names no visitor, the copy starts as the link does.
sharePageRoutes.post(
  "/s/:id/copy",
  limit("record"),
  limit("heavy"),
  playerAction,
  form(PLACE),
  async (c) => {
    const link = c.req.param("id");
    const snapshot = await loadLink(c.var, link);
    const task = taskOf(link, snapshot);
    // A task with a goal is solved from its starting position, wherever the visitor has got to.
    if (task?.goal) {
      const { board, viewer } = startOf(task, c.var.screen, snapshot.title);
      return redirectTo(c, `/b/${await addBoard(c.var, board, viewer)}`, "This is your own copy.");
    }
    const { visitor, ...place } = c.req.valid("form");
    const there = visitor ? place : {};
    const { game } = await openLink(c.var, `/s/${link}`, snapshot, there, c.var.screen);
    const { now: { universe, generation }, paused, speed } = game.board;
    const start = boardFrom(task ?? snapshot, snapshot.title);
    const board = { ...start, task, now: { ...start.now, universe, generation }, paused, speed };
    const id = await addBoard(c.var, board, withViewSaved(game.viewer, game.screen, board.now));
    return redirectTo(c, `/b/${id}`, "This is your own copy.");
  },
);

sharePageRoutes.get("/s/:id/picture.png", limit("heavy"), async (c) => {
  const { world } = await loadLink(c.var, c.req.param("id"));
  const png = await c.var.scheduler.run("makePreview", world);
  return c.body(png, 200, { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" });
});
