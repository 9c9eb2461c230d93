/**
 * Langton's ant, as a rule table. On an empty cell the ant turns right, and on a painted one it
 * turns left. It then changes the cell to the other kind, and steps forward.
 */
import { fromCells } from "../cells/builder.ts";
import { boxAround } from "../cells/geometry.ts";
import { parseRule } from "../rules/rule.ts";
import { readRuleFile } from "../rules/rule_table/rule_file.ts";
import type { Wonder } from "./wonder.ts";

const [EMPTY, PAINTED] = [0, 1];
/** Clockwise, which is also the order of a cell's neighbours in a rule table. */
const HEADINGS = ["north", "east", "south", "west"];

/** States 2 to 9 are the ant: on each kind of cell, with each heading. */
const ANTS = [EMPTY, PAINTED].flatMap((ground) =>
  HEADINGS.map((_, heading) => ({ ground, heading, state: antState(ground, heading) }))
);

export const ANT: Wonder = {
  id: "langtons-ant",
  name: "Langton's ant",
  description: "The ant turns right on an empty cell and left on a painted one, and swaps the " +
    "two as it leaves. After 10,000 steps of scribbling it suddenly builds a highway, for ever.",
  view: boxAround([0, 0], 70, 60),
  speed: 500,
  follows: true,
  picturedAt: 11_500,
  build: () => ({
    universe: fromCells([[0, 0, antState(EMPTY, HEADINGS.indexOf("north"))]]),
    rule: parseRule("LangtonsAnt", [readRuleFile(ruleFile())]),
  }),
};

function antState(ground: number, heading: number): number {
  return 2 + HEADINGS.length * ground + heading;
}

/** A transition lists a cell, its four neighbours, and what the cell becomes. */
function transitions(): string[] {
  const anyNeighbours = HEADINGS;
  return ANTS.flatMap(({ ground, heading, state }) => {
    const turned = (heading + (ground === EMPTY ? 1 : 3)) % 4;
    // An ant that walks north arrives from the south.
    const withAntBehind = anyNeighbours.with((turned + 2) % 4, `${state}`);
    const leaving = [state, ...anyNeighbours, ground === EMPTY ? PAINTED : EMPTY];
    const arriving = [EMPTY, PAINTED].map((cell) => [
      cell,
      ...withAntBehind,
      antState(cell, turned),
    ]);
    return [leaving, ...arriving].map((transition) => transition.join());
  });
}

function ruleFile(): string {
  const states = [EMPTY, PAINTED, ...ANTS.map(({ state }) => state)];
  return [
    "@RULE LangtonsAnt",
    "@TABLE",
    `n_states:${states.length}`,
    "neighborhood:vonNeumann",
    "symmetries:none",
    ...HEADINGS.map((neighbour) => `var ${neighbour}={${states}}`),
    ...transitions(),
    "@COLORS",
    `${PAINTED} 20 149 123`,
    ...ANTS.map(({ state }) => `${state} 235 70 50`),
    "@NAMES",
    `${EMPTY} empty`,
    `${PAINTED} painted`,
    ...ANTS.map(({ state, ground, heading }) =>
      `${state} ant facing ${HEADINGS[heading]}${ground === PAINTED ? " on paint" : ""}`
    ),
    "",
  ].join("\n");
}
