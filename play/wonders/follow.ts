/** Follow on a wonder's own page, where nothing about the visitor is stored. */
import { encloses } from "../../engine/cells/geometry.ts";
import { viewportOf } from "../../engine/game/view/view.ts";
import type { GameSource } from "../context.ts";

/**
 * The game follows its pattern if all of that is in view now. So a visitor who zooms in on a part
 * is left there, and Fit starts the following again.
 */
export function withFollow(source: GameSource): GameSource {
  const { board, viewer: start, screen } = source.game;
  if (!encloses(viewportOf(start.view, screen).box, board.now.universe.bounds)) return source;
  let viewer = { ...start, following: true };
  return {
    playback: source.playback,
    get game() {
      return { ...source.game, viewer };
    },
    commit: (decide) => source.commit(decide),
    trySave(changes) {
      viewer = changes.viewer ?? viewer;
      return source.trySave(changes);
    },
  };
}
