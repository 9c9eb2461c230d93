/** The colours and names of states, under marks and under a rule table. */
import { blend, rgbOf, spellColour } from "../../rgb.ts";
import { hasMarks, type Law, ruleTableOf } from "../../rules/law.ts";
import type { Theme } from "./colours.ts";

/**
 * For each state of Super from 1 on, its name and its customary colour. History has the first six.
 */
const MARKS = [
  ["live", "#22dd44"],
  ["envelope", "#1828a0"],
  ["marked live", "#ffffff"],
  ["marked dead", "#ee2222"],
  ["live from the start", "#ffe400"],
  ["wall", "#707070"],
  ["marked live, hot pink", "#ff69b4"],
  ["marked dead, purple", "#800080"],
  ["live, light blue", "#00bfff"],
  ["envelope of light blue", "#004080"],
  ["live, turquoise", "#40e0d0"],
  ["envelope of turquoise", "#008040"],
  ["live without an envelope", "#ffffff"],
  ["fading label", "#ff6347"],
  ["live, salmon", "#fa8072"],
  ["label that live cells erase", "#db7093"],
  ["live, orange", "#ffa500"],
  ["cycling label, wheat", "#f5deb3"],
  ["live, cyan", "#00ffff"],
  ["cycling label, silver", "#c0c0c0"],
  ["live, lime", "#c0ff80"],
  ["cycling label, pink", "#ffb6c1"],
  ["live, spring green", "#00ff7f"],
  ["hidden label", "#202020"],
  ["live, rose", "#ff007f"],
];

/** An envelope is to stay behind the cells, so on white it is pale rather than dark. */
const ON_WHITE: Record<string, string | undefined> = {
  "#22dd44": "#128a2e",
  "#1828a0": "#c3d2ff",
  "#004080": "#c0e6f8",
  "#008040": "#c4edd6",
  "#202020": "#e8e8e8",
};
/** Super keeps white for state 13. */
const SUPER_MARKED = "#ffd8ff";
/** Colours that differ by less in each of red, green and blue are hard to tell apart. */
const LEAST_DIFFERENCE = 32;
/** For the states of a rule table that says nothing of them, in turn. */
const DEFAULTS = [
  "#ee2222",
  "#2878ff",
  "#e0a100",
  "#22aa44",
  "#b040d0",
  "#00b0b0",
  "#ff69b4",
  "#a06030",
  "#808080",
];

/** Empty if the state has none. */
export function nameOfState(law: Law, state: number): string {
  return hasMarks(law) ? MARKS[state - 1][0] : ruleTableOf(law)?.names[state] ?? "";
}

export function describeState(law: Law, state: number): string {
  const name = nameOfState(law, state);
  return name ? `state ${state}, ${name}` : `state ${state}`;
}

/** From state 1 on. */
export function coloursOfStates(law: Law, theme: Theme): string[] {
  if (hasMarks(law)) {
    return MARKS.slice(0, law.states - 1).map(([, customary], i) => {
      const colour = law.marks === "Super" && i + 1 === 3 ? SUPER_MARKED : customary;
      return theme === "dark" ? colour : ON_WHITE[colour] ?? visible(colour, theme);
    });
  }
  const chosen = Array.from(
    { length: law.states - 1 },
    (_, i) => ruleTableOf(law)?.colours[i + 1] || DEFAULTS[i % DEFAULTS.length],
  );
  const rgbs = chosen.map(rgbOf);
  // White would turn into black, so where a rule table has both, it goes only half of the way.
  return chosen.map((colour) => {
    const moved = visible(colour, theme);
    if (moved === colour) return colour;
    const movedRgb = rgbOf(moved);
    const clashes = rgbs.some((other) => isLike(other, movedRgb));
    return clashes ? spellColour(blend(rgbOf(colour), movedRgb, 0.5)) : moved;
  });
}

function isLike(a: number[], b: number[]): boolean {
  return a.every((part, i) => Math.abs(part - b[i]) < LEAST_DIFFERENCE);
}

/**
 * A grey that is too like the board is turned to its opposite, and a colour is moved away from it.
 */
function visible(colour: string, theme: Theme): string {
  const rgb = rgbOf(colour);
  const [red, green, blue] = rgb;
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  if (theme === "light" ? brightness < 200 : brightness > 35) return colour;
  const isGrey = Math.max(...rgb) - Math.min(...rgb) < 20;
  const moved = rgb.map((part) =>
    isGrey ? 255 - part : theme === "light" ? 0.75 * part : 60 + 0.75 * part
  );
  return spellColour(moved);
}
