/** Actions that steer time. They say where to go; the caller has the clock and does the running. */
import type { Game } from "./game.ts";
import { Refusal } from "../refusal.ts";
import { setDrawing } from "./tools.ts";
import { observe } from "../analysis/trend.ts";
import { counted, digits } from "../numbers.ts";
import { checkGeneration, type World } from "../rules/world.ts";

export const SPEEDS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000];
const MAX_FRAMES_A_SECOND = 8;

/** Generations in one frame. */
export function strideOf({ speed }: Game): number {
  return Math.ceil(speed / MAX_FRAMES_A_SECOND);
}

/** Milliseconds between two polls, or null when nothing moves. */
export function pollInterval(game: Game): number | null {
  if (game.target !== null) return 1000 / MAX_FRAMES_A_SECOND;
  return game.paused ? null : 1000 * strideOf(game) / game.speed;
}

export function setSpeed(game: Game, speed: number): Game {
  return { ...game, speed, lastAction: `Speed: ${counted(speed, "generation")} a second.` };
}

export function pause(game: Game): Game {
  const lastAction = `Paused at generation ${digits(game.now.generation)}.`;
  return { ...game, paused: true, target: null, lastAction };
}

export function resume(game: Game): Game {
  return { ...setDrawing(game, false), lastAction: "Running." };
}

/** Stops a game that cannot go on, on its last good frame. */
export function halt(game: Game, reason: string): Game {
  return { ...pause(game), lastAction: `Paused: the pattern is growing past a limit. ${reason}` };
}

/** Any generation since the last edit can be reached, because it follows from that edit. */
export function checkReachable({ origin }: Game, generation: number): void {
  checkGeneration(generation);
  if (generation >= origin.generation) return;
  throw new Refusal(
    `Time goes back only as far as the last edit, at generation ${digits(origin.generation)}.`,
  );
}

/** Sets out for a generation, to pause there. */
export function goTo(game: Game, generation: number): Game {
  checkReachable(game, generation);
  const lastAction = `Going to generation ${digits(generation)}.`;
  return { ...game, paused: true, target: generation, lastAction };
}

export function step(game: Game, generations: number): Game {
  return goTo(game, (game.target ?? game.now.generation) + generations);
}

/** The latest world in hand from which a generation can be reached. */
export function startFor({ origin, earlier, now }: Game, generation: number): World {
  return [...earlier, now].findLast((world) => world.generation <= generation) ?? origin;
}

/** Makes another world of the same span the current one. */
export function arrive(game: Game, now: World): Game {
  if (now === game.now) return game;
  const earlier = [...game.earlier, game.now].filter((w) => w.generation < now.generation);
  return { ...game, now, earlier: earlier.slice(-2), trend: observe(game.trend, now) };
}
