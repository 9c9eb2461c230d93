/** The large chart of the population since the last edit. The small one is on the timeline. */
import type { Count } from "../../engine/analysis/counts.ts";
import { digits } from "../../engine/numbers.ts";
import type { Html } from "../components/document.tsx";
import { atBoard, Form } from "../components/form.tsx";

/** Five or six short labels fit side by side on a phone. */
const TICKS = 4;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function ChartOpener(): Html {
  return (
    <>
      <button
        type="button"
        id="open-chart"
        aria-label="Chart"
        class="scripted"
        popovertarget="chart-card"
        hx-get="/chart"
      >
        Chart
      </button>
      <noscript>
        <a class="button" href={atBoard("/chart")}>Chart</a>
      </noscript>
    </>
  );
}

export function ChartCard(): Html {
  return (
    <div id="chart-card" popover="auto" role="dialog" aria-label="Population chart">
      <div id="large-chart">Counting…</div>
      <button type="button" popovertarget="chart-card" popovertargetaction="hide">Close</button>
    </div>
  );
}

/**
 * `last` is the board's generation, which a slow replay may not have reached. Only the curve is
 * scaled. All else is placed in per cent, so that the labels keep their size at any width.
 */
export function LargeChart({ counts, last }: { counts: readonly Count[]; last: number }): Html {
  const [first] = counts[0];
  const [end] = counts.at(-1)!;
  const peak = counts.reduce((most, count) => count[1] > most[1] ? count : most);
  const highest = Math.max(peak[1], 1);
  // Generations that differ only in their last digits are too long, so they count from the first.
  const base = ticksOver(first, end).every(isShort) ? 0 : first;
  const x = (generation: number) => +(100 * (generation - first) / (end - first || 1)).toFixed(2);
  const y = (population: number) => +(100 * (1 - population / highest)).toFixed(2);
  return (
    <figure class="large-chart">
      <p class="note" aria-hidden="true">Population</p>
      <Form path="/scrub" edits expects={{ paused: true }} hx-trigger="change">
        <div class="plot">
          <svg aria-hidden="true">
            {ticksOver(0, highest).map((tick) => (
              <>
                <line
                  class={tick ? "rule" : undefined}
                  x2="100%"
                  y1={`${y(tick)}%`}
                  y2={`${y(tick)}%`}
                />
                <text x="-6" y={`${y(tick)}%`} dy="4" text-anchor="end">{brief(tick)}</text>
              </>
            ))}
            {ticksOver(first - base, end - base).map((tick) => (
              <svg class="tick" x={`${x(base + tick)}%`} y="100%">
                <line y2="5" />
                <text y="19" text-anchor="middle">{brief(tick)}</text>
              </svg>
            ))}
            <line y2="100%" />
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
              <path
                class="curve"
                d={`M${counts.map(([at, cells]) => `${x(at)} ${y(cells)}`).join(" ")}h0`}
              />
            </svg>
          </svg>
          <div>
            <input
              type="range"
              name="to"
              min={first}
              max={end}
              value={end}
              aria-label="Go to a generation on the chart"
            />
          </div>
        </div>
        <noscript>
          <input type="submit" value="Go to the marked generation" />
        </noscript>
      </Form>
      <p class="note across" aria-hidden="true">
        {base ? `Generations after ${digits(base)}` : "Generation"}
      </p>
      <figcaption>
        From the last edit, at generation {digits(first)}, to generation {digits(end)}
        {end < last && "; the rest would take too long to replay"}. The highest count is{" "}
        {digits(BigInt(peak[1]))}, at generation {digits(peak[0])}
        {counts.length <= end - first && `, of ${digits(counts.length)} generations counted`}.
        Choose a point on the chart to go there.
      </figcaption>
    </figure>
  );
}

/** A few round whole numbers in a range. */
function ticksOver(least: number, most: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10((most - least) / TICKS)));
  const step = [1, 2, 5, 10].map((n) => n * power).find((n) => n * (TICKS + 1) >= most - least)!;
  const first = Math.ceil(least / step);
  const length = Math.floor(most / step) - first + 1;
  return Array.from({ length }, (_, i) => (first + i) * step);
}

/** Whether `brief` gives it exactly. */
function isShort(tick: number): boolean {
  return tick < 1e4 || Number(tick.toPrecision(3)) === tick;
}

/** As 2,500, 25K, 2.5M or 2.5e15. */
function brief(tick: number): string {
  if (tick < 1e4) return digits(tick);
  if (tick < 1e15) return COMPACT.format(tick);
  return Number(tick.toPrecision(3)).toExponential().replace("+", "");
}
