import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn, ENDLESS } from "../support/cells.js";

browserTest("buttons, keys and drags pan, and a click lands on the plane's cell", async (tab) => {
  await tab.press("Pause");
  await tab.press("Pan right");
  await tab.key("Shift+ArrowUp");
  assertEquals(await tab.view(), "10,-10,1");
  await tab.dragThrough([20, 20], [23, 21], [27, 25]);
  await tab.page.mouse.up();
  await eventually(() => tab.view(), "3,-15,1");
  assertEquals(await tab.text("population"), "0");
  await tab.click(0, 0);
  assertEquals(await tab.text("last-action"), "Placed Glider at 3, -15.");
  await tab.press("Pan down");
  assertEquals(await tab.text("unseen"), "5 cells out of view");
  await tab.press("Fit");
  assertEquals(await tab.live(), drawn("..O/O.O/.OO", 6, 4));
});

browserTest("buttons, keys and the wheel zoom, and far out a click zooms in", async (tab) => {
  await tab.press("Zoom in");
  assertEquals(await tab.size(), [46, 31]);
  await tab.key("-");
  await tab.key("-");
  await tab.press("Zoom out");
  assertEquals(await tab.size(), [132, 88]);
  await tab.page.mouse.move(...await tab.centre(0, 0));
  const [left, top] = (await tab.view()).split(",");
  await tab.posting(() => tab.page.mouse.wheel(0, 120));
  assertEquals(await tab.view(), `${left},${top},2`);
  assertEquals(await tab.text("scale"), "20 cells");
  await tab.key("-");
  await tab.key("-");
  assertMatch(await tab.view(), /,4$/);
  await tab.click(0, 0);
  assertMatch(await tab.view(), /,2$/);
  assertEquals(await tab.text("population"), "0");
});

browserTest("time is paused, stepped, rewound, sped up and jumped", async (tab) => {
  await tab.press("Pause");
  await tab.paste("b2o$2o$bo!");
  const start = await tab.live();
  await tab.press("Step forward");
  const first = await tab.live();
  await tab.key("n");
  await tab.press("Step back");
  assertEquals([await tab.generation(), await tab.live()], [1, first]);
  // The R-pentomino has 5, 6 and then 7 cells.
  assertEquals(await tab.page.getAttribute("#chart", "d"), "M0 20 500 10 1000 0");

  await tab.page.keyboard.press("g");
  await tab.page.fill("#goto", "1103");
  await tab.press("Go");
  await eventually(() => tab.text("population"), "116");
  await tab.press("Reset");
  assertEquals(await tab.live(), start);

  await tab.paste(ENDLESS);
  await tab.page.keyboard.press("g");
  await tab.page.fill("#goto", "100000000");
  await tab.press("Go");
  assert(await tab.page.getByRole("progressbar").isVisible());
  await tab.press("Stop");
  assertEquals(await tab.page.getByRole("progressbar").count(), 0);

  await tab.paste("bo$2bo$3o!");
  assertEquals(await tab.text("behaviour"), "Spaceship of period 4, heading south-east");
  assertEquals(await tab.page.inputValue("#speed"), "5");
  await tab.key("]");
  assertEquals(await tab.text("last-action"), "Speed: 10 generations a second.");
  await tab.posting(() => tab.page.selectOption("#speed", "1000"));
  await tab.press("Play");
  await eventually(async () => await tab.generation() >= 1000, true);
});
