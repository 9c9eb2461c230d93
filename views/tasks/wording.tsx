/** The fields in which a teacher writes a task and its goal, and the page that corrects them. */
import type { Wording } from "../../engine/game/snapshot.ts";
import { MAX_TASK, MAX_TITLE } from "../../engine/limits.ts";
import { MAX_AMOUNT, MAX_GOAL_PATTERN, type TaskGoal } from "../../engine/tasks/goal.ts";
import { type Assets, type Html, PlainPage } from "../components/document.tsx";
import { Form } from "../components/form.tsx";

const GOALS: Record<TaskGoal["kind"] | "", string> = {
  "": "None: I will look myself",
  still: "A still life",
  oscillator: "An oscillator",
  spaceship: "A spaceship",
  dies: "Dies out in time",
  lasts: "Takes long to settle",
  becomes: "Becomes a pattern",
  settles: "Ends as an oscillator",
};

const TOOLS = { "": "Any", cell: "Single cells", glider: "Glider", block: "Block" };

/** sets.css hides the empty fields that the chosen goal has no use for. */
export function WordingFields({ wording }: { wording?: Wording }): Html {
  const { title, task, goal } = wording ?? {};
  const number = { type: "number", placeholder: "Any" };
  return (
    <div class="grid wording">
      <label class="wide">
        Title <input name="title" value={title} maxlength={MAX_TITLE} autocomplete="off" />
      </label>
      <label class="wide">
        Task
        <textarea name="task" rows={4} maxlength={MAX_TASK} placeholder="What comes next?">
          {task}
        </textarea>
      </label>
      <label class="wide">
        Goal, for Check to judge <Select name="goal" options={GOALS} chosen={goal?.kind} />
      </label>
      <label class="wide of-goal amount">
        <span class="period">Period, if it matters</span>
        <span class="generations">Generations, if not 1,000</span>
        <input {...number} name="amount" value={goal?.amount} max={MAX_AMOUNT} placeholder=" " />
      </label>
      <label class="wide of-goal wanted">
        The pattern that it has to become
        <textarea name="pattern" rows={3} maxlength={MAX_GOAL_PATTERN} placeholder="2o$2o!">
          {goal?.pattern}
        </textarea>
      </label>
      <label class="of-goal">
        Exact cell count <input {...number} name="cells" value={goal?.cells} min={1} />
      </label>
      <label class="of-goal">
        Most cells changed <input {...number} name="changes" value={goal?.changes} min={0} />
      </label>
      <label class="wide of-goal">
        Tool <Select name="tool" options={TOOLS} chosen={goal?.tool} />
      </label>
    </div>
  );
}

function Select(
  { name, options, chosen }: { name: string; options: Record<string, string>; chosen?: string },
): Html {
  return (
    <select name={name}>
      {Object.entries(options).map(([value, label]) => (
        <option value={value} selected={value === chosen}>{label}</option>
      ))}
    </select>
  );
}

/** It is sent through htmx, so that a refusal leaves what was typed. */
export function CorrectionPage(
  { assets, path, wording }: { assets: Assets; path: string; wording: Wording },
): Html {
  return (
    <PlainPage assets={assets}>
      <h2>Correct the task</h2>
      <p>The link and its cells stay as they are. Those who have a copy get the new wording.</p>
      <Form path={`${path}/edit`} class="stack" hx-swap="none">
        <WordingFields wording={wording} />
        <p id="notice" role="alert" class="trouble" />
        <div class="chips">
          <button type="submit" class="primary">Save</button>
          <a class="button" href={path}>Cancel</a>
        </div>
      </Form>
    </PlainPage>
  );
}
