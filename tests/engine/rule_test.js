import { assertEquals, assertThrows } from "@std/assert";
import { gridOf } from "../../engine/rules/topology.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ALIASES } from "../../engine/rules/aliases.ts";
import { withoutMarks } from "../../engine/rules/marks.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";

Deno.test("each usual spelling of a rule reads as Golly spells it", () => {
  const spellings = {
    "B36/S23": ["B36/S23", "b36s23", "S23/B36", "s32b63", "23/36", " B36 / S23 ", "highlife"],
    "B2n3/S23-q": ["LeapLife", "leaplifeHistory", "LeapLifeSuper"],
    "B2/S34H": ["HexLife", "Hexagonal Life"],
    "B34/S34": ["34 Life", "3-4 Life"],
    "B2/S": ["B2/S", "b2s", "/2", "B2", "Seeds"],
    "B3/S23": ["Life", "LifeHistory", "Conway's Life", "B3/S23:T0,0"],
    "B3678/S34678": ["Day & Night", "DayAndNight"],
    "B/S23": ["23/", "B/S23"],
    "B3/S23:T75,50": ["B3/S23:T75,50", "life:t75, 50"],
    "B3/S23:P30,30": ["23/3:P30"],
    "B3/S23:T0,20": ["B3/S23:T0,20"],
    "B2-a/S12": ["B2cekin/S12", "b2-as12", "B2-A_S12"],
    "B4aceikny/S": ["B4-qjrtwz/S"],
    "B23/S": ["B2aceikn3/S", "B2-3/S"],
    "B3/S": ["B2-aceikn3/S"],
    "B3/S2-i34q": ["tlife", "B3/S2-i34qHistory"],
    "B2om/S2m34H": ["B2-p/S2m34h"],
    "B02/S013V": ["013/20V"],
    "345/2/4": ["Star Wars", "B2/S345/C4", "B2/S345/4", "g4b2s345"],
    "/2/3": ["B2/S/C3", "Brian’s Brain"],
    "MAPAAAAAQ/3": ["mapAAAAAT==/3"],
    "W110": ["w110"],
    "B3/S23:T30+5,20": ["Life:t30+35,20"],
    "B3/S23:T30,20-2": ["Life:T30,20-2"],
    "B3/S23:K40,20*": ["Life:K40,20"],
    "B3/S23:K40*+1,20": ["Life:K40*-3,20"],
    "B3/S23:K41*,20": ["Life:K41*+1,20"],
    "B3/S23:C40,40": ["Life:C40"],
    "B3/S23:S40": ["Life:s40"],
  };
  for (const [expected, texts] of Object.entries(spellings)) {
    for (const text of texts) {
      assertEquals(spellRule(withoutMarks(parseRule(text))), expected, text);
    }
  }
});

Deno.test("each alias stands for a rule in Golly's spelling", () => {
  for (const [name, rule] of Object.entries(ALIASES)) assertEquals(parseRule(name).name, rule);
});

Deno.test("a rule that is not supported is refused by name, and a mistake is pointed at", () => {
  const causes = {
    "Codd": "open its .rule file first",
    "LifeInvestigator": "an Investigator rule",
    "B45/S34L": "triangular",
    "23/03/4": "B0 and dying states",
    "": "not known",
    "B39/S23": "“B3▸9/S23” goes wrong at character 3, “9”",
    "B3/S1a": "1▸a” goes wrong at character 6, “a”: in a Moore rule, only the letters ce",
    "N3/S23": "“▸N3/S23” goes wrong at character 1",
    "345/2/4History": "rule table",
    "B03/S23History": "cannot have marks",
    "B2/S7H": "▸7H",
    "B2a/SV": "2▸a",
    "B3/S23/257": "/▸257",
    "B3/S23/4/5": "4▸/5",
    "B3/B4": "/▸B4",
    "MAPab?cde": "MAPab▸?",
    "W111": "W▸111",
    "B3/S23:X5": ":▸X5",
    "B3/S23:T": "at its end",
    "B3/S23:P5+1,5": "P5▸+1",
    "B3/S23:T5+1,5+1": "5▸+1”",
    "B3/S23:K5,0": "5,▸0",
    "B3/S23:T3000000000,5": "2,000,000,000",
  };
  for (const [text, cause] of Object.entries(causes)) {
    assertThrows(() => parseRule(text), Refusal, cause);
  }
});

Deno.test("letters part the ways for each count into classes of the known sizes", () => {
  const ways = (rule) => parseRule(rule).lookup.reduce((sum, next) => sum + next);
  const sizes = (count, letters, suffix = "") =>
    [...letters].map((l) => ways(`B${count}${l}/S${suffix}`)).join("");
  assertEquals([2, 6].map((count) => sizes(count, "aceikn")), ["844282", "844282"]);
  assertEquals(sizes(4, "aceijknqrtwyz"), "8114888484484");
  // Two cells of a block are no neighbours, so each way is four blocks.
  assertEquals([2, 3, 4].map((count) => sizes(count, "omp", "H")), ["242412", "24488", "242412"]);
  const life =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
  assertEquals(parseRule(life).lookup, parseRule("Life").lookup);
});

Deno.test("a grid is centred as in Golly", () => {
  const { topology } = parseRule("B3/S23:T75,50");
  assertEquals(gridOf(topology), { left: -37, top: -25, right: 37, bottom: 24 });
});
