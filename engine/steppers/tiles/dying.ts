/** Writes how the dying cells of a Generations rule change, as WebAssembly. */
import { type Law, stateDigitsOf } from "../../rules/law.ts";
import type { Share } from "../circuits/write.ts";
import { loadPlane } from "./blocks.ts";

/**
 * Gives the next value of each plane's vector i. Dying cells, and those that fail to survive, go up
 * a state until dead. None is born meanwhile.
 */
export function dyingStep(law: Law): (i: number, lives: string, share: Share) => string[] {
  if (law.states === 2) return (_, lives) => [lives];
  return (i, lives, share) => {
    const gate = (kind: string) => (a: string, b: string) => share(`(v128.${kind} ${a} ${b})`);
    const [and, andNot, or, xor] = ["and", "andnot", "or", "xor"].map(gate);
    const [live, ...digits] = Array.from(
      { length: 1 + stateDigitsOf(law) },
      (_, plane) => share(loadPlane(plane)(0, 0, i)),
    );
    const dying = digits.reduce(or);
    // No state is higher than the last, so no other has a 1 in all the digits where the last has.
    const isLast = digits.filter((_, place) => law.states - 2 >> place & 1).reduce(and);
    const goesUp = or(dying, andNot(live, lives));
    const carryInto = (place: number) => digits.slice(0, place).reduce(and, goesUp);
    const next = digits.map((digit, place) => andNot(xor(digit, carryInto(place)), isLast));
    return [andNot(lives, dying), ...next];
  };
}
