/** The task of a board, and a link's list of copies, in stored format 2. */
import * as v from "valibot";
import type { HandIn, Task } from "../../engine/game/tasks/task.ts";
import { GOAL_KINDS, GOAL_TOOLS } from "../../engine/tasks/goal.ts";
import type { Content } from "../kv/blobs.ts";
import type { AddBlob, Codec } from "../kv/codec.ts";
import { decodeWorlds, encodeView, encodeWorlds, SCREEN, SPEED, VIEW, WORLDS } from "./fields.ts";

export const STORED_GOAL = v.object({
  kind: v.picklist(GOAL_KINDS),
  amount: v.optional(v.number()),
  pattern: v.optional(v.string()),
  cells: v.optional(v.number()),
  changes: v.optional(v.number()),
  keeps: v.optional(v.boolean()),
  tool: v.optional(v.picklist(GOAL_TOOLS)),
});

export const STORED_TASK = v.object({
  link: v.string(),
  maker: v.nullable(v.string()),
  isHandedIn: v.boolean(),
  text: v.optional(v.string()),
  goal: v.optional(STORED_GOAL),
  puzzle: v.optional(v.string()),
  set: v.optional(v.object({ id: v.string(), item: v.string(), pupil: v.string() })),
  verdict: v.optional(v.object({ isSolved: v.boolean(), reason: v.string() })),
  isSolved: v.optional(v.boolean()),
  /** Just the one that was handed out. */
  worlds: WORLDS,
  view: VIEW,
  screen: SCREEN,
  paused: v.boolean(),
  speed: SPEED,
});

export function encodeTask(
  { world, view, ...same }: Task,
  addBlob: AddBlob,
): v.InferInput<typeof STORED_TASK> {
  return { ...same, worlds: encodeWorlds([world], addBlob), view: encodeView(view) };
}

export function decodeTask(
  { worlds, ...same }: v.InferOutput<typeof STORED_TASK>,
  blobs: readonly Content[],
): Task {
  return { ...same, world: decodeWorlds(worlds, blobs)[0] };
}

const STORED_HAND_INS = v.array(
  v.object({ board: v.string(), player: v.string(), screen: SCREEN }),
);

/** Under the id of a link, the copies that are handed in. */
export const HAND_INS: Codec<readonly HandIn[], typeof STORED_HAND_INS> = {
  name: "handins",
  schema: STORED_HAND_INS,
  initial: () => [],
  encode: (handIns) => [...handIns],
  decode: (stored) => stored,
};
