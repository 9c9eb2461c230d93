// No control shows a state that the board is not in.
import { assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { Tab } from "../support/tab.js";

const GLIDER = "..O/O.O/.OO";

const field = (tab, name) => tab.page.locator(`:is(#edges-form, #rule-form) [name=${name}]`);
const isAction = (url) => url.pathname !== "/tick";

function refuseActions(tab) {
  return tab.page.route(isAction, (route) => route.fulfill({ status: 403, body: "No" }));
}

async function openOwnRule(tab) {
  await tab.openPanel("Rules");
  await tab.page.getByText("Type or tick your own rule").click();
}

/** Changes a list as a player does, which gives it the focus. */
async function choose(list, value) {
  await list.focus();
  await list.selectOption(value);
}

browserTest("a refused Step back leaves the button reading Pause", async (tab) => {
  const face = () => tab.page.locator("#pause").innerHTML();
  const running = await face();
  await tab.delay(400, isAction);
  await tab.page.mouse.click(...await tab.centre(10, 10));
  await tab.page.keyboard.press("b");
  assertEquals(await tab.text("pause"), "Play");
  await tab.page.getByText("Time goes back only as far").waitFor();
  assertEquals(await face(), running);
  await tab.press("Pause");
  assertMatch(await tab.text("last-action"), /^Paused/);
});

browserTest("any control whose action is refused is put back", async (tab) => {
  const { page } = tab;
  await openOwnRule(tab);
  await refuseActions(tab);
  await tab.press("Enable Drawing Mode");
  assertEquals([await tab.text("drawing"), await tab.text("pause")], [
    "Enable Drawing Mode",
    "Pause",
  ]);

  await tab.posting(() => choose(page.locator("#speed"), "25"));
  assertEquals(await page.inputValue("#speed"), "1");
  await tab.posting(() => field(tab, "s2").click());
  assertEquals(await field(tab, "s2").isChecked(), true);
  await tab.posting(() => field(tab, "states").press("ArrowUp"));
  assertEquals(await field(tab, "states").inputValue(), "2");

  await tab.posting(() => choose(field(tab, "edge"), "T"));
  assertEquals(await field(tab, "edge").inputValue(), "none");
  assertEquals(await field(tab, "width").isVisible(), false);

  await field(tab, "rule").fill("B36/S23");
  await tab.press("Apply rule");
  assertEquals(await field(tab, "rule").inputValue(), "B36/S23", "Text stays to be corrected");
});

for (const name of ["Follow", "Explain"]) {
  browserTest(`while ${name} is unanswered, a click still places the shape`, async (tab) => {
    await tab.press("Pause");
    await tab.openPanel("View");
    await tab.delay(500, isAction);
    await tab.button(name).click();
    assertEquals(await tab.text("drawing"), "Enable Drawing Mode");
    await tab.page.mouse.click(...await tab.centre(10, 10));
    await eventually(() => tab.text("population"), "5");
  });
}

browserTest("a drag follows the tool that an unanswered control will select", async (tab) => {
  await tab.press("Pause");
  await tab.click(10, 10);
  await tab.delay(500, isAction);
  await tab.page.keyboard.press("v");
  await tab.dragThrough([9, 9], [14, 13]);
  await tab.page.mouse.up();
  await tab.page.getByText("Selected: 6 by 5").waitFor();

  await tab.page.keyboard.press("1");
  await tab.page.mouse.click(...await tab.centre(20, 20));
  await eventually(() => tab.live(), [...drawn(GLIDER, 10, 10), ...drawn("OO/OO", 20, 20)]);
});

browserTest("a tick that was refused is not part of the next rule", async (tab) => {
  await openOwnRule(tab);
  await tab.press("Brian's Brain");
  await tab.posting(() => field(tab, "b0").click());
  await tab.press("Life");
  await tab.posting(() => field(tab, "b6").click());
  assertEquals(await tab.text("rule-name"), "B36/S23");

  await field(tab, "states").fill("1");
  await tab.posting(() => field(tab, "b7").click());
  await eventually(async () => {
    const isApplied = (await tab.text("rule-name")).includes("7");
    return [
      await field(tab, "b7").isChecked() === isApplied,
      await field(tab, "states").inputValue(),
    ];
  }, [true, "2"]);
});

browserTest("text that was never applied goes when the rule changes", async (tab) => {
  await openOwnRule(tab);
  await field(tab, "rule").fill("B2/S");
  const start = await tab.generation();
  await eventually(async () => await tab.generation() > start, true);
  assertEquals(await field(tab, "rule").inputValue(), "B2/S");
  await tab.press("HighLife");
  assertEquals(await field(tab, "rule").inputValue(), "B36/S23");
});

browserTest("edges and rules that wait in one queue all apply", async (tab) => {
  await openOwnRule(tab);
  await tab.delay(200, isAction);
  await field(tab, "b6").click();
  await choose(field(tab, "edge"), "T");
  await field(tab, "width").fill("30");
  await field(tab, "s8").click();
  await eventually(() => tab.text("rule-name"), "B36/S238:T30,50");

  await field(tab, "width").fill("-1");
  await field(tab, "width").press("Enter");
  await tab.page.getByText("The width is").waitFor();
  await eventually(() => field(tab, "width").inputValue(), "30");
});

browserTest(
  "fields follow another window, except for text that is being typed",
  async (tab, { server }) => {
    await openOwnRule(tab);
    await tab.posting(() => field(tab, "b6").click());
    await tab.posting(() => choose(field(tab, "edge"), "P"));
    await field(tab, "rule").fill("B2/S");

    const other = await Tab.open(tab.page.context(), server.url);
    await other.press("Life");
    await eventually(() => tab.text("rule-name"), "B3/S23");
    assertEquals([
      await field(tab, "b6").isChecked(),
      await field(tab, "edge").inputValue(),
      await field(tab, "rule").inputValue(),
    ], [false, "none", "B2/S"]);
  },
);

browserTest("selected text takes Ctrl+C alone, and only until the board is used", async (tab) => {
  const { page } = tab;
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const selectText = () => page.locator("h1").click({ clickCount: 3 });
  await tab.press("Pause");
  await tab.click(10, 10);
  await selectText();
  await tab.key("Control+z");
  assertEquals(await tab.live(), []);

  await tab.click(10, 10);
  await tab.key("Control+a");
  await selectText();
  await page.keyboard.press("Control+c");
  assertMatch(await clipboard(), /Game of Life/);

  await tab.dragThrough([8, 8], [15, 15]);
  await tab.posting(() => page.mouse.up());
  await tab.key("Control+c");
  await eventually(async () => (await clipboard()).includes("2bo$obo$b2o!"), true);
  await selectText();
  await tab.key("Control+x");
  assertEquals(await tab.live(), []);
}, { permissions: ["clipboard-read", "clipboard-write"] });
