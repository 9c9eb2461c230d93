/**
 * Reads stored format 1, so that it can be committed anew. Its record is an object of checksummed
 * JSON under ["games", secret] or ["shares", id], with `{ "part": n }` in place of each world. A
 * part is a line of JSON and then tiles, in chunks of 65,000 bytes.
 */
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { fromTileWords } from "../../engine/cells/tile_words.ts";
import { NEW_BOARD } from "../../engine/game/board.ts";
import { OWNER_SEAT } from "../../engine/game/people/roster.ts";
import { NEW_VIEWER, SHAPE_IDS } from "../../engine/game/viewer.ts";
import { parseRule } from "../../engine/rules/rule.ts";
import type { World } from "../../engine/rules/world.ts";
import { ABOUT, chunkKeys, readChunks } from "../kv/blobs.ts";
import { DAMAGED, parseStored } from "../kv/codec.ts";
import { Unreadable } from "../kv/errors.ts";
import type { Caller } from "../store.ts";
import { SCREEN } from "./fields.ts";

const ENVELOPE = v.object({ format: v.literal(1), json: v.string(), checksum: v.number() });
const RECORD = v.object({
  expiresAt: v.number(),
  parts: v.array(v.object({ id: v.string(), bytes: v.number(), checksum: v.number() })),
  state: v.string(),
});
const FIRST_LINE = v.object({ rule: v.string(), generation: v.number(), about: ABOUT });
const VIEW = v.object({ x: v.number(), y: v.number(), zoom: v.number() });

type WorldSchema = v.GenericSchema<unknown, World>;

/** One object held the fields of both the board and its viewer. */
export function gameInFormat1(world: WorldSchema) {
  const author = v.optional(v.number(), OWNER_SEAT);
  const history = v.array(v.object({ origin: world, now: world, view: v.nullable(VIEW), author }));
  const board = v.object({
    revision: v.number(),
    origin: world,
    now: world,
    undo: history,
    redo: history,
    paused: v.boolean(),
    speed: v.number(),
    target: v.nullable(v.number()),
  });
  const viewer = v.object({
    view: VIEW,
    drawing: v.boolean(),
    singleCells: v.boolean(),
    shape: v.picklist(SHAPE_IDS),
    orientations: v.record(v.string(), v.object({ mirrored: v.boolean(), turns: v.number() })),
    pattern: v.nullable(world),
  });
  return (state: unknown) => ({
    board: { ...NEW_BOARD, ...parseStored(board, state) },
    viewer: { ...NEW_VIEWER, ...parseStored(viewer, state) },
  });
}

/** A link was a still picture, and did not record who made it. */
export function linkInFormat1(world: WorldSchema) {
  const link = v.object({ world, view: VIEW, screen: SCREEN });
  return (state: unknown) => (
    { ...parseStored(link, state), paused: true, speed: 1, title: "", task: "", owner: null }
  );
}

/** What is under a record's own key, with the places of its parts as a header has them. */
export function decodeFormat1(value: unknown) {
  const { json, checksum } = parseStored(ENVELOPE, value);
  if (crc32(json) !== checksum) throw new Unreadable(DAMAGED);
  const record = parseStored(RECORD, JSON.parse(json));
  const blobs = record.parts.map(({ id, bytes }) => ({ id, chunks: Math.ceil(bytes / 65_000) }));
  return { ...record, blobs };
}

/** Null if there is none, or if somebody else has just migrated it. */
export async function readFormat1<T>(
  { store: { database }, reserveMemory }: Caller,
  key: Deno.KvKey,
  decoder: (world: WorldSchema) => (state: unknown) => T,
): Promise<{ value: T; deleteIn: (operation: Deno.AtomicOperation) => void } | null> {
  const { value, versionstamp } = await database.get(key);
  if (versionstamp === null) return null;
  const { parts, state, blobs: places } = decodeFormat1(value);
  await reserveMemory(parts.reduce((sum, part) => sum + 4 * part.bytes, 0));
  const chunks = await readChunks(database, key, places);
  if (!chunks) {
    if ((await database.get(key)).versionstamp === null) return null;
    throw new Unreadable("some of its cells are missing");
  }
  const worlds = parts.map((part, i) => decodeWorld(Buffer.concat(chunks[i]), part.checksum));
  const world = v.pipe(v.object({ part: v.number() }), v.transform(({ part }) => worlds[part]));
  return {
    value: decoder(world)(JSON.parse(state)),
    deleteIn(operation) {
      operation.check({ key, versionstamp }).delete(key);
      for (const chunk of places.flatMap((place) => chunkKeys(key, place))) operation.delete(chunk);
    },
  };
}

function decodeWorld(bytes: Buffer, checksum: number): World {
  if (crc32(bytes) !== checksum) throw new Unreadable("its cells are damaged");
  const end = bytes.indexOf("\n") + 1;
  const { rule, ...rest } = parseStored(FIRST_LINE, JSON.parse(bytes.toString("utf8", 0, end)));
  const words = new Int32Array(new Uint8Array(bytes.subarray(end)).buffer);
  return { ...rest, universe: fromTileWords(words), rule: parseRule(rule) };
}
