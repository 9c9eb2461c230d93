/** A viewer in stored format 2. A new field must be optional. */
import * as v from "valibot";
import {
  NEW_VIEWER,
  PLACINGS,
  SCHEMES,
  SHAPE_IDS,
  THEMES,
  type Viewer,
} from "../../engine/game/viewer.ts";
import { numberOf, orientationAt } from "../../engine/library/shapes.ts";
import { universeAt } from "../kv/blobs.ts";
import type { Codec } from "../kv/codec.ts";
import { BOX, decodeWorlds, encodeView, encodeWorlds, FRAMING, VIEW, WORLDS } from "./fields.ts";

const STORED_VIEWER = v.object({
  revision: v.number(),
  view: VIEW,
  savedViews: v.optional(v.array(v.object({ ...FRAMING.entries, subject: v.optional(BOX) })), []),
  following: v.boolean(),
  signal: v.nullish(
    v.object({
      start: v.object({ generation: v.number(), box: BOX }),
      lostAt: v.nullable(v.number()),
    }),
    null,
  ),
  openedAt: v.optional(v.number(), 0),
  leftPresentation: v.optional(v.nullable(v.number()), null),
  look: v.object({
    scheme: v.picklist(SCHEMES),
    theme: v.picklist(THEMES),
    grid: v.boolean(),
    trail: v.boolean(),
  }),
  explaining: v.boolean(),
  lesson: v.nullable(v.number()),
  cameFrom: v.optional(v.nullable(v.string()), null),
  drawing: v.boolean(),
  singleCells: v.boolean(),
  shape: v.picklist(SHAPE_IDS),
  state: v.optional(v.number(), 1),
  orientations: v.array(v.tuple([v.string(), v.number()])),
  /** One world or none. */
  pattern: WORLDS,
  /** With the id and the orientation of each world. It is left out while it is empty. */
  tray: v.optional(v.object({ worlds: WORLDS, parts: v.array(v.tuple([v.number(), v.number()])) })),
  placing: v.optional(v.picklist(PLACINGS), "add"),
  selecting: v.boolean(),
  selection: v.nullable(BOX),
  /** The last two are the numbers of blobs. */
  moving: v.optional(
    v.object({
      revision: v.number(),
      generation: v.number(),
      covered: v.number(),
      lifted: v.number(),
    }),
  ),
  /** What older records have in place of `moving`. */
  lifted: v.nullable(v.object({ revision: v.number(), moves: v.number(), from: BOX })),
  /** The `highlighted` objects. */
  found: v.nullable(v.object({ revision: v.number(), cells: v.number() })),
});

/**
 * The fields in `same` are stored under their names in memory. Renaming one is a type error here.
 */
export const VIEWER: Codec<Viewer, typeof STORED_VIEWER> = {
  name: "viewer",
  schema: STORED_VIEWER,
  initial: () => NEW_VIEWER,
  encode: ({ view, orientations, pattern, tray, moving, highlighted, ...same }, addBlob) => ({
    ...same,
    view: encodeView(view),
    signal: same.signal ?? undefined,
    savedViews: [...same.savedViews],
    orientations: Object.entries(orientations).map(([id, way]) => [id, numberOf(way)]),
    pattern: encodeWorlds(pattern ? [pattern] : [], addBlob),
    tray: tray.length === 0 ? undefined : {
      worlds: encodeWorlds(tray.map((part) => part.pattern), addBlob),
      parts: tray.map(({ id, orientation }) => [id, numberOf(orientation)]),
    },
    moving: moving && "overlap" in moving
      ? {
        revision: moving.revision,
        generation: moving.generation,
        covered: addBlob(moving.overlap.covered),
        lifted: addBlob(moving.overlap.lifted),
      }
      : undefined,
    lifted: moving && "moves" in moving ? moving : null,
    found: highlighted && { revision: highlighted.revision, cells: addBlob(highlighted.cells) },
  }),
  decode: ({ orientations, pattern, tray, moving, lifted, found, ...same }, blobs) => ({
    ...same,
    orientations: Object.fromEntries(orientations.map(([id, way]) => [id, orientationAt(way)])),
    pattern: decodeWorlds(pattern, blobs).at(0) ?? null,
    tray: !tray ? [] : decodeWorlds(tray.worlds, blobs).map((pattern, i) => {
      const [id, way] = tray.parts[i];
      return { id, pattern, orientation: orientationAt(way) };
    }),
    moving: !moving ? lifted : {
      revision: moving.revision,
      generation: moving.generation,
      overlap: {
        covered: universeAt(blobs, moving.covered),
        lifted: universeAt(blobs, moving.lifted),
      },
    },
    highlighted: found && { revision: found.revision, cells: universeAt(blobs, found.cells) },
  }),
};
