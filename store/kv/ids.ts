import { createHash, randomBytes } from "node:crypto";

/** 128 bits that nobody can guess, for a player's secret or the id of a link or an action. */
export function randomId(): string {
  return randomBytes(16).toString("hex");
}

export function isId(text: string | undefined): text is string {
  return /^[0-9a-f]{32}$/.test(text ?? "");
}

/** A hash that has the form of an id. A player's id is the digest of their secret. */
export function digest(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 32);
}
