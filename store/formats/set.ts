/** A set of tasks, its progress, and a teacher's list of sets, in stored format 2. */
import * as v from "valibot";
import { type Pupil, STATES, type TaskSet } from "../../engine/game/tasks/set.ts";
import type { Codec } from "../kv/codec.ts";

const IDS = v.array(v.string());
const STORED_SET = v.object({ owner: v.string(), title: v.string(), items: IDS });

export const SET: Codec<TaskSet | null, typeof STORED_SET> = {
  name: "set",
  schema: STORED_SET,
  initial: () => null,
  encode: (set) => ({ ...set, items: [...set.items] }),
  decode: (stored) => stored,
};

const STORED_PROGRESS = v.array(v.object({
  player: v.string(),
  name: v.string(),
  states: v.record(v.string(), v.picklist(STATES)),
}));

/** Under the id of the set. It repeats what the pupils' boards say, so that a poll need read none. */
export const PROGRESS: Codec<readonly Pupil[], typeof STORED_PROGRESS> = {
  name: "progress",
  schema: STORED_PROGRESS,
  initial: () => [],
  encode: (pupils) => [...pupils],
  decode: (stored) => stored,
};

/** Under the id of the teacher, the newest first. */
export const SET_LIST: Codec<readonly string[], typeof IDS> = {
  name: "sets",
  schema: IDS,
  initial: () => [],
  encode: (ids) => [...ids],
  decode: (stored) => stored,
};
