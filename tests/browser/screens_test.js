import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { PANELS, Tab } from "../support/tab.js";

const SIZES =
  "320x568 568x320 390x664 844x390 768x1024 1024x768 1100x700 1280x720 1366x650 1920x1080"
    .split(" ").map((size) => size.split("x").map(Number));

/** Runs in the page: what is out of sight or covered of `wanted`, and every label that is cut. */
function faultsOfLayout(wanted) {
  const unseen = [...document.querySelectorAll(wanted)].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight ||
      !element.contains(found);
  });
  const cut = [...document.querySelectorAll("button, .button, summary, label")].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }) && control.textContent &&
    [control, ...control.querySelectorAll("span")].some((one) =>
      one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2
    )
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight
    ? ["the page scrolls"]
    : [];
  return [...unseen, ...cut].map((element) => element.outerHTML.slice(0, 160)).concat(scrolls);
}

browserTest(
  "at every size the board and its controls show whole",
  async (_, { server, newContext }) => {
    const always = "#stage, #generation, #pause, #fit button, #tabs > * > summary";
    const simple = `${always}, #toolbar button`;
    for (const [width, height] of SIZES) {
      await using context = await newContext({
        viewport: { width, height },
        hasTouch: width < 1100,
      });
      const tab = await Tab.open(context, server.url);
      const { page } = tab;
      await page.$eval("body", (body) => body.style.fontFamily = "DejaVu Sans");
      const assertWhole = (wanted) =>
        eventually(async () => [width, ...await page.evaluate(faultsOfLayout, wanted)], [width]);
      await assertWhole(`${simple}, #teach, #starters button`);
      await tab.press("Pause");
      const board = await page.locator("#board").boundingBox();
      await tab.press("Enable Drawing Mode");
      await assertWhole(`${simple}, [value=cell] + button`);
      assertEquals(await page.locator("#board").boundingBox(), board);
      await tab.click(1, 1);
      await tab.key("Control+a");
      await assertWhole(`${simple}, #commands button`);
      for (const name of PANELS) {
        await tab.openPanel(name);
        const coversBoard = name === "Library" && width < 560;
        await assertWhole(coversBoard ? "#tabs > * > summary" : always);
        const area = await page.locator(".area").boundingBox();
        if (width < height && !coversBoard) assert(area.height >= 250, `${name} at ${width}`);
      }
    }
  },
);

/** Runs in the page: copies controls, as a developer who adds a few would. */
function addControls() {
  const add = (selector, whole, names) => {
    const model = document.querySelector(selector).closest(whole);
    for (const name of names) {
      const copy = model.cloneNode(true);
      copy.querySelector("button, summary").lastChild.textContent = name;
      model.after(copy);
    }
  };
  add("[action^='/clear']", "form", ["Invert", "Mirror"]);
  add("[value=toad]", "form", ["Pentomino", "Loaf"]);
  add("[action^='/starter']", "form", ["Breeder"]);
  add("#tabs summary", "details", ["History"]);
}

/** Runs in the page: the controls that stick out of their panel, or that something covers. */
function strayControls(wanted) {
  const strays = [...document.querySelectorAll(wanted)].filter((control) => {
    if (!control.checkVisibility()) return false;
    // A part that is short of height may scroll, but only where the player can scroll it.
    const scroller = control.closest("#toolbar, #starters");
    if (scroller && getComputedStyle(scroller).overflowY === "auto") {
      scroller.scrollTop += control.getBoundingClientRect().top -
        scroller.getBoundingClientRect().top;
    }
    const panel = control.closest("#toolbar, #starters, aside").getBoundingClientRect();
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const points = [left + 4, right - 4].flatMap((x) => [[x, top + 4], [x, bottom - 4]]);
    return left < panel.left - 1 || right > panel.right + 1 ||
      points.some((point) => !control.contains(document.elementFromPoint(...point)));
  });
  return strays.map((control) => control.textContent);
}

browserTest(
  "more buttons, shapes, starters and tabs stay inside the panel",
  async (_, { server, newContext }) => {
    for (const [width, height] of SIZES) {
      await using context = await newContext({
        viewport: { width, height },
        hasTouch: width < 1100,
      });
      const tab = await Tab.open(context, server.url);
      const { page } = tab;
      await tab.press("Pause");
      await page.evaluate(addControls);
      const assertInside = async (wanted, uncovered) =>
        assertEquals(
          [
            ...await page.evaluate(strayControls, wanted),
            ...await page.evaluate(faultsOfLayout, uncovered),
          ],
          [],
          `at ${width} by ${height}`,
        );
      await assertInside(
        "#toolbar button, #starters button, #tabs > * > summary",
        "#stage, #pause",
      );
      await tab.openPanel("History");
      await assertInside("#tabs > * > summary, [open] [type=search]", "[open] [type=search]");
    }
  },
);

browserTest("without scripts, no width clips the board or misplaces a click", async (tab) => {
  const { page } = tab;
  const squares = [[0, 0], [40, 20], [74, 49]];
  await tab.button("Enable Drawing Mode").click();
  for (const [i, width] of [360, 800, 1100].entries()) {
    await page.setViewportSize({ width, height: 700 });
    const board = await page.locator("#board").boundingBox();
    const at = await tab.centre(...squares[i]);
    assert(board.x >= 0 && board.x + board.width <= width && board.y + board.height <= 700);
    await Promise.all([page.waitForEvent("load"), page.mouse.click(...at)]);
  }
  assertEquals(await tab.live(), squares);
}, { javaScriptEnabled: false });

browserTest(
  "the board fills its area at every zoom, and a resize keeps the message",
  async (tab) => {
    const { page } = tab;
    await tab.press("Pause");
    await tab.paste("3o!");
    await page.setViewportSize({ width: 1920, height: 945 });
    await tab.fitted();
    assertMatch(await tab.text("last-action"), /^Opened/);
    const boxOf = (selector) => page.locator(selector).boundingBox();
    const [area, stage] = [await boxOf(".area"), await boxOf("#stage")];
    assert(area.width - stage.width < 17 && area.height - stage.height < 17);
    for (let i = 0; i < 6; i++) {
      await tab.key("-");
      const table = await boxOf("#board");
      assertEquals([await boxOf("#stage"), await boxOf("#plane")], [stage, table]);
      assert(table.width >= stage.width && table.height >= stage.height);
    }
  },
);

browserTest("turning a phone keeps the pattern in view", async (tab) => {
  await tab.press("Pause");
  await tab.openPanel("Library");
  await tab.press("Open Pulsar");
  assertEquals(await tab.page.locator("#tabs > [open]").count(), 0, "the Library has closed");
  await tab.click(1, 27);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await eventually(async () => [(await tab.size())[0] > 30, (await tab.live()).length], [true, 53]);
}, Tab.PHONE);

browserTest(
  "a double click in the library opens one entry, and a message covers no control",
  async (tab) => {
    await tab.press("Pause");
    await tab.openPanel("Library");
    await tab.button("Open Copperhead").scrollIntoViewIfNeeded();
    const before = await tab.button("Open Copperhead").boundingBox();
    await tab.button("Open Copperhead").dblclick({ delay: 150 });
    await tab.press("Use as tool: Acorn");
    assertEquals(
      [await tab.text("population"), await tab.button("Open Copperhead").boundingBox()],
      ["28", before],
    );
    await tab.paste("nonsense");
    assertEquals(await tab.page.evaluate(faultsOfLayout, "#notice, #pattern, #import button"), []);
  },
);

browserTest("newborn, old and dead cells differ, unless the scheme is plain", async (tab) => {
  const colours = () =>
    tab.page.$$eval(
      "td",
      (tds) => new Set(tds.map((td) => getComputedStyle(td).backgroundColor)).size,
    );
  await tab.press("Pause");
  await tab.paste("3o!");
  assertEquals(await colours(), 2);
  await tab.press("Step forward");
  assertEquals(await colours(), 4);
  await tab.press("Plain");
  assertEquals(await colours(), 2);
  const page = () => tab.page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  const light = await page();
  await tab.press("Dark");
  assertNotEquals(await page(), light);
  await tab.press("Meadow");
  await tab.press("Clear");
  assertEquals(await colours(), 1);
});

browserTest("in the lesson a tap on a cell explains it, and changes nothing", async (tab) => {
  await tab.press("Teach me");
  const cell = await tab.centre(...(await tab.live())[0]);
  for (let taps = 0; taps < 2; taps++) await tab.page.touchscreen.tap(...cell);
  assertMatch(
    await tab.page.locator("#reason").innerText(),
    /1 live neighbour: it dies of loneliness/,
  );
  await tab.press("Step");
  assertEquals(await tab.text("population"), "0");
}, Tab.PHONE);

browserTest("full screen leaves the board and large counters", async (tab) => {
  await tab.page.keyboard.press("m");
  await tab.fitted();
  const [board, counter] = await Promise.all(
    ["#board", "#generation"].map((id) => tab.page.locator(id).boundingBox()),
  );
  assert(board.width * board.height > 0.7 * 1366 * 768 && counter.height > 48);
  assertEquals(await tab.button("Clear").isVisible(), false);
  await tab.page.getByTitle("Full screen").click();
  await tab.fitted();
  assertEquals(await tab.size(), [75, 50]);
});
