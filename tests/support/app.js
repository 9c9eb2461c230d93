import { Pool } from "../../play/workers/pool.ts";
import { createApp } from "../../routes/app.tsx";
import { readSettings } from "../../routes/settings.ts";
import { Player } from "./player.js";
import { THIS_THREAD } from "./thread.js";

export { THIS_THREAD };

const FILES = new Map(
  ["htmx.min.js", "life.js", "life.css", "icon.svg", "blank.svg"].map((
    name,
  ) => [name, new TextEncoder().encode(name)]),
);

/** The `denokv` server takes 10 checks in a commit, and a file 100. All tests keep to the 10. */
function likeDenokv(kv) {
  return {
    getMany: (keys) => kv.getMany(keys),
    list: (...range) => kv.list(...range),
    atomic() {
      const operation = kv.atomic();
      const check = operation.check.bind(operation);
      let checks = 0;
      operation.check = (...added) => {
        if ((checks += added.length) > 10) throw new Error("Too many checks.");
        return check(...added);
      };
      return operation;
    },
  };
}

/** A server with no socket and an empty cache, as after a restart. */
export function instance(kv, { thread = THIS_THREAD, threadOf = () => thread, ...env } = {}) {
  const settings = readSettings((name) => ({ LIFE_RATE_LIMIT: "off", ...env })[name]);
  const pool = new Pool(threadOf);
  const { hono, flush } = createApp(settings, likeDenokv(kv), pool, FILES);
  const bindings = { remoteAddr: { hostname: "192.0.2.1" } };
  const fetch = async (path, init) => await hono.request(path, init, bindings);
  return { fetch, flush, pool, routes: hono.routes, router: hono.router };
}

export async function newPlayer(server) {
  const player = new Player(server);
  await player.page();
  return player;
}

/** A test with a store in memory, a server on it and a player who has opened the page. */
export function appTest(name, test, options) {
  Deno.test(name, async () => {
    using kv = await Deno.openKv(":memory:");
    const server = instance(kv, options);
    await test({ kv, server, player: await newPlayer(server) });
  });
}

export const entriesOf = (kv, prefix = []) => Array.fromAsync(kv.list({ prefix }));

/** Wraps a store. A hook gets each real call with its writes or keys, and may fail or delay it. */
export function watched(kv, { onCommit = (commit) => commit(), onRead = (read) => read() }) {
  return {
    getMany: async (keys) => await onRead(() => kv.getMany(keys), keys),
    list: (...range) => kv.list(...range),
    atomic() {
      const real = kv.atomic();
      const writes = [];
      const operation = {
        check: (check) => (real.check(check), operation),
        delete: (key) => (real.delete(key), writes.push({ key }), operation),
        set(key, value, options) {
          real.set(key, value, options);
          writes.push({ key, value, ...options });
          return operation;
        },
        commit: async () => await onCommit(() => real.commit(), writes),
      };
      return operation;
    },
  };
}

/** What Deploy bills for a read: a unit for each 4 KiB of the entries, or part of that. */
export function readUnits(entries) {
  return Math.ceil(entries.reduce((sum, { value }) => sum + 80 + (value?.length ?? 0), 0) / 4096);
}

/** What Deploy bills for a commit: a unit for each KiB of keys and values, or part of one. */
export function writeUnits(writes) {
  const sizeOf = ({ key, value = [] }) =>
    key.reduce((sum, word) => sum + (word.length ?? 7) + 2, value.length);
  return Math.ceil(writes.reduce((sum, write) => sum + sizeOf(write), 0) / 1024);
}
