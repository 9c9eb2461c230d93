/** Converts between `#rrggbb` and a list of red, green and blue, each from 0 to 255. */

export function rgbOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

export function spellColour(rgb: readonly number[]): string {
  const spell = (part: number) => Math.round(Math.min(part, 255)).toString(16).padStart(2, "0");
  return `#${rgb.map(spell).join("")}`;
}

/** The colour that lies a share, from 0 to 1, of the way from one colour to another. */
export function blend(from: readonly number[], to: readonly number[], share: number): number[] {
  return from.map((part, i) => Math.round(part + share * (to[i] - part)));
}
