/** Actions on one kind of object that a census has found. */
import type { Kind } from "../../analysis/census.ts";
import { Builder } from "../../cells/builder.ts";
import { centreOf, widthOf } from "../../cells/geometry.ts";
import { counted, digits } from "../../numbers.ts";
import { NAMELESS } from "../../rules/world.ts";
import { nextRevision } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { drawnAt } from "../view/plane.ts";
import { centredOn, centreOfView } from "../view/view.ts";
import { stopped } from "./time.ts";
import { usePattern } from "./tools.ts";

/**
 * Highlights say where the objects are now, so the board pauses, unless the player only watches.
 */
export function highlight(
  { board, viewer, me }: Game,
  { name, code, count, places }: Kind,
): Outcome {
  const builder = new Builder();
  for (const box of places) {
    for (let y = box.top - 1; y <= box.bottom + 1; y++) {
      builder.add(box.left - 1, y, widthOf(box) + 2);
    }
  }
  const pauses = me.role !== "watch";
  const highlighted = {
    cells: builder.finish(),
    revision: pauses ? nextRevision(board) : board.revision,
  };
  const some = places.length < count ? `the first ${digits(places.length)} of ` : "";
  const message = `Highlighted ${some}${counted(count, "object")}: ${name ?? code}.`;
  return { board: pauses ? stopped(board) : board, viewer: { ...viewer, highlighted }, message };
}

/** Centres the view on the first object of this kind. Each further press goes to the next. */
export function showNext(game: Game, kind: Kind): Outcome {
  const { viewer: { view }, screen } = game;
  const { rule } = game.board.now;
  const outcome = highlight(game, kind);
  const centres = kind.places.map((box) => drawnAt(rule, centreOf(box)));
  const middle = `${centreOfView(view, screen)}`;
  const next = (centres.findLastIndex((centre) => `${centre}` === middle) + 1) % centres.length;
  const viewer = {
    ...game.viewer,
    ...outcome.viewer,
    view: centredOn(centres[next], Math.max(view.zoom, 0), screen),
  };
  const at = centreOf(kind.places[next]).map(digits).join(", ");
  const message = `${kind.name ?? kind.code} ${digits(next + 1)} of ${
    digits(kind.count)
  }, at ${at}.`;
  return { ...outcome, viewer, message };
}

export function takeAsTool(game: Game, { name, code, picture }: Kind): Outcome {
  const about = { ...NAMELESS, name: name ?? code };
  return usePattern(game, { ...game.board.now, universe: picture, about });
}
