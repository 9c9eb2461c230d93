/** Sets of tasks, and the list that leads from a teacher to hers. */
import type { Pupil, TaskSet } from "../engine/game/tasks/set.ts";
import { MAX_SETS } from "../engine/limits.ts";
import { Forbidden, Missing, Refusal } from "../engine/refusal.ts";
import { type Change, check, remove, set } from "./kv/changes.ts";
import type { Stored } from "./kv/collection.ts";
import { ignoreUnreadable } from "./kv/errors.ts";
import { DAY } from "./kv/expiry.ts";
import { digest, isId, randomId } from "./kv/ids.ts";
import { entriesOf, isPlayer, loadPlayer, readPlayer } from "./players.ts";
import { recordsOf, type StoredPlayer } from "./players.ts";
import { type Caller, type Store, update } from "./store.ts";

const NO_SET = "This set is mistyped, deleted or expired.";

/** A set with its progress, and the player who asks for it. */
export interface StoredSet extends TaskSet {
  readonly id: string;
  readonly record: Stored<TaskSet | null>;
  readonly progress: Stored<readonly Pupil[]>;
  readonly player: StoredPlayer;
}

/** It takes one read. `maxAge` is in milliseconds, as for `Collection.get`. */
export async function loadSet(caller: Caller, id: string, maxAge = 0): Promise<StoredSet> {
  const { store } = caller;
  if (!isId(id)) throw new Missing(NO_SET);
  const [record, progress, player] = await Promise.all([
    store.sets.get(id, maxAge),
    store.progress.get(id, maxAge),
    readPlayer(caller, maxAge),
  ]);
  if (!record.value) throw new Missing(NO_SET);
  // Reading renews the teacher's list, so that it lasts as long as the sets on it.
  await store.setLists.get(record.value.owner, DAY).catch(ignoreUnreadable);
  return { ...record.value, id, record, progress, player };
}

export async function loadOwnSet(caller: Caller, id: string): Promise<StoredSet> {
  const stored = await loadSet(caller, id);
  if (isPlayer(stored.player, stored.owner)) return stored;
  throw new Forbidden("Only the teacher who made this set can do that.");
}

/** Gives its id. A repeated request gets the same one. */
export async function addSet(
  caller: Caller,
  title: string,
  items: readonly string[],
): Promise<string> {
  const { store, commitOptions } = caller;
  const id = digest(`set ${commitOptions.receipt ?? randomId()}`);
  await update(caller, async () => {
    const records = recordsOf(await loadPlayer(caller));
    const [{ id: owner }] = records;
    const list = await store.setLists.get(owner);
    const others = await Promise.all(
      list.value.map((one) => store.sets.peek(one).catch(ignoreUnreadable)),
    );
    const unexpired = list.value.filter((_, i) => others[i]?.versionstamp !== null);
    if (unexpired.length >= MAX_SETS) {
      throw new Refusal(`You can keep ${MAX_SETS} sets. Delete one first.`);
    }
    return [
      set(store.sets.absent(id), { owner, title, items }),
      set(list, [id, ...unexpired]),
      ...records.map(check),
    ];
  });
  return id;
}

export function changeOwnSet(
  caller: Caller,
  id: string,
  change: (stored: StoredSet) => Change[] | Promise<Change[]>,
): Promise<void> {
  return update(caller, async () => {
    const stored = await loadOwnSet(caller, id);
    return [...await change(stored), ...recordsOf(stored.player).map(check)];
  });
}

/** The pupils keep their boards, and the teacher her links. */
export function eraseSet(caller: Caller, id: string): Promise<void> {
  return changeOwnSet(caller, id, async ({ record, progress, owner }) => {
    const list = await caller.store.setLists.get(owner);
    return [remove(record), remove(progress), set(list, list.value.filter((one) => one !== id))];
  });
}

/** The sets that a player has made, and those that they have boards of. A lost one has no title. */
export async function listSets(store: Store, player: StoredPlayer) {
  const lists = await Promise.all(recordsOf(player).map(({ id }) => store.setLists.get(id)));
  const folders = new Set(entriesOf(player).flatMap(({ folder }) => folder ?? []));
  const list = (ids: string[]) =>
    Promise.all(ids.map(async (id) => {
      const record = await store.sets.peek(id).catch(ignoreUnreadable);
      return { id, title: record?.value?.title };
    }));
  const [made, joined] = await Promise.all([
    list(lists.flatMap(({ value }) => value)),
    list([...folders]),
  ]);
  return { made: made.filter(({ title }) => title), joined };
}
