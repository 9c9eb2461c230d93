/** Reads and writes records, each whole or not at all. Replacing the head is the commit. */
import type { World } from "../engine/rules/world.ts";
import { type Chunk, chunkKeys, readParts, toBatches, toChunks } from "./chunks.ts";
import { discardDraft, startDraft } from "./drafts.ts";
import { Unreadable } from "./errors.ts";
import * as format from "./format.ts";
import { retrying } from "./kv.ts";

const DAY = 24 * 60 * 60 * 1000;
const LIFETIME = 365 * DAY;
/** KV renews a key only by rewriting it, so a record gets a week to spare and is renewed weekly. */
const SPARE = 7 * DAY;

export interface StampedHead {
  readonly head: format.Head;
  readonly versionstamp: string;
}

export interface Saved<T> extends StampedHead {
  readonly value: T;
  /** In the order of `head.parts`. */
  readonly worlds: readonly World[];
}

export function needsRenewal({ head }: StampedHead): boolean {
  return head.expiresAt < Date.now() + LIFETIME;
}

export async function readHead(kv: Deno.Kv, key: Deno.KvKey): Promise<StampedHead | null> {
  const { value, versionstamp } = await retrying(() => kv.get(key));
  return versionstamp === null ? null : { head: format.decodeHead(value), versionstamp };
}

/** Reads a record, except for the parts that an earlier copy of it already has. */
export async function load<T>(
  kv: Deno.Kv,
  key: Deno.KvKey,
  earlier?: Saved<T> | null,
): Promise<Saved<T> | null> {
  const worlds = new Map(earlier?.head.parts.map(({ id }, i) => [id, earlier.worlds[i]]));
  for (let tried = "";;) {
    const stamped = await readHead(kv, key);
    if (!stamped) return null;
    // Chunks vanish when a writer replaces the head. Under the same head, they are lost.
    if (stamped.versionstamp === tried) throw new Unreadable("some of its cells are missing");
    tried = stamped.versionstamp;
    const { parts, state } = stamped.head;
    const missing = parts.filter(({ id }) => !worlds.has(id));
    const contents = await readParts(kv, key, missing);
    if (!contents) continue;
    missing.forEach((part, i) => worlds.set(part.id, format.decodeWorld(contents[i], part)));
    const listed = parts.map(({ id }) => worlds.get(id)!);
    return { ...stamped, worlds: listed, value: format.decodeState(state, listed) };
  }
}

/** Replaces `previous` with a new value. Returns null if somebody else wrote first. */
export async function save<T>(
  kv: Deno.Kv,
  key: Deno.KvKey,
  value: T,
  previous: Saved<T> | null,
): Promise<Saved<T> | null> {
  const renew = !previous || needsRenewal(previous);
  const { state, worlds } = format.encodeState(value);
  const chunks: Chunk[] = [];
  const parts = worlds.map((world) => {
    const stored = previous?.head.parts[previous.worlds.indexOf(world)];
    if (stored && !renew) return stored;
    const bytes = format.encodeWorld(world), part = format.describePart(bytes);
    chunks.push(...toChunks(key, part, bytes));
    return part;
  });
  const savedAt = Date.now();
  const expiresAt = renew ? savedAt + LIFETIME + SPARE : previous.head.expiresAt;
  const head = { id: format.randomId(8), savedAt, expiresAt, parts, state };
  const versionstamp = await commit(kv, key, head, chunks, previous);
  return versionstamp ? { head, versionstamp, value, worlds } : null;
}

async function commit(
  kv: Deno.Kv,
  key: Deno.KvKey,
  head: format.Head,
  chunks: readonly Chunk[],
  previous: StampedHead | null,
): Promise<string | null> {
  const before = previous?.head.parts ?? [];
  const added = head.parts.filter((part) => !before.includes(part));
  const dropped = before.filter((part) => !head.parts.includes(part));
  const expireIn = head.expiresAt - head.savedAt;
  const batches = toBatches(chunks), last = batches.pop()!;
  const draft = batches.length > 0 ? await startDraft(kv, key, added, expireIn + DAY) : null;

  const writing = (batch: readonly Chunk[]) => {
    const operation = kv.atomic().check({ key, versionstamp: previous?.versionstamp ?? null });
    if (draft) operation.check(draft);
    // Chunks outlive their head. KV would store all of the buffer behind a view, hence the copy.
    for (const [key, bytes] of batch) {
      operation.set(key, bytes.slice(), { expireIn: expireIn + DAY });
    }
    return operation;
  };
  let versionstamp: string | null = null, attempts = 0;
  try {
    for (const batch of batches) {
      if (!(await retrying(() => writing(batch).commit())).ok) return null;
    }
    const result = await retrying(() => {
      attempts++;
      const operation = writing(last).set(key, format.encodeHead(head), { expireIn });
      for (const chunk of chunkKeys(key, dropped)) operation.delete(chunk);
      return (draft ? operation.delete(draft.key) : operation).commit();
    });
    if (result.ok) return versionstamp = result.versionstamp;
    // An attempt that threw may have landed all the same. Doing it over would double a click.
    const current = attempts > 1 ? await readHead(kv, key) : null;
    return versionstamp = current?.head.id === head.id ? current.versionstamp : null;
  } finally {
    if (draft && !versionstamp) await discardDraft(kv, draft);
  }
}
