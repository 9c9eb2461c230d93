/** The work that a lesson has set aside, in stored format 2. */
import * as v from "valibot";
import { type SetAside, worldsOf } from "../../engine/game/board.ts";
import type { Content } from "../kv/blobs.ts";
import type { AddBlob } from "../kv/codec.ts";
import {
  decodeEntry,
  decodeWorlds,
  encodeEntry,
  encodeWorlds,
  UNDO_ENTRY,
  WORLDS,
} from "./fields.ts";

export const SET_ASIDE = v.object({
  /** The undo list, the work and the redo list, in a row. `workAt` is the index of the work. */
  entries: v.array(v.object({ ...UNDO_ENTRY.entries, author: v.number() })),
  workAt: v.number(),
  /** Two for each entry. */
  worlds: WORLDS,
});

export function encodeSetAside(
  { undo, work, redo }: SetAside,
  addBlob: AddBlob,
): v.InferInput<typeof SET_ASIDE> {
  const entries = [...undo, work, ...redo];
  return {
    entries: entries.map((entry) => ({ ...encodeEntry(entry), author: entry.author })),
    workAt: undo.length,
    worlds: encodeWorlds(worldsOf(entries), addBlob),
  };
}

export function decodeSetAside(
  stored: v.InferOutput<typeof SET_ASIDE>,
  blobs: readonly Content[],
): SetAside {
  const { workAt } = stored;
  const worlds = decodeWorlds(stored.worlds, blobs);
  const entries = stored.entries
    .map((entry, i) => ({
      ...decodeEntry(entry),
      author: entry.author,
      origin: worlds[2 * i],
      now: worlds[2 * i + 1],
    }));
  return { undo: entries.slice(0, workAt), work: entries[workAt], redo: entries.slice(workAt + 1) };
}
