import { gridOf } from "./edge.ts";
import { contains } from "./geometry.ts";
import type { Rule } from "./rule.ts";
import { Sketch } from "./sketch.ts";
import { SCREENS } from "./view.ts";
import { NAMELESS, type World } from "./world.ts";

const DENSITY = 0.37;

/** Random cells around 0,0, by default as many as a desktop shows. */
export function soup(
  rule: Rule,
  random: () => number,
  { columns, rows }: { columns: number; rows: number } = SCREENS.desktop,
): World {
  const sketch = new Sketch(), grid = gridOf(rule.edge);
  const area = gridOf({ wraps: false, width: columns, height: rows });
  for (let y = area.top; y <= area.bottom; y++) {
    for (let x = area.left; x <= area.right; x++) {
      if (random() < DENSITY && contains(grid, x, y)) sketch.add(x, y);
    }
  }
  const about = { ...NAMELESS, name: "Random soup" };
  return { universe: sketch.finish(), rule, generation: 0, about };
}
