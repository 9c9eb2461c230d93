/**
 * How time passes on a board. The server has no timer and stores few generations. Instead, each
 * request names the frame that its window shows, and these functions say which frames follow.
 *
 * A private board moves on with each poll. Polls cannot pace a board that many watch from several
 * instances, so a shared board keeps to a clock that is stored with it. Either way a poll brings
 * about a second of play: as one frame, or as a batch of them for a window that takes more.
 */
import { MAX_GENERATION } from "../limits.ts";
import type { Board, Clock } from "./board.ts";

export type Pace =
  | { kind: "paused" }
  /** Without a goal, a long job is moving the board. */
  | { kind: "seeking"; goal: number | null }
  | { kind: "polled" }
  | { kind: "clocked"; clock: Clock };

/** A generation means something only within its revision. */
export interface FrameId {
  readonly revision: number;
  readonly generation: number;
}

/** What a request says that its browser has been sent. */
export interface Seen {
  /** The frame that the asking window shows. */
  readonly shown?: FrameId;
  /** The last frame sent to any of the browser's windows, or the one where the board was left. */
  readonly latest?: FrameId;
}

/** The generations that one answer covers, for a window that shows each frame when it is due. */
export interface Batch {
  readonly from: number;
  readonly until: number;
  readonly speed: number;
  /** Milliseconds until `from` is due. Undefined if the window has it, and keeps its own time. */
  readonly wait?: number;
}

/** In milliseconds. A clock expires unless a checkpoint sets it anew, while anybody watches. */
const CLOCK_LIFETIME = 75_000;
/** Milliseconds between two frames of a run that doubles. */
const DOUBLING_INTERVAL = 500;

/** In seconds of play. */
const SECONDS = {
  /** A window asks for its next batch early, so it may be this far behind another window. */
  behindOthers: 1.5,
  /** A window may have been sent this much that it has not shown yet. */
  unshown: 2,
  /** A shared board's frames are sent this far ahead of its clock. */
  aheadOfClock: 1.5,
  /** A window that is further behind the clock than this skips to the frame that is due. */
  behindClock: 0.5,
  /** On a shared board, an action applies to a frame that is at most this old. */
  recent: 3,
};

/** Milliseconds until the next poll. */
const DELAYS = {
  /** A paused window still has to see what other windows do. */
  paused: 1000,
  seeking: 125,
  /** The script holds such a poll back until it is short of frames. */
  batch: 100,
  /** Short enough to show another person's edit within a second. */
  company: 520,
  /** A poll is asked for this long after a frame is due, so that one a little early is in time. */
  margin: 40,
};

export function frameIdOf({ revision, now }: Board): FrameId {
  return { revision, generation: now.generation };
}

/** Only an action takes a board back, and that makes a new revision. */
export function isLater(frame: FrameId, other?: FrameId | null): boolean {
  return !other || (frame.revision - other.revision || frame.generation - other.generation) > 0;
}

export function latestOf(...frames: (FrameId | null | undefined)[]): FrameId | undefined {
  return frames.reduce<FrameId | undefined>(
    (latest, frame) => frame && isLater(frame, latest) ? frame : latest,
    undefined,
  );
}

export function paceOf({ paused, target, job, clock }: Board): Pace {
  if (target !== null || job) return { kind: "seeking", goal: target };
  if (paused) return { kind: "paused" };
  return clock ? { kind: "clocked", clock } : { kind: "polled" };
}

/** Whether anybody has been invited to the board. */
export function isShared({ clock }: Board): boolean {
  return clock !== null;
}

/** Sets the clock, so that the board goes on from its present generation at this time. */
export function withClock(board: Board, time: number): Board {
  return { ...board, clock: { time, generation: board.now.generation } };
}

/** Nobody has watched for a while. The board waits where that left it, until it is set again. */
export function isExpired(board: Board, time: number): boolean {
  const pace = paceOf(board);
  return pace.kind === "clocked" && time > pace.clock.time + CLOCK_LIFETIME;
}

/** The generation of the frame that follows another, at so many frames a second. */
export function nextFrame(generation: number, speed: number, framesASecond: number): number {
  const stride = speed / framesASecond;
  if (stride <= 1) return generation + 1;
  // A steady stride of 10 would freeze a blinker. So every third frame comes a generation late,
  // and the strides go 11, 9, 10. A stride such as 2.5 is uneven by itself.
  const generationAt = (frame: number) =>
    Math.floor(frame * stride) + (Number.isInteger(stride) && frame % 3 === 1 ? 1 : 0);
  // After a change of stride the generation lies between two frames, and counts as the nearer.
  let frame = Math.ceil(generation / stride - 0.5) + 1;
  while (generationAt(frame) <= generation) frame++;
  return generationAt(frame);
}

/** The same for a run that doubles. Powers of two suit HashLife. */
function nextDoubling(generation: number, { origin }: Board): number {
  const power = Math.floor(Math.log2(generation - origin.generation + 0.5)) + 1;
  // The small last term keeps oscillators moving.
  return origin.generation + 2 ** power + Math.max(0, power - 2);
}

/** Where a poll takes the board. The rest of a batch is worked out without moving the board. */
export function goalOfPoll(board: Board, seen: Seen, time: number, framesASecond: number): number {
  const pace = paceOf(board);
  if (pace.kind === "seeking") return pace.goal ?? board.now.generation;
  const latest = latestGeneration(board, seen, time);
  if (pace.kind !== "polled") return latest;
  // Only a window that is up to date moves on, so two windows do not double the speed.
  const shown = generationOf(board, seen.shown, time);
  if (shown === null || shown < latest) return latest;
  const { speed } = board;
  return speed === "doubling" ? nextDoubling(shown, board) : nextFrame(shown, speed, framesASecond);
}

/** Null if the board or the window goes one frame at a time. */
export function batchOf(
  board: Board,
  seen: Seen,
  time: number,
  framesASecond: number,
): Batch | null {
  const { speed, now } = board;
  if (speed === "doubling" || speed <= 1 || framesASecond <= 1) return null;
  const pace = paceOf(board);
  switch (pace.kind) {
    case "paused":
    case "seeking":
      return null;
    case "polled": {
      const latest = latestGeneration(board, seen, time);
      const shown = generationOf(board, seen.shown, time);
      const goesOn = shown !== null && shown >= latest - SECONDS.behindOthers * speed;
      const from = goesOn ? shown : latest;
      return { from, until: from + speed, speed, wait: goesOn ? undefined : 0 };
    }
    case "clocked": {
      const due = pace.clock.generation + speed * (time - pace.clock.time) / 1000;
      const until = Math.floor(due + SECONDS.aheadOfClock * speed);
      const { revision, generation = 0 } = seen.shown ?? {};
      const goesOn = revision === board.revision && generation >= board.origin.generation &&
        generation >= due - SECONDS.behindClock * speed && generation <= until + speed;
      const from = goesOn ? generation : Math.max(now.generation, Math.floor(due));
      const wait = Math.round(1000 * (from - due) / speed);
      return { from, until, speed, wait: goesOn ? wait : Math.min(0, wait) };
    }
  }
}

/** Milliseconds until a window should poll. `hasCompany` says that other people are here. */
export function pollDelay(
  board: Board,
  time: number,
  framesASecond: number,
  hasCompany = false,
): number {
  const pace = paceOf(board);
  if (batchOf(board, {}, time, framesASecond)) {
    return pace.kind === "polled" ? DELAYS.batch : DELAYS.company;
  }
  const interval = board.speed === "doubling" ? DOUBLING_INTERVAL : 1000;
  switch (pace.kind) {
    case "paused":
      return hasCompany ? DELAYS.company : DELAYS.paused;
    case "seeking":
      return DELAYS.seeking;
    case "polled":
      return interval;
    case "clocked": {
      // Polling just as a frame falls due turns all windows over together.
      const sinceDue = Math.max(0, time - pace.clock.time) % interval;
      const untilDue = Math.round(Math.max(interval / 5, interval - sinceDue + DELAYS.margin));
      // A long wait is broken by a poll that looks for other people's edits.
      return hasCompany && untilDue > 1.4 * DELAYS.company ? DELAYS.company : untilDue;
    }
  }
}

/** The generation that an action applies to: the one on screen, if the board can have shown it. */
export function generationOfAction(board: Board, seen: Seen, time: number): number {
  const { shown } = seen;
  const pace = paceOf(board);
  const latest = latestGeneration(board, seen, time);
  if (pace.kind !== "clocked" || isExpired(board, time)) {
    return generationOf(board, shown, time) ?? latest;
  }
  // Among several people a window is often a revision behind, so any recent frame counts.
  return shown && isRecent(board, pace.clock, shown.generation, time) ? shown.generation : latest;
}

/**
 * The generation at which a board waits when a window leaves it. The frames that the window was
 * sent ahead are given up. A window that another has overtaken by more than those moves nothing.
 */
export function generationLeftAt(board: Board, seen: Seen, time: number): number {
  const { speed } = board;
  const latest = latestGeneration(board, seen, time);
  const shown = generationOf(board, seen.shown, time);
  if (shown === null) return latest;
  const isSentAhead = paceOf(board).kind === "polled" && speed !== "doubling" && speed > 1;
  return isSentAhead && shown >= latest - SECONDS.unshown * speed ? shown : Math.max(shown, latest);
}

/**
 * Sets the clock of a shared board that is about to be stored. Unless the change is one of time,
 * the clock goes on as it was, so that an edit to a slightly older frame takes nobody back.
 */
export function afterChange(before: Board, after: Board, time: number): Board {
  if (!isShared(after)) return after;
  const pace = paceOf(before);
  const { generation } = after.now;
  const isSameTime = paceOf(after).kind === "clocked" && after.speed === before.speed &&
    generation === before.now.generation;
  const goesOn = pace.kind === "clocked" && isSameTime && !isExpired(before, time) &&
    isRecent(before, pace.clock, generation, time);
  return goesOn ? { ...after, clock: dueAt(before, pace.clock, time) } : withClock(after, time);
}

/** The generation that the board is at, as far as its clock or else this browser knows. */
export function latestGeneration(board: Board, { latest }: Seen, time: number): number {
  const pace = paceOf(board);
  const known = pace.kind === "clocked"
    ? dueAt(board, pace.clock, time).generation
    : generationOf(board, latest, time);
  return Math.max(board.now.generation, known ?? 0);
}

/** The generation of a frame, or null unless the board can have shown it. */
export function generationOf(
  board: Board,
  frame: FrameId | undefined,
  time: number,
): number | null {
  const isPossible = frame?.revision === board.revision &&
    frame.generation >= board.origin.generation && isInReach(board, frame.generation, time);
  return isPossible ? frame.generation : null;
}

/** A request can name any generation, and an absurd one must cost nothing. */
function isInReach(board: Board, generation: number, time: number): boolean {
  const { now, revision, speed } = board;
  const pace = paceOf(board);
  switch (pace.kind) {
    case "paused":
      return false;
    case "seeking":
      if (pace.goal === null) return generation <= now.generation;
      return generation <= pace.goal && now.generation <= pace.goal;
    case "clocked":
      return generation <= dueAt(board, pace.clock, time).generation;
    case "polled": {
      // A stored board is at most a checkpoint behind. A board that was never stored has no
      // checkpoints, but it is empty, so running it costs nothing.
      const played = speed === "doubling" ? Infinity : 2000 + 200 * speed;
      return Math.abs(generation - now.generation) <= (revision === 0 ? 10_000_000 : played);
    }
  }
}

/** The generation that is due at a time, and since when it is. */
function dueAt(board: Board, clock: Clock, time: number): Clock {
  const { speed } = board;
  const elapsed = Math.max(0, Math.min(time - clock.time, CLOCK_LIFETIME));
  if (speed !== "doubling") {
    const passed = Math.floor(speed * elapsed / 1000);
    return { time: clock.time + 1000 * passed / speed, generation: clock.generation + passed };
  }
  const frames = Math.floor(elapsed / DOUBLING_INTERVAL);
  let { generation } = clock;
  for (let i = 0; i < frames && generation <= MAX_GENERATION; i++) {
    generation = nextDoubling(generation, board);
  }
  return { time: clock.time + frames * DOUBLING_INTERVAL, generation };
}

/** Whether this generation was due a moment ago, and since the last edit. */
function isRecent(board: Board, clock: Clock, generation: number, time: number): boolean {
  const { speed, origin } = board;
  const due = dueAt(board, clock, time).generation;
  const earliest = speed === "doubling"
    ? due / 2 ** (1000 * SECONDS.recent / DOUBLING_INTERVAL)
    : due - speed * SECONDS.recent;
  // A window shows its batch by a clock of its own, which may be a little ahead.
  const latest = speed === "doubling" ? due : due + Math.floor(speed / 2);
  return generation <= latest && generation >= Math.max(origin.generation, earliest);
}
