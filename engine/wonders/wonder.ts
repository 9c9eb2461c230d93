import type { Box, Point } from "../cells/geometry.ts";
import type { Universe } from "../cells/universe.ts";
import { LIFE, type Rule } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";

/** A pattern that is worth watching, with all that it takes to show it well. */
export interface Wonder {
  /** Its name in requests and addresses, which must never change. */
  readonly id: string;
  readonly name: string;
  /** What else a player might search for. */
  readonly aliases?: readonly string[];
  /** Two sentences on what to watch. A board whose notes start with them is showing this wonder. */
  readonly description: string;
  /** The cells that a window has to show at first, whatever its size. */
  readonly view: Box;
  /** Generations a second. */
  readonly speed: number;
  /** It opens with Follow on. */
  readonly follows?: boolean;
  /** The generation that its pictures show. */
  readonly picturedAt: number;
  readonly labels?: readonly Label[];
  readonly switches?: readonly Switch[];
  /** Not called until somebody asks for the wonder. The rule is Life unless it gives another. */
  build(): { universe: Universe; rule?: Rule };
}

/** Words that are drawn over the board, centred on a cell. */
export interface Label {
  readonly text: string;
  readonly at: Point;
}

/** An input of a logic gate: a glider gun, which is off while an eater stands in its stream. */
export interface Switch {
  readonly name: string;
  /** The cells that a player clicks on. */
  readonly box: Box;
  /** The top-left cell of the eater. */
  readonly eater: Point;
}

const built = new WeakMap<Wonder, World>();

export function worldOf(wonder: Wonder): World {
  const about = { name: wonder.name, author: "", comments: [wonder.description] };
  const world = built.get(wonder) ?? { rule: LIFE, ...wonder.build(), generation: 0, about };
  built.set(wonder, world);
  return world;
}
