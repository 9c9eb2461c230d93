/** Opening a pattern with the view and speed that its script asks for, or else that suit it. */
import type { Forecast } from "../../analysis/forecast.ts";
import { type Box, grown, heightOf, overlap, type Point, widthOf } from "../../cells/geometry.ts";
import type { Script } from "../../formats/script.ts";
import { isBounded } from "../../rules/topology.ts";
import { populationOf, type World } from "../../rules/world.ts";
import { open } from "../actions/edits.ts";
import { SPEEDS } from "../actions/time.ts";
import { viewOfWorld } from "../actions/view.ts";
import type { Game, Outcome } from "../game.ts";
import { drawnAt, drawnBox } from "../view/plane.ts";
import { centredOn, centreOfView, fitted, HOME, MAX_ZOOM, MIN_ZOOM } from "../view/view.ts";
import { type Screen, type View, viewportOf } from "../view/view.ts";

/** About how many pixels wide a cell is at zoom 0, on any screen. */
const HOME_PIXELS = 12;
const ZOOMS = Array.from({ length: 2 * (MAX_ZOOM - MIN_ZOOM) + 1 }, (_, i) => MAX_ZOOM - i / 2);
const STEADY_SPEEDS = SPEEDS.filter((speed) => speed !== "doubling");

/**
 * The speed is chosen so that a signal of one cell a generation takes `toCross` seconds across the
 * view, and so that a spreading pattern stays in view for `toLeave`.
 */
const SECONDS = { toCross: 5, toLeave: 10 };
/** Generations a second: the least for each kind of pattern. */
const LEAST_SPEED = { standing: 10, spreading: 5, methuselah: 25 };
/** A methuselah is a few cells that multiply, or a small soup. A puffer spreads faster. */
const METHUSELAH = { population: 30, growth: 2, soupSide: 24, spread: 0.4 };

export function openWithSettings(
  game: Game,
  world: World,
  script: Script,
  forecast: Forecast,
): Outcome {
  const { viewer, screen } = game;
  const usual = viewWithRoom(world, forecast, screen);
  const view = scriptedView(world, script, usual, screen);
  const wanted = script.speed ?? suitableSpeed(world, forecast, viewportOf(view, screen).box);
  const speed = nearest(STEADY_SPEEDS, wanted, (speed) => speed);
  // Following would at once take the view away from a part that the script has picked out.
  const following = viewer.following && view === usual;
  return open({ ...game, viewer: { ...viewer, following } }, world, view, speed);
}

/** The view and speed for a pattern that asks for none. */
export function suitableSettings(
  world: World,
  forecast: Forecast,
  screen: Screen,
): { view: View; speed: number } {
  const view = viewWithRoom(world, forecast, screen);
  const wanted = suitableSpeed(world, forecast, viewportOf(view, screen).box);
  return { view, speed: nearest(STEADY_SPEEDS, wanted, (speed) => speed) };
}

/** A pattern that spreads gets room for that, unless its cells would then be too small to edit. */
function viewWithRoom(world: World, { spread }: Forecast, screen: Screen): View {
  const view = viewOfWorld(world, screen);
  if (viewportOf(view, screen).scale === 1 || !Object.values(spread).some(Boolean)) return view;
  const box = drawnBox(world.rule, world.universe.bounds);
  return fitted(grown(box, Math.ceil(Math.max(widthOf(box), heightOf(box)) / 4)), screen);
}

function scriptedView(world: World, script: Script, usual: View, screen: Screen): View {
  const { zoom: pixels, x, y } = script;
  if (pixels === undefined && x === undefined && y === undefined) return usual;
  const zoom = pixels ? nearest(ZOOMS, pixels, (zoom) => pixelsAt(zoom, screen)) : usual.zoom;
  const [left, top] = originOf(world);
  const middle = centreOfView(usual, screen);
  const view = centredOn(
    [
      x === undefined ? middle[0] : left + Math.round(x),
      y === undefined ? middle[1] : top + Math.round(y),
    ],
    zoom,
    screen,
  );
  // A script stays in the comments when its pattern is moved or run, and may then point at nothing.
  const box = drawnBox(world.rule, world.universe.bounds);
  return overlap(viewportOf(view, screen).box, box) ? view : centredOn(middle, zoom, screen);
}

/**
 * The cell that a script's X and Y count from. In LifeViewer that is the middle of a bounded grid,
 * or else the middle of the pattern. Here such a pattern has its top-left corner at 0,0.
 */
function originOf({ universe: { bounds }, rule }: World): Point {
  if (isBounded(rule.topology)) return [0, 0];
  return drawnAt(rule, [Math.floor(widthOf(bounds) / 2), Math.floor(heightOf(bounds) / 2)]);
}

function pixelsAt(zoom: number, screen: Screen): number {
  const widthAt = (zoom: number) => widthOf(viewportOf({ ...HOME, zoom }, screen).box);
  return HOME_PIXELS * widthAt(0) / widthAt(zoom);
}

function suitableSpeed(world: World, forecast: Forecast, shown: Box): number {
  const { period, spread, bounds = world.universe.bounds } = forecast;
  if (period) return period;

  const side = Math.min(widthOf(shown), heightOf(shown));
  const standing = Math.max(LEAST_SPEED.standing, side / SECONDS.toCross);
  if (isLikeMethuselah(world, forecast)) return Math.max(LEAST_SPEED.methuselah, standing);

  const box = drawnBox(world.rule, bounds);
  // A side that a script has left out of the view sets no limit.
  const generationsFor = (cells: number, rate: number) =>
    rate && cells >= 0 ? cells / rate : Infinity;
  const untilLeaving = Math.min(
    generationsFor(box.left - shown.left, spread.left),
    generationsFor(box.top - shown.top, spread.top),
    generationsFor(shown.right - box.right, spread.right),
    generationsFor(shown.bottom - box.bottom, spread.bottom),
  );
  return Math.min(standing, Math.max(LEAST_SPEED.spreading, untilLeaving / SECONDS.toLeave));
}

function isLikeMethuselah(world: World, forecast: Forecast): boolean {
  const { spread, growth, bounds = world.universe.bounds } = forecast;
  const fastest = Math.max(...Object.values(spread));
  if (fastest > METHUSELAH.spread) return false;
  if (populationOf(world) <= METHUSELAH.population) return growth >= METHUSELAH.growth;
  return fastest > 0 && Math.max(widthOf(bounds), heightOf(bounds)) <= METHUSELAH.soupSide;
}

/** The choice that is nearest by ratio. Between speeds of 10 and 25, 16 gives 25. */
function nearest(choices: number[], wanted: number, sizeOf: (choice: number) => number): number {
  const error = (choice: number) => Math.abs(Math.log(sizeOf(choice) / wanted));
  return choices.reduce((best, choice) => error(choice) < error(best) ? choice : best);
}
