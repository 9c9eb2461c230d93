/** Converts cells from one law to another, under which their states may mean other things. */
import { union } from "../cells/combine.ts";
import { cellsInState, oddCells, statesBelow } from "../cells/states.ts";
import type { Universe } from "../cells/universe.ts";
import { hasDyingStates, hasMarks, type Law } from "./law.ts";

/** Whether every state stays as it is. */
export function keepsStates(from: Law, to: Law): boolean {
  // A rule table's states mean nothing fixed, so they can stand for dying cells too.
  const canMeanTheSame = isSameKind(from, to) || hasDyingStates(from) && to.kind === "ruleTable";
  return from.states === 2 || canMeanTheSame && from.states <= to.states;
}

function isSameKind(a: Law, b: Law): boolean {
  return a.kind === b.kind || hasDyingStates(a) && hasDyingStates(b);
}

/** Live cells stay live. Other states stay where they can mean the same. */
export function converted(cells: Universe, from: Law, to: Law): Universe {
  if (keepsStates(from, to)) return cells;
  if (hasMarks(from)) {
    return hasMarks(to) ? union(oddCells(cells), statesBelow(cells, to.states)) : oddCells(cells);
  }
  return isSameKind(from, to) || to.kind === "ruleTable"
    ? statesBelow(cells, to.states)
    : cellsInState(cells, 1);
}
