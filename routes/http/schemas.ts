/** What the fields of forms may hold. A refusal names a field as the player knows it. */
import { validator } from "hono/validator";
import * as v from "valibot";
import { SPEEDS } from "../../engine/game/actions/time.ts";
import type { Speed } from "../../engine/game/board.ts";
import { isScreen, type Screen, SCREENS } from "../../engine/game/view/screen.ts";
import { MAX_ZOOM, MIN_ZOOM, type View } from "../../engine/game/view/view.ts";
import { keysOf } from "../../engine/keys.ts";
import { MAX_COORDINATE, MAX_GENERATION } from "../../engine/limits.ts";
import { digits } from "../../engine/numbers.ts";
import { quote } from "../../engine/refusal.ts";

export type Field<T> = v.GenericSchema<unknown, T>;

export function form<const Fields extends v.ObjectEntries>(fields: Fields) {
  const schema = v.object(fields);
  return validator("form", (values) => v.parse(schema, values));
}

/** Where a field is repeated, the first one counts. The validator itself would make a list. */
export function query<const Fields extends v.ObjectEntries>(fields: Fields) {
  const schema = v.object(fields);
  return validator("query", (_, c) => v.parse(schema, c.req.query()));
}

/** Text that `read` makes a value of, or undefined if it is not what is `allowed`. */
export function field<T>(
  label: string,
  allowed: string,
  read: (text: string) => T | undefined,
): Field<T> {
  return v.pipe(
    v.optional(v.string(`${label} must be ${allowed}.`), ""),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const text = dataset.value.trim();
      const value = read(text);
      if (value !== undefined) return value;
      addIssue({
        message: `${label} is ${text ? quote(text) : "missing"}, but must be ${allowed}.`,
      });
      return NEVER;
    }),
  );
}

function wholeIn(text: string, least: number, most: number): number | undefined {
  const value = Number(text) + 0;
  return /^-?\d+$/.test(text) && value >= least && value <= most ? value : undefined;
}

const between = (least: number, most: number) =>
  `a whole number from ${digits(least)} to ${digits(most)}`;

export function whole(label: string, least: number, most: number): Field<number> {
  return field(label, between(least, most), (text) => wholeIn(text, least, most));
}

/** A number that names one of several things, or a word that names more of them. */
export function wholeOr<const Word extends string>(
  label: string,
  word: Word,
): Field<number | Word> {
  return field(label, `its number, or ${word}`, (text) => {
    if (text === word) return word;
    return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  });
}

export function halves(label: string, least: number, most: number): Field<number> {
  const read = (text: string) => /^-?\d+(\.5)?$/.test(text) && +text >= least && +text <= most;
  return field(
    label,
    `a whole or half number from ${least} to ${most}`,
    (text) => read(text) ? +text + 0 : undefined,
  );
}

export function fraction(label: string): Field<number> {
  return field(label, "a number", (text) => text && Math.abs(+text) <= 100 ? +text : undefined);
}

export function choice<const T>(label: string, choices: readonly T[]): Field<T> {
  const find = (text: string) => choices.find((choice) => `${choice}` === text);
  return field(label, `one of: ${choices.join(", ")}`, find);
}

/** Taken as it comes, and empty if it is missing. */
export const anyText = v.optional(v.string(), "");

/** How many of the patterns that a search finds are on earlier pages. */
export const skipped = v.optional(whole("The start of the page", 0, 1e6), "0");

export function flag(label: string): Field<boolean> {
  return choice(label, [true, false]);
}

export function point(reach = MAX_COORDINATE): { x: Field<number>; y: Field<number> } {
  return { x: whole("The column", -reach, reach), y: whole("The row", -reach, reach) };
}

/** Two numbers with a comma between them. */
export function pair(x: Field<number>, y: Field<number>): Field<[number, number]> {
  const read = (text: string): [number, number] => {
    const [first, second] = text.split(",");
    return [v.parse(x, first), v.parse(y, second)];
  };
  return v.pipe(v.string(), v.transform(read));
}

/** Far out, the table reaches beyond the plane. */
export const corner = point(1e17);
export const zoom = halves("The zoom", MIN_ZOOM, MAX_ZOOM);

/** The top-left cell and the zoom, as in `-9,-7,0.5`. */
export const view: Field<View> = v.pipe(
  v.string(),
  v.transform((text) => {
    const [x, y, level] = text.split(",");
    return { x: v.parse(corner.x, x), y: v.parse(corner.y, y), zoom: v.parse(zoom, level) };
  }),
);

export const speed: Field<Speed> = choice("The speed", SPEEDS);

export const screen: Field<Screen> = field(
  "The screen",
  `a size such as 1050x710@1, or one of: ${keysOf(SCREENS).join(", ")}`,
  (text) => isScreen(text) ? text : undefined,
);

/** Also 1,000, 2.5e3 and 2^20. */
function generationIn(text: string): number | undefined {
  const [, base, exponent] = /^(\d+)\s*\^\s*(\d{1,2})$/.exec(text) ?? [];
  const plain = base
    ? `${BigInt(base.slice(0, 20)) ** BigInt(exponent)}`
    : /^\d+(\.\d+)?e\+?\d+$/i.test(text)
    ? `${Number(text)}`
    : text.replace(/(?<=\d)[,_\s](?=\d{3}(\D|$))/g, "");
  return wholeIn(plain, 0, MAX_GENERATION);
}

export const generation: Field<number> = field(
  "The generation",
  between(0, MAX_GENERATION),
  generationIn,
);

/** A generation, or with a sign a distance. A `+` that was not escaped is a space, and no sign. */
export const destination: Field<{ generations: number; isRelative: boolean }> = field(
  "The generation",
  `${between(0, MAX_GENERATION)}, or a distance such as +120 or -30`,
  (text) => {
    const sign = /^[-+−–]/.exec(text)?.[0] ?? "";
    const count = generationIn(text.slice(sign.length).trim());
    if (count === undefined) return undefined;
    return { generations: sign && sign !== "+" ? -count : count, isRelative: sign !== "" };
  },
);

export const cells: Field<[number, number][]> = field(
  "The stroke",
  `pairs such as 1,2 1,3 of whole numbers up to ${digits(MAX_COORDINATE)}`,
  (text) => {
    const pairs: [number, number][] = [];
    for (const pair of text.split(" ")) {
      const numbers = pair.split(",").map((one) => wholeIn(one, -MAX_COORDINATE, MAX_COORDINATE));
      const [x, y] = numbers;
      if (numbers.length > 2 || x === undefined || y === undefined) return undefined;
      pairs.push([x, y]);
    }
    return pairs;
  },
);

export const once: Field<string> = field(
  "The action's id",
  "16 to 32 hex digits",
  (text) => /^[0-9a-f]{16,32}$/i.test(text) ? text.toLowerCase() : undefined,
);

export const use = v.exactOptional(choice("The use of the pattern", ["board", "tool"]));

/** Asks for the view and speed that go with a pattern. */
export const settings = v.exactOptional(choice("The source of the settings", ["pattern"]));

/** For a field that the player may leave empty. */
export function orBlank<T>(field: Field<T>) {
  const blank = v.pipe(v.literal(""), v.transform(() => undefined));
  return v.optional(v.lazy((text): Field<T | undefined> => text === "" ? blank : field));
}

export const boardId: Field<string> = field(
  "The board",
  "the 24 hex digits of its address",
  (text) => /^[0-9a-f]{24}$/.test(text) ? text : undefined,
);

/** A player's own words. What could turn the text around it, or break its line, becomes a space. */
export function words(label: string, most: number): Field<string> {
  return limitedText(label, most, oneLine);
}

/** Like `words`, but the line breaks stay. */
export function lines(label: string, most: number): Field<string> {
  return limitedText(label, most, (text) => text.split(/\r\n?|\n/).map(oneLine).join("\n").trim());
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

function limitedText(label: string, most: number, tidy: (text: string) => string): Field<string> {
  return field(label, `at most ${digits(most)} characters long`, (text) => {
    const plain = tidy(text);
    return plain.length <= 2 * most && [...plain].length <= most ? plain.toWellFormed() : undefined;
  });
}
