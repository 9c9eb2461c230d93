import { gridOf } from "../rules/topology.ts";
import { contains } from "../cells/geometry.ts";
import type { Rule } from "../rules/rule.ts";
import { Builder } from "../cells/builder.ts";
import { NAMELESS, type World } from "../rules/world.ts";

const DENSITY = 0.37;

/** Random cells around 0,0. */
export function soup(
  rule: Rule,
  random: () => number,
  { columns, rows }: { columns: number; rows: number },
): World {
  const builder = new Builder(), grid = gridOf(rule.topology);
  const area = gridOf({ wraps: false, width: columns, height: rows });
  for (let y = area.top; y <= area.bottom; y++) {
    for (let x = area.left; x <= area.right; x++) {
      if (random() < DENSITY && contains(grid, x, y)) builder.add(x, y);
    }
  }
  const about = { ...NAMELESS, name: "Random soup" };
  return { universe: builder.finish(), rule, generation: 0, about };
}
