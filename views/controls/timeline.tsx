/** The timeline under the board: a slider over the small chart, with a mark for each edit. */
import type { Child } from "hono/jsx";
import { type Board, isBlank } from "../../engine/game/board.ts";
import type { Frame } from "../../engine/game/frame.ts";
import { endOf, timelineOf } from "../../engine/game/timeline.ts";
import { digits } from "../../engine/numbers.ts";
import { populationOf } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import { Form } from "../components/form.tsx";

/** In the drawing's own units. The stylesheet stretches it. */
const WIDTH = 1000;
const HEIGHT = 20;

/** The children are the slider, which changes with time. static/js/timeline.js paces its posts. */
export function Timeline({ board, children }: { board: Board; children?: Child }): Html {
  return (
    <div class="timeline">
      <Form
        path="/scrub"
        edits
        expects={{ paused: true }}
        hx-trigger="input throttle:40ms"
        data-synced
      >
        <div id="timeline">{children}</div>
      </Form>
      <noscript>{hasPast(board) && <GenerationField board={board} />}</noscript>
    </div>
  );
}

function GenerationField({ board }: { board: Board }): Html {
  const { start, end } = timelineOf(board);
  return (
    <Form path="/scrub" edits>
      <input
        type="number"
        name="to"
        min={start}
        max={end}
        value={board.now.generation}
        aria-label={`Generation, from ${digits(start)} to ${digits(end)}`}
        required
      />
      <button type="submit">Show</button>
    </Form>
  );
}

function hasPast(board: Board): boolean {
  const { start, end, earlier, later } = timelineOf(board);
  return end > start && (!isBlank(board) || earlier.length + later.length > 0);
}

/**
 * At one generation a second, a long timeline hardly changes from frame to frame, and would add half
 * to the bytes of each.
 */
export function isSliderDue({ board }: Frame): boolean {
  const { origin, now: { generation }, speed } = board;
  const age = generation - origin.generation;
  const interval = age < 30 ? 1 : age < 60 ? 4 : 20;
  return speed !== 1 || generation < endOf(board) || generation % interval === 0;
}

export function sliderOf({ board, chart }: Frame): Html | null {
  if (!hasPast(board)) return null;
  const { origin, now, target, zero } = board;
  const { start, end, earlier, later } = timelineOf(board);
  const x = (generation: number) => Math.round(WIDTH * (generation - start) / (end - start));
  const marks = (id: string, generations: number[]) => {
    const places = [...new Set(generations.filter((one) => one > start && one <= end).map(x))];
    return places.length > 0 && (
      <path
        id={id}
        d={places.map((at) => `M${at} 0v${HEIGHT}`).join("")}
      />
    );
  };
  const made = [...earlier.map((span) => span.origin.generation), origin.generation];

  // The frames of a batch are ahead of the chart.
  const isAhead = now.generation > (chart.generations.at(-1) ?? -1);
  const generations = chart.generations.concat(isAhead ? now.generation : []);
  const populations = chart.populations.concat(isAhead ? Number(populationOf(now)) : []);
  const least = Math.min(...populations);
  const range = Math.max(...populations) - least;
  const y = (population: number) =>
    Math.round(HEIGHT * (range ? 1 - (population - least) / range : 0.5));
  const points = generations.map((generation, i) => `${x(generation)} ${y(populations[i])}`);
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path id="chart" d={`M${points.join(" ")}`} />
        {marks("edits-made", made)}
        {marks("edits-ahead", later.map((span) => span.origin.generation))}
        {marks("zero-mark", zero === null ? [] : [zero])}
      </svg>
      <input
        type="range"
        id="scrubber"
        class="scripted"
        name="to"
        min={start}
        max={end}
        value={Math.min(target ?? now.generation, end)}
        aria-label="Timeline"
        autocomplete="off"
      />
    </>
  );
}
