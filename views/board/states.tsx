/** The colours of states, and the palette that picks one to draw. */
import { stateToDraw } from "../../engine/game/actions/drawing_mode.ts";
import type { Game } from "../../engine/game/game.ts";
import type { Theme } from "../../engine/game/view/colours.ts";
import { coloursOfStates, describeState } from "../../engine/game/view/states.ts";
import { hasPalette, type Law } from "../../engine/rules/law.ts";
import type { Html } from "../components/document.tsx";
import { Form } from "../components/form.tsx";
import { classesOf } from "./table.tsx";

/**
 * The page may have no inline styles, so the colours go to the server and come back as a
 * stylesheet.
 */
export function StateStyles({ rule }: { rule: Law }): Html | null {
  if (!hasPalette(rule)) return null;
  const list = (theme: Theme) => coloursOfStates(rule, theme).join("").replaceAll("#", "");
  return <link rel="stylesheet" href={`/states.css?light=${list("light")}&dark=${list("dark")}`} />;
}

/** Each list has six hex digits for each state from 1 on. */
export function renderStateStyles(light: string[], dark: string[]): string {
  const rules = light.map((colour, i) => {
    const square = i === 0 ? ".on" : `.s${i + 1}`;
    return `:is(#board, #palette, .colour-key) ${square} { background: var(--light, #${colour}) var(--dark, #${
      dark[i] ?? colour
    }); }`;
  });
  // Colour tells of states now, and no longer of age.
  const withoutAges = "#board { --just-dead: #0000; --long-dead: #0000; }";
  return `@layer components {\n${rules.join("\n")}\n}\n${withoutAges}\n`;
}

/** The script also takes the names of states from here, and the class to draw in. */
export function Palette({ game }: { game: Game }): Html | null {
  const { rule } = game.board.now;
  if (!hasPalette(rule)) return null;
  const chosen = stateToDraw(game);
  return (
    <>
      <p class="note" aria-hidden="true">Drawing paints {describeState(rule, chosen)}</p>
      <Form
        path="/state"
        edits
        id="palette"
        expects={{ drawing: true, tool: "cell" }}
        role="group"
        aria-label="State to draw"
      >
        {classesOf(rule).map((square, state) =>
          state > 0 && (
            <button
              type="submit"
              name="state"
              value={state}
              title={describeState(rule, state)}
              aria-label={describeState(rule, state)}
              aria-pressed={`${state === chosen}`}
              data-square={square}
            >
              <i class={square} />
            </button>
          )
        )}
      </Form>
    </>
  );
}
