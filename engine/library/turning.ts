/** Turning and flipping cells by the symmetries of the grid that they lie on. */
import { symmetriesOf, type Symmetry } from "../analysis/symmetries.ts";
import { Builder } from "../cells/builder.ts";
import { boxAround, centreOf, heightOf, type Point, widthOf } from "../cells/geometry.ts";
import { statedRunsOf } from "../cells/states.ts";
import { mirror, rotate, translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { digits } from "../numbers.ts";
import { TooLarge } from "../refusal.ts";
import { type Law, ruleTableOf } from "../rules/law.ts";
import { statesSymmetry } from "../rules/rule_table/symmetries.ts";
import { checkTimeLimit } from "../time_limit.ts";

/** The smallest clockwise turn of the grid, or a swap of left and right as it is drawn. */
export type Turn = "rotate" | "flip";

/** The sides of a cell, which is also how many turns make a full circle. */
export type Sides = 4 | 6;

const MOTIONS: Record<Sides, Record<Turn, Symmetry>> = {
  4: { rotate: [0, -1, 1, 0], flip: [-1, 0, 0, 1] },
  6: { rotate: [1, -1, 1, 0], flip: [-1, 1, 0, 1] },
};

/** Hexagons are stored sheared. Their turns keep no node whole, and so go cell by cell. */
const MAX_HEXAGONS = 1_000_000;

export function sidesOf({ neighbourhood }: Law): Sides {
  return neighbourhood === "hexagonal" ? 6 : 4;
}

/** The result has the centre of its bounds at 0,0, where even the widest cells have room. */
export function turnOnce(cells: Universe, how: Turn, sides: Sides): Universe {
  if (sides === 6) return centred(mapCells(cells, MOTIONS[sides][how]));
  const width = widthOf(cells.bounds);
  const height = heightOf(cells.bounds);
  return how === "flip"
    ? mirror(cells, cornerOfCentred(width, height))
    : rotate(cells, cornerOfCentred(height, width));
}

/** A sentence for the player if the law is not symmetric under this turn, as MAP rules can be. */
export function turnWarning(law: Law, how: Turn): string {
  const ruleTable = ruleTableOf(law);
  const motion = `${MOTIONS[sidesOf(law)][how]}`;
  const isSymmetric = ruleTable
    ? statesSymmetry(ruleTable, how)
    : symmetriesOf(law).some((symmetry) => `${symmetry}` === motion);
  if (isSymmetric) return "";
  const is = ruleTable ? "rule table does not say that it is" : "rule is not";
  return ` This ${is} the same in every direction, so the cells may now behave differently.`;
}

function cornerOfCentred(width: number, height: number): Point {
  const { left, top } = boxAround([0, 0], width, height);
  return [left, top];
}

function centred(cells: Universe): Universe {
  const [x, y] = centreOf(cells.bounds);
  return translate(cells, -x, -y);
}

function mapCells(cells: Universe, [a, b, c, d]: Symmetry): Universe {
  if (cells.population > MAX_HEXAGONS) {
    throw new TooLarge(`On hexagons, at most ${digits(MAX_HEXAGONS)} cells turn at once.`);
  }
  const builder = new Builder();
  for (const [left, y, length, state] of statedRunsOf(centred(cells))) {
    checkTimeLimit();
    for (let x = left; x < left + length; x++) builder.add(a * x + b * y, c * x + d * y, 1, state);
  }
  return builder.finish();
}
