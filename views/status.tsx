/** The part of the status line that every frame brings. */
import { describeCycle } from "../engine/analysis/cycle.ts";
import type { Game } from "../engine/game/game.ts";
import type { Sample } from "../engine/analysis/trend.ts";
import { counted } from "../engine/numbers.ts";
import type { Scene } from "./table.tsx";
import type { Html } from "./document.tsx";

const CHART_FRAMES = 40;
const CHART_HEIGHT = 20;

export function Status(
  { game, scene, picture }: { game: Game; scene: Scene; picture: string },
): Html {
  const { generation, universe: { population } } = game.now;
  const unseen = population - scene.cellsInView, behaviour = behaviourOf(game);
  return (
    <>
      <span>
        Generation <b id="generation">{generation}</b>
      </span>
      <span>
        Population <b id="population">{population}</b>
      </span>
      <Chart samples={game.trend.samples.slice(-CHART_FRAMES)} />
      {behaviour && <em id="behaviour">{behaviour}</em>}
      {unseen > 0 && <span id="unseen">{counted(unseen, "cell")} out of view</span>}
      <input type="hidden" name="generation" value={generation} />
      <input type="hidden" name="revision" value={game.revision} />
      <input type="hidden" name="picture" value={picture} />
    </>
  );
}

function behaviourOf({ origin, now, trend }: Game): string {
  if (now.universe.population > 0) return trend.cycle ? describeCycle(trend.cycle) : "";
  return origin.universe.population > 0 ? "Died out" : "";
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
