/** The panel for the board's edges and its rule: typed, ticked, or picked by name. */
import type { Child } from "hono/jsx";
import { countsOf } from "../../engine/rules/conditions.ts";
import { hasLookup, hasMarks } from "../../engine/rules/law.ts";
import { canHaveMarks, withoutMarks } from "../../engine/rules/marks.ts";
import { isNamed, NAMED_RULES } from "../../engine/rules/named.ts";
import { NEIGHBOURHOODS } from "../../engine/rules/neighbourhood.ts";
import { type Rule, spellRule } from "../../engine/rules/rule.ts";
import { isBounded, type Topology } from "../../engine/rules/topology.ts";
import { hasArrows } from "../board/edge.tsx";
import { Button } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { Fold } from "../components/fold.tsx";
import { Form } from "../components/form.tsx";
import type { Fragments } from "../components/fragments.tsx";

const EDGES = {
  none: "Unbounded",
  T: "Wrap-around",
  P: "Walls",
  K: "Klein bottle",
  C: "Cross-surface",
  S: "Sphere",
};

/** Such as "Rule HighLife (B36/S23) · Wrap-around 80 × 60". */
export function RuleInUse({ rule }: { rule: Rule }): Html {
  const { name, topology } = rule;
  const named = isNamed(rule) && NAMED_RULES.find(({ spelling }) => spelling === name);
  const edges = isBounded(topology) &&
    `${EDGES[topology.kind]} ${topology.width || "∞"} × ${topology.height || "∞"}`;
  return (
    <span class="rule-in-use" title={spellRule(rule)}>
      Rule <b>{named ? named.name : name}</b>
      {named && named.name !== name && ` (${name})`}
      {edges && ` · ${edges}`}
    </span>
  );
}

export function RulesPanel({ fragments }: { fragments: Fragments }): Html {
  return (
    <>
      <p class="present-rule">
        The rule is <b id="rule-name">{fragments["rule-name"]}</b>
      </p>
      <NamedRules />
      <div id="marks">{fragments.marks}</div>
      <div id="edges-form">{fragments["edges-form"]}</div>
      <Fold title="Type or tick your own rule">
        <div id="rule-form" class="stack">{fragments["rule-form"]}</div>
      </Fold>
    </>
  );
}

/** It never changes, so it is sent once. A tile opens what it pictures, unless cells are kept. */
function NamedRules(): Html {
  return (
    <Form path="/showcase" edits class="rules" data-closes-panel>
      <label class="tick">
        <input type="checkbox" name="keep" value="true" />Change only the rule, and keep my cells
      </label>
      {NAMED_RULES.map(({ name, spelling, character }) => (
        <button
          type="submit"
          name="rule"
          value={name}
          title={`${spelling}\n${character}`}
          aria-description={character}
        >
          <img
            class="thumbnail"
            src={`/showcase/thumbnail.svg?${new URLSearchParams({ rule: name })}`}
            loading="lazy"
            alt=""
          />
          {name}
        </button>
      ))}
    </Form>
  );
}

/**
 * The stylesheet hides the sides that the chosen edges do not have. An unbounded board sends no
 * size, and so gets one that holds its pattern.
 */
export function EdgesForm({ topology }: { topology: Topology }): Html {
  const { kind, width, height } = isBounded(topology)
    ? topology
    : { kind: "none", width: "", height: "" };
  return (
    <AppliedOnChange path="/edges" class="edges" button="Apply edges">
      <label>
        Edges
        <select name="edge">
          {Object.entries(EDGES).map(([value, name]) => (
            <option value={value} selected={value === kind}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Width <input name="width" type="number" min="0" value={width} />
      </label>
      <label>
        Height <input name="height" type="number" min="0" value={height} />
      </label>
      {hasArrows(topology) && <p class="note">Sides with like arrows are joined, tip to tip.</p>}
    </AppliedOnChange>
  );
}

export function MarksSwitch({ rule }: { rule: Rule }): Html {
  const isOn = hasMarks(rule);
  return (
    <div class="line" hidden={!isOn && !canHaveMarks(rule)}>
      <Button path="/marks" edits fields={{ enabled: !isOn }} pressed={isOn}>History</Button>
      <p class="note">Keeps where cells have been, and lets you draw marks and walls.</p>
    </div>
  );
}

export function RuleForm({ rule }: { rule: Rule }): Html {
  return (
    <>
      <Form path="/rule" fields={{ keep: true, exact: true }} edits data-synced class="line">
        <label>
          Rule
          <input name="rule" value={rule.name} required spellcheck={false} autocomplete="off" />
        </label>
        <button type="submit">Apply rule</button>
      </Form>
      <TickedRule rule={withoutMarks(rule)} />
    </>
  );
}

function TickedRule({ rule }: { rule: Rule }): Html | null {
  if (!hasLookup(rule)) return null;
  const { birth, survival, isTotalistic } = countsOf(rule);
  const around = NEIGHBOURHOODS[rule.neighbourhood];
  const ticks = (legend: string, name: string, counts: number[]) => (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {around.letters.map((_, count) => (
        <label>
          <input type="checkbox" name={name + count} checked={counts.includes(count)} />
          {count}
        </label>
      ))}
    </fieldset>
  );
  return (
    <AppliedOnChange path="/counts" class="grid" button="Apply counts">
      {ticks("Born with this many live neighbours", "b", birth)}
      {ticks("Survives with", "s", survival)}
      <label>
        Neighbours
        <select name="neighbourhood">
          {Object.entries(NEIGHBOURHOODS).map(([id, { name, size }]) => (
            <option value={id} selected={id === rule.neighbourhood}>{size}, {name}</option>
          ))}
        </select>
      </label>
      <label>
        States, with dying ones
        <input name="states" type="number" min="2" max="256" value={rule.states} />
      </label>
      {!isTotalistic && (
        <p class="note wide">
          This rule also cares where neighbours lie. A change here drops that.
        </p>
      )}
    </AppliedOnChange>
  );
}

/** A form that is sent whenever a field changes. Only a page without scripts needs its button. */
function AppliedOnChange(
  { button, children, ...form }: { path: string; class: string; button: string; children: Child },
): Html {
  // Were the browser to hold back an invalid form, a change would stay without being applied.
  return (
    <Form {...form} edits novalidate data-synced hx-trigger="change">
      {/* Enter counts as a change. This stops it from also submitting, for a second edit. */}
      <input type="submit" disabled hidden />
      {children}
      <noscript>
        <button type="submit">{button}</button>
      </noscript>
    </Form>
  );
}
