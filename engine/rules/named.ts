/** The rules that the Rules tab offers, each with a start that shows it off: RLE, or a soup. */
import { type Law, ruleTableOf } from "./law.ts";

export interface NamedRule {
  readonly name: string;
  /** The rule as Golly spells it, which is also the name of its law. */
  readonly spelling: string;
  readonly character: string;
  readonly show: string | { readonly side: number; readonly density: number };
}

export const NAMED_RULES: readonly NamedRule[] = [
  {
    name: "Life",
    spelling: "B3/S23",
    character: "Conway's own: chaos that settles, and gliders that get away.",
    show: { side: 40, density: 0.37 },
  },
  {
    name: "HighLife",
    spelling: "B36/S23",
    character: "Much like Life, with a small pattern that copies itself.",
    show: "2b3o$bo2bo$o3bo$o2bo$3o!",
  },
  {
    name: "Brian's Brain",
    spelling: "/2/3",
    character: "Every cell fires once and rests, so nearly all is in flight.",
    show: { side: 30, density: 0.2 },
  },
  {
    name: "Star Wars",
    spelling: "345/2/4",
    character: "Fortresses grow, and fire at each other.",
    show: { side: 30, density: 0.4 },
  },
  {
    name: "Day & Night",
    spelling: "B3678/S34678",
    character: "Live and dead obey the same law, and gather into continents.",
    show: { side: 50, density: 0.5 },
  },
  {
    name: "tlife",
    spelling: "B3/S2-i34q",
    character: "Life, but it matters where neighbours lie. A small T flies.",
    show: "3o$bo!",
  },
  {
    name: "Seeds",
    spelling: "B2/S",
    character: "Nothing survives, yet almost anything explodes.",
    show: "bo$o2$3bo$2bo2bo!",
  },
  {
    name: "Maze",
    spelling: "B3/S12345",
    character: "Grows corridors, which then stand for ever.",
    show: { side: 8, density: 0.4 },
  },
  {
    name: "WireWorld",
    spelling: "WireWorld",
    character: "Electrons run along wires that you draw.",
    show: ".BA2C11.2C$C4.12C.9C$.4C6.C4.2C$11.C$11.C5.2C$12.5C.9C$17.2C!",
  },
  {
    name: "Life without Death",
    spelling: "B3/S012345678",
    character: "Spreads like ink, and sends out ladders.",
    show: "b2o$2o$bo!",
  },
  {
    name: "Replicator",
    spelling: "B1357/S1357",
    character: "Whatever you draw turns into eight copies of itself.",
    show: "4o$o$3o$o$o!",
  },
  {
    name: "Snowflake",
    spelling: "B1/S0123456H",
    character: "On six neighbours, one cell grows into a crystal.",
    show: "o!",
  },
  {
    name: "Diamoeba",
    spelling: "B35678/S5678",
    character: "Solid diamonds with restless borders.",
    show: { side: 44, density: 0.56 },
  },
  {
    name: "2x2",
    spelling: "B36/S125",
    character: "Patterns made of blocks of four stay so.",
    show: "20o$20o!",
  },
  {
    name: "Morley",
    spelling: "B368/S245",
    character: "Calms down fast, and leaves slow ships and long cycles.",
    show: { side: 50, density: 0.45 },
  },
  {
    name: "Bosco's rule",
    spelling: "R5,C0,S33-57,B34-45",
    character: "Each cell sees 120 neighbours, and bugs crawl out of the foam.",
    show: { side: 70, density: 0.5 },
  },
];

export function isNamed(law: Law): boolean {
  // Any rule table may call itself by one of these names.
  return !ruleTableOf(law) && NAMED_RULES.some(({ spelling }) => spelling === law.name);
}
