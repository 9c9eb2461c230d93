import { parseTopology, spellTopology, type Topology, UNBOUNDED } from "./topology.ts";
import { quote, Refusal } from "../refusal.ts";

/** Bit n of `birth` or `survival` says that n live neighbours make or keep a cell alive. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
  readonly topology: Topology;
}

export const NAMED_RULES: Readonly<Record<string, string>> = {
  "Life": "B3/S23",
  "HighLife": "B36/S23",
  "Day & Night": "B3678/S34678",
  "Seeds": "B2/S",
  "Life without Death": "B3/S012345678",
  "Maze": "B3/S12345",
  "2x2": "B36/S125",
  "Morley": "B368/S245",
  "Diamoeba": "B35678/S5678",
  "Replicator": "B1357/S1357",
};

const nameKey = (name: string) => name.toLowerCase().replace(/[\s'’_]|&|and/g, "");

const SPELLINGS = new Map(
  Object.entries({
    ...NAMED_RULES,
    "LifeHistory": "B3/S23",
    "Conway's Life": "B3/S23",
    "Conway": "B3/S23",
  }).map(([name, counts]) => [nameKey(name), counts]),
);

const COUNTS = [
  /^b(?<birth>[0-8]*)(?:[/_]?s(?<survival>[0-8]*)|\/)?$/i,
  /^s(?<survival>[0-8]*)[/_]?b(?<birth>[0-8]*)$/i,
  /^b(?<birth>[0-8]*)\/(?<survival>[0-8]+)$/i,
  /^s?(?<survival>[0-8]*)\/b?(?<birth>[0-8]*)$/i,
];

const UNSUPPORTED: [RegExp, string][] = [
  [/^[bs]?\d*\/[bs]?\d*\/[cg]?\d+|^g\d+\/?b|^b\d*s\d*[cg]\d/i, "a multi-state (Generations) rule"],
  [/^r\d+,/i, "a Larger than Life rule"],
  [/^[bs\d/][-\dbs/omp]*h$/i, "a hexagonal rule"],
  [/^[bs\d/]+v$/i, "a von Neumann rule"],
  [/^[bs\d/]+l[evio]?$/i, "a triangular rule"],
  [/^w\d+$/i, "a one-dimensional (Wolfram) rule"],
  [
    /^tlife$|^map|^[bs]?\/?[bs]?\d[\dbs/]*[-aceijknqrtwyz][-\dbs/aceijknqrtwyz]*$/i,
    "non-totalistic",
  ],
  [/history|super|wireworld|brain|starwars|langton|jvn/i, "a multi-state rule"],
];

export const LIFE: Rule = parseRule("Life");

/** Reads a rule in any usual spelling: B36/S23, b36s23, S23/B36, 23/36, HighLife, B3/S23:T75,50. */
export function parseRule(text: string): Rule {
  const [, name, topology] = /^([^:]*)(?::(.*))?$/.exec(text.replace(/\s/g, ""))!;
  const spelling = SPELLINGS.get(nameKey(name)) ?? name;
  const counts = COUNTS.map((form) => form.exec(spelling)?.groups).find(Boolean);
  if (!counts || !/\d/.test(spelling) && !/^b\/?s$/i.test(spelling)) {
    const kind = UNSUPPORTED.find(([form]) => form.test(name))?.[1];
    throw new Refusal(
      `The rule ${quote(name)} is ${kind ? `${kind}, which is not supported` : "not known"}. ` +
        "Use a two-state rule such as B36/S23, with neighbour counts from 0 to 8.",
    );
  }
  const birth = toBits(counts.birth);
  if (birth & 1) {
    throw new Refusal(
      `The rule ${quote(name)} has B0 (birth without neighbours), which is not supported.`,
    );
  }
  return {
    birth,
    survival: toBits(counts.survival),
    topology: topology ? parseTopology(topology) : UNBOUNDED,
  };
}

export function isLifeHistory(text: string): boolean {
  return nameKey(text.split(":")[0]) === "lifehistory";
}

function toBits(counts = ""): number {
  return [...counts].reduce((bits, count) => bits | 1 << Number(count), 0);
}

/** The rule without its topology, such as B3/S23. */
export function spellCounts({ birth, survival }: Rule): string {
  const counts = (bits: number) => [..."012345678"].filter((_, n) => bits & 1 << n).join("");
  return `B${counts(birth)}/S${counts(survival)}`;
}

/** The rule as Golly spells it. */
export function spellRule(rule: Rule): string {
  return spellCounts(rule) + spellTopology(rule.topology);
}
