/** Work that can take long. Arguments and results are plain data, so any thread can do it. */
import { findCycle } from "../engine/analysis/cycle.ts";
import { underRule } from "../engine/game/edits.ts";
import { type Format, WRITERS } from "../engine/formats/write.ts";
import { advance, type World } from "../engine/rules/world.ts";
import { readUpload } from "./upload.ts";

export const JOBS = {
  advance: (world: World, generation: number, milliseconds: number) =>
    advance(world, generation, after(milliseconds)),
  findCycle: (world: World, periods: number[], milliseconds: number) =>
    findCycle(world, periods, after(milliseconds)),
  underRule,
  write: (world: World, format: Format) => new TextEncoder().encode(WRITERS[format].write(world)),
  readUpload,
};

export type Jobs = typeof JOBS;

/** Does a job, somewhere. */
export type Work = <Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export const onThisThread: Work = async (name, ...args) =>
  await Reflect.apply(JOBS[name], undefined, args);

/** The clock starts at the first question, so that setting up a large board is not counted. */
function after(milliseconds: number): () => boolean {
  let deadline: number | undefined;
  return () => performance.now() > (deadline ??= performance.now() + milliseconds);
}
