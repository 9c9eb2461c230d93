/** What an operator runs beside the server: `deno task copy` and `deno task renew`. */
import { existsSync } from "node:fs";
import { readSettings } from "./routes/settings.ts";
import { copyDatabase } from "./store/copy.ts";
import { type BlobCoder, decodeBlob, encodeBlob } from "./store/kv/blobs.ts";
import { createMemoryBudget } from "./store/kv/cache.ts";
import { connect } from "./store/kv/connect.ts";
import { locationOf } from "./store/kv/location.ts";
import { renewAll } from "./store/renew.ts";
import { openStore } from "./store/store.ts";

const USAGE = `Usage: deno task copy SOURCE TARGET   (each a file, or the URL of a database)
       deno task renew                (reads LIFE_DB and LIFE_KEEP_DAYS)`;
const CACHE_BYTES = 2 ** 20;

async function copy(from: string, to: string): Promise<string> {
  using source = await openExisting(from);
  // A database holds the keys to every board, so a new file is for its owner's eyes only.
  if (isFile(to) && !existsSync(to)) Deno.writeTextFileSync(to, "", { mode: 0o600 });
  using target = await connect(to, false);
  return `Copied ${await copyDatabase(source, target)} records.`;
}

async function renew(): Promise<string> {
  const { database, keepDays } = readSettings(Deno.env.get);
  using kv = await openExisting(locationOf(database));
  const coder: BlobCoder = {
    encode: (content) => Promise.resolve(encodeBlob(content)),
    decode: (chunks) => Promise.resolve(decodeBlob(chunks)),
  };
  const store = openStore(kv, coder, createMemoryBudget(CACHE_BYTES), keepDays);
  return `Renewed ${await renewAll(kv, store)} records.`;
}

function isFile(location: string): boolean {
  return !/^https?:/.test(location);
}

/** Opening a file that is not there would create it. */
async function openExisting(location: string): Promise<Deno.Kv> {
  if (isFile(location) && !existsSync(location)) throw new Error(`There is no file ${location}.`);
  return await connect(location, false);
}

function run([command, ...args]: string[]): Promise<string> {
  if (command === "copy" && args.length === 2 && args.every(Boolean)) return copy(args[0], args[1]);
  if (command === "renew" && args.length === 0) return renew();
  return Promise.reject(new Error(USAGE));
}

await run(Deno.args).then(console.log, (error: Error) => {
  console.error(error.message);
  Deno.exit(1);
});
