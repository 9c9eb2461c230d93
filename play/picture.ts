/** What a frame shows of the cells: the table's squares and, far out, an image. */
import type { Frame } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { isExplaining } from "../engine/game/people/presenting.ts";
import { explain } from "../engine/game/view/explain.ts";
import { changedSquares, type Picture, pictureOf } from "../engine/game/view/picture.ts";
import { withoutCells } from "../engine/game/view/picture.ts";
import { agesOf, pastOf, withCells } from "./ages.ts";
import type { GameContext } from "./context.ts";
import { farViewOf } from "./far_view.ts";

/** `before` is the picture that the window has by then, if the server knows it. */
export async function pictureAfter(
  before: Picture | undefined,
  game: Game,
  context: GameContext,
): Promise<Pick<Frame, "picture" | "flipped" | "far" | "ages" | "verdicts">> {
  const { board, viewer, screen } = game;
  const table = pictureOf(board.now, viewer.view, screen);
  const flipped = before?.layout === table.layout ? changedSquares(before, table) : null;
  const isFar = table.viewport.scale > 1;
  let past = pastOf(board, before?.past, context);
  if (isFar || before?.key) past = await withCells(past, game, context);
  if (!isFar) {
    const ages = before?.key && agesOf(table, past, game);
    const verdicts = isExplaining(game) ? explain(board.now, table.viewport) : undefined;
    return { picture: { ...table, past: withoutCells(past) }, flipped, ages, verdicts };
  }
  const { far, key } = await farViewOf(
    game,
    past.earlier,
    flipped ? before?.key : undefined,
    context,
  );
  return { picture: { ...table, name: `${table.name}_${key.name}`, past, key }, flipped, far };
}
