import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { PANELS, Tab } from "../support/tab.js";

browserTest("the board is one tab stop with a cursor that is announced", async (tab) => {
  const { keyboard } = tab.page;
  await tab.key("d");
  await tab.button("Custom (Cell)").focus();
  await keyboard.press("Tab");
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowDown");
  assertEquals(await tab.text("cursor-status"), "38, 26: dead");
  assert(await tab.page.locator("#cursor rect").isVisible());
  await tab.key("Enter");
  assertEquals([await tab.live(), await tab.text("last-action")], [
    [[38, 26]],
    "Drew the cell at 38, 26.",
  ]);
  await keyboard.press("ArrowLeft");
  await keyboard.press("ArrowRight");
  assertEquals(await tab.text("cursor-status"), "38, 26: live");
  for (let i = 0; i < 27; i++) await keyboard.press("ArrowUp");
  await eventually(async () => [await tab.view(), await tab.text("cursor-status")], [
    "0,-1,1",
    "38, -1: dead",
  ]);
  await keyboard.press("Tab");
  assertEquals(
    await tab.page.evaluate(() => document.activeElement.ariaLabel),
    "Step back",
  );
});

browserTest("shortcuts work outside text fields, and ? lists them with the rules", async (tab) => {
  const results = {
    "1": /Selected Block/,
    "Space": /Paused/,
    "s": /soup/,
    "x": /Cleared/,
    "z": /Undid/,
    "y": /Redid/,
    "+": /45 by 30/,
  };
  for (const [key, result] of Object.entries(results)) {
    await tab.key(key);
    assertMatch(await tab.text("last-action"), result);
  }
  await tab.page.keyboard.press("?");
  assertMatch(await tab.page.getByRole("dialog").innerText(), /three live neighbours.*Undo, redo/s);
  await tab.page.keyboard.press("Escape");
  await tab.page.keyboard.type("g2");
  assertEquals([await tab.page.inputValue("#goto"), await tab.tool()], ["2", "Block"]);
});

browserTest("ticks change nothing that a screen reader announces", async (tab) => {
  await tab.click(5, 5);
  await tab.page.evaluate(() => {
    globalThis.announced = 0;
    for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]")) {
      new MutationObserver(() => globalThis.announced++)
        .observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  const announced = () => tab.page.evaluate(() => globalThis.announced);
  const start = await tab.generation();
  await eventually(async () => await tab.generation() > start + 1, true);
  assertEquals(await announced(), 0);
  await tab.press("Clear");
  assert(await announced() > 0);
});

for (const colorScheme of ["light", "dark"]) {
  browserTest(`axe-core finds no violation in ${colorScheme}`, async (tab) => {
    const { default: axe } = await import("axe-core");
    const assertClean = async () => {
      await tab.page.evaluate(axe.source);
      const { violations } = await tab.page.evaluate(() => globalThis.axe.run());
      assertEquals(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    };
    await assertClean();
    await tab.paste("#N Bar\n#O Anon\n#C Short.\n3o!");
    for (
      const name of ["Enable Drawing Mode", "Select all", "Make a share link", "Invite to watch"]
    ) {
      await tab.press(name);
    }
    const links = [
      await tab.page.inputValue("#share-link"),
      await tab.page.inputValue("#invitation-link"),
    ];
    await tab.openPanel("Ask");
    await tab.button("Census").click();
    await tab.paste("nonsense");
    for (const [i, name] of PANELS.entries()) {
      await tab.press(["Ember", "Ocean", "Plain", "Meadow"][i % 4]);
      await tab.openPanel(name);
      await assertClean();
    }
    await tab.openPanel();
    await tab.press("Teach me");
    await assertClean();
    await tab.button("Help").click();
    await assertClean();
    for (const path of [...links, "/boards", "/join", "/nowhere"]) {
      await tab.page.goto(new URL(path, tab.page.url()).href);
      await assertClean();
    }
  }, { colorScheme, reducedMotion: "reduce" });
}

browserTest(
  "forced colours keep live cells visible, and reduced motion stops transitions",
  async (tab) => {
    await tab.press("Block");
    await tab.click(5, 5);
    const style = (selector, name) =>
      tab.page.$eval(selector, (e, name) => getComputedStyle(e)[name], name);
    assertEquals(await style("td.on", "backgroundColor"), await style("body", "color"));
    assertEquals(await style("#stage", "backgroundColor"), "rgb(255, 255, 255)");
    assertEquals(await style("button", "transitionDuration"), "0s");
  },
  { forcedColors: "active", reducedMotion: "reduce" },
);

browserTest("on a phone everything fits, and fingers tap, draw, pan and pinch", async (tab) => {
  const { page } = tab;
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const gesture = async (from, to) => {
    const [start, end] = await Promise.all(
      [from, to].map((all) => Promise.all(all.map((s) => tab.centre(...s)))),
    );
    await touch("touchStart", ...start);
    await touch("touchMove", ...end);
    await touch("touchEnd");
  };
  await eventually(() => tab.size(), [25, 40]);
  const board = await page.locator("#board").boundingBox();
  assert(board.width >= 25 * 14 && board.x >= 0 && board.y + board.height <= 844);

  await tab.posting(() => tab.button("Enable Drawing Mode").tap());
  assertEquals(await page.locator("#board").boundingBox(), board);
  await tab.posting(() => gesture([[2, 2]], [[6, 2]]));
  await tab.posting(async () => page.touchscreen.tap(...await tab.centre(4, 2)));
  assertEquals(await tab.live(), drawn("OO.OO", 2, 2));
  await gesture([[5, 10], [15, 10]], [[5, 13], [15, 13]]);
  await eventually(() => tab.view(), "0,-3,1");
  await tab.delay(300);
  const [x, y] = await tab.centre(4, 5);
  await touch("touchStart", [x - 20, y], [x + 20, y]);
  for (let apart = 22; apart <= 42; apart += 2) {
    await touch("touchMove", [x - apart, y], [x + apart, y]);
  }
  await touch("touchEnd");
  // The cell 4,2 was between the fingers, and is in the second column and third row of the table.
  await eventually(async () => [await tab.size(), await tab.view()], [[10, 16], "3,0,1"]);
  assertEquals(await tab.text("population"), "4");

  await tab.paste("#N A pattern with a rather long name\no!", "Use as tool");
  for (const name of PANELS) {
    await tab.openPanel(name);
    const small = await page.$$eval(
      "button, a, select, input:not(#is-full)",
      (controls) =>
        controls.filter((control) => {
          const { width, height } = (control.closest(".ticks label, .tick") ?? control)
            .getBoundingClientRect();
          return control.checkVisibility() && Math.min(width, height) < 44;
        }).map((control) => control.outerHTML),
    );
    assertEquals([small, await page.$eval("html", (html) => html.scrollWidth)], [[], 390]);
  }
}, Tab.PHONE);

browserTest(
  "with JavaScript off, the page refreshes and clicks land on the right cell",
  async (tab) => {
    const { page } = tab;
    const navigating = (action) => Promise.all([page.waitForURL((url) => !url.search), action()]);
    await page.waitForURL(/generation=1/);
    await navigating(() => tab.button("Enable Drawing Mode").click());
    for (const square of [[0, 0], [37, 20], [74, 49]]) {
      const at = await tab.centre(...square);
      await Promise.all([page.waitForEvent("load"), page.mouse.click(...at)]);
    }
    assertEquals(await tab.live(), [[0, 0], [37, 20], [74, 49]]);
    await tab.button("Disable Drawing Mode").click();
    await page.getByText("Died out").waitFor();
  },
  { javaScriptEnabled: false, viewport: { width: 1920, height: 1080 } },
);

browserTest("with JavaScript off, Pause stays at hand and a cell can be typed", async (tab) => {
  const { page } = tab;
  await page.waitForURL(/reloads=1/);
  const { y, height } = await tab.button("Pause").boundingBox();
  assert(y > 0 && y + height <= 664);
  await page.waitForURL(/reloads=2/);
  await page.keyboard.press("Enter");
  await tab.button("Play").waitFor();
  await tab.openPanel("Edit");
  await page.getByLabel("Column", { exact: true }).fill("3");
  await page.getByLabel("Row", { exact: true }).fill("4");
  await page.keyboard.press("Enter");
  await page.getByText("Placed Glider at 3, 4.").waitFor();
}, {
  ...Tab.PHONE,
  viewport: { width: 390, height: 664 },
  userAgent: "Mobile",
  javaScriptEnabled: false,
});

browserTest(
  "with JavaScript off, a paused page keeps its typing and tells of a change",
  async (a) => {
    await a.button("Enable Drawing Mode").click();
    await a.button("Play").waitFor();
    await a.openPanel("Edit");
    await a.page.getByLabel("Column", { exact: true }).fill("3");
    const b = await Tab.open(a.page.context(), a.page.url());
    await b.button("Block").click();
    const link = a.page.frameLocator("#news").getByRole("link", { name: "Show it as it is now" });
    await link.waitFor();
    assertEquals(await a.page.getByLabel("Column", { exact: true }).inputValue(), "3");
    await link.click();
    await a.page.locator('[aria-pressed="true"]', { hasText: "Block" }).waitFor();
  },
  { javaScriptEnabled: false },
);
