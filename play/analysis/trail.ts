/** The trail: every cell that has been alive since the last edit. */
import { type Envelope, startEnvelope } from "../../engine/analysis/envelope.ts";
import type { Board } from "../../engine/game/board.ts";
import type { Details } from "../../engine/game/frame.ts";
import type { Game } from "../../engine/game/game.ts";
import { TRAIL_COLOURS } from "../../engine/game/view/colours.ts";
import { sceneOf } from "../../engine/game/view/scene.ts";
import { LIFE } from "../../engine/rules/rule.ts";
import { EMPTY_WORLD } from "../../engine/rules/world.ts";
import type { GameContext } from "../context.ts";
import type { Evolution } from "../evolution.ts";
import { displayOf } from "../far_view.ts";

/** Frames are sent ahead of the screen, so an action may need the trail of two seconds ago. */
const KEPT_ENVELOPES = 5;

export async function trailOf(game: Game, context: GameContext): Promise<Details> {
  const { board, viewer } = game;
  if (!viewer.look.trail) return {};
  const { cells, world } = await extendTrail(board, context);
  const display = displayOf(game, context.window, (theme) => TRAIL_COLOURS[theme]);
  const { neighbourhood } = board.now.rule;
  const scene = sceneOf({ ...EMPTY_WORLD, universe: cells, rule: { ...LIFE, neighbourhood } });
  const { image } = await context.scheduler.run("paintFarView", scene, {
    ...display,
    crops: false,
  });
  return { trail: { image, generation: world.generation } };
}

/** Whether another poll would bring more of the trail, although no time passes. */
export function isTrailBehind({ board, viewer }: Game, { source }: GameContext): boolean {
  if (!viewer.look.trail) return false;
  const { world, isFull } = trailSoFar(source.playback.evolutionOf(board), board);
  return !isFull && world.generation < board.now.generation;
}

function trailSoFar({ trail }: Evolution, { origin, now }: Board): Envelope {
  return trail.findLast(({ world }) => world.generation <= now.generation) ?? startEnvelope(origin);
}

/** Goes on towards the board's generation, for one slice of a worker's time. */
async function extendTrail(board: Board, { source, scheduler }: GameContext): Promise<Envelope> {
  const { origin, now, speed } = board;
  const evolution = source.playback.evolutionOf(board);
  const old = trailSoFar(evolution, board);
  if (old.isFull || old.world.generation === now.generation) return old;
  const envelope = await scheduler.run("extendEnvelope", old, origin.generation, now.generation);
  // The latest is kept in any case, and the others at least half a second of play apart.
  const spacing = speed === "doubling" ? 1 : speed / 2;
  evolution.trail = evolution.trail
    .filter(({ world }) => world.generation < envelope.world.generation)
    .filter(({ world }, i, all) =>
      i === 0 || world.generation >= all[i - 1].world.generation + spacing
    )
    .concat(envelope).slice(-KEPT_ENVELOPES);
  return envelope;
}
