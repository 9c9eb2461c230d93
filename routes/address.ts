import type { Context } from "./context.ts";

/**
 * Who is asking, for rate limits. Each trusted proxy appends the address that it saw to
 * X-Forwarded-For; whatever stands further left was written by the client.
 */
export function addressOf(c: Context, proxies: number): string {
  const peer = c.env?.remoteAddr;
  const forwarded = proxies > 0 && c.req.header("X-Forwarded-For")?.split(",").at(-proxies)?.trim();
  return networkOf(forwarded || (peer && "hostname" in peer ? peer.hostname : "unknown"));
}

/** An IPv6 user has a whole /64 to choose addresses from. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address.slice(0, 64);
  const [before, after = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - before.length - after.length)).fill("0");
  return [...before, ...zeros, ...after].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}
