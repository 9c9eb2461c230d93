/** The fields in which a link's title, task and goal are written, or later corrected. */
import * as v from "valibot";
import { heightOf, widthOf } from "../../engine/cells/geometry.ts";
import type { Wording } from "../../engine/game/snapshot.ts";
import { MAX_TASK, MAX_TITLE } from "../../engine/limits.ts";
import { digits } from "../../engine/numbers.ts";
import { Refusal } from "../../engine/refusal.ts";
import { GOAL_KINDS, GOAL_TOOLS, MAX_AMOUNT, MAX_GOAL_PATTERN } from "../../engine/tasks/goal.ts";
import type { Scheduler } from "../../play/workers/scheduler.ts";
import { choice, lines, orBlank, whole, words } from "../http/schemas.ts";

/** Every page that shows the task draws the pattern of its goal, so that has to be small. */
const MAX_PATTERN_SIDE = 256;
const MAX_CELLS = 1_000_000;

export const WORDING = {
  title: words("The title", MAX_TITLE),
  task: lines("The task", MAX_TASK),
  goal: orBlank(choice("The goal", GOAL_KINDS)),
  amount: orBlank(whole("The period or number of generations", 1, MAX_AMOUNT)),
  cells: orBlank(whole("The number of cells", 1, MAX_CELLS)),
  changes: orBlank(whole("The number of changed cells", 0, MAX_CELLS)),
  // Only a built-in puzzle has a part to hand out.
  tool: orBlank(choice("The tool", GOAL_TOOLS.filter((tool) => tool !== "pattern"))),
  pattern: v.optional(v.pipe(
    v.string(),
    v.maxLength(MAX_GOAL_PATTERN, `The pattern may have ${digits(MAX_GOAL_PATTERN)} characters.`),
    v.transform((text) => text.trim() ? text : undefined),
  )),
};

type Fields = v.InferOutput<v.ObjectSchema<typeof WORDING, undefined>>;

/** Refuses a field that the goal would take no notice of, and a goal that nothing could meet. */
export async function readWording(fields: Fields, scheduler: Scheduler): Promise<Wording> {
  const { title, task, goal: kind, ...details } = fields;
  const { amount, pattern } = details;
  if (!kind) {
    if (Object.values(details).every((value) => value === undefined)) {
      return { title, task, goal: undefined };
    }
    throw new Refusal("Choose a goal, or leave its numbers, pattern and tool empty.");
  }
  if (kind === "still" && amount) throw new Refusal("A still life has no period. Leave it empty.");
  if (kind === "oscillator" && amount === 1) {
    throw new Refusal("An oscillator has a period of 2 or more.");
  }
  if (kind === "becomes") await checkPattern(pattern, scheduler);
  else if (pattern) throw new Refusal("Only the goal “Becomes a pattern” takes a pattern.");
  return { title, task: task || "Meet the goal, and press Check.", goal: { kind, ...details } };
}

async function checkPattern(text: string | undefined, scheduler: Scheduler): Promise<void> {
  if (!text) throw new Refusal("Give the pattern that it has to become.");
  const { universe: { population, bounds } } = await scheduler.run("readPattern", text);
  if (population === 0) throw new Refusal("The pattern that it has to become has no cells.");
  if (Math.max(widthOf(bounds), heightOf(bounds)) > MAX_PATTERN_SIDE) {
    throw new Refusal(`The pattern that it has to become may be ${MAX_PATTERN_SIDE} cells a side.`);
  }
}
