/** Showing what the Library lists, on a board or on a page of its own. */
import type { Forecast } from "../../analysis/forecast.ts";
import type { Listing } from "../../library/catalogue.ts";
import type { World } from "../../rules/world.ts";
import type { Wonder } from "../../wonders/wonder.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { SharedSnapshot } from "../snapshot.ts";
import type { Screen } from "../view/view.ts";
import { openWonder, viewOfWonder } from "../wonders/actions.ts";
import { importPattern, takePattern, type Use } from "./import.ts";
import { suitableSettings } from "./opening.ts";

/** A wonder always opens with its own settings. */
export async function takeListing(
  game: Game,
  jobs: Jobs,
  { wonder, file, world }: Listing,
  use: Use,
): Promise<Outcome> {
  if (wonder && use.as !== "tool") return openWonder(game, wonder);
  if (file) return await importPattern(game, jobs, { ...world, ...file, fileName: "" }, use);
  return await takePattern(game, jobs, world, use);
}

export async function snapshotOfListing(
  { name, wonder, world }: Listing,
  screen: Screen,
  jobs: Jobs,
): Promise<SharedSnapshot> {
  const settings = wonder
    ? { view: viewOfWonder(wonder, screen), speed: wonder.speed }
    : suitableSettings(world, await forecastOf(world, jobs), screen);
  return { world, ...settings, screen, paused: false, title: name, task: "", owner: null };
}

const forecasts = new WeakMap<World, Forecast>();

/** Every poll of an entry's page asks for it. */
async function forecastOf(world: World, jobs: Jobs): Promise<Forecast> {
  const forecast = forecasts.get(world) ?? await jobs.run("forecast", world);
  forecasts.set(world, forecast);
  return forecast;
}

const poses = new WeakMap<Wonder, World>();

/** What its pictures show. For a wonder, that is the cells in view once there is much to see. */
export async function picturedWorld({ wonder, world }: Listing, jobs: Jobs): Promise<World> {
  if (!wonder) return world;
  const posed = poses.get(wonder) ?? await jobs.run("poseWonder", wonder.id);
  poses.set(wonder, posed);
  return posed;
}
