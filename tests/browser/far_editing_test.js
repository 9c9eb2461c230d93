// Far out a square stands for several cells, which can still be edited while they have 4 pixels.
import { assertEquals } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { browserTest } from "../support/browser.js";
import { cellsOf, drawn } from "../support/cells.js";

async function cellsOn({ page }) {
  const file = await page.request.get(new URL("/export", page.url()).href);
  return cellsOf(readPattern(await file.text()).universe);
}

/** The middle of a cell, in pixels. */
async function pixelOf(tab, x, y) {
  const [left, top, scale] = (await tab.view()).split(",").map(Number);
  const board = await tab.page.locator("#board").boundingBox();
  const side = board.width / (await tab.size())[0] / scale;
  return [board.x + (x - left + 0.5) * side, board.y + (y - top + 0.5) * side];
}

browserTest("at 4 pixels the ghost, a click, a stroke, keys and Select take cells", async (tab) => {
  const { page, page: { mouse } } = tab;
  await tab.press("Pause");
  for (let i = 0; i < 4; i++) await tab.key("-");
  const at = (x, y) => pixelOf(tab, x, y);

  const [x, y] = await at(11, 21);
  await mouse.move(x, y);
  const ghost = await page.$eval("#cursor use", (use) => use.getBoundingClientRect().toJSON());
  assertEquals([ghost.x, ghost.y, ghost.width].map(Math.round), [x - 2, y - 2, 12]);
  await tab.posting(() => mouse.click(x, y));
  const glider = drawn("..O/O.O/.OO", 11, 21);
  assertEquals(await cellsOn(tab), glider);

  await tab.press("Enable Drawing Mode");
  const drag = async (from, to) => {
    await mouse.move(...await at(...from));
    await mouse.down();
    await mouse.move(...await at(...to));
  };
  await drag([1, 31], [4, 31]);
  assertEquals(await page.$eval("#sketch", (path) => path.getBBox().width), 4);
  assertEquals(await tab.text("population"), "5");
  await tab.posting(() => mouse.up());
  await drag([2, 31], [3, 31]);
  await tab.posting(() => mouse.up());
  await page.keyboard.press("ArrowDown");
  await tab.key("Enter");
  assertEquals(await cellsOn(tab), [...glider, [1, 31], [4, 31], [3, 32]]);

  await tab.press("Select");
  await drag([11, 21], [13, 23]);
  await tab.posting(() => mouse.up());
  assertEquals(await page.getAttribute("#selected", "data-box"), "11,21,13,23");
});

browserTest("without scripts, a click takes a cell of 4 pixels and else zooms in", async (tab) => {
  const { page } = tab;
  const loading = (action) => Promise.all([page.waitForEvent("load"), action()]);
  await loading(() => tab.button("Enable Drawing Mode").click());
  for (let i = 0; i < 4; i++) await loading(() => tab.button("Zoom out").click());
  const click = async (x, y) => {
    const pixel = await pixelOf(tab, x, y);
    await loading(() => page.mouse.click(...pixel));
  };
  await page.setViewportSize({ width: 1920, height: 1000 });
  await click(11, 21);
  assertEquals(await cellsOn(tab), [[11, 21]]);
  await page.setViewportSize({ width: 1366, height: 768 });
  await click(31, 21);
  assertEquals([await cellsOn(tab), await tab.size()], [[[11, 21]], [150, 100]]);
  assertEquals((await tab.view()).split(",")[2], "1");
}, { javaScriptEnabled: false });
