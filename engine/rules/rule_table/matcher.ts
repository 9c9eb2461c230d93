/**
 * Finds the first transition that fits a block. Transitions are kept 32 to a page. For each input
 * and each state, a page has a word with a bit for every transition that allows that state there.
 * So a few ANDs try 32 transitions at once.
 */
import { lowestBit } from "../../cells/bits.ts";
import { MAX_RULE_TABLE } from "../../limits.ts";
import { digits } from "../../numbers.ts";
import { TooLarge } from "../../refusal.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import type { Transition } from "../law.ts";

const PAGE = 32;

export class Matcher {
  readonly #states: number;
  readonly #places: readonly number[];
  /** Each page is `#words` words of bits, and then the outputs of its 32 transitions. */
  readonly #pages: Int32Array[] = [];
  readonly #words: number;
  #count = 0;
  #entries = 0;

  constructor(states: number, places: readonly number[]) {
    this.#states = states;
    this.#places = places;
    this.#words = states * places.length;
  }

  /** Adds a transition. `inputs` lists, for the cell and each neighbour, the states that fit. */
  add(inputs: readonly (readonly number[])[], output: number): void {
    const bit = this.#count++ % PAGE;
    if (bit === 0) this.#addPage();
    const page = this.#pages[this.#pages.length - 1];
    for (const [i, states] of inputs.entries()) {
      for (const state of states) page[i * this.#states + state] |= 1 << bit;
      this.#entries += states.length;
    }
    page[this.#words + bit] = output;
  }

  /** A cell that no transition fits stays as it is. */
  finish(): Transition {
    const states = this.#states;
    const places = this.#places;
    const words = this.#words;
    const pagesFor = Array.from(
      { length: states },
      (_, state) => this.#pages.filter((page) => page[state]),
    );
    return (block) => {
      const state = block[places[0]];
      for (const page of pagesFor[state]) {
        let fitting = page[state];
        for (let i = 1; fitting && i < places.length; i++) {
          fitting &= page[i * states + block[places[i]]];
        }
        if (fitting) return page[words + lowestBit(fitting)];
      }
      return state;
    };
  }

  #addPage(): void {
    checkTimeLimit();
    const { transitions, entries, bytes } = MAX_RULE_TABLE;
    const isTooMany = this.#count > transitions || this.#entries > entries ||
      4 * this.#words * this.#pages.length > bytes;
    if (isTooMany) {
      throw new TooLarge(
        "With its variables and symmetries spelt out, this table is too large to run. " +
          `One may have ${digits(transitions)} transitions, and fewer if it has many states.`,
      );
    }
    this.#pages.push(new Int32Array(this.#words + PAGE));
  }
}
