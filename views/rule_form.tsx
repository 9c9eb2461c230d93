import { isBounded, spellTopology } from "../engine/rules/topology.ts";
import { NAMED_RULES, type Rule, spellCounts } from "../engine/rules/rule.ts";
import { SCREENS } from "../engine/game/view.ts";
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";

const EDGES = { none: "Unbounded", T: "Wrap-around", P: "Walls" };

export function RuleForm({ rule }: { rule: Rule }): Html {
  const counts = spellCounts(rule), { topology } = rule;
  const kind = !isBounded(topology) ? "none" : topology.wraps ? "T" : "P";
  const { columns, rows } = SCREENS.desktop;
  const [width, height] = isBounded(topology) ? [topology.width, topology.height] : [columns, rows];
  return (
    <>
      <div class="chips" role="group" aria-label="Named rules">
        {Object.entries(NAMED_RULES).map(([name, spelling]) => (
          <Button
            path="/rule"
            fields={{ rule: spelling + spellTopology(topology) }}
            pressed={spelling === counts}
          >
            {name}
          </Button>
        ))}
      </div>
      <form method="post" action="/rule" hx-post="/rule" class="grid">
        <label>
          Rule
          <input
            name="rule"
            class="resets"
            value={counts}
            required
            spellcheck={false}
            autocomplete="off"
          />
        </label>
        <label>
          Edges
          {/* A morph keeps what was picked in a select. A new id replaces it when the edge changes. */}
          <select name="edge" id={`edge-${kind}`}>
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
        <button type="submit">Apply rule</button>
      </form>
    </>
  );
}
