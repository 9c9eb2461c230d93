/** The line of counters that every frame brings. */
import { describeCycle } from "../engine/analysis/cycle.ts";
import { isStaggered } from "../engine/game/plane.ts";
import { populationIn } from "../engine/cells/count.ts";
import { exactPopulation } from "../engine/cells/universe.ts";
import type { Frame } from "../engine/game/game.ts";
import { sizeOf } from "../engine/game/selection.ts";
import { isSettled } from "../engine/game/time.ts";
import { counted, digits } from "../engine/numbers.ts";
import type { World } from "../engine/rules/world.ts";
import { SmallChart } from "./chart.tsx";
import type { Html } from "./document.tsx";
import { companyOf } from "./people.tsx";

export function Status(
  { frame, cellsInView, picture }: { frame: Frame; cellsInView: number; picture: string },
): Html {
  const { board: { origin, now, revision, target }, viewer, trend } = frame;
  const unseen = now.universe.population - cellsInView, behaviour = behaviourOf(frame);
  return (
    <>
      <Counters world={now} />
      <SmallChart counts={trend.counts} />
      <span role="status">{behaviour && <em id="behaviour">{behaviour}</em>}</span>
      {unseen > 0 && (
        <span id="unseen">
          {Number.isSafeInteger(now.universe.population) ? counted(unseen, "cell") : "Cells"}{" "}
          out of view
        </span>
      )}
      {viewer.selection && (
        <span id="selection">
          Selected: {sizeOf(viewer.selection)}, with{" "}
          {counted(BigInt(populationIn(now.universe, viewer.selection)), "live cell")}
        </span>
      )}
      {isSettled(frame.board) && (
        <span>
          Settled at <b id="settled">{digits(now.generation)}</b>
        </span>
      )}
      {target === "settled" && <progress aria-label="Running until settled" />}
      {typeof target === "number" && (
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
      {frame.board.clock && <input type="hidden" name="company" value={companyOf(frame)} />}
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
