/** Searching soups: the form, and the report of what has been found so far. */
import type { Failure, Haul } from "../../engine/analysis/haul.ts";
import { heightOf, widthOf } from "../../engine/cells/geometry.ts";
import { MAX_SOUPS } from "../../engine/game/analysis/soups.ts";
import { describeSoups } from "../../engine/library/soup.ts";
import type { SearchedSoups, Soups } from "../../engine/library/soup_search.ts";
import { counted, digits } from "../../engine/numbers.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Fold } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";
import { SoupFields } from "../controls/selection.tsx";
import { CopyAsText, countObjects, describeLeftOut, KindTable, linesOf } from "./kinds.tsx";

const FAILURES: Record<Failure, string> = {
  "grows": "Kept growing",
  "too large": "Became too large to follow",
  "restless": "Never repeated",
  "unproved": "Repeated, but might yet change",
};

/** If most of at least this many soups grow without end, the rule is called explosive. */
const ENOUGH_TO_JUDGE = 5;

export function SoupSearch(): Html {
  return (
    <>
      <Fold title="What does this rule make?">
        <Form path="/soups" class="grid">
          <SoupFields side={16} />
          <label>
            First seed <input name="seed" type="number" min="0" value="1" />
          </label>
          <label>
            Soups <input name="count" type="number" min="1" max={MAX_SOUPS} value="1000" required />
          </label>
          <button type="submit" class="wide">Search soups</button>
          <p class="note wide">
            It runs each soup until it settles, and leaves the board as it is.
          </p>
        </Form>
      </Fold>
      <div id="soups" />
    </>
  );
}

interface Props {
  soups: Soups;
  haul: Haul;
  isStopped: boolean;
}

export function HaulReport({ soups, haul, unfinished, isStopped }: Props & SearchedSoups): Html {
  const { rule, box, recipe, count } = soups;
  const subject = `Soups of ${describeSoups(box, recipe)}, under ${spellRule(rule)}:`;
  const objects = counted(countObjects(haul.kinds) + haul.unlistedObjects, "object");
  const finished = haul.soups < count ? `${digits(haul.soups)} of ` : "";
  const title = `${objects} in ${finished}${counted(count, "soup")}`;
  const remarks = remarksOn(haul, soups);
  const lists = listsOf(haul);
  const lines = [
    subject,
    title,
    ...remarks,
    ...linesOf(haul.kinds, ({ seed }) => [`seed ${seed}`]),
    ...lists.flatMap(({ heading, rows }) => [
      "",
      heading,
      ...rows.map(({ words, seed }) => `${words}\tseed ${seed}`),
    ]),
  ];
  const opener = (seed: number) => (
    <td>
      <Button path="/soup" edits fields={{ ...fieldsOf(soups), seed }} hint="Open this soup">
        Seed {seed}
      </Button>
    </td>
  );
  return (
    <section class="report" data-soups={haul.soups}>
      <p class="note">{subject}</p>
      <h2>{title}</h2>
      {haul.soups < count && <Progress {...{ soups, haul, isStopped }} />}
      {unfinished && (
        <p>
          Seed {recipe.seed + haul.soups} is still changing at generation{" "}
          {digits(unfinished.world.generation)}.
        </p>
      )}
      {remarks.map((remark) => <p>{remark}</p>)}
      <CopyAsText lines={lines} />
      <KindTable
        id="haul"
        kinds={haul.kinds}
        rule={rule}
        cellsOf={({ count, seed }, label) => [
          <th scope="row">
            <div>{label}</div>
          </th>,
          <td>{digits(count)}</td>,
          opener(seed),
        ]}
      />
      {lists.map(({ heading, rows }) => (
        <table class="kinds" aria-label={heading}>
          <tr>
            <th scope="rowgroup" colspan={2}>{heading}</th>
          </tr>
          {rows.map(({ words, seed }) => (
            <tr>
              <th scope="row">{words}</th>
              {opener(seed)}
            </tr>
          ))}
        </table>
      ))}
    </section>
  );
}

/**
 * Each answer brings a new element that asks for the next, and that asks again if its request
 * fails. These requests keep out of the queue of actions, so the board plays on meanwhile.
 */
function Progress({ soups, haul, isStopped }: Props): Html {
  const fields = { ...fieldsOf(soups), count: soups.count };
  const ask = { path: "/soups", method: "get", "hx-sync": "#soups:replace" } as const;
  return (
    <div class="searching">
      <progress aria-label="Soups searched" value={haul.soups} max={soups.count} />
      <Form {...ask} fields={{ ...fields, stop: !isStopped }}>
        <button type="submit">{isStopped ? "Go on" : "Stop"}</button>
      </Form>
      {!isStopped && (
        <Form
          {...ask}
          fields={fields}
          id={`soups-${crypto.randomUUID()}`}
          hx-trigger="load delay:20ms, every 5s"
          hx-sync="#soups:drop"
          hidden
        />
      )}
    </div>
  );
}

/** The fields that make the same soups again, wherever the view is by then. */
function fieldsOf({ box, recipe }: Soups) {
  return { left: box.left, top: box.top, width: widthOf(box), height: heightOf(box), ...recipe };
}

function remarksOn(haul: Haul, { rule }: Soups): string[] {
  const countOf = (failures: Haul["failures"]) =>
    failures.reduce((sum, { count }) => sum + count, 0);
  const failed = countOf(haul.failures);
  const grown = countOf(haul.failures.filter(({ why }) => why === "grows" || why === "too large"));
  const explodes = haul.soups >= ENOUGH_TO_JUDGE && grown > haul.soups / 2;
  return [
    explodes &&
    `This rule explodes: ${digits(grown)} of ${counted(haul.soups, "soup")} kept growing.`,
    failed > 0 && `Not counted: ${counted(failed, "soup")} that did not settle.`,
    haul.unlistedObjects > 0 && `Of kinds not listed: ${counted(haul.unlistedObjects, "object")}.`,
    ...describeLeftOut(haul, rule),
  ].filter((remark) => remark !== false);
}

/** The soups that stand out, each with the seed that opens it. */
function listsOf({ longest, failures }: Haul) {
  const lifespans = longest.map(({ generation, seed }) => (
    { words: counted(generation, "generation"), seed }
  ));
  const reasons = failures.map(({ why, count, seed }) => (
    { words: `${FAILURES[why]}: ${counted(count, "soup")}`, seed }
  ));
  return [
    { heading: "Longest-lived soups", rows: lifespans },
    { heading: "Soups that did not settle", rows: reasons },
  ].filter(({ rows }) => rows.length > 0);
}
