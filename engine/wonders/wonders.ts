/** The shelf of wonders. tests/engine/wonders_test.js checks that each does what its text says. */
import type { About } from "../rules/world.ts";
import { ANT } from "./ant.ts";
import { BUGS } from "./bugs.ts";
import { COUNTER } from "./counter.ts";
import { AND_GATE, NOT_GATE, OR_GATE } from "./gates.ts";
import { GLIDER_LOOP } from "./glider_loop.ts";
import { ACORN, BREEDER, REPLICATOR, SIERPINSKI, SPACEFILLER } from "./growth.ts";
import { MESSAGE, messageWithId } from "./message.ts";
import type { Wonder } from "./wonder.ts";

/** In the order of the tour: growth, then machines, then other rules. */
export const WONDERS: readonly Wonder[] = [
  SPACEFILLER,
  ACORN,
  SIERPINSKI,
  BREEDER,
  GLIDER_LOOP,
  NOT_GATE,
  AND_GATE,
  OR_GATE,
  COUNTER,
  ANT,
  REPLICATOR,
  BUGS,
  MESSAGE,
];

export function wonderWithId(id: string): Wonder | undefined {
  return WONDERS.find((wonder) => wonder.id === id) ?? messageWithId(id);
}

/** A wonder is known by its notes, so it stays one through Undo, a share link or a file. */
export function wonderOf({ comments }: About): Wonder | undefined {
  return WONDERS.find(({ description }) => description === comments[0]);
}

/** The first follows the last. */
export function wonderAfter(wonder: Wonder): Wonder {
  return WONDERS[(WONDERS.indexOf(wonder) + 1) % WONDERS.length];
}
