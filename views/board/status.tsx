/** The line of counters that every frame brings. */
import { describeCycle } from "../../engine/analysis/cycle.ts";
import { sizeOf } from "../../engine/game/actions/selection.ts";
import { isSettled } from "../../engine/game/actions/time.ts";
import type { Board } from "../../engine/game/board.ts";
import { BOARD_JOBS } from "../../engine/game/board_jobs.ts";
import { companyOf, type Frame } from "../../engine/game/frame.ts";
import { isShared } from "../../engine/game/pace.ts";
import { isExplaining } from "../../engine/game/people/presenting.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import { hasLostSignal } from "../../engine/game/viewer.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { hasLookup, hasMarks } from "../../engine/rules/law.ts";
import { populationOf } from "../../engine/rules/world.ts";
import type { Html } from "../components/document.tsx";
import type { Fragments } from "../components/fragments.tsx";

export function Counters({ fragments }: { fragments: Fragments }): Html {
  return (
    <>
      <span class="counter">
        Generation{" "}
        <span>
          <b id="generation">{fragments.generation}</b>
          <span id="zero">{fragments.zero}</span>
        </span>
      </span>
      <span class="counter">
        Population <b id="population">{fragments.population}</b>
      </span>
    </>
  );
}

/** Such as “+120”. The script counts on from `data-zero` with each frame. */
export function sinceZero({ now, zero }: Board): Html | null {
  if (zero === null) return null;
  const distance = (now.generation - zero).toLocaleString("en", { signDisplay: "always" });
  return <em data-zero={zero} title={`Since generation ${digits(zero)}`}>{distance}</em>;
}

/** They name the last frame that a window was sent, and go with its next request. */
export function seenFields(frame: Frame): Html {
  const { board, viewer, me, picture } = frame;
  return (
    <>
      <input type="hidden" name="generation" value={board.now.generation} />
      <input type="hidden" name="revision" value={board.revision} />
      <input type="hidden" name="viewer" value={viewer.revision} />
      <input type="hidden" name="picture" value={picture.name} />
      {isShared(board) && <input type="hidden" name="company" value={companyOf(frame)} />}
      {me.role !== "owner" && <input type="hidden" name="guest" value={me.role} />}
    </>
  );
}

/** Each is there only while it has something to say. */
export function remarksOn(frame: Frame): Html {
  const { board: { origin, now, target, job }, viewer: { selection } } = frame;
  const { cellsInView } = frame.picture;
  const { trail, selected = 0 } = frame.details ?? {};
  const { population } = now.universe;
  const unseen = population - cellsInView;
  const behaviour = behaviourOf(frame);
  const isLost = hasLostSignal(frame.viewer);
  const unexplained = whyUnexplained(frame);
  return (
    <>
      <span role="status">
        {isLost
          ? <em id="lost">Follow has lost the object</em>
          : behaviour && <em id="behaviour">{behaviour}</em>}
      </span>
      {isSettled(frame.board) && (
        <span>
          Settled at <b id="settled">{digits(now.generation)}</b>
        </span>
      )}
      {selection && !isLost && (
        <span id="selection">
          Selected: {sizeOf(selection)}, with{" "}
          {counted(BigInt(selected), hasMarks(now.rule) ? "cell" : "live cell")}
        </span>
      )}
      {job && <progress aria-label={BOARD_JOBS[job]} />}
      {target !== null && (
        <progress
          aria-label={`Going to generation ${digits(target)}`}
          value={target < now.generation ? undefined : now.generation - origin.generation}
          max={target - origin.generation}
        />
      )}
      {unseen > 0 && (
        <button
          type="submit"
          form="fit"
          name="whole"
          value="true"
          id="unseen"
          title="Fit them into view"
        >
          {Number.isSafeInteger(population) ? counted(unseen, "cell") : "Cells"} out of view
        </button>
      )}
      {trail && trail.generation < now.generation && (
        <span>Trail up to generation {digits(trail.generation)}</span>
      )}
      {unexplained && <em id="unexplained">{unexplained}</em>}
    </>
  );
}

/** Why Explain shows nothing although it is on. */
function whyUnexplained(frame: Frame): string {
  if (!isExplaining(frame)) return "";
  if (!hasLookup(frame.board.now.rule)) return "Explain cannot show this rule";
  return frame.picture.viewport.scale > 1 ? "Too far out for Explain: zoom in" : "";
}

function behaviourOf({ board: { origin, now }, trend }: Frame): string {
  const { cycle } = trend;
  if (populationOf(now) === 0n) return populationOf(origin) > 0 ? "Died out" : "";
  if (!cycle) return "";
  // A heading is as the player sees it.
  return describeCycle(isStaggered(now.rule) ? { ...cycle, dx: cycle.dx - cycle.dy / 2 } : cycle);
}
