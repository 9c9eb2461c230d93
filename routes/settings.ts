import { pathsIn } from "../store/patterns/paths.ts";

/** Everything an operator can set. docs/deploy.md describes each. */
export interface Settings {
  readonly port: number;
  readonly database: string | undefined;
  readonly onDeploy: boolean;
  readonly rateLimits: boolean;
  /** By how much one address may make the database grow in 30 days. */
  readonly storageBytes: number;
  /** Days without use after which a board or a link expires, or Infinity. */
  readonly keepDays: number;
  /** How many proxies in front of the server add to X-Forwarded-For. */
  readonly proxies: number;
  /** Minutes without input after which a window stops polling, or 0 for never. */
  readonly restAfter: number;
  /** What one window's frames may take, compressed. */
  readonly bytesPerSecond: number;
  /** The folders and zips whose patterns join the Library. */
  readonly collections: readonly string[];
}

export function readSettings(env: (name: string) => string | undefined): Settings {
  const whole = (name: string, fallback: number, least: number, most: number) => {
    const text = env(name) || `${fallback}`;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Error(`${name} is "${text}", but must be a whole number from ${least} to ${most}.`);
  };
  const rateLimit = env("LIFE_RATE_LIMIT") || "on";
  if (rateLimit !== "on" && rateLimit !== "off") {
    throw new Error(`LIFE_RATE_LIMIT is "${rateLimit}", but must be on or off.`);
  }
  const onDeploy = Boolean(env("DENO_DEPLOY"));
  return {
    port: whole("PORT", 8000, 0, 65535),
    database: env("LIFE_DB") || undefined,
    onDeploy,
    rateLimits: rateLimit === "on",
    storageBytes: whole("LIFE_STORAGE_MIB", 200, 0, 1_000_000) * 2 ** 20,
    keepDays: env("LIFE_KEEP_DAYS") ? whole("LIFE_KEEP_DAYS", 0, 1, 36_500) : Infinity,
    // Deploy names the client itself, so there X-Forwarded-For would only let players pick a name.
    proxies: onDeploy ? 0 : whole("LIFE_TRUST_PROXY", 0, 0, 9),
    restAfter: whole("LIFE_IDLE_MINUTES", 30, 0, 10_000),
    bytesPerSecond: whole("LIFE_KIB_PER_SECOND", onDeploy ? 32 : 256, 1, 1_000_000) * 2 ** 10,
    collections: pathsIn(env("LIFE_PATTERNS")),
  };
}
