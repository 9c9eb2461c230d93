import { assertEquals } from "@std/assert";
import { NEW_BOARD } from "../../engine/game/board.ts";
import { afterChange, generationOfAction, goalOfPoll } from "../../engine/game/pace.ts";
import { isExpired, nextFrame, paceOf, pollDelay } from "../../engine/game/pace.ts";

const REVISION = 5;
const at = (generation) => ({ ...NEW_BOARD.now, generation });

/** Last edited at generation 10, and stored at generation 100. */
const PRIVATE = { ...NEW_BOARD, revision: REVISION, origin: at(10), now: at(100) };
/** At time 0 its clock showed generation 100. */
const SHARED = { ...PRIVATE, clock: { time: 0, generation: 100 } };

const shows = (generation, revision = REVISION) => ({ shown: { revision, generation } });
const otherWindowAt = (generation) => ({ latest: { revision: REVISION, generation } });

/** A case is its name, the arguments, and then the result. */
function table(subject, cases) {
  for (const [name, ...rest] of cases) {
    Deno.test(`${subject.name}: ${name}`, () =>
      assertEquals(subject(...rest.slice(0, -1)), rest.at(-1)));
  }
}

table(paceOf, [
  ["a private board is polled", PRIVATE, { kind: "polled" }],
  ["a shared board is clocked", SHARED, { kind: "clocked", clock: SHARED.clock }],
  ["a pause stops a clock", { ...SHARED, paused: true }, { kind: "paused" }],
  ["a target comes first", { ...SHARED, paused: true, target: 7 }, { kind: "seeking", goal: 7 }],
]);

const nextFrames = (speed, framesASecond) => {
  let generation = 0;
  return Array.from({ length: 6 }, () => generation = nextFrame(generation, speed, framesASecond));
};

table(nextFrames, [
  ["every generation, while there are frames enough", 25, 60, [1, 2, 3, 4, 5, 6]],
  ["an uneven stride keeps the speed", 25, 10, [2, 5, 7, 10, 12, 15]],
  ["a whole stride is made uneven", 100, 10, [11, 20, 30, 41, 50, 60]],
  ["also at one frame a second", 2, 1, [3, 4, 6, 9, 10, 12]],
]);

const goalOfSinglePoll = (board, seen, time) => goalOfPoll(board, seen, time, 1);

table(goalOfSinglePoll, [
  ["paused stays", { ...PRIVATE, paused: true }, shows(100), 0, 100],
  ["seeking goes to its target", { ...PRIVATE, target: 5000 }, shows(100), 0, 5000],
  ["a long job moves the board by itself", { ...PRIVATE, job: "settled" }, shows(100), 0, 100],
  ["a window that is up to date moves on", PRIVATE, shows(100), 0, 101],
  ["whatever the time", PRIVATE, shows(100), 1e9, 101],
  ["also where the instance is behind it", PRIVATE, shows(150), 0, 151],
  ["a window that is behind catches up", PRIVATE, shows(99), 0, 100],
  ["also with another window", PRIVATE, { ...shows(100), ...otherWindowAt(120) }, 0, 120],
  ["another revision's frame counts for nothing", PRIVATE, shows(150, 4), 0, 100],
  ["200 seconds of play and 2,000 more are believed", PRIVATE, shows(2300), 0, 2301],
  ["and no more", PRIVATE, shows(2301), 0, 100],
  ["a poll is a second of play", { ...PRIVATE, speed: 100 }, shows(200), 0, 300],
  ["doubling counts from the edit", { ...PRIVATE, speed: "doubling" }, shows(100), 0, 143],
  ["a clock waits for the second to end", SHARED, shows(100), 999, 100],
  ["and then moves on", SHARED, shows(100), 1000, 101],
  ["whatever the window says", SHARED, shows(150), 5500, 105],
  ["it expires after 75 seconds", SHARED, shows(100), 1e9, 175],
]);

table(generationOfAction, [
  ["it is the frame on screen", PRIVATE, shows(150), 0, 150],
  ["also an earlier one", PRIVATE, shows(10), 0, 10],
  ["but none before the last edit", PRIVATE, shows(9), 0, 100],
  ["without one, the last frame sent", PRIVATE, otherWindowAt(120), 0, 120],
  ["paused, it is the board's", { ...PRIVATE, paused: true }, shows(150), 0, 100],
  ["seeking, any on the way", { ...PRIVATE, target: 200 }, shows(150), 0, 150],
  ["but none beyond", { ...PRIVATE, target: 200 }, shows(201), 0, 100],
  ["shared, a frame of three seconds ago counts", SHARED, shows(107), 10_000, 107],
  ["also of an older revision", SHARED, shows(107, 4), 10_000, 107],
  ["one of four seconds ago does not", SHARED, shows(106), 10_000, 110],
  ["nor one that is not due yet", SHARED, shows(111), 10_000, 110],
  ["after the clock has expired, any frame counts", SHARED, shows(106), 1e9, 106],
]);

const clockAfterChange = (before, after, time) => afterChange(before, after, time).clock;
const editedAt = (generation) => ({ ...SHARED, origin: at(generation), now: at(generation) });
const shownAt = (generation) => ({ ...SHARED, now: at(generation) });

table(clockAfterChange, [
  ["a private board gets none", PRIVATE, PRIVATE, 500, null],
  ["an edit takes nobody back", shownAt(108), editedAt(108), 10_400, {
    time: 10_000,
    generation: 110,
  }],
  ["unless the board is far behind", shownAt(106), editedAt(106), 10_400, {
    time: 10_400,
    generation: 106,
  }],
  ["a new speed starts now", shownAt(110), { ...shownAt(110), speed: 5 }, 10_400, {
    time: 10_400,
    generation: 110,
  }],
  ["so does Play", { ...SHARED, paused: true }, SHARED, 700, { time: 700, generation: 100 }],
]);

table(isExpired, [
  ["not within 75 seconds", SHARED, 75_000, false],
  ["but after them", SHARED, 75_001, true],
  ["never while paused", { ...SHARED, paused: true }, 1e9, false],
]);

table(pollDelay, [
  ["paused", { ...PRIVATE, paused: true, speed: 100 }, 0, 60, 1000],
  ["seeking", { ...PRIVATE, target: 200 }, 0, 60, 125],
  ["one generation a second", PRIVATE, 300, 60, 1000],
  ["a hundred, one frame at a time", { ...PRIVATE, speed: 100 }, 0, 1, 1000],
  ["in batches, which the script paces", { ...PRIVATE, speed: 100 }, 0, 60, 100],
  ["shared, just after the next frame is due", SHARED, 2300, 60, 740],
  ["but never at once", SHARED, 2990, 60, 200],
  ["and sooner with other people here", SHARED, 2300, 60, true, 520],
]);
