import { Builder } from "../cells/builder.ts";
import { contains } from "../cells/geometry.ts";
import { readPattern } from "../formats/read.ts";
import type { NamedRule } from "../rules/named.ts";
import { parseRule, type Rule } from "../rules/rule.ts";
import { gridOf } from "../rules/topology.ts";
import { NAMELESS, type World } from "../rules/world.ts";

interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly density?: number;
}

/** Random cells around 0,0. */
export function soup(rule: Rule, random: () => number, { density = 0.37, ...size }: Recipe): World {
  const builder = new Builder(), grid = gridOf(rule.topology), area = gridOf(size);
  for (let y = area.top; y <= area.bottom; y++) {
    for (let x = area.left; x <= area.right; x++) {
      if (random() < density && contains(grid, x, y)) builder.add(x, y);
    }
  }
  const about = { ...NAMELESS, name: "Random soup" };
  return { universe: builder.finish(), rule, generation: 0, about };
}

/** A start that shows what a rule is like. */
export function showOff(
  { name, spelling, character, show }: NamedRule,
  random: () => number,
): World {
  const rule = parseRule(spelling), about = { ...NAMELESS, name, comments: [character] };
  const { universe } = typeof show === "string"
    ? readPattern(show)
    : soup(rule, random, { width: show.side, height: show.side, density: show.density });
  return { universe, rule, generation: 0, about };
}
