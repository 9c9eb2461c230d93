import type { Details } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import type { GameContext } from "./context.ts";

/** The number of cells in the selection, for the status line. */
export async function selectionOf(game: Game, { scheduler }: GameContext): Promise<Details> {
  const { board: { now }, viewer: { selection } } = game;
  if (!selection) return {};
  return { selected: await scheduler.run("populationIn", now.universe, selection) };
}
