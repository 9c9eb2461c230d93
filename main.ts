import { Pool } from "./play/workers/pool.ts";
import { WorkerThread } from "./play/workers/thread.ts";
import { createApp } from "./routes/app.tsx";
import { loadAssets } from "./routes/http/assets.ts";
import { readSettings } from "./routes/settings.ts";
import { connect } from "./store/kv/connect.ts";
import { within } from "./store/kv/deadline.ts";
import { checkPaths } from "./store/patterns/files.ts";

/** Deno Deploy kills an instance five seconds after asking it to stop. */
const SHUTDOWN_TIMEOUT = 4000;
/** Polls in flight finish within this many milliseconds. An upload may never. */
const POLL_TIMEOUT = 700;

async function main(): Promise<void> {
  const settings = readSettings(Deno.env.get);
  checkPaths(settings.collections);
  const kv = await connect(settings.database, settings.onDeploy);
  const threads = {
    // Small jobs leave little behind, and must never wait for their worker to start again.
    quick: new WorkerThread({ idleTimeout: Infinity }),
    short: new WorkerThread(),
    long: new WorkerThread(),
  };
  const app = createApp(settings, kv, new Pool((lane) => threads[lane]), await loadAssets());
  const server = serve(settings.port, app.hono.fetch);
  threads.quick.standBy("warmUpSmall");
  threads.short.standBy("warmUp");

  const stop = async () => {
    setTimeout(() => Deno.exit(), SHUTDOWN_TIMEOUT);
    const finished = server.shutdown();
    await within(POLL_TIMEOUT, finished, () => {});
    await app.flush();
    await finished;
    await app.flush();
    Deno.exit();
  };
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

function serve(port: number, handler: Deno.ServeHandler): Deno.HttpServer {
  const onListen = (at: Deno.NetAddr) => console.log(`Life is on http://localhost:${at.port}`);
  try {
    return Deno.serve({ port, onListen, automaticCompression: true }, handler);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new Error(`Port ${port} is in use. Set PORT to another one.`);
  }
}

await main().catch((error: Error) => {
  console.error(error.message);
  Deno.exit(1);
});
