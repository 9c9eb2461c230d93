/** What Golly needs of a file, and the files that it gets wrong however they are written. */
import { widthOf } from "../cells/geometry.ts";
import { MAX_LISTED_CELLS } from "../limits.ts";
import { digits } from "../numbers.ts";
import { alternates, hasB0, hasLookup } from "../rules/law.ts";
import { withoutMarks } from "../rules/marks.ts";
import { LIFE, type Rule, spellRule } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";
import type { Format } from "./write.ts";

/** Golly breaks a line after so many characters, and takes what follows for the next row. */
const LONGEST_LINE = 20_000;
const MAX_RLE_COORDINATE = 2 ** 31 - 1;

interface Fault {
  readonly formats: readonly Format[];
  readonly applies: (world: World) => boolean;
  readonly text: string;
}

const FAULTS: readonly Fault[] = [
  {
    formats: ["plaintext"],
    applies: ({ universe }) => widthOf(universe.bounds) >= LONGEST_LINE,
    text: `Golly breaks up plaintext rows of ${digits(LONGEST_LINE)} cells or more.`,
  },
  {
    formats: ["plaintext"],
    applies: ({ rule }) => spellRule(rule) !== spellRule(LIFE),
    text: "Golly runs plaintext as Life without edges, from generation 0.",
  },
  {
    formats: ["rle"],
    applies: ({ universe }) =>
      Object.values(universe.bounds).some((side) => Math.abs(side) > MAX_RLE_COORDINATE),
    text: `Golly misplaces cells of RLE beyond ${digits(MAX_RLE_COORDINATE)} either way.`,
  },
  {
    formats: ["macrocell"],
    applies: ({ rule }) => alternates(rule),
    text: "Golly opens no macrocell under a rule that makes empty space flash.",
  },
  {
    formats: ["rle", "macrocell"],
    applies: ({ rule }) => hasLookup(rule) && /[omp].*H$/.test(withoutMarks(rule).name),
    text: "Golly needs a rule table for the letters of a hexagonal rule.",
  },
  {
    formats: ["rle", "macrocell"],
    applies: ({ rule }) => hasB0(rule) && isGenerations(forGolly(withoutMarks(rule))),
    text: "Golly takes no number of states after a MAP rule that has B0.",
  },
];

/** Says how Golly would misread this export, or null if it would not. It is quick for any world. */
export function warningOf(world: World, format: Format): string | null {
  const faultsOf = (format: Format) =>
    FAULTS.filter(({ formats, applies }) => formats.includes(format) && applies(world));
  const faults = faultsOf(format).map(({ text }) => text);
  if (faults.length === 0) return null;
  const works = [
    world.universe.population <= MAX_LISTED_CELLS && faultsOf("rle").length === 0 && "RLE",
    faultsOf("macrocell").length === 0 && "macrocell",
  ].filter(Boolean);
  const advice = works.length ? `Use ${works.join(" or ")}.` : "No format avoids every such fault.";
  return [...faults, advice].join(" ");
}

/** Golly goes by the spelling, so 23/3/2 is a Generations rule although it has two states. */
export function isGenerations(rule: Rule): boolean {
  return rule.states > 2 || !hasLookup(rule) || /\/2[HV]?$/.test(rule.name);
}

/** Golly has no B0 under Generations, but runs 23/03/2 when it is spelt B03/S23. */
export function forGolly(rule: Rule): Rule {
  return { ...rule, name: rule.name.replace(/^(?!MAP)(.*)\/(0.*)\/2([HV]?)$/, "B$2/S$1$3") };
}
