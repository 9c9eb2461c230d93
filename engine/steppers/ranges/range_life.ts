/** Runs a Larger than Life rule, on the plane, on a torus or within walls. */
import { LRUCache } from "lru-cache";
import {
  type Box,
  grown,
  heightOf,
  movedBox,
  overlap,
  type Point,
  widthOf,
} from "../../cells/geometry.ts";
import type { Universe } from "../../cells/universe.ts";
import { TooLarge } from "../../refusal.ts";
import type { RangeLaw } from "../../rules/law.ts";
import { gridOf } from "../../rules/topology.ts";
import type { World } from "../../rules/world.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import { compileModule } from "../kernel.ts";
import type { Stepper } from "../stepper.ts";
import { addJoined, checkArea, type Patch, patchesOf, universeOfPatches } from "./patches.ts";
import { type Program, writeProgram } from "./program.ts";
import { type Counting, countingOf, OVERHANG } from "./taps.ts";

const PAGE = 2 ** 16;
/** Patches only ever join, so they are made anew after so many generations. */
const REGROUP_AFTER = 512;
/** Cells times taps, between two calls of `shouldStop`. */
const WORK_A_CHECK = 200_000;
/** Cells times taps, in one generation of one patch. That is about a second. */
const MAX_WORK = 5e9;

/** A generation leaves nothing in it, so all steppers of a thread share it. */
const memory = new WebAssembly.Memory({ initial: 1 });

const programs = new LRUCache<string, { program: Program; counting: Counting }, RangeLaw>({
  max: 8,
  memoMethod(_name, _stale, { context: law }) {
    const counting = countingOf(law);
    const module = compileModule(writeProgram(law, counting));
    const { exports } = new WebAssembly.Instance(module, { thread: { memory } });
    return { program: exports as unknown as Program, counting };
  },
});

export class RangeLife implements Stepper {
  readonly #reach: number;
  readonly #program: Program;
  readonly #counting: Counting;
  readonly #grid: Box;
  /** On a torus, a cell also lies at these distances from itself. */
  readonly #laps: Point[];
  #patches: Patch[];
  /** The patches of even and of odd generations lie in these. New arrays would double the time. */
  #buffers = [new Uint8Array(0), new Uint8Array(0)];
  #age = 0;

  constructor({ universe, rule: { topology } }: World, law: RangeLaw) {
    const { program, counting } = programs.memo(law.name, { context: law });
    const sides = topology.kind === "T" ? [-1, 0, 1] : [0];
    this.#reach = law.reach;
    this.#program = program;
    this.#counting = counting;
    this.#grid = gridOf(topology);
    this.#laps = sides.flatMap((y) =>
      sides.map((x): Point => [x * topology.width, y * topology.height])
    );
    this.#patches = patchesOf(universe);
  }

  get bytes(): number {
    const [even, odd] = this.#buffers;
    return this.#patches.reduce((sum, { states }) => sum + states.length, even.length + odd.length);
  }

  run(generations: number, shouldStop = () => false): number {
    for (let taken = 0, work = 0; taken < generations; taken++) {
      if (this.#patches.length === 0) break;
      if (work >= WORK_A_CHECK) {
        if (shouldStop()) return taken;
        work = 0;
      }
      work += this.#stepAll() * this.#counting.taps.length;
      if (++this.#age % REGROUP_AFTER === 0) this.#patches = patchesOf(this.universe());
    }
    return generations;
  }

  universe(): Universe {
    return universeOfPatches(this.#patches);
  }

  [Symbol.dispose](): void {
    this.#patches = [];
  }

  /** Takes one step, and says how many cells it computed. */
  #stepAll(): number {
    const boxes = this.#boxesToStep();
    const room = boxes.reduce((sum, box) => sum + inSixteens(widthOf(box)) * heightOf(box), 0);
    const turn = this.#age % 2;
    if (this.#buffers[turn].length < room) this.#buffers[turn] = new Uint8Array(1.25 * room);
    const buffer = this.#buffers[turn];
    const patches: Patch[] = [];
    let used = 0;
    for (const box of boxes) {
      const patch = this.#step(box);
      if (!patch) continue;
      buffer.set(patch.states, used);
      const states = buffer.subarray(used, used += patch.states.length);
      patches.push({ box: patch.box, states, stride: patch.stride });
    }
    this.#patches = patches;
    return room;
  }

  /** They do not overlap, and cover all that can have a cell in the next generation. */
  #boxesToStep(): Box[] {
    const boxes: Box[] = [];
    for (const { box } of this.#patches) {
      for (const [dx, dy] of this.#laps) {
        const part = overlap(movedBox(grown(box, this.#reach), dx, dy), this.#grid);
        if (part) addJoined(boxes, part);
      }
    }
    checkArea(boxes.map((box) => grown(box, this.#reach)));
    return boxes;
  }

  /** The next generation within a box, or null if it has no cells there. It lies in `memory`. */
  #step(box: Box): Patch | null {
    checkTimeLimit();
    const [width, height, reach] = [widthOf(box), heightOf(box), this.#reach];
    const { taps, sumBytes } = this.#counting;
    if (width * height * taps.length > MAX_WORK) {
      throw new TooLarge("This neighbourhood takes too long to count over so many cells.");
    }
    const around = grown(box, reach);
    const stride = inSixteens(widthOf(around) + OVERHANG);
    const length = stride * (heightOf(around) + 1);
    // Memory holds the cells around the box, then zeros for the sums to start from, then the sums.
    // The same room serves for a patch that is being read, and for the one that is being written.
    const sums = length + sumBytes * stride * (OVERHANG + 1);
    const next = sums + sumBytes * length;
    const nextStride = inSixteens(width);
    reserve(next + nextStride * height).fill(0, 0, sums);
    this.#gather(around, stride, next);

    const first = reach * stride + reach;
    this.#program.sum(sums, 0, stride, length);
    const [left, top, right, bottom] = this.#program.step(
      next,
      sums + sumBytes * first,
      first,
      stride,
      width,
      height,
    );
    if (right < 0) return null;
    const start = next + top * nextStride + left;
    return {
      box: movedBox({ left, top, right, bottom }, box.left, box.top),
      states: reserve(0).subarray(start, next + bottom * nextStride + right + 1),
      stride: nextStride,
    };
  }

  /** Copies the cells of a box to the start of memory. From `room` on, memory is free. */
  #gather(box: Box, stride: number, room: number): void {
    for (const patch of this.#patches) {
      for (const [dx, dy] of this.#laps) {
        const from = movedBox(patch.box, dx, dy);
        const part = overlap(from, box);
        if (!part) continue;
        const start = (part.top - from.top) * patch.stride + (part.left - from.left);
        const rows = patch.states.subarray(start, start + heightOf(part) * patch.stride);
        reserve(room + rows.length).set(rows, room);
        const to = (part.top - box.top) * stride + (part.left - box.left);
        this.#program.copy(to, stride, room, patch.stride, widthOf(part), heightOf(part));
      }
    }
  }
}

function inSixteens(cells: number): number {
  return 16 * Math.ceil(cells / 16);
}

let bytes = new Uint8Array(memory.buffer);

/** Gives the memory, once it has so many bytes. */
function reserve(length: number): Uint8Array {
  if (length <= bytes.length) return bytes;
  memory.grow(Math.ceil((length - bytes.length) / PAGE));
  return bytes = new Uint8Array(memory.buffer);
}
