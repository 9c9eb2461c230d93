/**
 * Work that can take long, and the lanes that each job chooses from its arguments. Arguments and
 * results are plain data, so any thread can do a job. It keeps neither, since a worker frees the
 * one and gives away the other.
 */
import { censusOfAsh } from "../../engine/analysis/ash.ts";
import { takeCensus } from "../../engine/analysis/census.ts";
import { countsOver } from "../../engine/analysis/counts.ts";
import { findCycle } from "../../engine/analysis/cycle.ts";
import { type Envelope, extendEnvelope } from "../../engine/analysis/envelope.ts";
import { canForecast, forecast, FORECAST_GENERATIONS } from "../../engine/analysis/forecast.ts";
import { identify } from "../../engine/analysis/identify.ts";
import { MAX_SEPARATED } from "../../engine/analysis/separate.ts";
import { settle, type Slice } from "../../engine/analysis/settle.ts";
import type { Search } from "../../engine/analysis/settling.ts";
import { findSignal, withoutBox } from "../../engine/analysis/signal.ts";
import { crop } from "../../engine/cells/combine.ts";
import { populationIn } from "../../engine/cells/count.ts";
import { type Box, heightOf, widthOf } from "../../engine/cells/geometry.ts";
import { oddCells } from "../../engine/cells/states.ts";
import { normalize } from "../../engine/cells/transform.ts";
import type { Universe } from "../../engine/cells/universe.ts";
import { readFiles } from "../../engine/formats/files.ts";
import { textOf } from "../../engine/formats/read.ts";
import { readTableFile } from "../../engine/formats/rule_table.ts";
import { prepare } from "../../engine/formats/write.ts";
import { isZip } from "../../engine/formats/zip.ts";
import { applyDrawing, changedBox, refit } from "../../engine/game/jobs/drawing.ts";
import { runCommand } from "../../engine/game/jobs/selection_commands.ts";
import { isGzipped } from "../../engine/library/head.ts";
import { type Orientation, turn } from "../../engine/library/shapes.ts";
import { soup } from "../../engine/library/soup.ts";
import { searchSoups, type Soups } from "../../engine/library/soup_search.ts";
import type { Sides } from "../../engine/library/turning.ts";
import { countPixels, paintFarView } from "../../engine/pictures/far_view.ts";
import { type GifOptions, makeGif } from "../../engine/pictures/gif.ts";
import { makePaths, makePng, makePreview } from "../../engine/pictures/pictures.ts";
import { hasLookup } from "../../engine/rules/law.ts";
import { liveWorld } from "../../engine/rules/live_world.ts";
import type { World } from "../../engine/rules/world.ts";
import { advance, nextPhase } from "../../engine/steppers/advance.ts";
import type { TaskGoal } from "../../engine/tasks/goal.ts";
import { judge } from "../../engine/tasks/judge.ts";
import { poseWonder } from "../../engine/wonders/pose.ts";
import { flipSwitch, GUN_PERIOD } from "../../engine/wonders/switches.ts";
import { bytesOfContent, decodeBlob, encodeBlob } from "../../store/kv/blobs.ts";
import { nameCells } from "../../store/links.ts";
import { after, BUDGET, SLICE } from "../budget.ts";
import { MIB } from "../memory.ts";
import { askFor, readUnder, skim, summarize, type Tables } from "../patterns/reading.ts";
import {
  isSmall,
  type Lanes,
  lanesFor,
  lanesForQuestion,
  lanesForSmallResult,
  lanesToRun,
  sumOf,
} from "./lanes.ts";
import { runSlice } from "./runs.ts";
import { warmUp, warmUpSmall } from "./warm_up.ts";

/** A file of a form. As a `File`, it would be copied twice more, out of the collector's sight. */
export interface Upload {
  readonly name: string;
  readonly bytes: ArrayBuffer;
}

interface Job<Args extends unknown[], Result> {
  run(...args: Args): Result;
  lanes(...args: Args): Lanes;
}

function job<Args extends unknown[], Result>(
  run: (...args: Args) => Result,
  lanes: NoInfer<(...args: Args) => Lanes>,
): Job<Args, Result> {
  return { run, lanes };
}

const SLICED: Lanes = { trials: [], lane: "short" };
const question = ({ universe }: World) => lanesForQuestion(universe);
const randomCells = (box: Box) => ({ bytes: 0, population: widthOf(box) * heightOf(box) });

/** How many passes over the cells a kind of work is worth. */
const PASSES = { crop: 4, draw: 8, step: 10, rebuild: 50 };
/** So many pixels take about as long to paint as a byte of cells. */
const PIXELS_A_BYTE = 16;
/** Cells take about so many times as much memory as their packed blob. */
const UNPACKED_GROWTH = 8;
const SMALL_FILE_BYTES = 32 * 2 ** 10;
/** Reading scattered cells takes so many times the memory of their text, up to the most nodes. */
const READING = { growth: 50, mostBytes: 130 * MIB };
/** At worst, when each cell is an object. */
const CENSUS_BYTES_A_CELL = 200;

const TABLE = {
  identify: job((world: World) => identify(world, after(BUDGET.question)), question),
  takeCensus: job((world: World) => takeCensus(world, after(BUDGET.question)), census),
  censusOfAsh: job((world: World) => censusOfAsh(world, after(BUDGET.question)), census),
  countsOver: job(
    (origin: World, last: World) => countsOver(origin, last, BUDGET.question),
    question,
  ),
  settle: job(
    (world: World, search: Search | null, time: number) => settle(world, search, after(time)),
    question,
  ),
  searchSoups: job(
    (soups: Soups, unfinished: Slice | null) =>
      searchSoups(soups, unfinished, {
        soups: after(SLICE.soups),
        settling: after(BUDGET.jump),
        census: after(BUDGET.question),
      }),
    ({ box }) => ({ ...lanesForQuestion(randomCells(box)), trials: [] }),
  ),
  makeGif: job(
    (world: World, box: Box, options: GifOptions) => makeGif(world, box, options, BUDGET.gifFrames),
    question,
  ),
  judge: job(
    (answer: World, handedOut: World, goal: TaskGoal) =>
      judge(answer, handedOut, goal, after(BUDGET.question)),
    question,
  ),
  makePaths: job(makePaths, question),
  makePng: job(makePng, question),
  makePreview: job(makePreview, question),
  readPattern: job(readUnder, lanesToReadFile),
  readRuleTable: job(
    (file: Uint8Array, name: string) => readTableFile(textOf(file), name),
    lanesToReadFile,
  ),
  summarize: job(summarize, (_path, file) => lanesToReadFile(file)),
  // It keeps a time limit by itself.
  skim: job(skim, () => ({ trials: [], lane: "quick" })),
  readFiles: job(
    (uploads: Upload[], tables: Tables, entry: string) => {
      const files = uploads.map(({ name, bytes }) => ({ name, read: () => new Uint8Array(bytes) }));
      return readFiles(files, tables.known, entry, askFor(tables));
    },
    (uploads) => {
      const length = uploads.reduce((sum, { bytes }) => sum + bytes.byteLength, 0);
      return lanesToRead(length, uploads.some(isPacked));
    },
  ),

  runSlice: job(runSlice, () => SLICED),
  // It stops short by itself. It needs a time limit only to compile a rule table, or a wide range.
  advanceSmall: job(
    (world: World, goal: number, lane: "here" | "quick") =>
      advance(world, goal, after(SLICE[lane])),
    ({ rule }, _goal, lane) =>
      !hasLookup(rule) ? { trials: [lane], lane: "short" } : { trials: [], lane },
  ),
  findCycle: job(
    (world: World, periods: number[]) => {
      // The clock starts when it is first read, since compiling the rule could take the whole
      // slice.
      let isLate: () => boolean;
      return findCycle(liveWorld(world), periods, () => (isLate ??= after(SLICE.worker))());
    },
    (world, periods) => lanesToRun(world, Math.max(...periods)),
  ),
  forecast: job(
    (world: World) => forecast(world, after(BUDGET.forecast)),
    (world) =>
      canForecast(world) ? lanesToRun(world, FORECAST_GENERATIONS) : { trials: [], lane: "here" },
  ),
  extendEnvelope: job(
    (envelope: Envelope, start: number, goal: number) =>
      extendEnvelope(envelope, start, goal, after(SLICE.worker)),
    ({ world, cells }, _start, goal) => {
      const lanes = lanesToRun(world, PASSES.step * (goal - world.generation));
      return isSmall(cells) ? lanes : { ...lanes, trials: [] };
    },
  ),
  flipSwitch: job(flipSwitch, (world) => lanesToRun(world, GUN_PERIOD)),
  poseWonder: job(poseWonder, () => SLICED),
  nextPhase: job(nextPhase, (world) => lanesToRun(world, PASSES.step)),

  // Its cost follows the pixels rather than the cells, so it is never long.
  paintFarView: job(paintFarView, (scene, display) => {
    const pixels = { bytes: countPixels(scene, display) / PIXELS_A_BYTE, population: 0 };
    return {
      ...lanesForSmallResult(sumOf(scene.world.universe, pixels), PASSES.draw),
      lane: "short",
    };
  }),
  // It visits only the nodes along a box's sides, which are seldom many.
  populationIn: job(populationIn, () => ({ trials: ["here"], lane: "short" })),
  applyDrawing: job(applyDrawing, ({ universe }, drawing) => {
    const added = drawing.kind === "shape"
      ? drawing.cells
      : { bytes: 0, population: drawing.points.length };
    // The board's nodes are copied but not moved, so its population does not count.
    return lanesFor(sumOf({ bytes: universe.bytes, population: 0 }, added), PASSES.draw);
  }),
  turn: job(
    (cells: Universe, way: Orientation, sides: Sides) => normalize(turn(cells, way, sides)),
    (cells) => lanesFor(cells, PASSES.draw),
  ),
  changedBox: job(changedBox, (a, b) => lanesFor(sumOf(a, b), PASSES.draw)),
  crop: job(crop, (universe) => lanesFor(universe, PASSES.crop)),
  withoutBox: job(withoutBox, ({ universe }) => lanesFor(universe, PASSES.draw)),
  findSignal: job(findSignal, (a, b) => lanesFor(sumOf(a.universe, b.universe), PASSES.crop)),
  oddCells: job(oddCells, (universe) => lanesFor(universe, PASSES.crop)),
  refit: job(refit, ({ universe }) => lanesFor(universe, PASSES.rebuild)),
  nameCells: job(nameCells, (universe) => lanesFor(universe, PASSES.rebuild)),
  prepare: job(
    prepare,
    ({ universe }, format) =>
      format === "macrocell" ? lanesFor(universe, PASSES.rebuild) : { trials: [], lane: "here" },
  ),
  soup: job(soup, (box) => lanesFor(randomCells(box), PASSES.rebuild)),
  runCommand: job(
    runCommand,
    (world, box, command) =>
      command.do === "fill"
        ? lanesFor(sumOf(world.universe, randomCells(box)), PASSES.rebuild)
        : lanesToRun(world, PASSES.rebuild),
  ),

  encodeBlob: job(
    encodeBlob,
    (content) =>
      lanesForSmallResult({ bytes: bytesOfContent(content), population: 1 }, PASSES.crop),
  ),
  decodeBlob: job(decodeBlob, (chunks) => {
    const packed = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    return lanesFor({ bytes: UNPACKED_GROWTH * packed, population: 1 }, PASSES.crop);
  }),

  nothing: job(() => {}, () => SLICED),
  warmUp: job(warmUp, () => SLICED),
  warmUpSmall: job(warmUpSmall, () => SLICED),
};

function census(world: World): Lanes {
  const { bytes = 0, ...lanes } = question(world);
  const cells = Math.min(world.universe.population, MAX_SEPARATED);
  return { ...lanes, bytes: bytes + CENSUS_BYTES_A_CELL * cells };
}

/** A short text can stand for many cells, but the time limit sees those. It does not see gzip. */
function lanesToRead(length: number, isPacked = false): Lanes {
  const text = length * (isPacked ? UNPACKED_GROWTH : 1);
  return {
    trials: length <= SMALL_FILE_BYTES && !isPacked ? ["quick"] : [],
    lane: "long",
    bytes: Math.min(READING.growth * text, READING.mostBytes),
  };
}

function lanesToReadFile(file: Uint8Array | string): Lanes {
  return lanesToRead(file.length, typeof file !== "string" && isGzipped(file));
}

function isPacked({ bytes }: Upload): boolean {
  const file = new Uint8Array(bytes);
  return isGzipped(file) || isZip(file);
}

export type JobName = keyof typeof TABLE;
export type JobArgs = { [Name in JobName]: Parameters<typeof TABLE[Name]["run"]> };
export type JobResults = { [Name in JobName]: ReturnType<typeof TABLE[Name]["run"]> };

/** In this shape the compiler sees that a name, its arguments and its result belong together. */
export const JOBS: { [Name in JobName]: Job<JobArgs[Name], JobResults[Name]> } = TABLE;
