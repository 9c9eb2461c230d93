import { onThisThread } from "../../play/jobs.ts";
import { createApp } from "../../routes/app.ts";
import { Player } from "./player.js";

const bytes = (text) => new TextEncoder().encode(text);
const ASSETS = { htmx: bytes("h"), script: bytes("s"), styles: bytes("c"), icon: bytes("i") };

/** A server with no socket and an empty cache, as after a restart. */
export function instance(kv, options) {
  const defaults = { assets: ASSETS, work: onThisThread, rateLimits: false, proxies: 0 };
  const app = createApp({ kv, ...defaults, ...options });
  const env = { remoteAddr: { hostname: "192.0.2.1" } };
  return { fetch: async (path, init) => await app.request(path, init, env) };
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

/** Wraps a store. `onCommit` gets each real commit and its writes, and may fail or delay it. */
export function watched(kv, { onCommit = (commit) => commit(), onRead = () => {} }) {
  const reading =
    (method) => (keys) => (onRead(method === "get" ? 1 : keys.length), kv[method](keys));
  return {
    get: reading("get"),
    getMany: reading("getMany"),
    set: (...args) => kv.set(...args),
    list: (...args) => kv.list(...args),
    atomic() {
      const real = kv.atomic(), writes = [];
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
