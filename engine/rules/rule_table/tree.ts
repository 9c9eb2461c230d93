/**
 * `@TREE`: three settings, then a node on each line, with its level and a child for each state. A
 * cell of the block chooses the child at each level. The children at level 1 are the next states.
 */
import { checkTimeLimit } from "../../time_limit.ts";
import { MAX_STATES, type Transition } from "../law.ts";
import { type Compiled, type Line, numberOn, refusalOf, type Section } from "./sections.ts";
import { TREE_PLACES } from "./symmetries.ts";

const SETTING = /^(num_states|num_neighbors|num_nodes)\s*=\s*(.*)/;
const MAX_NODES = 1e8;

function readSettings({ heading, lines }: Section) {
  const setting = (name: string, least: number, most: number): [Line, number] => {
    const line = lines.find(({ text }) => SETTING.exec(text)?.[1] === name);
    if (!line) throw refusalOf(heading, `the tree does not say its ${name}`);
    return [line, numberOn(line, name, line.text.replace(SETTING, "$2"), least, most)];
  };
  const [, states] = setting("num_states", 2, MAX_STATES);
  const [line, neighbours] = setting("num_neighbors", 4, 8);
  if (!TREE_PLACES[neighbours]) throw refusalOf(line, "num_neighbors must be 4 or 8");
  return { states, neighbours, nodes: setting("num_nodes", 1, MAX_NODES)[1] };
}

export function compileTree(section: Section): Compiled {
  const { states, neighbours, nodes } = readSettings(section);
  const places = TREE_PLACES[neighbours];
  const lines = section.lines.filter(({ text }) => !SETTING.test(text));
  const levels: number[] = [];
  const children: number[] = [];
  for (const line of lines) {
    checkTimeLimit();
    const [first, ...rest] = line.text.split(/\s+/);
    const level = numberOn(line, "the level", first, 1, places.length);
    if (rest.length !== states) {
      throw refusalOf(line, `a node has ${states} children here, and this has ${rest.length}`);
    }
    const what = level > 1 ? "a child" : "a state";
    for (const text of rest) {
      const child = numberOn(line, what, text, 0, (level > 1 ? nodes : states) - 1);
      if (level > 1 && levels[child] !== level - 1) {
        throw refusalOf(line, `the child ${child} is not an earlier node of level ${level - 1}`);
      }
      children.push(child);
    }
    levels.push(level);
  }
  const last = lines.at(-1) ?? section.heading;
  if (lines.length !== nodes) {
    throw refusalOf(last, `the tree ends after ${lines.length} of its ${nodes} nodes`);
  }
  if (levels.at(-1) !== places.length) {
    throw refusalOf(last, `the last node must have the level ${places.length}`);
  }

  const packed = Int32Array.from(children);
  const transition: Transition = (block) => {
    let node = nodes - 1;
    for (const place of places) node = packed[node * states + block[place]];
    return node;
  };
  return { states, neighbourhood: neighbours === 4 ? "vonNeumann" : "moore", transition };
}
