import { discardAllDrafts } from "./drafts.ts";
import { retrying } from "./kv.ts";

/** Deno's own default lies in its cache, where `deno clean` would take every board with it. */
const DEFAULT_FILE = "life.db";

export async function openStore(database: string | undefined, onDeploy: boolean): Promise<Deno.Kv> {
  try {
    const kv = !database && onDeploy
      ? await openAttached()
      : await openAt(database ?? DEFAULT_FILE);
    await discardAllDrafts(kv);
    return kv;
  } catch (cause) {
    throw new Error(`The database cannot be opened: ${(cause as Error).message}`, { cause });
  }
}

function openAt(path: string): Promise<Deno.Kv> {
  // Deno 2.5.0 cannot create a file that is named without a folder.
  return retrying(() => Deno.openKv(/[/\\:]/.test(path) ? path : `./${path}`));
}

/**
 * Opens the database that Deno Deploy attaches. Where none is assigned, Deno falls back on a store
 * of its own without a word. So the fallback is confined to memory, where it gives itself away by
 * forgetting a key.
 */
async function openAttached(): Promise<Deno.Kv> {
  if (!Deno.env.has("DENO_KV_DEFAULT_PATH")) Deno.env.set("DENO_KV_DB_MODE", "memory");
  for (let attempt = 0; attempt < 2; attempt++) {
    const kv = await retrying(() => Deno.openKv());
    if ((await retrying(() => kv.get(["attached"]))).value) return kv;
    await retrying(() => kv.set(["attached"], true));
    kv.close();
  }
  throw new Error(
    "none is assigned to this app. In the Deno Deploy console, provision a Deno KV " +
      "database, assign it to the app, and deploy again.",
  );
}
