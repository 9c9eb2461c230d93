/** Converts between `#rrggbb` and a list of red, green and blue, each from 0 to 255. */

export function rgbOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

export function spellColour(rgb: readonly number[]): string {
  const spell = (part: number) => Math.round(Math.min(part, 255)).toString(16).padStart(2, "0");
  return `#${rgb.map(spell).join("")}`;
}
