/** Keeping a pattern in view. The view stays still until it has to move, so it never jitters. */
import { type Box, centreOf, encloses, grown, heightOf, widthOf } from "../../cells/geometry.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Game, Outcome } from "../game.ts";
import { drawnBox } from "../view/plane.ts";
import { boxInSight, centredOn, fitted, type Screen, type View } from "../view/view.ts";

export function setFollowing({ viewer }: Game, following: boolean): Outcome {
  const message = following ? "Following the pattern." : "No longer following.";
  return { viewer: { ...viewer, following }, message, isQuiet: true };
}

/**
 * Keeps `view` while the pattern's bounds are in it. Else centres them, with room to move and grow.
 */
export function followed(view: View, bounds: Box, rule: Rule, screen: Screen): View {
  const box = drawnBox(rule, bounds);
  if (encloses(boxInSight(view, screen), box)) return view;
  const room = Math.ceil(Math.min(widthOf(box), heightOf(box)) / 10);
  return centredOn(centreOf(box), fitted(grown(box, room), screen, view.zoom).zoom, screen);
}
