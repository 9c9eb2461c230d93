/** Work that can take long. Arguments and results are plain data, so any thread can do it. */
import { type Cycle, findCycle } from "../engine/analysis/cycle.ts";
import { readPattern } from "../engine/formats/read.ts";
import { prepare } from "../engine/formats/write.ts";
import { refit } from "../engine/game/edits.ts";
import type { World } from "../engine/rules/world.ts";
import { nameCells } from "../store/links.ts";
import { after, SLICE } from "./policy.ts";
import { runSlice } from "./runs.ts";

export const JOBS = {
  findCycle(world: World, periods: number[]): Cycle | null {
    // The clock starts when it is first read, since compiling the rule could take the whole slice.
    let isLate: () => boolean;
    return findCycle(world, periods, () => (isLate ??= after(SLICE.worker))());
  },
  refit,
  nameCells,
  prepare,
  readPattern(input: string | ArrayBuffer) {
    if (typeof input === "string") return readPattern(input);
    try {
      return readPattern(new Uint8Array(input));
    } finally {
      // Left to the collector, a run of large files would pile up.
      input.transfer(0);
    }
  },
  runSlice,
};

export type Jobs = typeof JOBS;
