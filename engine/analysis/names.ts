import { CLASSICS } from "../classics/classics.ts";
import { equals } from "../cells/universe.ts";
import { LIFE } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";
import type { Cycle } from "./cycle.ts";
import { phasesOf } from "./phases.ts";

/** What players call the objects of Life, by apgcode. */
export const NAMES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.values(CLASSICS).flat()
    .map(({ apgcode, cells, name }) => [apgcode ?? cells, name])
    .filter(([code]) => /^x[spq]/.test(code)),
);

/** An apgcode spells one phase, so under another rule it may not be the object of that name. */
export function nameOf(code: string, world: World, { period }: Cycle): string | null {
  if (!(code in NAMES)) return null;
  const inLife = [...phasesOf({ ...world, rule: LIFE }, period + 1)];
  const isSame = [...phasesOf(world, period + 1)].every((phase, age) => equals(phase, inLife[age]));
  return isSame ? NAMES[code] : null;
}
