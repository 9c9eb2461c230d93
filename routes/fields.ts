import type { Point } from "../engine/cells/geometry.ts";
import { MAX_COORDINATE } from "../engine/limits.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { digits } from "../engine/numbers.ts";

/** The fields of a form or a query. Each reader refuses a bad value and says what is allowed. */
export class Fields {
  #values: Record<string, unknown>;

  constructor(values: Record<string, unknown>) {
    this.#values = values;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.#values, name);
  }

  text(name: string): string {
    const value = this.#values[name];
    if (typeof value === "string") return value.trim();
    throw new Refusal(`The field “${name}” is missing.`);
  }

  integer(name: string, least: number, most: number): number {
    return toInteger(`The field “${name}”`, this.text(name), least, most);
  }

  choice<T extends string | number>(name: string, choices: readonly T[]): T {
    const text = this.text(name), choice = choices.find((choice) => `${choice}` === text);
    if (choice !== undefined) return choice;
    throw new Refusal(
      `The field “${name}” is ${quote(text)}, but must be one of: ${choices.join(", ")}.`,
    );
  }

  flag(name: string): boolean {
    return this.choice(name, ["true", "false"]) === "true";
  }

  /** The fields `x` and `y`. */
  point(reach = MAX_COORDINATE): Point {
    return [this.integer("x", -reach, reach), this.integer("y", -reach, reach)];
  }

  /** A list such as `1,2 1,3`. */
  points(name: string): Point[] {
    const coordinate = (text: string) =>
      toInteger(`A coordinate in “${name}”`, text, -MAX_COORDINATE, MAX_COORDINATE);
    return this.text(name).split(" ").map((pair) => {
      const [x, ...y] = pair.split(",");
      return [coordinate(x), coordinate(y.join())];
    });
  }
}

function toInteger(what: string, text: string, least: number, most: number): number {
  const value = Number(text) + 0;
  if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Refusal(
    `${what} is ${quote(text)}, but must be a whole number ` +
      `from ${digits(least)} to ${digits(most)}.`,
  );
}
