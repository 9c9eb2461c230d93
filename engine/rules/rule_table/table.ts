/** `@TABLE`: three settings, then variables and transitions. The first transition to fit counts. */
import { quote } from "../../refusal.ts";
import { checkTimeLimit } from "../../time_limit.ts";
import { MAX_STATES } from "../law.ts";
import { Matcher } from "./matcher.ts";
import { type Compiled, type Line, numberOn, refusalOf, type Section } from "./sections.ts";
import { TABLE_NEIGHBOURHOODS } from "./symmetries.ts";
import { ALONE, Variables } from "./variables.ts";

const SETTING = /^(n_states|neighborhood|symmetries)\s*:\s*(.*)/i;

function readSettings({ heading, lines }: Section) {
  const settings = lines.filter(({ text }) => SETTING.test(text));
  const setting = (name: string): Line => {
    const [line, ...again] = settings.filter(({ text }) => text.toLowerCase().startsWith(name));
    if (!line) throw refusalOf(heading, `the table does not say its ${name}`);
    const other = name !== "symmetries" && again.find((one) => valueOf(one) !== valueOf(line));
    if (other) throw refusalOf(other, `${name} is set a second time`);
    return again.at(-1) ?? line;
  };
  const choice = <T>(name: string, choices: ReadonlyMap<string, T>): T => {
    const line = setting(name);
    const chosen = choices.get(valueOf(line));
    if (chosen) return chosen;
    const allowed = [...choices.keys()].join(", ");
    throw refusalOf(line, `${name} is ${quote(valueOf(line))}, but must be one of ${allowed}`);
  };
  const line = setting("n_states");
  const neighbourhood = choice("neighborhood", TABLE_NEIGHBOURHOODS);
  return {
    states: numberOn(line, "n_states", valueOf(line), 2, MAX_STATES),
    neighbourhood,
    // As in Golly, the last of several counts, for the transitions above it too.
    symmetry: choice("symmetries", neighbourhood.symmetries),
  };
}

function valueOf({ text }: Line): string {
  return text.replace(SETTING, "$2");
}

export function compileTable(section: Section): Compiled {
  const { states, neighbourhood: { id, places }, symmetry } = readSettings(section);
  const matcher = new Matcher(states, places);
  const variables = new Variables(states);
  for (const line of section.lines.filter(({ text }) => !SETTING.test(text))) {
    checkTimeLimit();
    const statesOf = (token: string) => variables.statesOf(line, token);
    if (/^var\s/i.test(line.text)) {
      const [, name, ...members] = line.text.split(/[\s={},]+/).filter(Boolean);
      if (members.length === 0) throw refusalOf(line, "a variable is written as var a={0,1,2}");
      variables.define(line, name, members);
      continue;
    }
    const isCompact = states <= 10 && variables.isEmpty && !line.text.includes(",");
    const tokens = isCompact
      ? [...line.text.replace(/\s/g, "")]
      : line.text.split(/[\s,]+/).filter(Boolean);
    if (tokens.length <= places.length) {
      throw refusalOf(
        line,
        `a transition has ${places.length + 1} entries here, and this has ${tokens.length}`,
      );
    }
    // Like Golly, this passes over whatever follows the output.
    for (const entries of bindings(tokens.slice(0, places.length + 1), statesOf)) {
      const [cell, ...neighbours] = entries.slice(0, -1);
      const outputs = entries[places.length];
      if (outputs.length > 1) {
        const output = quote(tokens[places.length]);
        throw refusalOf(
          line,
          `the output ${output} must be a state, or a variable among the inputs`,
        );
      }
      // Neighbours with the same states get the same number.
      for (const order of symmetry(neighbours.map((states) => neighbours.indexOf(states)))) {
        matcher.add([cell, ...order.map((i) => neighbours[i])], outputs[0]);
      }
    }
  }
  return { states, neighbourhood: id, transition: matcher.finish() };
}

/**
 * Spells out a transition's variables. One that occurs twice is bound: it has the same state in
 * both places, and takes each of its states in turn. As in Golly, the first by name turns fastest.
 */
function* bindings(
  tokens: string[],
  statesOf: (token: string) => readonly number[],
): Generator<(readonly number[])[]> {
  const entries = tokens.map(statesOf);
  const bound = [...new Set(tokens.filter((token, i) => tokens.indexOf(token) < i))].sort();
  function* bind(count: number): Generator<(readonly number[])[]> {
    if (count === 0) return yield entries;
    const name = bound[count - 1];
    for (const state of statesOf(name)) {
      for (const [i, token] of tokens.entries()) if (token === name) entries[i] = ALONE[state];
      yield* bind(count - 1);
    }
  }
  yield* bind(bound.length);
}
