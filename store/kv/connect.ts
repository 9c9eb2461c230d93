import { retryWhileLocked } from "./database.ts";
import { messageOf } from "./errors.ts";
import { locationOf } from "./location.ts";

export async function connect(database: string | undefined, onDeploy: boolean): Promise<Deno.Kv> {
  try {
    if (onDeploy && !database) return await connectAssigned();
    return await retryWhileLocked(() => Deno.openKv(locationOf(database)));
  } catch (cause) {
    throw new Error(`The database cannot be opened: ${messageOf(cause)}`, { cause });
  }
}

/**
 * Connects to the database that Deno Deploy has assigned to the app. If none is assigned, Deno
 * silently opens a local one, and boards would be lost with the instance. To notice that, this
 * makes the local one a database in memory, writes a key, and connects again. Only a real database
 * still has the key.
 */
async function connectAssigned(): Promise<Deno.Kv> {
  if (!Deno.env.has("DENO_KV_DEFAULT_PATH")) Deno.env.set("DENO_KV_DB_MODE", "memory");
  for (let attempt = 0; attempt < 2; attempt++) {
    const kv = await retryWhileLocked(() => Deno.openKv());
    if ((await retryWhileLocked(() => kv.get(["assigned"]))).value) return kv;
    await retryWhileLocked(() => kv.set(["assigned"], Uint8Array.of(1)));
    kv.close();
  }
  throw new Error(
    "none is assigned to this app. In the Deno Deploy console, provision a Deno KV " +
      "database, assign it to the app, and deploy again.",
  );
}
