/** Makes the frames of an answer: those that the window lacks, each as changes to the last. */
import { discard } from "../engine/cells/arrays.ts";
import { controlsOf, type Details, type Frame } from "../engine/game/frame.ts";
import type { Game, News } from "../engine/game/game.ts";
import { batchOf, paceOf } from "../engine/game/pace.ts";
import { lightened, type Picture } from "../engine/game/view/picture.ts";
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
/**
 * A server that has time for so few frames a second has many large boards. Its cache has no room
 * for their key frames and ages, which are of little use between frames so far apart.
 */
const CROWDED_FRAME_RATE = 4;

/** With `news`, the frame that the window shows is sent again, since more than time has passed. */
export async function framesFor(
  context: GameContext,
  milliseconds: number,
  news?: News,
  frameRate = Infinity,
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
  const limits = { framesASecond, frameRate, milliseconds, shown };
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
    const isCrowded = frameRate <= CROWDED_FRAME_RATE;
    const picture = isCrowded ? released(cells.picture, [window.picture]) : cells.picture;
    const hasDetails = !cells.flipped || isNew && now.generation >= detailsDueAt;
    if (hasDetails) detailsDueAt = now.generation + DETAILS_INTERVAL * (batch?.speed ?? 0);
    const details = hasDetails ? await detailsOf(game, context) : undefined;
    const frame = { ...game, ...cells, picture, time, trend, chart, batch, news, details };
    if (isNew) frameLimit = affordableFrames(frame, window.bytesPerSecond);
    const last = frames.pop();
    if (last) frames.push({ ...last, picture: released(last.picture, [picture, window.picture]) });
    frames.push({ ...frame, frameLimit });
    news = undefined;
    before = picture;
  }
  if (!isWorthSaving(game, present.viewer)) return frames;
  return frames.with(-1, { ...frames.at(-1)!, viewer: await saveView(game, context) });
}

/**
 * Only an answer's last frame needs what the next is painted from. A batch of key frames would hold
 * tens of megabytes, so one that none of the `others` has is freed at once.
 */
function released(picture: Picture, others: readonly (Picture | undefined)[]): Picture {
  const bitmap = picture.key?.bitmap;
  if (bitmap && !others.some((other) => other?.key?.bitmap === bitmap)) discard(bitmap.pixels);
  return lightened(picture);
}

async function detailsOf(game: Game, context: GameContext): Promise<Details> {
  const details = {};
  for (const partOf of DETAILS) Object.assign(details, await partOf(game, context));
  return details;
}
