/** The parts that a player has had as their tool before the one in hand. */
import { fingerprint } from "../cells/universe.ts";
import { numberOf, type Orientation, UPRIGHT } from "../library/shapes.ts";
import { MAX_TRAY } from "../limits.ts";
import { isSameRule } from "../rules/rule.ts";
import { bytesOf, type World } from "../rules/world.ts";
import type { Viewer } from "./viewer.ts";

/** A pattern as a tool. Its cells are in the phase to which it was advanced. */
export interface Part {
  readonly pattern: World;
  readonly orientation: Orientation;
}

export interface TrayPart extends Part {
  /**
   * Names the part wherever it moves in the tray. It is the viewer's revision when it was added.
   */
  readonly id: number;
}

/** Takes up a part, and puts the one in hand at the front of the tray if it fits. */
export function takeUp(viewer: Viewer, part: Part): Viewer {
  const { pattern, orientations, revision: id } = viewer;
  const held = pattern ? [{ id, pattern, orientation: orientations.pattern ?? UPRIGHT }] : [];
  const tray = [...held, ...viewer.tray]
    .filter((other) => fits([other]) && !isSamePart(other, part));
  while (!fits(tray)) tray.pop();
  return {
    ...viewer,
    pattern: part.pattern,
    orientations: { ...orientations, pattern: part.orientation },
    tray,
  };
}

function fits(parts: readonly Part[]): boolean {
  return parts.length <= MAX_TRAY.parts &&
    bytesOf(parts.map(({ pattern }) => pattern)) <= MAX_TRAY.bytes;
}

/** The same cells count as the same part, wherever on the plane they were copied from. */
function isSamePart(a: Part, b: Part): boolean {
  const [first, second] = [a.pattern.universe, b.pattern.universe];
  return numberOf(a.orientation) === numberOf(b.orientation) &&
    isSameRule(a.pattern.rule, b.pattern.rule) && first.population === second.population &&
    fingerprint(first) === fingerprint(second);
}
