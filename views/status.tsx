/** The line of counters that every frame brings. */
import { describeCycle } from "../engine/analysis/cycle.ts";
import { isStaggered } from "../engine/game/plane.ts";
import type { Sample } from "../engine/analysis/trend.ts";
import { exactPopulation } from "../engine/cells/universe.ts";
import type { Frame } from "../engine/game/game.ts";
import { counted, digits } from "../engine/numbers.ts";
import type { World } from "../engine/rules/world.ts";
import type { Html } from "./document.tsx";

const CHART_FRAMES = 40;
const CHART_HEIGHT = 20;

export function Status(
  { frame, cellsInView, picture }: { frame: Frame; cellsInView: number; picture: string },
): Html {
  const { board: { origin, now, revision, target }, viewer, trend } = frame;
  const unseen = now.universe.population - cellsInView, behaviour = behaviourOf(frame);
  return (
    <>
      <Counters world={now} />
      <Chart samples={trend.samples.slice(-CHART_FRAMES)} />
      <span role="status">{behaviour && <em id="behaviour">{behaviour}</em>}</span>
      {unseen > 0 && (
        <span id="unseen">
          {Number.isSafeInteger(now.universe.population) ? counted(unseen, "cell") : "Cells"}{" "}
          out of view
        </span>
      )}
      {target !== null && (
        <progress
          aria-label={`Going to generation ${digits(target)}`}
          value={target < now.generation ? undefined : now.generation - origin.generation}
          max={target - origin.generation}
        />
      )}
      <input type="hidden" name="generation" value={now.generation} />
      <input type="hidden" name="revision" value={revision} />
      <input type="hidden" name="viewer" value={viewer.revision} />
      <input type="hidden" name="picture" value={picture} />
    </>
  );
}

export function Counters({ world: { generation, universe } }: { world: World }): Html {
  return (
    <>
      <span>
        Generation <b id="generation">{digits(generation)}</b>
      </span>
      <span>
        Population <b id="population">{digits(exactPopulation(universe))}</b>
      </span>
    </>
  );
}

function behaviourOf({ board: { origin, now }, trend }: Frame): string {
  const { cycle } = trend;
  if (now.universe.population === 0) return origin.universe.population > 0 ? "Died out" : "";
  if (!cycle) return "";
  // A heading is as the player sees it.
  return describeCycle(isStaggered(now.rule) ? { ...cycle, dx: cycle.dx - cycle.dy / 2 } : cycle);
}

/** The population of recent frames, from its lowest to its highest, newest on the right. */
function Chart({ samples }: { samples: readonly Sample[] }): Html {
  const counts = samples.map((sample) => sample.population);
  const least = Math.min(...counts), range = Math.max(...counts) - least;
  const heights = counts.map((count) =>
    Math.round(CHART_HEIGHT * (range ? 1 - (count - least) / range : 0.5))
  );
  // Relative steps repeat, and so compress well.
  const across = Math.round(780 / (counts.length - 1)) / 10;
  const steps = heights.slice(1).map((height, i) => `${across} ${height - heights[i]}`).join(" ");
  return (
    <svg id="chart" viewBox="-1 -1 80 22" role="img" aria-label="Population">
      <path d={`M0 ${heights[0] ?? 0}l${steps || "78 0"}`} />
    </svg>
  );
}
