/** The styles for the colour schemes. static/css/colours.css explains `--light` and `--dark`. */
import { DYING_COLOURS, SCHEME_COLOURS } from "../../engine/game/view/colours.ts";
import { NEW_VIEWER, SCHEMES } from "../../engine/game/viewer.ts";
import { keysOf } from "../../engine/keys.ts";

export function renderSchemes(): string {
  const rules = SCHEMES.map((scheme) => {
    const { light, dark } = SCHEME_COLOURS[scheme];
    const root = scheme === NEW_VIEWER.look.scheme ? ":root" : `:root:has(#look > .${scheme})`;
    const colours = keysOf(light).map((name) =>
      `--${name}: var(--light, ${light[name]}) var(--dark, ${dark[name]});`
    );
    // `:where` lets the stylesheets override these, although they come first.
    return `:where(${root}, .swatch.${scheme}) { ${colours.join(" ")} }\n`;
  });
  const dying = DYING_COLOURS.map((colour, i) => `.d${i + 1} { background: ${colour}; }\n`);
  return `@layer base {\n${rules.join("")}}\n@layer components {\n${dying.join("")}}\n`;
}
