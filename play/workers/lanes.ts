/** Which thread does a piece of work, by how large it looks. */
import type { Universe } from "../../engine/cells/universe.ts";
import { isNamed } from "../../engine/rules/named.ts";
import type { World } from "../../engine/rules/world.ts";
import { MIB } from "../memory.ts";

/**
 * Where work is done: on the serving thread, or on one of three workers. The quick one takes only
 * small boards and files, so that they never wait for large ones. The short one runs boards in
 * slices, and the long one takes the rest.
 */
export type Lane = "here" | "quick" | "short" | "long";

/** A job is first tried in these lanes, if it looks small, and moves on when its time is up. */
export const TIME_LIMITS = { here: 5, quick: 40 };

export interface Lanes {
  readonly trials: readonly (keyof typeof TIME_LIMITS)[];
  readonly lane: Lane;
  /** The memory that the job is expected to take in that last lane. */
  readonly bytes?: number;
  /** A question may take seconds and changes nothing, so it gives way to other work. */
  readonly isQuestion?: boolean;
}

/** A job holds its arguments, its working copy and its result, which the server copies again. */
const COPIES = 4;
/** For a question's stepper, and the frames or lists that it collects. */
const QUESTION_BYTES = 80 * MIB;

type Size = Pick<Universe, "bytes" | "population">;

/** Shared nodes make a regular pattern small, but not quick to run or to move. */
function weightOf({ bytes, population }: Size): number {
  return population && Math.max(bytes, 4 * population);
}

export function isSmall(size: Size): boolean {
  return weightOf(size) <= MIB / 8;
}

/** The one estimate of cost: work that goes over some cells so many times. */
export function lanesFor(size: Size, passes: number): Lanes {
  if (!isSmall(size)) {
    const lane = weightOf(size) <= 2 * MIB ? "short" : "long";
    return { trials: [], lane, bytes: COPIES * size.bytes };
  }
  return { trials: weightOf(size) * passes <= MIB ? ["here", "quick"] : ["quick"], lane: "short" };
}

/** The same for work that gives an image or a blob, and so holds one copy of the cells fewer. */
export function lanesForSmallResult(size: Size, passes: number): Lanes {
  const { bytes, ...lanes } = lanesFor(size, passes);
  return { ...lanes, bytes: bytes && bytes - size.bytes };
}

/** The same for a question, which may take seconds however few the cells are. */
export function lanesForQuestion(size: Size): Lanes {
  const bytes = QUESTION_BYTES + COPIES * size.bytes;
  return { trials: isSmall(size) ? ["quick"] : [], lane: "long", bytes, isQuestion: true };
}

/**
 * The same for running a world. A rule takes up to 60 ms to compile, and there is no end of them,
 * so the serving thread runs only the named ones, which it never has to compile twice.
 */
export function lanesToRun({ universe, rule }: World, generations: number): Lanes {
  const lanes = lanesFor(universe, generations);
  return isNamed(rule)
    ? lanes
    : { ...lanes, trials: lanes.trials.filter((trial) => trial !== "here") };
}

/** Whether going over some cells so many times is work for the serving thread. */
export function isTrivial(size: Size, passes: number): boolean {
  return lanesFor(size, passes).trials.includes("here");
}

export function sumOf(a: Size, b: Size): Size {
  return { bytes: a.bytes + b.bytes, population: a.population + b.population };
}
