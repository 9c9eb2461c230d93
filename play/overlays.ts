/**
 * What a frame needs only when its viewer asks for it: following, far detail, the trail and the
 * count of a selection.
 */
import { type Envelope, startEnvelope } from "../engine/analysis/envelope.ts";
import type { Viewport } from "../engine/cells/raster.ts";
import { followed } from "../engine/game/actions/follow.ts";
import { revised } from "../engine/game/board.ts";
import type { Frame, Mask } from "../engine/game/game.ts";
import { isFollowing, withPresenting } from "../engine/game/people/presenting.ts";
import { viewportOf } from "../engine/game/view/view.ts";
import type { Viewer } from "../engine/game/viewer.ts";
import { hasMarks } from "../engine/rules/law.ts";
import { isSameWorld, populationOf, type World } from "../engine/rules/world.ts";
import { latestGame, trySaveGame } from "../store/games.ts";
import type { GameContext } from "./context.ts";
import type { Scheduler } from "./workers/scheduler.ts";

/** Every cell that has been alive since `origin`, up to each of a few recent generations. */
export interface Trail {
  readonly origin: World;
  readonly envelopes: readonly Envelope[];
}

/** Frames are sent ahead of the screen, so an action may need the trail of two seconds ago. */
const KEPT_ENVELOPES = 5;

/** For an answer of one frame. */
export async function withOverlays(context: GameContext, bare: Frame): Promise<Frame> {
  const frame = await withFollowing(context, bare);
  const viewer = frame.viewer.view === bare.viewer.view
    ? bare.viewer
    : await saveView(context, frame);
  return await withLayers(context, { ...bare, viewer });
}

/** Moves the view if it follows the live cells and those have left it. */
export async function withFollowing({ scheduler }: GameContext, frame: Frame): Promise<Frame> {
  const { board: { now }, viewer, screen } = frame;
  if (!isFollowing(frame) || populationOf(now) === 0n) return frame;
  const { bounds } = hasMarks(now.rule)
    ? await scheduler.run("oddCells", now.universe)
    : now.universe;
  return { ...frame, viewer: { ...viewer, view: followed(viewer.view, bounds, now.rule, screen) } };
}

/** Stores where following has taken the view, unless the player has done something meanwhile. */
export async function saveView(context: GameContext, frame: Frame): Promise<Viewer> {
  const { viewer } = frame;
  const stored = latestGame(context.stored);
  // A guest who is shown the owner's view keeps none of their own.
  if (!viewer.following || stored.viewer.value.revision !== viewer.revision) return viewer;
  const game = { ...frame, roster: stored.roster.value };
  await trySaveGame(context, stored, withPresenting(game, { viewer: revised(viewer) }));
  return latestGame(stored).viewer.value;
}

export async function withLayers(context: GameContext, frame: Frame): Promise<Frame> {
  const { scheduler } = context;
  const { board: { now }, viewer, screen } = frame;
  if (viewer.selection) {
    frame = {
      ...frame,
      selected: await scheduler.run("populationIn", now.universe, viewer.selection),
    };
  }
  const viewport = viewportOf(viewer.view, screen);
  if (viewport.scale === 1 && !viewer.look.trail) return frame;
  const detail = await detailOf(now, viewport, scheduler);
  if (!viewer.look.trail) return { ...frame, detail };
  const { cells, world } = await extendTrail(context, frame);
  const mask = await scheduler.run("maskOf", { ...now, universe: cells }, viewport);
  return { ...frame, detail, trail: { mask, generation: world.generation } };
}

/** Undefined while a square is a cell, and null if there is nothing to draw. */
export async function detailOf(
  world: World,
  viewport: Viewport,
  scheduler: Scheduler,
): Promise<Mask | null | undefined> {
  return viewport.scale > 1 ? await scheduler.run("maskOf", world, viewport) : undefined;
}

/** Whether another poll would bring more of the trail, although no time passes. */
export function isTrailBehind(context: GameContext, frame: Frame): boolean {
  if (!frame.viewer.look.trail) return false;
  const { world, isFull } = trailSoFar(context, frame);
  return !isFull && world.generation < frame.board.now.generation;
}

function envelopesOf({ caches }: GameContext, { id, board }: Frame): readonly Envelope[] {
  const kept = caches.trails.get(id);
  return kept && isSameWorld(kept.origin, board.origin) ? kept.envelopes : [];
}

function trailSoFar(context: GameContext, frame: Frame): Envelope {
  const { origin, now } = frame.board;
  return envelopesOf(context, frame).findLast(({ world }) => world.generation <= now.generation) ??
    startEnvelope(origin);
}

/** By one slice. */
async function extendTrail(context: GameContext, frame: Frame): Promise<Envelope> {
  const { origin, now } = frame.board;
  const old = trailSoFar(context, frame);
  if (old.isFull || old.world.generation === now.generation) return old;
  const envelope = await context.scheduler.run(
    "extendEnvelope",
    old,
    origin.generation,
    now.generation,
  );
  // The latest is kept in any case, and the others at least half a second of play apart.
  const { speed } = frame.board;
  const spacing = speed === "doubling" ? 1 : speed / 2;
  const envelopes = envelopesOf(context, frame)
    .filter(({ world }) => world.generation < envelope.world.generation)
    .filter(({ world }, i, all) =>
      i === 0 || world.generation >= all[i - 1].world.generation + spacing
    )
    .concat(envelope).slice(-KEPT_ENVELOPES);
  const bytes = envelopes.reduce(
    (sum, { cells, world }) => sum + cells.bytes + world.universe.bytes,
    0,
  );
  context.caches.trails.set(frame.id, { origin, envelopes }, origin.universe.bytes + bytes + 1000);
  return envelope;
}
