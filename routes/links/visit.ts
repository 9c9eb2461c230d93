/** A visitor plays a share link by GET alone: each request says where they are, and one move. */
import * as v from "valibot";
import { pause } from "../../engine/game/actions/time.ts";
import { controlsOf, type Frame, type Window } from "../../engine/game/frame.ts";
import { MOVES } from "../../engine/game/links/moves.ts";
import { frameIdOf, pollDelay } from "../../engine/game/pace.ts";
import { type SharedSnapshot, viewOn } from "../../engine/game/snapshot.ts";
import { keysOf } from "../../engine/keys.ts";
import { act } from "../../play/act.ts";
import { openLink } from "../../play/links/unsaved_game.ts";
import { poll } from "../../play/poll.ts";
import { isTooSlow } from "../../play/too_slow.ts";
import { withFollow } from "../../play/wonders/follow.ts";
import { randomId } from "../../store/kv/ids.ts";
import type { Visit } from "../../views/links/share_page.tsx";
import type { Context } from "../context.ts";
import {
  choice,
  corner,
  flag,
  fraction,
  generation,
  halves,
  once,
  orBlank,
  pair,
  screen,
  speed,
  whole,
  zoom,
} from "../http/schemas.ts";
import { guessScreen } from "../middleware/page_fields.ts";

/** Where a visitor is. */
export const PLACE = {
  visitor: v.exactOptional(once),
  generation: v.exactOptional(generation),
  paused: v.exactOptional(flag("Being paused")),
  speed: v.exactOptional(speed),
  x: v.exactOptional(corner.x),
  y: v.exactOptional(corner.y),
  zoom: v.exactOptional(zoom),
};

export const PLACE_AND_MOVE = {
  ...PLACE,
  target: orBlank(generation),
  screen: v.exactOptional(screen),
  before: v.exactOptional(screen),
  idle: v.optional(whole("The idle time", 0, Number.MAX_SAFE_INTEGER), "0"),
  do: v.optional(choice("The move", [...keysOf(MOVES), "tick" as const]), "look"),
  steps: v.optional(halves("The number of steps", -99, 99), "0"),
  cell: v.exactOptional(pair(corner.x, corner.y)),
  at: v.exactOptional(
    pair(fraction("The place across the table"), fraction("The place down the table")),
  ),
};

export type Fields = v.InferOutput<v.ObjectSchema<typeof PLACE_AND_MOVE, undefined>>;

/** What a page shows: a share link, or an entry of the library. */
export interface Visited {
  readonly path: string;
  readonly snapshot: SharedSnapshot;
  /** Whether the view follows the pattern as it plays. */
  readonly follows?: boolean;
}

/** Makes the move. Gives null if that leaves nothing new to show. */
export async function makeMove(
  c: Context,
  { path, snapshot, follows }: Visited,
  { screen = guessScreen(c), visitor = randomId(), ...fields }: Fields,
  isPage: boolean,
): Promise<Visit | null> {
  const start = performance.now();
  const { scheduler, store, services: { windows, settings: { restAfter } } } = c.var;
  const { do: move } = fields;
  const opened = await openLink(c.var, path, snapshot, fields, screen);
  const source = move === "tick" && follows ? withFollow(opened) : opened;
  const { game } = source;

  const key = `${path} ${visitor}`;
  const shown = {
    ...frameIdOf(game.board),
    ...fields.generation && { generation: fields.generation },
  };
  const asked = isPage ? windows.fresh(key) : windows.read(key, c.req.query(), shown);
  // The controls come with every answer, so only a window without a table needs its frame again.
  const window: Window = asked.picture ? { ...asked, controls: controlsOf(game) } : asked;
  const context = { source, window, seen: { shown }, scheduler, store };
  const isIdle = restAfter > 0 && fields.idle >= restAfter * 60_000;
  const frames = move !== "tick"
    ? await act(context, (game) => MOVES[move](game, { ...fields, home: viewOn(screen, snapshot) }))
    : await (isIdle ? act(context, pause) : poll(context, shown.generation));
  const frame = frames.at(-1);
  if (!frame) return null;
  windows.remember(window, frame);
  const idle = move === "tick" ? fields.idle + timePlayed(shown.generation, frame) : 0;
  const isSlow = move === "tick" && isTooSlow(context, shown.generation, frames, start);
  return { path, snapshot, window, frames, frame, visitor, idle, isSlow };
}

/** The milliseconds from one generation to a frame. */
function timePlayed(from: number, { board, time }: Frame): number {
  const { speed, now } = board;
  if (speed === "doubling") return pollDelay(board, time, 1);
  return Math.max(0, Math.round(1000 * (now.generation - from) / speed));
}
