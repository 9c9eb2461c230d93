import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { STARTERS } from "../../engine/game/actions/starters.ts";
import { SCREENS } from "../../engine/game/view/screen.ts";
import { appTest } from "../support/app.js";
import { composite, imageIn } from "../support/images.js";
import { inReadingOrder, naiveStep, soupText } from "../support/cells.js";

const viewOf = ({ table }) => /data-view="(.*?)"/.exec(table)[1].split(",").map(Number);

/** The cells that an image of the frame marks, where it has a pixel for each. */
function cellsInImage(frame, html) {
  const [left, top, scale] = viewOf(frame);
  const { rows } = frame;
  const pixels = composite([imageIn(html)], scale * rows[0].length, scale * rows.length);
  return [...pixels.keys()].map((pixel) =>
    pixel.split(",").map((at, axis) => +at + [left, top][axis])
  );
}

appTest("each starter runs, whole and in view, on every screen", async ({ player }) => {
  for (const screen in SCREENS) {
    for (const starter in STARTERS) {
      await player.act("/drawing", { enabled: true });
      const frame = await player.act("/starter", { starter, screen });
      assert(frame.population > 0);
      assertMatch(frame.text, /Enable Drawing Mode .* Pause /);
      assertNotMatch(frame.text, /out of view/);
    }
  }
});

appTest("Explain marks just the cells that the next generation changes", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/import", { pattern: soupText(20, 20, 3) });
  const frame = await player.act("/explain", { enabled: true });
  const { live } = frame;
  const squaresIn = (text) =>
    text.split("\n").flatMap((line, y) => [...line.matchAll(/\d/g)].map(({ index }) => [index, y]));
  const squaresThat = (...fates) =>
    inReadingOrder(
      [...frame.html.matchAll(/<g class="(.*?)".*?<p>(.*?)<\/p>/gs)]
        .flatMap(([, fate, text]) => fates.includes(fate) ? squaresIn(text) : []),
    );
  assertEquals([squaresThat("survives", "dies"), squaresThat("survives", "born")], [
    live,
    naiveStep(live),
  ]);
  assertMatch(
    frame.html,
    /A live cell with 4 live neighbours: it dies of crowding. Survival takes 2 or 3/,
  );
  const { html } = await player.act("/rule", { rule: "B36/S2-i34q" });
  assertMatch(html, /with 2 live neighbours: it survives. With 2, it depends on how they lie/);
  assertMatch(html, /with 3 live neighbours: it is born. Birth takes 3 or 6/);
});

appTest("Follow keeps a ship in view with few moves, and a pan ends it", async ({ player }) => {
  await player.act("/cells", { x: 70, y: 45 });
  let frame = await player.act("/follow", { enabled: true });
  const lefts = [];
  for (let i = 0; i < 300; i++) {
    frame = await player.tickAfter(frame);
    assertEquals(frame.live.length, 5);
    lefts.push(viewOf(frame)[0]);
  }
  assertEquals([lefts, new Set(lefts).size <= 5], [lefts.toSorted((a, b) => a - b), true]);
  assertEquals((await player.jump(1e6)).live.length, 5);
  await player.act("/library", { entry: "max" });
  assertNotMatch((await player.jump(3000)).text, /out of view/);
  await player.act("/pan", { x: 1, y: 0 });
  assertMatch((await player.jump(9000)).text, /out of view/);
});

appTest("the trail is every cell that has lived since the last edit", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/cells", { x: 3, y: 3, tool: "toad" });
  await player.act("/cells", { x: 12, y: 3, tool: "glider" });
  await player.act("/look", { trail: true });
  const history = [await player.cells()];
  while (history.length <= 40) history.push(naiveStep(history.at(-1)));
  for (const generation of [7, 40, 12]) {
    const lived = new Map(history.slice(0, generation + 1).flat().map((cell) => [`${cell}`, cell]));
    const frame = await player.jump(generation);
    assertEquals(
      cellsInImage(frame, frame.screen.parts.get("trail")),
      inReadingOrder([...lived.values()]),
    );
  }
  assertNotMatch((await player.act("/cells", { x: 40, y: 40 })).html, /class="trail/);
});

appTest("far out, an image shows each cell that the squares merge", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/import", { pattern: soupText(40, 30, 5) });
  for (const steps of [-1.5, -0.5, -2]) {
    const frame = await player.act("/zoom", { steps });
    assertEquals(cellsInImage(frame, frame.frames[0].content), await player.cells());
  }
  assertEquals(imageIn((await player.act("/fit")).body), null);
});

appTest("Fit is tight, and turning the screen keeps the pattern in view", async ({ player }) => {
  await player.act("/library", { entry: "pulsar" });
  assertEquals((await player.act("/fit")).rows.length, 14);
  await player.act("/library", { entry: "gosper-glider-gun", screen: "sideways" });
  assertEquals(
    (await player.act("/screen", { screen: "square" })).live.length,
    36,
  );
});

appTest("Explain promises no rings under a rule that it cannot show", async ({ player }) => {
  await player.act("/rule", { rule: "WireWorld" });
  assertNotMatch((await player.act("/explain", { enabled: true })).text, /A ring marks/);
});
