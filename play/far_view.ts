/** The image of a frame that is too far out for the table to show its cells. */
import type { Universe } from "../engine/cells/universe.ts";
import type { FarImage, Window } from "../engine/game/frame.ts";
import type { Game } from "../engine/game/game.ts";
import { type Colours, SCHEME_COLOURS, type Theme } from "../engine/game/view/colours.ts";
import type { KeyFrame } from "../engine/game/view/picture.ts";
import { sceneOf } from "../engine/game/view/scene.ts";
import { pixelsPerSquare, viewportOf } from "../engine/game/view/view.ts";
import type { Display } from "../engine/pictures/far_view.ts";
import type { GameContext } from "./context.ts";

/** Differences grow as a board moves on. Once they add up to so many whole frames, one is sent. */
const RENEW_AFTER = 8;

/** `key` is the key frame that the window has of this view. Gives the one that it has afterwards. */
export async function farViewOf(
  game: Game,
  past: readonly Universe[],
  key: KeyFrame | undefined,
  { window, scheduler }: GameContext,
): Promise<{ far: FarImage; key: KeyFrame }> {
  const { board: { now, origin }, viewer } = game;
  const look = lookOf(game, window);
  // The pixels that cover cells which have gone would cover the trail too.
  const isOfUse = key?.look === look && key.spent < RENEW_AFTER && !viewer.look.trail;
  const { image, whole, share } = await scheduler.run(
    "paintFarView",
    sceneOf(now, past, origin),
    displayOf(game, window, (theme) => SCHEME_COLOURS[viewer.look.scheme][theme]),
    isOfUse ? key.bitmap : undefined,
  );
  return whole
    ? { far: { image, isKey: true }, key: { ...whole, look, spent: 0 } }
    : { far: { image, isKey: false }, key: { ...key!, spent: key!.spent + share } };
}

/** Whether the window's image is in other colours than it wants now, as after nightfall. */
export function hasWrongColours(game: Game, window: Window): boolean {
  const key = window.picture?.key;
  return key !== undefined && key.look !== lookOf(game, window);
}

export function displayOf(
  game: Game,
  window: Window,
  coloursFor: (theme: Theme) => Colours,
): Display {
  const { viewer: { view }, screen } = game;
  return {
    viewport: viewportOf(view, screen),
    pixelsPerSquare: pixelsPerSquare(view, screen),
    colours: themesOf(game, window).map(coloursFor),
    crops: window.takesPatch,
  };
}

function themesOf({ viewer: { look } }: Game, window: Window): Theme[] {
  if (look.theme !== "auto") return [look.theme];
  return window.theme ? [window.theme] : ["light", "dark"];
}

/** All that decides the colours of an image. A new revision may have brought other states. */
function lookOf(game: Game, window: Window): string {
  const { viewer: { look }, board: { revision } } = game;
  return `${look.scheme} ${themesOf(game, window)} ${revision}`;
}
