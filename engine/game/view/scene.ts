/** What a picture is of: the cells, and what decides their colours. */
import { sampleStates } from "../../cells/sample.ts";
import type { Universe } from "../../cells/universe.ts";
import { hasMarks, hasPalette, isLive, type Law } from "../../rules/law.ts";
import type { World } from "../../rules/world.ts";

export interface Scene {
  readonly world: World;
  /** The cells of up to two frames before, the latest first, from which cells have their ages. */
  readonly earlier: readonly Universe[];
  /** Under marks or a rule table, the states from 1 on. In one pixel, a later hides an earlier. */
  readonly ranking: readonly number[];
}

/** `typical` says which states are rare. It should be the same from frame to frame. */
export function sceneOf(world: World, earlier: readonly Universe[] = [], typical = world): Scene {
  return { world, earlier: hasAges(world.rule) ? earlier : [], ranking: rankingOf(typical) };
}

/** Under any other law, a cell's colour tells its state. */
export function hasAges(law: Law): boolean {
  return law.states === 2 && !hasPalette(law);
}

/** A rare state wins, so that a signal shows on its wire. So does a glider in its envelope. */
function rankingOf({ universe, rule }: World): number[] {
  if (!hasPalette(rule)) return [];
  const states = Array.from({ length: rule.states - 1 }, (_, i) => i + 1);
  if (hasMarks(rule)) return states.sort((a, b) => +isLive(rule, a) - +isLive(rule, b));
  const counts = sampleStates(universe);
  return states.sort((a, b) => counts[b] - counts[a] || b - a);
}
