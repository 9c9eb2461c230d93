/** Asking what is on the board, and the answers. */
import type { Child } from "hono/jsx";
import type { Census, Kind } from "../../engine/analysis/census.ts";
import { describeIdentity, type Identity } from "../../engine/analysis/identity.ts";
import type { Game } from "../../engine/game/game.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import { populationOf, type World } from "../../engine/rules/world.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { ChartOpener } from "./chart.tsx";
import {
  CopyAsText,
  countObjects,
  describeKind,
  describeLeftOut,
  KindTable,
  linesOf,
} from "./kinds.tsx";
import { SoupSearch } from "./soups.tsx";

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
      <SoupSearch />
    </>
  );
}

/** What was asked about: the game's selection if it has one, and otherwise its board. */
interface Asked {
  game: Game;
  subject: World;
}

function describeSubject({ board, viewer }: Game): string {
  const what = viewer.selection ? "The selection" : "The board";
  return `${what} at generation ${digits(board.now.generation)}`;
}

/** Says so if a question has left out a part of the board, and offers to ask about all of it. */
function Outside({ game, subject, path }: Asked & { path: string }): Html | null {
  const cells = populationOf(game.board.now) - populationOf(subject);
  if (cells === 0n) return null;
  return (
    <>
      <p>This leaves out {counted(cells, "cell")} outside the selection.</p>
      <AskWholeBoard path={path} />
    </>
  );
}

function AskWholeBoard({ path }: { path: string }): Html {
  const verb = path === "/census" ? "Count" : "Identify";
  return <Button path={path} method="get" fields={{ whole: true }}>{verb} the whole board</Button>;
}

export function EmptySelection({ path }: { path: string }): Html {
  return (
    <section class="report">
      <h2 id="identity">No live cells in the selection</h2>
      <AskWholeBoard path={path} />
    </section>
  );
}

export function IdentityReport({ game, subject, identity }: Asked & { identity: Identity }): Html {
  const measures = "measures" in identity && identity.measures;
  const species = "species" in identity && identity.species;
  return (
    <section class="report">
      <p class="note">{describeSubject(game)}:</p>
      <h2 id="identity">{describeIdentity(identity, game.board.now.generation)}</h2>
      {species && (
        <p id="species">
          <b>{species.name}</b> <code>{species.code}</code>
        </p>
      )}
      <Outside {...{ game, subject }} path="/identify" />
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

export function CensusReport({ game, subject, census }: Asked & { census: Census }): Html {
  const { rule, generation } = game.board.now;
  const whole = !game.viewer.selection;
  const title = counted(countObjects(census.kinds), "object") + (whole ? "" : " in the selection");
  const ash = `Some cells are still changing. This is their ash, at generation ${
    digits(census.generation)
  }.`;
  const remarks = [
    ...census.generation > generation ? [ash] : [],
    ...describeLeftOut(census, rule),
  ];
  const heading = `${describeSubject(game)}, under ${spellRule(rule)}:`;
  return (
    <section class="report">
      <p class="note">{describeSubject(game)}:</p>
      <h2>{title}</h2>
      <Outside {...{ game, subject }} path="/census" />
      <KindTable
        id="census"
        kinds={census.kinds}
        rule={rule}
        cellsOf={(kind, label, hasButtons) => <KindCells {...{ kind, label, hasButtons, whole }} />}
      />
      {remarks.map((remark) => <p>{remark}</p>)}
      {census.kinds.length > 0 && (
        <CopyAsText lines={[heading, title, ...remarks, ...linesOf(census.kinds)]} />
      )}
    </section>
  );
}

interface KindProps {
  kind: Kind;
  label: Child;
  hasButtons: boolean;
  /** Whether the census is of the whole board. */
  whole: boolean;
}

function KindCells({ kind, label, hasButtons, whole }: KindProps): Html {
  const { code, name, count } = kind;
  const title = name ?? code;
  const highlight = `Highlight each ${name ?? ""} ${describeKind(kind)} ${code}`;
  const button = (what: string, label: string, children: Child) =>
    hasButtons && (
      <Button
        path="/census"
        repeats={what === "visit"}
        fields={{ code, do: what, whole }}
        expects={what === "tool" ? { tool: "pattern" } : undefined}
        label={label}
      >
        {children}
      </Button>
    );
  return (
    <>
      <th scope="row">{button("mark", highlight, label) || label}</th>
      <td>{digits(count)}</td>
      <td>{button("visit", `Find the next ${title}`, "Find")}</td>
      <td>{button("tool", `Use ${title} as the tool`, "Use")}</td>
    </>
  );
}
