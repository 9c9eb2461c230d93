import { LRUCache } from "lru-cache";

export type Log = (doing: string, error: Error) => void;

/** Writes one line a fault, with nothing shaped like a secret, and the same line once a minute. */
export function createLog(): Log {
  const recent = new LRUCache<string, true>({ max: 1000, ttl: 60_000, ttlResolution: 0 });
  return (doing, error) => {
    const where = /\bat .*/.exec(error.stack ?? "")?.[0] ?? "";
    const line = `${doing}: ${error.constructor.name}: ${error.message} ${where}`
      .replace(/\s+/g, " ").replace(/[0-9a-f]{32}/g, "…");
    if (recent.has(line)) return;
    recent.set(line, true);
    console.error(line);
  };
}
