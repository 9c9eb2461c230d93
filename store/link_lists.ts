/** The list that leads from a player to the share links that they have made. */
import type { ListedLink } from "../engine/game/snapshot.ts";
import { LISTED_PER_PAGE, MAX_LINKS } from "../engine/limits.ts";
import { digits } from "../engine/numbers.ts";
import { Refusal } from "../engine/refusal.ts";
import type { LinkIds } from "./formats/link.ts";
import { type Change, set } from "./kv/changes.ts";
import { ignoreUnreadable } from "./kv/errors.ts";
import { recordsOf, type StoredPlayer } from "./players.ts";
import type { Store } from "./store.ts";

/** A linked browser has the links of both its records. */
export async function loadLinkIds({ linkLists }: Store, player: StoredPlayer): Promise<LinkIds> {
  const lists = await Promise.all(recordsOf(player).map(({ id }) => linkLists.get(id)));
  return {
    inUse: lists.flatMap(({ value }) => value.inUse),
    deleted: lists.flatMap(({ value }) => value.deleted),
  };
}

/** Leaves out links that are damaged or have expired. */
export async function listLinks({ links }: Store, ids: readonly string[]): Promise<ListedLink[]> {
  const records = await Promise.all(ids.map((id) => links.peek(id).catch(ignoreUnreadable)));
  return records.flatMap((link) => {
    if (!link?.value) return [];
    const { title, about, generation, task } = link.value;
    return [{ id: link.id, title: title || about.name, generation, task }];
  });
}

/** The change that puts a link at the head of one of its owner's lists, or with null in neither. */
export async function moveLink(
  store: Store,
  owner: string,
  id: string,
  to: keyof LinkIds | null,
): Promise<Change> {
  const list = await store.linkLists.get(owner);
  const others = without(list.value, [id]);
  if (!to) return set(list, others);
  const kept = await withRoom(store, others);
  return set(list, { ...kept, [to]: [id, ...kept[to]] });
}

/** A full list makes room only by losing those of its oldest links that have expired. */
async function withRoom({ links }: Store, ids: LinkIds): Promise<LinkIds> {
  if (ids.inUse.length + ids.deleted.length < MAX_LINKS) return ids;
  const oldest = [ids.inUse, ids.deleted].flatMap((list) => list.slice(-LISTED_PER_PAGE));
  const records = await Promise.all(oldest.map((id) => links.peek(id).catch(ignoreUnreadable)));
  const expired = oldest.filter((_, i) => records[i]?.versionstamp === null);
  if (expired.length > 0) return without(ids, expired);
  const most = digits(MAX_LINKS);
  throw new Refusal(`You can keep ${most} share links. Delete one for good under My boards first.`);
}

function without({ inUse, deleted }: LinkIds, gone: readonly string[]): LinkIds {
  const isKept = (id: string) => !gone.includes(id);
  return { inUse: inUse.filter(isKept), deleted: deleted.filter(isKept) };
}
