/** The page of a share link. It plays by GET alone, and stores nothing until a copy is taken. */
import { Hono } from "hono";
import * as v from "valibot";
import { pause } from "../../engine/game/actions/time.ts";
import { controlsOf, type Frame, NEW_WINDOW } from "../../engine/game/frame.ts";
import { MOVES } from "../../engine/game/links/moves.ts";
import { frameIdOf, pollDelay } from "../../engine/game/pace.ts";
import { boardFrom, viewOn } from "../../engine/game/snapshot.ts";
import { taskOf } from "../../engine/game/tasks/task.ts";
import { keysOf } from "../../engine/keys.ts";
import { act } from "../../play/act.ts";
import { openLink } from "../../play/links/unsaved_game.ts";
import { addBoard } from "../../play/people/boards.ts";
import { poll } from "../../play/poll.ts";
import { POLL_MAX_AGE } from "../../store/games.ts";
import { randomId } from "../../store/kv/ids.ts";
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
import { linkTo, redirectTo } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { renewSecret } from "../http/cookies.ts";
import {
  choice,
  corner,
  flag,
  form,
  fraction,
  generation,
  halves,
  once,
  orBlank,
  pair,
  point,
  query,
  screen,
  speed,
  whole,
  zoom,
} from "../http/schemas.ts";
import { playerAction } from "../middleware/game.ts";
import { guessScreen } from "../middleware/page_fields.ts";
import { limit } from "../middleware/rate_limits.ts";

export const sharePageRoutes = new Hono<Env>();

const squares = point(10_000);
/** Where a visitor is. */
const PLACE = {
  visitor: v.exactOptional(once),
  generation: v.exactOptional(generation),
  paused: v.exactOptional(flag("Being paused")),
  speed: v.exactOptional(speed),
  x: v.exactOptional(corner.x),
  y: v.exactOptional(corner.y),
  zoom: v.exactOptional(zoom),
};
const playbackQuery = query({
  ...PLACE,
  target: orBlank(generation),
  screen: v.exactOptional(screen),
  idle: v.optional(whole("The idle time", 0, Number.MAX_SAFE_INTEGER), "0"),
  do: v.optional(choice("The move", [...keysOf(MOVES), "tick" as const]), "look"),
  across: v.optional(squares.x, "0"),
  down: v.optional(squares.y, "0"),
  steps: v.optional(halves("The number of steps", -99, 99), "0"),
  cell: v.exactOptional(pair(corner.x, corner.y)),
  at: v.exactOptional(
    pair(fraction("The place across the table"), fraction("The place down the table")),
  ),
});

sharePageRoutes.get("/s/:id", limit("edit"), playbackQuery, async (c) => {
  const { scheduler, services: { assets, windows, settings: { restAfter } } } = c.var;
  const { screen = guessScreen(c), visitor = randomId(), ...fields } = c.req.valid("query");
  const { do: move } = fields;
  c.set("renderGone", renderLinkGone);
  const id = c.req.param("id");
  const snapshot = await loadLink(c.var, id, move === "tick" ? POLL_MAX_AGE.private : 0);
  const source = await openLink(c.var, id, snapshot, fields, screen);
  const { game } = source;

  const key = `${id} ${visitor}`;
  const isPage = !isHtmx(c) || fields.generation === undefined;
  const shown = {
    ...frameIdOf(game.board),
    ...fields.generation && { generation: fields.generation },
  };
  const asked = isPage ? NEW_WINDOW : windows.read(key, c.req.query(), shown);
  // The controls come with every answer, so only a window without a table needs its frame again.
  const window = asked.picture ? { ...asked, controls: controlsOf(game) } : asked;
  const context = { source, window, seen: { shown }, scheduler };
  const isIdle = restAfter > 0 && fields.idle >= restAfter * 60_000;
  const frames = move !== "tick"
    ? await act(context, (game) => MOVES[move](game, { ...fields, home: viewOn(screen, snapshot) }))
    : await (isIdle ? act(context, pause) : poll(context, shown.generation));
  const frame = frames.at(-1);
  if (!frame) return c.body(null, 204);
  windows.remember(key, frame);
  const idle = move === "tick" ? fields.idle + timePlayed(shown.generation, frame) : 0;
  const visit = { snapshot, frame, visitor, idle };
  if (!isPage) return compressedHtml(c, renderVisit(visit, frames, window));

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
    const { visitor, ...place } = c.req.valid("form");
    const { game } = await openLink(c.var, link, snapshot, visitor ? place : {}, c.var.screen);
    const { now: { universe, generation }, paused, speed } = game.board;
    const task = taskOf(link, snapshot);
    const start = boardFrom(task ?? snapshot, snapshot.title);
    const board = { ...start, task, now: { ...start.now, universe, generation }, paused, speed };
    const id = await addBoard(c.var, board, game.viewer);
    return redirectTo(c, `/b/${id}`, "This is your own copy.");
  },
);

sharePageRoutes.get("/s/:id/picture.png", limit("heavy"), async (c) => {
  const { world } = await loadLink(c.var, c.req.param("id"));
  const png = await c.var.scheduler.run("makePreview", world);
  return c.body(png, 200, { "Content-Type": "image/png", "Cache-Control": "public, max-age=3600" });
});

/** The milliseconds from one generation to a frame. */
function timePlayed(from: number, { board, time }: Frame): number {
  const { speed, now } = board;
  if (speed === "doubling") return pollDelay(board, time, 1);
  return Math.max(0, Math.round(1000 * (now.generation - from) / speed));
}
