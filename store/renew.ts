/** Does for every record at once what its next use would do. */
import { Collection } from "./kv/collection.ts";
import { ignoreUnreadable } from "./kv/errors.ts";
import { renewIfDue } from "./kv/expiry.ts";
import { digest } from "./kv/ids.ts";
import { discardDeadWrites } from "./kv/unfinished.ts";
import { migrateLink } from "./links.ts";
import { migratePlayer } from "./players.ts";
import type { Caller, Store } from "./store.ts";

/**
 * Moves format 1 to format 2, and gives each record the expiry that the setting asks for. Gives the
 * number of records that were renewed.
 */
export async function renewAll(kv: Deno.Kv, store: Store): Promise<number> {
  const callerWith = (secret: string): Caller => (
    { store, secret, playerId: digest(secret), reserveMemory: async () => {}, commitOptions: {} }
  );
  for await (const secret of idsIn(kv, "games")) {
    await migratePlayer(callerWith(secret)).catch(ignoreUnreadable);
  }
  for await (const id of idsIn(kv, "shares")) {
    await migrateLink(callerWith(""), id).catch(ignoreUnreadable);
  }
  await discardDeadWrites(store.database);

  let count = 0;
  for (const collection of Object.values(store)) {
    if (!(collection instanceof Collection) || collection.codec.lifetime) continue;
    for await (const id of idsIn(kv, collection.codec.name)) {
      const renewal = renewIfDue(store.database, collection.keyOf(id), collection.lifetime);
      if (await renewal.catch(ignoreUnreadable)) count++;
    }
  }
  return count;
}

async function* idsIn(kv: Deno.Kv, kind: string): AsyncGenerator<string> {
  for await (const { key } of kv.list({ prefix: [kind] })) {
    if (key.length === 2) yield String(key[1]);
  }
}
