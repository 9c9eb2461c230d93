/** Asking what is on the board, and the answers. */
import type { Child } from "hono/jsx";
import type { Census, Kind } from "../../engine/analysis/census.ts";
import { describeIdentity, type Identity } from "../../engine/analysis/identity.ts";
import type { Game } from "../../engine/game/game.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { hasMarks } from "../../engine/rules/law.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";
import { ChartOpener } from "./chart.tsx";

/** Rarer kinds than these are listed without a picture and buttons, which take time to render. */
const PICTURED_KINDS = 100;

export function Questions(): Html {
  return (
    <>
      <div class="row">
        <Button path="/identify" keys="I" method="get">Identify</Button>
        <Button path="/census" keys="K" method="get">Census</Button>
        <ChartOpener />
        <Button path="/settle" edits keys="U">Run until settled</Button>
      </div>
      <div id="report" aria-live="polite" />
    </>
  );
}

function Subject({ game: { board, viewer } }: { game: Game }): Html {
  const what = viewer.selection ? "The selection" : "The board";
  return <p class="note">{what} at generation {digits(board.now.generation)}:</p>;
}

export function EmptySelectionReport(): Html {
  return (
    <section class="report">
      <h2 id="identity">No live cells in the selection</h2>
      <p>To ask about the whole board, press Deselect or Escape, and ask again.</p>
    </section>
  );
}

export function IdentityReport({ game, identity }: { game: Game; identity: Identity }): Html {
  const measures = "measures" in identity && identity.measures;
  return (
    <section class="report">
      <Subject game={game} />
      <h2 id="identity">{describeIdentity(identity, game.board.now.generation)}</h2>
      {measures && (
        <dl>
          <dt>Population</dt>
          <dd>
            {[...new Set([measures.leastPopulation, measures.greatestPopulation])].map(digits)
              .join(" to ")}
          </dd>
          <dt>Bounding box</dt>
          <dd>{digits(measures.width)} by {digits(measures.height)}</dd>
          <dt>Heat</dt>
          <dd>{measures.heat.toLocaleString("en", { maximumFractionDigits: 2 })}</dd>
          {identity.kind === "oscillator" && (
            <>
              <dt>Volatility</dt>
              <dd>{measures.volatility.toFixed(2)}</dd>
            </>
          )}
          {measures.mod && ["oscillator", "spaceship"].includes(identity.kind) && (
            <>
              <dt>Mod</dt>
              <dd>{digits(measures.mod)}</dd>
            </>
          )}
        </dl>
      )}
    </section>
  );
}

export function CensusReport({ game, census }: { game: Game; census: Census }): Html {
  const { kinds, unsettledCells, edgeBoundCells, unexaminedCells } = census;
  const edge = hasMarks(game.board.now.rule) ? "a wall or the edge" : "the edge";
  const rest = [
    [unsettledCells, "Not settled"],
    [edgeBoundCells, `Repeating only with the help of ${edge}`],
    [unexaminedCells, "Not examined in the time and memory allowed"],
  ] as const;
  return (
    <section class="report">
      <Subject game={game} />
      <h2>{counted(kinds.reduce((sum, { count }) => sum + count, 0), "object")}</h2>
      {kinds.length > 0 && (
        <table id="census" aria-label="Census">
          {kinds.map((kind, i) => (
            <Row
              kind={kind}
              isStaggered={isStaggered(game.board.now.rule)}
              isPictured={i < PICTURED_KINDS}
            />
          ))}
        </table>
      )}
      {census.generation > game.board.now.generation && (
        <p>
          Some cells are still changing. This is their ash, at generation{" "}
          {digits(census.generation)}.
        </p>
      )}
      {rest.map(([cells, what]) => cells > 0 && <p>{what}: {counted(cells, "cell")}.</p>)}
    </section>
  );
}

interface RowProps {
  kind: Kind;
  isStaggered: boolean;
  isPictured: boolean;
}

function Row({ kind, isStaggered, isPictured }: RowProps): Html {
  const { code, name, count, picture } = kind;
  const title = name ?? code;
  const words = (
    <span>
      {name} <code>{code}</code>
    </span>
  );
  const button = (what: string, label: string, children: Child) =>
    isPictured && (
      <Button
        path="/census"
        repeats={what === "visit"}
        fields={{ code, do: what }}
        expects={what === "tool" ? { tool: "pattern" } : undefined}
        label={label}
      >
        {children}
      </Button>
    );
  return (
    <tr data-code={code} data-count={count}>
      <th scope="row">
        {button("mark", `Highlight each ${name ?? ""} ${code}`, [
          <Thumbnail cells={picture} isStaggered={isStaggered} />,
          words,
        ]) || words}
      </th>
      <td>{digits(count)}</td>
      <td>{button("visit", `Find the next ${title}`, "Find")}</td>
      <td>{button("tool", `Use ${title} as the tool`, "Use")}</td>
    </tr>
  );
}
