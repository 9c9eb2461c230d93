// The page belongs to what is open: its notes and rule come first, and the starters go.
import { assertEquals, assertMatch, assertNotMatch, assertStringIncludes } from "@std/assert";
import { NAMED_RULES } from "../../engine/rules/named.ts";
import { blocksOf } from "../../views/patterns/notes.ts";
import { appTest } from "../support/app.js";

const isBlank = ({ html }) => /id="look"><i class="[^"]*blank/.test(html);
const toastOf = ({ html }) => /class="(?:passing|lasting)">([^<]*)/.exec(html)?.[1];

Deno.test("paragraphs are reflowed, and diagrams, lists and short lines stay as typed", () => {
  const long = "This line was broken where the window of its author ended, and";
  const diagram = ["  .O.    in", "  a label", "  OOO    out"];
  assertEquals(
    blocksOf([long, "goes on.", "Short", "", long, "- an item", ...diagram, "After."]),
    [
      { kind: "paragraph", text: `${long} goes on.\nShort` },
      { kind: "paragraph", text: `${long}\n- an item` },
      { kind: "diagram", text: diagram.join("\n") },
      { kind: "paragraph", text: "After." },
    ],
  );
});

appTest("a blank board has starters, and a hint that follows the tool", async ({ player }) => {
  assertEquals(isBlank(await player.page()), true);
  assertStringIncludes((await player.act("/tool", { tool: "toad" })).text, "to place a toad");
  const placed = await player.act("/cells", { x: 0, y: 0 });
  assertEquals([isBlank(placed), placed.text.includes("anywhere to")], [false, false]);
  assertEquals(isBlank(await player.act("/clear")), true);
});

appTest("a rule or edges that outlast Clear are one click from Life", async ({ player }) => {
  await player.upload("#N Bar\nx = 3, y = 1, rule = B36/S23:T30,20\n3o!");
  const { text } = await player.act("/clear");
  assertStringIncludes(text, "Rule HighLife (B36/S23) · Wrap-around 30 × 20 Back to Life");
  assertNotMatch((await player.act("/rule", { rule: "Life", exact: true })).html, /rule-in-use/);
  assertMatch((await player.send("/export")).html, /rule = B3\/S23\n/);
});

appTest("no toast repeats a pattern's name", async ({ player }) => {
  assertEquals(toastOf(await player.act("/library", { entry: "acorn" })), undefined);
  assertEquals(toastOf(await player.upload("3o!")), "Opened a pattern: 3 cells.");
});

appTest("a rule's tile has a picture, and can keep the cells", async ({ player }) => {
  for (const { name: rule } of NAMED_RULES) {
    const { html } = await player.send(`/showcase/thumbnail.svg?${new URLSearchParams({ rule })}`);
    assertMatch(html, /<path d="M/, rule);
  }
  await player.upload("3o!");
  const kept = await player.act("/showcase", { rule: "HighLife", keep: true });
  assertEquals(kept.population, 3);
  assertStringIncludes(kept.text, "Rule HighLife");
});

appTest("without scripts, Help is a page that does not reload", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0 });
  const page = await player.page();
  const { html } = await player.page(/href="(\/help[^"]*)/.exec(page.html)[1]);
  assertMatch(html, new RegExp(`href="/b/${page.board}".*The rules`, "s"));
  assertNotMatch(html, /http-equiv="refresh"/);
});

appTest("the lesson's reasons spell no rule", async ({ player }) => {
  const { html } = await player.act("/lesson", { step: 0 });
  assertStringIncludes(html, "it dies of loneliness. Survival takes 2 or 3.");
});
