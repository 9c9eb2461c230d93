/** The census of the board or the selection, and actions on one kind of object that it finds. */
import type { Census, Kind } from "../../analysis/census.ts";
import { Builder } from "../../cells/builder.ts";
import { centreOf, widthOf } from "../../cells/geometry.ts";
import { counted, digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { NAMELESS, type World } from "../../rules/world.ts";
import { selected } from "../actions/selection.ts";
import { stopped } from "../actions/time.ts";
import { usePattern } from "../actions/tools.ts";
import { nextRevision } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { drawnAt } from "../view/plane.ts";
import { centredOn, centreOfView } from "../view/view.ts";

export const CENSUS_COMMANDS = { mark: highlight, visit: showNext, tool: takeAsTool };

/** What a question is about: the selection if there is one, and otherwise the board. */
export async function subjectOf(game: Game, jobs: Jobs): Promise<World> {
  return game.viewer.selection ? await selected(game, jobs) : game.board.now;
}

/** The game as it is for a question about the whole board, whatever is selected. */
export function asWhole(game: Game): Game {
  return { ...game, viewer: { ...game.viewer, selection: null } };
}

export function censusOf({ board, viewer }: Game, jobs: Jobs, subject: World): Promise<Census> {
  const isAsh = !viewer.selection && subject.generation >= (board.settlesAt ?? Infinity);
  return jobs.run(isAsh ? "censusOfAsh" : "takeCensus", subject);
}

/** The board may have moved on since its census was shown, so the objects are found anew. */
export async function actOnKind(
  game: Game,
  jobs: Jobs,
  code: string,
  command: keyof typeof CENSUS_COMMANDS,
  isWhole: boolean,
): Promise<Outcome> {
  const asked = isWhole ? asWhole(game) : game;
  const { kinds } = await censusOf(asked, jobs, await subjectOf(asked, jobs));
  const kind = kinds.find((kind) => kind.code === code);
  if (!kind) throw new Refusal("There is no such object now. Take the census again.");
  return CENSUS_COMMANDS[command](game, kind);
}

/**
 * Highlights say where the objects are now, so the board pauses, unless the player only watches.
 */
function highlight(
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
function showNext(game: Game, kind: Kind): Outcome {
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
  const name = kind.name ?? kind.code;
  const message = `${name} ${digits(next + 1)} of ${digits(kind.count)}, at ${at}.`;
  return { ...outcome, viewer, message };
}

function takeAsTool(game: Game, { name, code, picture }: Kind): Outcome {
  const about = { ...NAMELESS, name: name ?? code };
  return usePattern(game, { ...game.board.now, universe: picture, about });
}
