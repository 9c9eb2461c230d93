/** What Golly needs of a file, and the files that it gets wrong however they are written. */
import { widthOf } from "../cells/geometry.ts";
import { digits } from "../numbers.ts";
import { spellMap } from "../rules/encoded.ts";
import { alternates, type BlockLaw, hasB0, hasLookup, hasMarks } from "../rules/law.ts";
import { withMarks, withoutMarks } from "../rules/marks.ts";
import { LIFE, type Rule, spellRule } from "../rules/rule.ts";
import type { World } from "../rules/world.ts";
import { isGollysOwn, ruleTableForGolly } from "./golly_rule_table.ts";
import type { Format } from "./write.ts";

/** Golly breaks a line after so many characters, and takes what follows for the next row. */
const LONGEST_LINE = 20_000;
const MAX_RLE_COORDINATE = 2 ** 31 - 1;
/** More cells are seldom within the limits of RLE, so it is not advised for them. */
const USUAL_RLE_CELLS = 10_000_000;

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
    applies: ({ rule }) => rule.kind === "range",
    text: "Golly opens no macrocell under Larger than Life.",
  },
  {
    formats: ["macrocell"],
    applies: ({ rule }) => alternates(rule),
    text: "Golly opens no macrocell under a rule that makes empty space flash.",
  },
  {
    formats: ["macrocell"],
    applies: ({ rule }) => rule.kind === "ruleTable" && !isGollysOwn(rule.ruleTable),
    text: "Golly reads no rule table from macrocell, and so needs to have this one already.",
  },
];

/** Says how Golly would misread this export, or null if it would not. It is quick for any world. */
export function warningOf(world: World, format: Format): string | null {
  const faultsOf = (format: Format) =>
    FAULTS.filter(({ formats, applies }) => formats.includes(format) && applies(world));
  const faults = faultsOf(format).map(({ text }) => text);
  if (faults.length === 0) return null;
  const works = [
    world.universe.population <= USUAL_RLE_CELLS && faultsOf("rle").length === 0 && "RLE",
    faultsOf("macrocell").length === 0 && "macrocell",
  ].filter(Boolean);
  const advice = works.length ? `Use ${works.join(" or ")}.` : "No format avoids every such fault.";
  return [...faults, advice].join(" ");
}

/** Golly goes by the spelling, so 23/3/2 is a Generations rule although it has two states. */
export function isGenerations(rule: Rule): boolean {
  return rule.states > 2 || !hasLookup(rule) || /\/2[HV]?$/.test(rule.name);
}

/** The same rule, under a name by which Golly runs it rightly. */
export function forGolly(rule: Rule, format: Format): Rule {
  if (format === "plaintext" || rule.kind === "range") return rule;
  if (rule.kind === "ruleTable") {
    const ruleTable = ruleTableForGolly(rule.ruleTable, format);
    return { ...rule, name: ruleTable.name, ruleTable };
  }
  const plain = withoutMarks(rule) as Rule & BlockLaw;
  const respelt = { ...plain, name: nameForGolly(plain, hasMarks(rule)) };
  return hasMarks(rule) ? withMarks(respelt, rule.marks) : respelt;
}

function nameForGolly(law: BlockLaw, isMarked: boolean): string {
  const { name } = law;
  const isMap = name.startsWith("MAP");
  // Golly has no letters on hexagons, and no marks for Wolfram's rules.
  if (!isMap && /[omp]/.test(name) || isMarked && name.startsWith("W")) {
    return spellMap(law, isMarked);
  }
  // It takes 23/3/2 for a Generations rule, which can have neither marks nor B0.
  if (law.states > 2 || !isMarked && !hasB0(law)) return name;
  return isMap ? spellMap(law, isMarked) : name.replace(/^(.*)\/(.*)\/2([HV]?)$/, "B$2/S$1$3");
}
