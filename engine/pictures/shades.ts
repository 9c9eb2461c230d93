/** A shade is one of a scene's colours, counted from 1. In one pixel, a higher hides a lower. */
import { type Colours, DYING_COLOURS, fadeOf, themeOf } from "../game/view/colours.ts";
import { hasAges, type Scene } from "../game/view/scene.ts";
import { coloursOfStates } from "../game/view/states.ts";
import { hasDyingStates, hasPalette } from "../rules/law.ts";

const [LIVE, YOUNG, BORN] = [1, 2, 3];
/** With none, one or two earlier frames: the shade of a live cell, by the frames that had it too. */
const AGES = [[0, LIVE], [0, BORN, LIVE], [0, BORN, YOUNG, BORN, LIVE]];

/** For each state, as `paintCells` counts them. */
export function shadesOf({ world: { rule }, earlier, ranking }: Scene): Uint8Array {
  if (hasAges(rule)) return Uint8Array.from(AGES[earlier.length]);
  const shadeOf = (state: number) =>
    hasPalette(rule) ? ranking.indexOf(state) + 1 : DYING_COLOURS.length + 1 - fadeOf(rule, state);
  return Uint8Array.from({ length: rule.states }, (_, state) => state && shadeOf(state));
}

/** From shade 1 on, each as `#rrggbb`, or `#rrggbbaa` if the board shows through it. */
export function coloursOfShades({ world: { rule }, ranking }: Scene, colours: Colours): string[] {
  if (hasAges(rule)) return [colours.live, colours.young, colours.born];
  if (hasDyingStates(rule)) return [...DYING_COLOURS.toReversed(), colours.live];
  const ofStates = coloursOfStates(rule, themeOf(colours));
  return ranking.map((state) => ofStates[state - 1]);
}
