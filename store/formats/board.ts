/** A board in stored format 2. A new field must be optional. */
import * as v from "valibot";
import { boxAt, heightOf, widthOf } from "../../engine/cells/geometry.ts";
import { type Board, NEW_BOARD, type UndoEntry, worldsOf } from "../../engine/game/board.ts";
import { BOARD_JOBS } from "../../engine/game/board_jobs.ts";
import { OWNER_SEAT } from "../../engine/game/people/roster.ts";
import { keysOf } from "../../engine/keys.ts";
import type { Codec } from "../kv/codec.ts";
import {
  decodeEntry,
  decodeWorlds,
  encodeEntry,
  encodeWorlds,
  FRAMING,
  SPEED,
  UNDO_ENTRY,
  WORLDS,
} from "./fields.ts";
import { decodeSetAside, encodeSetAside, SET_ASIDE } from "./lessons.ts";
import { decodeTask, encodeTask, STORED_TASK } from "./task.ts";

/** Every click writes this, so optional fields are left out while they have their defaults. */
export const STORED_BOARD = v.object({
  revision: v.number(),
  name: v.optional(v.string(), ""),
  isDeleted: v.optional(v.boolean(), false),
  task: v.optional(STORED_TASK),
  setAside: v.optional(SET_ASIDE),
  replacedAt: v.optional(v.number(), 0),
  opening: v.optional(v.object({ revision: v.number(), framing: FRAMING })),
  paused: v.boolean(),
  drawers: v.optional(v.array(v.number()), []),
  isPausedForDrawing: v.optional(v.boolean(), false),
  speed: SPEED,
  /** The `target` or the `job`, since a board never has both. */
  target: v.nullable(v.union([v.number(), v.picklist(keysOf(BOARD_JOBS))])),
  settlesAt: v.nullable(v.number()),
  furthest: v.optional(v.number()),
  zero: v.optional(v.number()),
  /** The `stopReason`. */
  obstacle: v.nullable(v.string()),
  /**
   * Two for each undo entry, for the board itself and for each redo entry; then the checkpoints.
   */
  worlds: WORLDS,
  undo: v.array(UNDO_ENTRY),
  redo: v.array(UNDO_ENTRY),
  /** The author of each undo entry and then each redo entry. Left out if all are the owner. */
  authors: v.optional(v.array(v.number()), []),
  clock: v.optional(v.object({ time: v.number(), generation: v.number() })),
  /** Recent edits: seat, milliseconds before the clock's time, left, top, width and height. */
  marks: v.optional(v.array(v.pipe(v.array(v.number()), v.length(6))), []),
});

export const BOARD: Codec<Board, typeof STORED_BOARD> = {
  name: "board",
  schema: STORED_BOARD,
  initial: () => NEW_BOARD,

  encode(board, addBlob) {
    const { undo, redo, clock } = board;
    const authors = [...undo, ...redo].map(({ author }) => author);
    return {
      revision: board.revision,
      name: board.name || undefined,
      isDeleted: board.isDeleted || undefined,
      task: board.task ? encodeTask(board.task, addBlob) : undefined,
      setAside: board.setAside ? encodeSetAside(board.setAside, addBlob) : undefined,
      replacedAt: board.replacedAt || undefined,
      opening: board.opening ?? undefined,
      paused: board.paused,
      drawers: board.drawers.length > 0 ? [...board.drawers] : undefined,
      isPausedForDrawing: board.isPausedForDrawing || undefined,
      speed: board.speed,
      target: board.job ?? board.target,
      settlesAt: board.settlesAt,
      furthest: board.furthest ?? undefined,
      zero: board.zero ?? undefined,
      obstacle: board.stopReason,
      worlds: encodeWorlds([...worldsOf([...undo, board, ...redo]), ...board.checkpoints], addBlob),
      undo: undo.map(encodeEntry),
      redo: redo.map(encodeEntry),
      authors: authors.some((seat) => seat !== OWNER_SEAT) ? authors : undefined,
      ...clock && {
        clock: { time: clock.time, generation: clock.generation },
        marks: board.recentEdits.map((
          { seat, time, box },
        ) => [seat, clock.time - time, box.left, box.top, widthOf(box), heightOf(box)]),
      },
    };
  },

  decode(stored, blobs) {
    const { authors, target, clock = null } = stored;
    const worlds = decodeWorlds(stored.worlds, blobs);
    const takeSpan = () => {
      const [origin, now] = worlds.splice(0, 2);
      return { origin, now };
    };
    const takeEntry = (entry: v.InferOutput<typeof UNDO_ENTRY>): UndoEntry => (
      { ...takeSpan(), ...decodeEntry(entry), author: authors.shift() ?? OWNER_SEAT }
    );
    return {
      revision: stored.revision,
      name: stored.name,
      isDeleted: stored.isDeleted,
      task: stored.task ? decodeTask(stored.task, blobs) : null,
      setAside: stored.setAside ? decodeSetAside(stored.setAside, blobs) : null,
      replacedAt: stored.replacedAt,
      opening: stored.opening ?? null,
      paused: stored.paused,
      drawers: stored.drawers,
      isPausedForDrawing: stored.isPausedForDrawing,
      speed: stored.speed,
      target: typeof target === "number" ? target : null,
      job: typeof target === "string" ? target : null,
      settlesAt: stored.settlesAt,
      furthest: stored.furthest ?? null,
      zero: stored.zero ?? null,
      stopReason: stored.obstacle,
      undo: stored.undo.map(takeEntry),
      ...takeSpan(),
      redo: stored.redo.map(takeEntry),
      checkpoints: worlds,
      clock,
      recentEdits: stored.marks.map(([seat, age, left, top, width, height]) => (
        { seat, time: (clock?.time ?? 0) - age, box: boxAt([left, top], width, height) }
      )),
    };
  },
};
