/** A view together with its screen, so that a screen of another size can show the same. */
import { type Box, encloses } from "../../cells/geometry.ts";
import { MAX_ZOOM, type Screen } from "./screen.ts";
import { boxInSight, centredOn, centreOfView, fitted, type View } from "./view.ts";

export interface Framing {
  readonly view: View;
  readonly screen: Screen;
}

/** The closest view that shows all that the framing does. */
export function viewOfFraming({ view, screen: own }: Framing, screen: Screen): View {
  return screen === own ? view : fitted(boxInSight(view, own), screen, MAX_ZOOM);
}

/**
 * The view after a window has been resized. It keeps its centre, and zooms out only if one of the
 * `subjects`, which was wholly in sight, would now be cut.
 */
export function resized(
  { view, screen: own }: Framing,
  screen: Screen,
  subjects: (Box | undefined)[],
): View {
  if (screen === own) return view;
  const isWhole = (box: Box, view: View, on: Screen) => encloses(boxInSight(view, on), box);
  const kept = subjects.filter((box) => box !== undefined).filter((box) => isWhole(box, view, own));
  const furthest = Math.min(view.zoom, viewOfFraming({ view, screen: own }, screen).zoom);
  for (let { zoom } = view;; zoom -= 0.5) {
    const next = centredOn(centreOfView(view, own), zoom, screen);
    if (zoom === furthest || kept.every((box) => isWhole(box, next, screen))) return next;
  }
}
