/**
 * Format 1. A record is a head and the parts that it names, one part for each world in it.
 * docs/architecture.md describes it, and tests/fixtures/ holds a copy that must always open.
 */
import { crc32 } from "node:zlib";
import { parseRule, spellRule } from "../engine/rules/rule.ts";
import { fromWords } from "../engine/cells/universe.ts";
import type { World } from "../engine/rules/world.ts";
import { Unreadable } from "./errors.ts";

export const FORMAT = 1;

/** A stored world. A part is never changed, so an edit rewrites none of the history. */
export interface Part {
  readonly id: string;
  readonly bytes: number;
  readonly checksum: number;
}

export interface Head {
  /** Names this write, so that a writer who heard no answer can tell whether it landed. */
  readonly id: string;
  readonly savedAt: number;
  readonly expiresAt: number;
  readonly parts: readonly Part[];
  /** The record as JSON, with `{ "part": n }` in place of each world. */
  readonly state: string;
}

export function encodeHead(head: Head): unknown {
  const json = JSON.stringify(head);
  return { format: FORMAT, json, checksum: crc32(json) };
}

export function decodeHead(value: unknown): Head {
  const { format, json, checksum } = Object(value);
  if (format > FORMAT) {
    throw new Unreadable(`it was saved in format ${Number(format)} by a newer release`);
  }
  if (format !== FORMAT || typeof json !== "string" || crc32(json) !== checksum) {
    throw new Unreadable("its record is damaged");
  }
  return JSON.parse(json);
}

export function encodeState(state: unknown): { state: string; worlds: World[] } {
  const worlds: World[] = [];
  const json = JSON.stringify(state, (_, value) => {
    if (!value?.universe) return value;
    if (!worlds.includes(value)) worlds.push(value);
    return { part: worlds.indexOf(value) };
  });
  return { state: json, worlds };
}

export function decodeState<T>(state: string, worlds: readonly World[]): T {
  return JSON.parse(state, (_, value) => value?.part === undefined ? value : worlds[value.part]);
}

/** A line of JSON, then the universe's words, little-endian as on every platform Deno runs on. */
export function encodeWorld({ universe, rule, generation, about }: World): Uint8Array {
  const json = JSON.stringify({ rule: spellRule(rule), generation, about });
  const line = new TextEncoder().encode(`${json}\n`);
  const { buffer, byteOffset, byteLength } = universe.words;
  const bytes = new Uint8Array(line.length + byteLength);
  bytes.set(line);
  bytes.set(new Uint8Array(buffer, byteOffset, byteLength), line.length);
  return bytes;
}

/** Takes over the memory of `bytes`. */
export function decodeWorld(bytes: Uint8Array<ArrayBuffer>, part: Part): World {
  if (crc32(bytes) !== part.checksum) throw new Unreadable("its cells are damaged");
  const end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const { rule, generation, about } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const universe = fromWords(
    new Int32Array(bytes.copyWithin(0, end).buffer.transfer(bytes.length - end)),
  );
  return { universe, rule: parseRule(rule), generation, about };
}

export function describePart(bytes: Uint8Array): Part {
  return { id: randomId(8), bytes: bytes.length, checksum: crc32(bytes) };
}

/** Unguessable at the default of 128 bits. */
export function randomId(bytes = 16): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isId(text: string | undefined): text is string {
  return /^[0-9a-f]{32}$/.test(text ?? "");
}
