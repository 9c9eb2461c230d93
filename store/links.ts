/** Snapshots behind share links. Equal cells are stored once, and go with their last link. */
import { toBytes } from "../engine/cells/encoding.ts";
import { canonical, type Universe } from "../engine/cells/universe.ts";
import type { ListedLink, SharedSnapshot } from "../engine/game/snapshot.ts";
import { MAX_LISTED_LINKS } from "../engine/limits.ts";
import { Missing } from "../engine/refusal.ts";
import { linkInFormat1, readFormat1 } from "./formats/format_1.ts";
import { type Change, remove, set } from "./kv/changes.ts";
import { ignoreUnreadable } from "./kv/errors.ts";
import { DAY } from "./kv/expiry.ts";
import { digest, isId } from "./kv/ids.ts";
import { type Caller, type Store, update } from "./store.ts";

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
      ...await changeList(store, details.owner, (ids) => [id, ...ids].slice(0, MAX_LISTED_LINKS)),
    ];
  });
}

/** `maxAge` is in milliseconds, as for `Collection.get`. */
export async function findLink(
  caller: Caller,
  id: string,
  maxAge = 0,
): Promise<SharedSnapshot | null> {
  if (!isId(id)) return null;
  const { store, reserveMemory } = caller;
  let link = await store.links.get(id, maxAge);
  if (!link.value) {
    await migrateFormat1(caller, id);
    link = await store.links.get(id);
  }
  if (!link.value) return null;
  const { cells, rule, generation, about, ...details } = link.value;
  const shared = await store.sharedCells.get(cells, maxAge, reserveMemory);
  if (shared.value.links === 0) return null;
  // Reading renews the lists that lead to a link and from it, so that they last as long as it does.
  await Promise.all([
    details.owner && store.linkLists.get(details.owner, DAY),
    details.task && store.handIns.get(id, DAY),
  ]).catch(ignoreUnreadable);
  return { ...details, world: { rule, generation, about, universe: shared.value.universe } };
}

/** Like `findLink`, for a link that has to be there. */
export async function loadLink(caller: Caller, id: string, maxAge = 0): Promise<SharedSnapshot> {
  const snapshot = await findLink(caller, id, maxAge);
  if (!snapshot) throw new Missing("This link is mistyped, deleted or expired.");
  return snapshot;
}

export function deleteLink(caller: Caller, id: string): Promise<void> {
  const { store, reserveMemory } = caller;
  return update(caller, async () => {
    const link = await store.links.get(id);
    if (!link.value) return [];
    const shared = await store.sharedCells.get(link.value.cells, 0, reserveMemory);
    const links = shared.value.links - 1;
    return [
      remove(link),
      links > 0 ? set(shared, { ...shared.value, links }) : remove(shared),
      ...await changeList(store, link.value.owner, (ids) => ids.filter((one) => one !== id)),
    ];
  });
}

async function changeList(
  store: Store,
  owner: string | null,
  change: (ids: readonly string[]) => string[],
): Promise<Change[]> {
  if (!owner) return [];
  const list = await store.linkLists.get(owner);
  const ids = change(list.value);
  return [ids.length > 0 ? set(list, ids) : remove(list)];
}

/** The links that this browser has made, the newest first unless `first` names another. */
export async function listLinks(
  { store, playerId }: Pick<Caller, "store" | "playerId">,
  first?: string,
): Promise<ListedLink[]> {
  const list = await store.linkLists.get(playerId);
  const ids = first ? [first, ...list.value.filter((id) => id !== first)] : list.value;
  const links = await Promise.all(ids.map((id) => store.links.peek(id).catch(ignoreUnreadable)));
  return links.flatMap((link) => {
    if (!link?.value) return [];
    const { title, about, generation, task } = link.value;
    return [{ id: link.id, title: title || about.name, generation, task }];
  });
}

async function migrateFormat1(caller: Caller, id: string): Promise<void> {
  const old = await readFormat1(caller, ["shares", id], linkInFormat1);
  if (!old) return;
  const commitOptions = { extend: old.deleteIn };
  await addLink({ ...caller, commitOptions }, id, old.value, nameCells(old.value.world.universe));
}
