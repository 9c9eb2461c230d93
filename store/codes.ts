/** Codes of six characters, to be read off a projector. Each leads to an invitation or a page. */
import { createHash, randomInt } from "node:crypto";
import { set } from "./kv/changes.ts";
import { commit } from "./kv/commit.ts";
import { DAY } from "./kv/expiry.ts";
import { retryOnConflict } from "./kv/retry.ts";
import type { Store } from "./store.ts";

/** Without vowels a code spells no word, and none of these looks like another. */
const LETTERS = "BCDFGHJKMNPQRSTVWXZ2346789";
const CODE_LENGTH = 6;
/** A code that is on show is written again once in so many milliseconds, to keep it in force. */
const RENEW_AFTER = DAY / 24;

function spell(numberAt: (place: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, (_, i) => LETTERS[numberAt(i) % LETTERS.length])
    .join("");
}

export function randomCode(): string {
  return spell(() => randomInt(LETTERS.length));
}

/** What a code stands for, however it was typed. Null unless it is in force. */
export async function loadCode(store: Store, typed: string) {
  const { value } = await store.codes.get(
    typed.slice(0, 40).toUpperCase().replace(/[^A-Z\d]/g, ""),
  );
  return value && Date.now() <= value.codeEndsAt ? value : null;
}

/**
 * Gives a page a code for about a day from now. The code follows from the page's address, so a
 * class has the same one in every lesson. If something else has that code, the next is tried.
 */
export function codeFor(store: Store, path: string): Promise<string> {
  return retryOnConflict(async () => {
    for (let attempt = 0;; attempt++) {
      const hash = createHash("sha256").update(`${attempt} ${path}`).digest();
      const record = await store.codes.get(spell((i) => hash.readUInt32BE(4 * i)), RENEW_AFTER);
      const { value } = record;
      const left = (value?.codeEndsAt ?? 0) - Date.now();
      if (value && left > 0 && !("path" in value && value.path === path)) continue;
      if (left < DAY - RENEW_AFTER) {
        await commit(store.database, [set(record, { path, codeEndsAt: Date.now() + DAY })]);
      }
      return record.id;
    }
  });
}
