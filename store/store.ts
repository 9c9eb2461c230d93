/** All that is stored, by kind, and the way that a request changes it. */
import { Refusal } from "../engine/refusal.ts";
import { BOARD } from "./formats/board.ts";
import { BOOKMARK } from "./formats/bookmark.ts";
import { LINK, LINK_LIST, SHARED_CELLS } from "./formats/link.ts";
import { CODE, INVITATION, INVITATION_LIST, PLAYER, PRESENCE, ROSTER } from "./formats/people.ts";
import { PROGRESS, SET, SET_LIST } from "./formats/set.ts";
import { HAND_INS } from "./formats/task.ts";
import { VIEWER } from "./formats/viewer.ts";
import type { BlobCoder } from "./kv/blobs.ts";
import type { MemoryBudget } from "./kv/cache.ts";
import type { Change } from "./kv/changes.ts";
import type { Codec } from "./kv/codec.ts";
import { Collection, type ReserveMemory } from "./kv/collection.ts";
import { commit, type CommitOptions, receiptKey } from "./kv/commit.ts";
import { Database } from "./kv/database.ts";
import { Conflict } from "./kv/errors.ts";
import { DAY } from "./kv/expiry.ts";
import { retryOnConflict } from "./kv/retry.ts";

/** `keepDays` is for how long a record is kept after its last use, or Infinity. */
export function openStore(
  kv: Deno.Kv,
  blobCoder: BlobCoder,
  memoryBudget: MemoryBudget,
  keepDays: number,
) {
  const database = new Database(kv);
  const collectionOf = <T>(codec: Codec<T>) =>
    new Collection(codec, database, blobCoder, memoryBudget, keepDays * DAY);
  return {
    database,
    players: collectionOf(PLAYER),
    boards: collectionOf(BOARD),
    bookmarks: collectionOf(BOOKMARK),
    viewers: collectionOf(VIEWER),
    rosters: collectionOf(ROSTER),
    presence: collectionOf(PRESENCE),
    invitations: collectionOf(INVITATION),
    codes: collectionOf(CODE),
    invitationLists: collectionOf(INVITATION_LIST),
    linkLists: collectionOf(LINK_LIST),
    links: collectionOf(LINK),
    handIns: collectionOf(HAND_INS),
    sets: collectionOf(SET),
    setLists: collectionOf(SET_LIST),
    progress: collectionOf(PROGRESS),
    sharedCells: collectionOf(SHARED_CELLS),
  };
}

export type Store = ReturnType<typeof openStore>;

/** Who is asking. A handler's `c.var` is one. */
export interface Caller {
  readonly store: Store;
  /** From the `life` cookie. */
  readonly secret: string;
  /** The digest of the secret, so that no key gives the secret away. */
  readonly playerId: string;
  readonly reserveMemory: ReserveMemory;
  readonly commitOptions: CommitOptions;
}

/** Makes an attempt until its commit lands. Null if the request repeats one that has landed. */
export function runOnce<T>(caller: Caller, attempt: () => Promise<T>): Promise<T | null> {
  const { store, commitOptions: { receipt } } = caller;
  return retryOnConflict(() =>
    attempt().catch(async (error) => {
      // A repeat finds its receipt taken, or is refused for the very reason that it has worked.
      const mayBeRepeat = receipt && (error instanceof Conflict || error instanceof Refusal);
      if (mayBeRepeat && (await store.database.get(receiptKey(receipt))).versionstamp) return null;
      throw error;
    })
  );
}

/** Commits the changes that `decide` comes to from the records that it loads. */
export async function update(caller: Caller, decide: () => Promise<Change[]>): Promise<void> {
  const { store, commitOptions } = caller;
  await runOnce(caller, async () => commit(store.database, await decide(), commitOptions));
}
