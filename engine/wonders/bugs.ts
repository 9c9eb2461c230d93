/** Spaceships of Larger than Life, each grown from a small soup. */
import { boxAround } from "../cells/geometry.ts";
import { normalize, rotate, translate } from "../cells/transform.ts";
import { together } from "../library/parts.ts";
import { soup } from "../library/soup.ts";
import { parseRule } from "../rules/rule.ts";
import type { Wonder } from "./wonder.ts";

const SIDE = 12;
/** The seeds of soups that become bugs, and the quarter turns that send each to the east. */
const RUNNERS = [{ seed: 134, turns: 0 }, { seed: 256, turns: 1 }, { seed: 107, turns: 2 }];
const LANE = 26;

export const BUGS: Wonder = {
  id: "bugs",
  name: "A race of bugs",
  aliases: ["Larger than Life", "Bosco's rule"],
  description: "In Bosco's rule a cell sees five cells far, and three random blots turn into " +
    "soft bugs. Each has its own speed, so they lap each other on this board, whose sides are joined.",
  view: boxAround([0, 0], 120, 3 * LANE),
  speed: 25,
  picturedAt: 60,
  build() {
    const blots = RUNNERS.map(({ seed, turns }, lane) => {
      let cells = soup(boxAround([0, 0], SIDE, SIDE), { density: 50, symmetry: "C1", seed });
      for (let i = 0; i < turns; i++) cells = rotate(cells);
      return translate(normalize(cells), -50, (lane - 1) * LANE - SIDE / 2);
    });
    return { universe: together(...blots), rule: parseRule(`Bosco's rule:T120,${3 * LANE}`) };
  },
};
