/**
 * How an action has slow work done. Whatever takes longer as a board grows is a job, which may run
 * on another thread. So the action takes `jobs` after the game, and calls for example
 * `await jobs.run("crop", universe, box)`. A route passes its request's scheduler.
 */
import type { Census } from "../../analysis/census.ts";
import type { Forecast } from "../../analysis/forecast.ts";
import type { crop } from "../../cells/combine.ts";
import type { turn } from "../../library/shapes.ts";
import type { soup } from "../../library/soup.ts";
import type { World } from "../../rules/world.ts";
import type { nextPhase } from "../../steppers/advance.ts";
import type { poseWonder } from "../../wonders/pose.ts";
import type { flipSwitch } from "../../wonders/switches.ts";
import type { applyDrawing, refit } from "./drawing.ts";
import type { runCommand } from "./selection_commands.ts";

/** The jobs that actions use, by their names in play/workers/jobs.ts. */
interface Work {
  applyDrawing: typeof applyDrawing;
  censusOfAsh(world: World): Census;
  crop: typeof crop;
  flipSwitch: typeof flipSwitch;
  forecast(world: World): Forecast;
  nextPhase: typeof nextPhase;
  poseWonder: typeof poseWonder;
  refit: typeof refit;
  runCommand: typeof runCommand;
  soup: typeof soup;
  takeCensus(world: World): Census;
  turn: typeof turn;
}

type Args = { [Name in keyof Work]: Parameters<Work[Name]> };
type Results = { [Name in keyof Work]: ReturnType<Work[Name]> };

export interface Jobs {
  run<Name extends keyof Work>(name: Name, ...args: Args[Name]): Promise<Results[Name]>;
}
