/** The states that the entries of a transition stand for. Equal lists of states are one array. */
import { MAX_RULE_TABLE } from "../../limits.ts";
import { digits } from "../../numbers.ts";
import { quote, TooLarge } from "../../refusal.ts";
import { MAX_STATES } from "../law.ts";
import { type Line, numberOn, refusalOf } from "./sections.ts";

type States = readonly number[];

/** For each state, a list of just that state: [0], [1], [2] and so on. */
export const ALONE: readonly States[] = Array.from({ length: MAX_STATES }, (_, state) => [state]);

export class Variables {
  readonly #states: number;
  readonly #byName = new Map<string, States>();
  readonly #bySpelling = new Map(ALONE.map((list) => [list.join(), list]));
  #members = 0;

  constructor(states: number) {
    this.#states = states;
  }

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  /** `members` are states and earlier variables. */
  define(line: Line, name: string, members: string[]): void {
    const lists = [...new Set(members)].map((member) => this.statesOf(line, member));
    for (const { length } of lists) this.#members += length;
    if (this.#members > MAX_RULE_TABLE.members) {
      throw new TooLarge(
        `The variables of a table may have ${digits(MAX_RULE_TABLE.members)} states between them.`,
      );
    }
    const states = [...new Set(lists.flat())];
    const spelling = states.join();
    const list = this.#bySpelling.get(spelling) ?? states;
    this.#bySpelling.set(spelling, list);
    this.#byName.set(name, list);
  }

  statesOf(line: Line, token: string): States {
    const variable = this.#byName.get(token);
    if (variable) return variable;
    if (/^\d/.test(token)) return ALONE[numberOn(line, "a state", token, 0, this.#states - 1)];
    throw refusalOf(line, `${quote(token)} is neither a state nor a variable from above`);
  }
}
