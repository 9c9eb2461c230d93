/** What a frame shows besides its squares, if its viewer asks for it. */
import type { Details } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { isExplaining } from "../engine/game/people/presenting.ts";
import { explain } from "../engine/game/view/explain.ts";
import { viewportOf } from "../engine/game/view/view.ts";
import type { GameContext } from "./context.ts";

/** Under Explain, there is little to see of a frame without its details. */
export function needsDetails(game: Game): boolean {
  return isExplaining(game) && viewportOf(game.viewer.view, game.screen).scale === 1;
}

export async function selectionOf(game: Game, { scheduler }: GameContext): Promise<Details> {
  const { board: { now }, viewer: { selection } } = game;
  if (!selection) return {};
  return { selected: await scheduler.run("populationIn", now.universe, selection) };
}

export function explanationOf(game: Game): Details {
  const viewport = viewportOf(game.viewer.view, game.screen);
  if (!isExplaining(game) || viewport.scale > 1) return {};
  return { verdicts: explain(game.board.now, viewport) };
}
