/** Gliders that go round four Snarks. */
import { crop, difference } from "../cells/combine.ts";
import { boxAt, grown } from "../cells/geometry.ts";
import { rotate, translate } from "../cells/transform.ts";
import type { Universe } from "../cells/universe.ts";
import { after, part, together } from "../library/parts.ts";
import type { Wonder } from "./wonder.ts";

/** The loop fills a square of this side, and a lap of it takes 344 generations. */
const SIDE = 65;
/** At this distance from the square's left, each Snark sends its glider down the next one's lane. */
const SNARK_LEFT = 19;
/** Eight gliders to a lap are 43 generations apart, which is as close as a Snark takes them. */
const GLIDERS = { count: 8, apart: 43 };
/** The library's Snark comes with a glider on its way in. */
const GLIDER_OF_SNARK = boxAt([SNARK_LEFT + 2, 20], 3, 3);

export const GLIDER_LOOP: Wonder = {
  id: "glider-loop",
  name: "A glider racetrack",
  aliases: ["Snark loop"],
  description: "Eight gliders chase each other round four reflectors. " +
    "Each reflector is blown open by a glider, and mends itself just in time for the next.",
  view: grown(boxAt([0, 0], SIDE, SIDE), 2),
  speed: 25,
  picturedAt: 0,
  build() {
    const snarkWithGlider = translate(part("snark"), SNARK_LEFT, 0);
    const glider = crop(snarkWithGlider, GLIDER_OF_SNARK);
    const top = difference(snarkWithGlider, glider);
    const right = turnedInSquare(top);
    const bottom = turnedInSquare(right);
    const left = turnedInSquare(bottom);
    let universe = together(top, right, bottom, left);
    for (let i = 0; i < GLIDERS.count; i++) {
      universe = together(after(GLIDERS.apart, universe), glider);
    }
    return { universe };
  },
};

/** A quarter turn clockwise about the middle of the square. */
function turnedInSquare(cells: Universe): Universe {
  return rotate(cells, [SIDE - 1 - cells.bounds.bottom, cells.bounds.left]);
}
