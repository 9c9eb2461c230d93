import { formatEdge, isBounded } from "../engine/edge.ts";
import { formatCounts, NAMED_RULES, type Rule } from "../engine/rule.ts";
import { SCREENS } from "../engine/view.ts";
import { Button } from "./button.tsx";
import type { Html } from "./document.tsx";

const EDGES = { none: "Unbounded", T: "Wrap-around", P: "Walls" };

export function RuleForm({ rule }: { rule: Rule }): Html {
  const counts = formatCounts(rule), { edge } = rule;
  const kind = !isBounded(edge) ? "none" : edge.wraps ? "T" : "P";
  const { columns, rows } = SCREENS.desktop;
  const [width, height] = isBounded(edge) ? [edge.width, edge.height] : [columns, rows];
  return (
    <>
      <div class="chips" role="group" aria-label="Named rules">
        {Object.entries(NAMED_RULES).map(([name, spelling]) => (
          <Button
            path="/rule"
            fields={{ rule: spelling + formatEdge(edge) }}
            pressed={spelling === counts}
          >
            {name}
          </Button>
        ))}
      </div>
      <form method="post" action="/rule" hx-post="/rule" class="grid">
        <label>
          Rule
          <input name="rule" value={counts} required spellcheck={false} autocomplete="off" />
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
