/** The colours of the board, for the page and for pictures. */
import type { Law } from "../../rules/law.ts";
import type { Look } from "../viewer.ts";

export type Theme = "light" | "dark";

/** Each is `#rrggbb`. A cell is `born` when it appears, `young` a frame later, and then `live`. */
export interface Colours {
  readonly dead: string;
  readonly born: string;
  readonly young: string;
  readonly live: string;
}

const WHITE = "#ffffff";
const NIGHT = "#090d0f";

export const SCHEME_COLOURS: Record<Look["scheme"], Record<Theme, Colours>> = {
  meadow: {
    light: { dead: WHITE, born: "#4aa520", young: "#128a62", live: "#0b514d" },
    dark: { dead: NIGHT, born: "#dcff80", young: "#6df0a8", live: "#24bba4" },
  },
  ember: {
    light: { dead: WHITE, born: "#ec6a06", young: "#c8320e", live: "#6b1d2f" },
    dark: { dead: NIGHT, born: "#ffe9a3", young: "#ffa94d", live: "#f0634a" },
  },
  ocean: {
    light: { dead: WHITE, born: "#0f9bd7", young: "#1c64c8", live: "#232f7f" },
    dark: { dead: NIGHT, born: "#d0f8fc", young: "#66d9e8", live: "#5a94f5" },
  },
  plain: {
    light: withoutAges(WHITE, "#111111"),
    dark: withoutAges(NIGHT, WHITE),
  },
};

/** A dying cell goes from warm to cool as it fades. The last digits, if any, are its opacity. */
export const DYING_COLOURS = [
  "#e0a100",
  "#ee8419",
  "#ec6438e6",
  "#de4a60cc",
  "#be44a0b3",
  "#9450cc99",
  "#6a62d980",
  "#5078d959",
];

/** Which of those a state has, counted from 1. It is 0 for a live cell. */
export function fadeOf({ states }: Law, state: number): number {
  return Math.ceil(DYING_COLOURS.length * (state - 1) / (states - 1));
}

export const TRAIL_COLOURS: Record<Theme, Colours> = {
  light: withoutAges(WHITE, "#efd9c7"),
  dark: withoutAges(NIGHT, "#3f321e"),
};

/** For a picture that may end up on paper. */
export const PRINT_COLOURS = withoutAges(WHITE, "#0d5c4e");

export function themeOf({ dead }: Colours): Theme {
  return dead === WHITE ? "light" : "dark";
}

function withoutAges(dead: string, live: string): Colours {
  return { dead, born: live, young: live, live };
}
