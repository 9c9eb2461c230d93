import { getCookie } from "hono/cookie";
import { defineMiddleware } from "hono/handler";
import ipaddr from "ipaddr.js";
import type { Caches } from "../../play/caches.ts";
import type { Pool } from "../../play/workers/pool.ts";
import { Scheduler } from "../../play/workers/scheduler.ts";
import { digest, isId, randomId } from "../../store/kv/ids.ts";
import type { Store } from "../../store/store.ts";
import type { Context, Env, Services } from "../context.ts";
import { SECRET } from "../http/cookies.ts";

/**
 * Finds out who is asking, which makes the answer personal. A missing or mangled cookie makes a new
 * player.
 */
export function recognizeClient(services: Services, store: Store, caches: Caches, pool: Pool) {
  return defineMiddleware<Env>(async (c, next) => {
    const cookies = getCookie(c);
    const cookie = cookies[SECRET];
    const secret = isId(cookie) ? cookie : randomId();
    const address = addressOf(c, services.settings.proxies);
    const playerId = digest(secret);

    const client = { address, player: playerId, hasCookie: secret === cookie };
    const { raw } = c.req;
    const scheduler = new Scheduler(
      pool,
      client,
      () => !c.finalized && raw.signal.aborted,
    );
    c.header("Cache-Control", "no-store");
    c.set("services", services);
    c.set("store", store);
    c.set("caches", caches);
    c.set("cookies", cookies);
    c.set("secret", secret);
    c.set("playerId", playerId);
    c.set("scheduler", scheduler);
    c.set("reserveMemory", (bytes) => scheduler.reserveMemory(bytes));
    c.set("commitOptions", {});
    const release = scheduler.hold();
    await next().finally(release);
  });
}

/**
 * Each trusted proxy appends the address that it saw to X-Forwarded-For; whatever stands further
 * left was written by the client. Deno Deploy's own proxy names the client in a header of its own.
 * Deno can turn that into the peer's address; where it has not, the peer is a virtual socket.
 */
export function addressOf(c: Context, proxies: number): string {
  const peer = c.env?.remoteAddr;
  const forwarded = proxies > 0 && c.req.header("X-Forwarded-For")?.split(",").at(-proxies)?.trim();
  if (forwarded) return networkOf(forwarded);
  if (peer && "hostname" in peer && !peer.hostname.startsWith("vsock")) {
    return networkOf(peer.hostname);
  }
  return networkOf(
    URL.parse(`//${c.req.header("X-Deno-Client-Address")}`, "http://a")?.hostname ?? "",
  );
}

/** An IPv6 user has a whole /64 to choose addresses from. */
function networkOf(host: string): string {
  const text = host.replace(/^\[|\]$/g, "");
  if (!text.includes(":") || !ipaddr.IPv6.isValid(text)) return text.slice(0, 64);
  const address = ipaddr.process(text);
  return "parts" in address ? address.parts.slice(0, 4).join(":") : `${address}`;
}
