/** Work that can take long. Arguments and results are plain data, so any thread can do it. */
import { findCycle } from "../engine/analysis/cycle.ts";
import { readPattern } from "../engine/formats/read.ts";
import { underRule } from "../engine/game/edits.ts";
import type { World } from "../engine/rules/world.ts";
import { advance } from "../engine/steppers/advance.ts";
import { nameCells } from "../store/links.ts";
import { SLICE } from "./policy.ts";

export function jobsWithin(slice: number) {
  return {
    advance: (world: World, generation: number) => advance(world, generation, after(slice)),
    findCycle: (world: World, periods: number[]) => findCycle(world, periods, after(SLICE.worker)),
    nameCells,
    readPattern,
    underRule,
  };
}

export type Jobs = ReturnType<typeof jobsWithin>;

/** The clock starts at the first question, so that setting up a large board is not counted. */
function after(milliseconds: number): () => boolean {
  let deadline: number | undefined;
  return () => performance.now() > (deadline ??= performance.now() + milliseconds);
}
