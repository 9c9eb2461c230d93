/** Says what the colours on the board mean. Each sample has the classes of such a square. */
import { sampleStates } from "../../engine/cells/sample.ts";
import { fadeOf } from "../../engine/game/view/colours.ts";
import { nameOfState } from "../../engine/game/view/states.ts";
import { hasDyingStates, hasMarks, hasPalette } from "../../engine/rules/law.ts";
import type { World } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import { classesOf } from "./table.tsx";

const MAX_ENTRIES = 5;

export function ColourKey({ world }: { world: World }): Html {
  const { rule } = world;
  const classes = classesOf(rule);
  const states = Array.from({ length: rule.states - 1 }, (_, i) => i + 1);
  if (hasPalette(rule)) {
    return (
      <>
        {commonest(states, world).map((state) => (
          <span>
            <i class={classes[state]} />
            {nameOfState(rule, state) || `state ${state}`}
          </span>
        ))}
      </>
    );
  }
  if (hasDyingStates(rule)) {
    const fades = new Set(states.slice(1).map((state) => fadeOf(rule, state)));
    return (
      <>
        <span>
          <i class="on" />alive
        </span>
        <span>{[...fades].map((fade) => <i class={classes[fade]} />)}dying</span>
      </>
    );
  }
  // Without it, the squares that a glider has just left look like part of it.
  return (
    <>
      <span class="age">
        <i class="on" data-age="1" />born
      </span>
      <span class="age">
        <i class="on" />alive
      </span>
      <span class="age died">
        <i data-age="1" />died
      </span>
    </>
  );
}

/** As many states as there is room for. Under marks, live cells will soon have an envelope. */
function commonest(states: number[], { universe, rule }: World): number[] {
  if (states.length <= MAX_ENTRIES) return states;
  const counts = sampleStates(universe);
  const weightOf = (state: number) => hasMarks(rule) && state <= 2 ? 1000 : counts[state];
  return states.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MAX_ENTRIES)
    .sort((a, b) => a - b);
}
