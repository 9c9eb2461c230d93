/** What the maker of a task sees of the copies that are handed in. It never runs their boards. */
import { crc32 } from "node:zlib";
import { describeCycle } from "../../engine/analysis/cycle.ts";
import { revised } from "../../engine/game/board.ts";
import { hostOf } from "../../engine/game/people/roster.ts";
import { lastSeenBy, viewOn } from "../../engine/game/snapshot.ts";
import type { Copy, CopyVersion } from "../../engine/game/tasks/task.ts";
import { withViewSaved } from "../../engine/game/view/own_view.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { World } from "../../engine/rules/world.ts";
import { ANY_AGE, loadHeader, type StoredGame } from "../../store/games.ts";
import { type Change, set } from "../../store/kv/changes.ts";
import { ignoreUnreadable } from "../../store/kv/errors.ts";
import { type StoredPlayer, viewerId } from "../../store/players.ts";
import type { Caller } from "../../store/store.ts";
import type { Caches } from "../caches.ts";
import type { Scheduler } from "../workers/scheduler.ts";
import { isOpenToMaker } from "./maker.ts";

/** For how many milliseconds a poll believes the cache about a pupil's name. */
const NAME_MAX_AGE = 10_000;
/** A thumbnail says what its cells are if they are this few. It looks for these periods. */
const MAX_DESCRIBED = 500;
const PERIODS = Array.from({ length: 30 }, (_, i) => i + 1);

/** By the key of each copy. */
export type Versions = ReadonlyMap<string, CopyVersion>;

type Context = Caller & { caches: Caches; scheduler: Scheduler };

/** The versions of those `boards` that are handed in, and the copies of which a page lacks that. */
export async function loadCopies(
  context: Context,
  player: StoredPlayer,
  boards: readonly string[],
  shown: Versions,
): Promise<{ versions: Versions; changed: Copy[] }> {
  const maxAge = shown.size > 0 ? NAME_MAX_AGE : 0;
  const summaries = await Promise.all(
    boards.map((id) => summarize(context, player, id, maxAge).catch(ignoreUnreadable)),
  );
  const versions = new Map<string, CopyVersion>();
  const changed: Copy[] = [];
  // One board is loaded at a time, since each may be large.
  for (const summary of summaries) {
    if (!summary) continue;
    const { key, hash, running } = summary;
    const old = shown.get(key);
    if (old?.hash === hash && old.generation >= (running?.generation ?? 0)) {
      versions.set(key, old);
      continue;
    }
    const copy = await loadCopy(context, player, summary).catch(ignoreUnreadable);
    if (!copy) continue;
    versions.set(key, { hash, generation: copy.world.generation });
    changed.push(copy);
  }
  return { versions, changed };
}

type Summary = NonNullable<Awaited<ReturnType<typeof summarize>>>;

/** All that tells whether a copy has changed, without its cells. Null if it is not to be shown. */
async function summarize(
  { store, caches }: Context,
  player: StoredPlayer,
  id: string,
  maxAge: number,
) {
  const [{ board, savedAt }, roster] = await Promise.all([
    loadHeader(store, id),
    store.rosters.get(id, maxAge),
  ]);
  if (board.isDeleted || !isOpenToMaker(board.task, player)) return null;
  const { revision } = board;
  const { name } = hostOf(roster.value);
  const hash = crc32(JSON.stringify([revision, savedAt, name])).toString(36);
  // The instance that the pupil polls has the board as far as it has run, which costs nothing.
  const running = board.task?.goal ? undefined : caches.playbacks.get(id)?.worldIn(revision);
  return { id, key: id.slice(0, 10), revision, savedAt, name, hash, running };
}

async function loadCopy(
  { store: { boards }, reserveMemory, scheduler }: Context,
  player: StoredPlayer,
  { id, key, revision, savedAt, name, running }: Summary,
): Promise<Copy | null> {
  const cached = boards.cached(id);
  const isCurrent = cached?.savedAt === savedAt && cached.value.revision === revision;
  const { value: board } = await boards.get(id, isCurrent ? ANY_AGE : 0, reserveMemory);
  if (!isOpenToMaker(board.task, player)) return null;
  const latest = running && running.generation > board.now.generation ? running : board.now;
  // The answer to a goal is the starting position, however far it has been played.
  const world = board.task?.goal ? board.origin : latest;
  const kind = await kindOf(world, scheduler);
  return { id, key, name, world, kind, isSolved: board.task?.verdict?.isSolved };
}

async function kindOf(world: World, scheduler: Scheduler): Promise<string> {
  const { population } = world.universe;
  if (population === 0 || population > MAX_DESCRIBED) return "";
  const cycle = await scheduler.run("findCycle", world, PERIODS);
  return cycle ? describeCycle(cycle) : "Changes";
}

/** The change by which the maker opens a copy at its owner's view, unless theirs is the newer. */
export async function adoptOwnersView(
  { store, reserveMemory, screen }: Caller & { screen: Screen },
  { id, board: { value: board }, viewer }: StoredGame,
): Promise<Change[]> {
  const list = board.task && await store.handIns.get(board.task.link);
  const handIn = list?.value.find((one) => one.board === id);
  if (!handIn) return [];
  const owners = await store.viewers.get(viewerId(id, handIn.player), 0, reserveMemory);
  if (viewer.savedAt > owners.savedAt) return [];
  const view = viewOn(screen, lastSeenBy(owners.value, board, handIn.screen));
  const adopted = withViewSaved({ ...viewer.value, view, savedViews: [] }, screen, board.now);
  return [set(viewer, revised(adopted))];
}
