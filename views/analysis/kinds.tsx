/** The objects of a census, or of many added up: as a table, and as text to copy. */
import type { Child } from "hono/jsx";
import type { Census, Counted } from "../../engine/analysis/census.ts";
import { type Category, categoryOf } from "../../engine/analysis/identity.ts";
import { spellSpeed } from "../../engine/analysis/measures.ts";
import { isStaggered } from "../../engine/game/view/plane.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { hasMarks } from "../../engine/rules/law.ts";
import type { Rule } from "../../engine/rules/rule.ts";
import type { Html } from "../components/document.tsx";
import { Thumbnail } from "../components/thumbnail.tsx";

/** In the order in which they are listed. */
const HEADINGS: Record<Category, string> = {
  "spaceship": "Spaceships",
  "oscillator": "Oscillators",
  "still life": "Still lifes",
};

/** Kinds further down than this are listed without a picture, which takes time to render. */
const PICTURED_KINDS = 100;

interface TableProps<Kind> {
  id: string;
  kinds: readonly Kind[];
  rule: Rule;
  /** The cells of a row. `label` says what the object is. */
  cellsOf(kind: Kind, label: Child, isPictured: boolean): Child;
}

export function KindTable<Kind extends Counted>({ id, kinds, rule, cellsOf }: TableProps<Kind>) {
  let rows = 0;
  const rowOf = (kind: Kind) => {
    const { code, name, count, picture } = kind;
    const isPictured = rows++ < PICTURED_KINDS;
    const label = [
      isPictured && <Thumbnail cells={picture} isStaggered={isStaggered(rule)} />,
      <span>
        {name} <small>{describeKind(kind)}</small> <code>{code}</code>
      </span>,
    ];
    return <tr data-code={code} data-count={count}>{cellsOf(kind, label, isPictured)}</tr>;
  };
  if (kinds.length === 0) return null;
  return (
    <table id={id} class="kinds" aria-label="Objects by kind">
      {grouped(kinds).map(([heading, members]) => (
        <tbody>
          <tr>
            <th scope="rowgroup" colspan={4}>{heading}</th>
          </tr>
          {members.map(rowOf)}
        </tbody>
      ))}
    </table>
  );
}

function grouped<Kind extends Counted>(kinds: readonly Kind[]): [string, Kind[]][] {
  return Object.entries(HEADINGS).flatMap(([category, heading]) => {
    const members = kinds.filter(({ cycle }) => categoryOf(cycle) === category);
    return members.length > 0 ? [[heading, members]] : [];
  });
}

export function describeKind({ cycle, picture }: Counted): string {
  const period = `period ${digits(cycle.period)}`;
  return {
    "spaceship": () => `${period}, ${spellSpeed(cycle)}`,
    "oscillator": () => period,
    "still life": () => counted(picture.population, "cell"),
  }[categoryOf(cycle)]();
}

export function countObjects(kinds: readonly Counted[]): number {
  return kinds.reduce((sum, { count }) => sum + count, 0);
}

/** A sentence for each reason why some cells are in no object. */
export function describeLeftOut(
  census: Omit<Census, "generation" | "kinds">,
  rule: Rule,
): string[] {
  const edge = hasMarks(rule) ? "a wall or the edge" : "the edge";
  const reasons = [
    [census.unsettledCells, "Not settled"],
    [census.edgeBoundCells, `Repeating only with the help of ${edge}`],
    [census.unexaminedCells, "Not examined in the time and memory allowed"],
  ] as const;
  return reasons.flatMap(([cells, why]) => cells > 0 ? [`${why}: ${counted(cells, "cell")}.`] : []);
}

/** The table as lines. Tabs separate the columns, so that a spreadsheet can take them. */
export function linesOf<Kind extends Counted>(
  kinds: readonly Kind[],
  moreColumns: (kind: Kind) => string[] = () => [],
): string[] {
  const lineOf = (kind: Kind) =>
    [kind.count, kind.code, describeKind(kind), ...moreColumns(kind), kind.name ?? ""]
      .join("\t").trimEnd();
  return grouped(kinds).flatMap(([heading, members]) => ["", heading, ...members.map(lineOf)]);
}

export function CopyAsText({ lines }: { lines: readonly string[] }): Html {
  const text = `${lines.join("\n").trimEnd()}\n`;
  return <button type="button" class="scripted" data-copy={text}>Copy as text</button>;
}
