/** Snapshots behind share links. Equal cells are stored once, and go when their last link is erased. */
import { isDeepStrictEqual } from "node:util";
import { toBytes } from "../engine/cells/encoding.ts";
import { canonical, type Universe } from "../engine/cells/universe.ts";
import type { SharedSnapshot, Wording } from "../engine/game/snapshot.ts";
import { Forbidden, Missing, Refusal } from "../engine/refusal.ts";
import { isSameRule } from "../engine/rules/rule.ts";
import { linkInFormat1, readFormat1 } from "./formats/format_1.ts";
import type { Link } from "./formats/link.ts";
import { type Change, check, remove, set } from "./kv/changes.ts";
import type { Stored } from "./kv/collection.ts";
import { ignoreUnreadable } from "./kv/errors.ts";
import { DAY } from "./kv/expiry.ts";
import { digest, isId } from "./kv/ids.ts";
import { moveLink } from "./link_lists.ts";
import { isPlayer, readPlayer, recordsOf } from "./players.ts";
import { type Caller, update } from "./store.ts";

export const NO_LINK = "This link is mistyped, deleted or expired.";

/** The same for equal cells, however they came about. */
export function nameCells(universe: Universe): string {
  return digest(toBytes(canonical(universe)));
}

/** `cells` is the result of `nameCells`. A link that is there already stays as it is. */
export function addLink(
  caller: Caller,
  id: string,
  { world: { universe, ...world }, ...details }: SharedSnapshot,
  cells: string,
): Promise<void> {
  const { store, reserveMemory } = caller;
  return update(caller, async () => {
    const link = await store.links.get(id);
    if (link.value) return [];
    const shared = await store.sharedCells.get(cells, 0, reserveMemory);
    const { links } = shared.value;
    return [
      set(link, { ...world, ...details, cells }),
      set(shared, { universe: links > 0 ? shared.value.universe : universe, links: links + 1 }),
      ...details.owner ? [await moveLink(store, details.owner, id, "inUse")] : [],
    ];
  });
}

/** The id of the owner's latest link, if that shows and says just what the snapshot does. */
export async function findSameLink(
  { store }: Caller,
  { world: { universe: _, rule, ...world }, ...details }: SharedSnapshot & { owner: string },
  cells: string,
): Promise<string | undefined> {
  const [id] = (await store.linkLists.get(details.owner)).value.inUse;
  const link = id && (await store.links.get(id).catch(ignoreUnreadable))?.value;
  if (!link || !isSameRule(link.rule, rule)) return undefined;
  const fields = Object.entries({ ...world, ...details, cells });
  const isSame = fields.every(([name, value]) =>
    isDeepStrictEqual(link[name as keyof Link], value)
  );
  return isSame ? id : undefined;
}

/** `maxAge` is in milliseconds, as for `Collection.get`. */
export async function loadLink(caller: Caller, id: string, maxAge = 0): Promise<SharedSnapshot> {
  const { store, reserveMemory } = caller;
  const link = (await loadRecord(caller, id, maxAge))?.value;
  if (!link) throw new Missing(NO_LINK);
  const { cells, rule, generation, about, isDeleted, ...details } = link;
  // Reading renews what leads to a link and from it, so that all of it lasts as long as the link.
  const [shared] = await Promise.all([
    store.sharedCells.get(cells, maxAge, reserveMemory),
    details.owner && store.linkLists.get(details.owner, DAY).catch(ignoreUnreadable),
    details.task && store.handIns.get(id, DAY).catch(ignoreUnreadable),
  ]);
  if (isDeleted || shared.value.links === 0) throw new Missing(NO_LINK);
  // A puzzle must not run away while its text is being read.
  const paused = details.paused || details.goal !== undefined;
  return {
    ...details,
    paused,
    world: { rule, generation, about, universe: shared.value.universe },
  };
}

/** The cells stay as they are. */
export function correctLink(caller: Caller, id: string, wording: Wording): Promise<void> {
  return changeOwnLink(caller, id, (record, link) => {
    if (link.task && !wording.task) throw new Refusal("A task needs its text.");
    return [set(record, { ...link, ...wording })];
  });
}

/** Closes a link and its page of copies, and keeps all that it takes to restore them. */
export function deleteLink(caller: Caller, id: string): Promise<void> {
  return changeOwnLink(caller, id, async (record, link, owner) => [
    set(record, { ...link, isDeleted: true }),
    await moveLink(caller.store, owner, id, "deleted"),
  ]);
}

export async function restoreLink(caller: Caller, id: string): Promise<void> {
  await changeOwnLink(caller, id, async (record, link, owner) => [
    set(record, { ...link, isDeleted: undefined }),
    await moveLink(caller.store, owner, id, "inUse"),
  ]);
  // This throws if there was nothing to restore.
  await loadLink(caller, id);
}

/** Removes a deleted link from the database, with its list of copies. Their owners keep those. */
export function eraseLink(caller: Caller, id: string): Promise<void> {
  const { store, reserveMemory } = caller;
  return changeOwnLink(caller, id, async (record, { isDeleted, cells }, owner) => {
    if (!isDeleted) throw new Refusal("You can delete for good only a link that you have deleted.");
    const shared = await store.sharedCells.get(cells, 0, reserveMemory);
    const links = shared.value.links - 1;
    return [
      remove(record),
      links > 0 ? set(shared, { ...shared.value, links }) : remove(shared),
      remove(await store.handIns.get(id)),
      await moveLink(store, owner, id, null),
    ];
  });
}

/** Does nothing if there is no such link. */
function changeOwnLink(
  caller: Caller,
  id: string,
  change: (record: Stored<Link | null>, link: Link, owner: string) => Change[] | Promise<Change[]>,
): Promise<void> {
  return update(caller, async () => {
    const [record, player] = await Promise.all([loadRecord(caller, id, 0), readPlayer(caller, 0)]);
    if (!record?.value) return [];
    const { owner } = record.value;
    if (!owner || !isPlayer(player, owner)) {
      throw new Forbidden("Only the player who made a link can correct, delete or restore it.");
    }
    return [...await change(record, record.value, owner), ...recordsOf(player).map(check)];
  });
}

async function loadRecord(
  caller: Caller,
  id: string,
  maxAge: number,
): Promise<Stored<Link | null> | null> {
  if (!isId(id)) return null;
  const link = await caller.store.links.get(id, maxAge);
  if (link.value) return link;
  await migrateLink(caller, id);
  return await caller.store.links.get(id);
}

export async function migrateLink(caller: Caller, id: string): Promise<void> {
  const old = await readFormat1(caller, ["shares", id], linkInFormat1);
  if (!old) return;
  const commitOptions = { extend: old.deleteIn };
  await addLink({ ...caller, commitOptions }, id, old.value, nameCells(old.value.world.universe));
}
