import { assertEquals, assertThrows } from "@std/assert";
import { gridOf } from "../../engine/rules/topology.ts";
import { Refusal } from "../../engine/refusal.ts";
import { parseRule, spellRule } from "../../engine/rules/rule.ts";

Deno.test("each usual spelling of a rule reads as Golly spells it", () => {
  const spellings = {
    "B36/S23": ["B36/S23", "b36s23", "S23/B36", "s32b63", "23/36", " B36 / S23 ", "highlife"],
    "B2/S": ["B2/S", "b2s", "/2", "B2", "Seeds"],
    "B3/S23": ["Life", "LifeHistory", "Conway's Life", "B3/S23:T0,0"],
    "B3678/S34678": ["Day & Night", "DayAndNight"],
    "B/S23": ["23/", "B/S23"],
    "B3/S23:T75,50": ["B3/S23:T75,50", "life:t75, 50"],
    "B3/S23:P30,30": ["23/3:P30"],
    "B3/S23:T0,20": ["B3/S23:T0,20"],
  };
  for (const [expected, texts] of Object.entries(spellings)) {
    for (const text of texts) assertEquals(spellRule(parseRule(text)), expected, text);
  }
});

Deno.test("a rule that is not supported is refused by name", () => {
  const causes = {
    "B03/S23": "B0",
    "23/03": "B0",
    "B2-a/S12": "non-totalistic",
    "B3/S2ae3": "non-totalistic",
    "B2/S34H": "hexagonal",
    "B2o/S2m34H": "hexagonal",
    "B2/S013V": "von Neumann",
    "345/2/4": "multi-state",
    "B2/S/C3": "multi-state",
    "WireWorld": "multi-state",
    "R5,C0,M1,S34..58,B34..45,NM": "Larger than Life",
    "B3/S23:K40*,20": "Klein bottle",
    "B3/S23:C40,20": "cross-surface",
    "B3/S23:S40": "sphere",
    "B3/S23:T30+5,20": "shifted",
    "B3/S23:T3000000000,5": "2,000,000,000",
    "B39/S23": "from 0 to 8",
    "": "not known",
  };
  for (const [text, cause] of Object.entries(causes)) {
    assertThrows(() => parseRule(text), Refusal, cause);
  }
});

Deno.test("a grid is centred as in Golly", () => {
  const { topology } = parseRule("B3/S23:T75,50");
  assertEquals(gridOf(topology), { left: -37, top: -25, right: 37, bottom: 24 });
});
