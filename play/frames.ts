/** Makes the frames of an answer: those that the window lacks, each as changes to the last. */
import { discard } from "../engine/cells/arrays.ts";
import { controlsOf, type Details, type Frame } from "../engine/game/frame.ts";
import type { Game, News } from "../engine/game/game.ts";
import { batchOf, paceOf } from "../engine/game/pace.ts";
import type { Picture } from "../engine/game/view/picture.ts";
import { isTrailBehind } from "./analysis/trail.ts";
import { trendOf } from "./analysis/trend.ts";
import type { GameContext } from "./context.ts";
import { hasWrongColours } from "./far_view.ts";
import { isWorthSaving, saveView, withFollowing } from "./follow.ts";
import { DETAILS } from "./hooks.ts";
import { lookAhead } from "./look_ahead.ts";
import { saveBorrowedView } from "./own_view.ts";
import { pictureAfter } from "./picture.ts";
import { affordableFrames } from "./traffic.ts";

/** Seconds of play between two frames that bring details. */
const DETAILS_INTERVAL = 0.2;

/** With `news`, the frame that the window shows is sent again, since more than time has passed. */
export async function framesFor(
  context: GameContext,
  milliseconds: number,
  news?: News,
): Promise<Frame[]> {
  const { source, window, seen } = context;
  await saveBorrowedView(context);
  const present = source.game;
  const { board } = present;
  if (controlsOf(present) !== window.controls || hasWrongColours(present, window)) news ??= {};
  const shown = news ? undefined : window.shown?.generation;
  const trend = await trendOf(board, context);
  const chart = source.playback.chart.pointsWith(board);
  const time = Date.now();
  // After an action the frames may be of another size, so the window's last limit does not count.
  let frameLimit = news ? Infinity : window.frameLimit;
  const batch = batchOf(board, seen, time, Math.min(window.framesASecond, frameLimit));

  const frames: Frame[] = [];
  const framesASecond = () => Math.min(window.framesASecond, frameLimit);
  const limits = { framesASecond, milliseconds, shown };
  const worlds = batch ? lookAhead(context, board, batch, limits) : [board.now];

  let game = present;
  let before = window.picture;
  let detailsDueAt = -Infinity;
  for await (const now of worlds) {
    const isNew = now.generation !== shown || !batch && isTrailBehind(present, context);
    // A window that polls by a clock gets its frame again, to be told when the next is due.
    if (!isNew && (batch || paceOf(board).kind !== "clocked")) continue;
    game = await withFollowing({ ...game, board: { ...board, now } }, context);
    const cells = await pictureAfter(before, game, context);
    const { picture, flipped } = cells;
    const hasDetails = !flipped || isNew && now.generation >= detailsDueAt;
    if (hasDetails) detailsDueAt = now.generation + DETAILS_INTERVAL * (batch?.speed ?? 0);
    const details = hasDetails ? await detailsOf(game, context) : undefined;
    const frame = { ...game, ...cells, time, trend, chart, batch, news, details };
    if (isNew) frameLimit = affordableFrames(frame, window.bytesPerSecond);
    if (frames.length > 0) frames.push(superseded(frames.pop()!, picture, window.picture));
    frames.push({ ...frame, frameLimit });
    news = undefined;
    before = picture;
  }
  if (!isWorthSaving(game, present.viewer)) return frames;
  return frames.with(-1, { ...frames.at(-1)!, viewer: await saveView(game, context) });
}

/**
 * Only an answer's last frame needs what the next is painted from. A batch of key frames would hold
 * tens of megabytes, so one that nothing else has is freed at once.
 */
function superseded(frame: Frame, next: Picture, remembered?: Picture): Frame {
  const { key, past: _, ...picture } = frame.picture;
  const isInUse = [next, remembered].some((other) => other?.key?.bitmap === key?.bitmap);
  if (key && !isInUse) discard(key.bitmap.pixels);
  return { ...frame, picture };
}

async function detailsOf(game: Game, context: GameContext): Promise<Details> {
  const details = {};
  for (const partOf of DETAILS) Object.assign(details, await partOf(game, context));
  return details;
}
