// The first minute, and finding one's way about the panels.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { Tab } from "../support/tab.js";

const SMALL_PHONE = { ...Tab.PHONE, viewport: { width: 390, height: 664 } };
const openTabs = (tab) => tab.page.locator("#tabs > [open] > summary").allInnerTexts();

browserTest(
  "a phone has a hint that takes no tap, and three rows under a large board",
  async (tab) => {
    const { page } = tab;
    assertEquals(await page.locator("#hint").innerText(), "Tap anywhere to place a glider");
    const board = await page.locator("#board").boundingBox();
    assertEquals([board.width, board.height], [375, 420]);
    const tops = await page.$$eval(
      "button, summary, select",
      (controls) =>
        controls.filter((control) => control.checkVisibility({ visibilityProperty: true }))
          .filter((control) => !control.closest("#starters"))
          .map((control) => control.getBoundingClientRect().top),
    );
    assertEquals(new Set(tops.filter((top) => top > board.y)).size, 3);

    const middle = await tab.centre(12, 15);
    await tab.posting(() => page.touchscreen.tap(...middle));
    assertEquals([await tab.text("population"), await tab.text("hint")], ["5", ""]);
  },
  SMALL_PHONE,
);

browserTest(
  "the lesson's highlighted button shows every step, and Escape leaves it",
  async (tab) => {
    await tab.press("Teach me");
    const pressed = [];
    const button = tab.page.locator("#lesson .primary");
    while (await button.count()) {
      pressed.push(await button.textContent());
      await tab.posting(() => button.click());
    }
    assertEquals(pressed.join(), `${"Step,Next,".repeat(4)}${"Step,".repeat(4)}Let it run`);
    assertMatch(await tab.text("last-action"), /^Now try/);
    await tab.press("Teach me");
    await tab.key("Escape");
    assertEquals(await tab.text("context"), "");
  },
);

browserTest(
  "a watcher has the lesson on another board, and comes back",
  async (host, { server, newContext }) => {
    await host.press("Block");
    await host.click(5, 5);
    await host.press("Invite to watch");
    const invitation = `${server.url}/join/${(await host.text("code")).replace(/\W/g, "")}`;
    const guest = await Tab.open(await newContext(SMALL_PHONE), invitation);
    const { page } = guest;
    await page.getByLabel("Your name").press("Enter");
    await guest.button("Teach me").click();
    await guest.button("Next").click();
    await page.getByText("2 of 5.", { exact: true }).waitFor();
    assertEquals([await host.live(), await host.text("context")], [drawn("OO/OO", 5, 5), ""]);
    await page.getByRole("link", { name: "Back to the board you came from" }).click();
    await page.getByText("You are watching").waitFor();
  },
);

browserTest("on a phone, the lesson takes the place of an open panel", async (tab) => {
  await tab.openPanel("View");
  await tab.press("Teach me");
  assert(await tab.button("Next").isVisible());
  await tab.press("Skip");
  assert(await tab.button("Close View").isVisible());
}, SMALL_PHONE);

browserTest("notes that were folded open again for the next pattern", async (tab) => {
  await tab.paste("#N Bar\n#C First\n3o!");
  await tab.page.locator(".about summary").click();
  await tab.press("Step forward");
  assert(await tab.page.locator(".about .comments").isHidden());
  await tab.paste("#N Block\n#C Second\n2o$2o!");
  assert(await tab.page.locator(".about .comments", { hasText: "Second" }).isVisible());
});

browserTest("a late answer to Go leaves the focus where the player has put it", async (tab) => {
  await tab.posting(() => tab.page.keyboard.type("gx\n"));
  assert(await tab.page.locator("#goto").isVisible(), "a refused Go keeps its menu");
  await tab.page.keyboard.press("Backspace");
  await tab.delay(500, "**/goto");
  await tab.posting(async () => {
    await tab.page.keyboard.type("100\n");
    await tab.openPanel("Files");
    await tab.page.locator("#pattern").focus();
  });
  assertEquals(await tab.page.locator("#pattern:focus").count(), 1);
});

browserTest(
  "on a phone, a panel makes way for a pattern's notes, a tool or a selection",
  async (tab) => {
    const { page } = tab;
    await tab.press("Pause");
    await tab.paste("#N Bar\n#C See www.example.org/a_(b). <i>\n3o!");
    const link = page.locator(".about").getByRole("link");
    assertEquals(await link.getAttribute("href"), "https://www.example.org/a_(b)");
    assertEquals(await page.locator(".about").innerText(), "Bar\n\nSee www.example.org/a_(b). <i>");
    await tab.paste("#N Hook\n3o$o!", "Use as tool");
    assert(await tab.button("Hook").isVisible());
    await tab.posting(() => tab.button("Rotate").click());
    assertEquals(await openTabs(tab), []);
    await tab.press("Clear");
    await tab.click(2, 2);
    assertEquals(await tab.live(), drawn("OO/.O/.O", 2, 2));
    const [corner] = await tab.liveCells();
    await tab.press("Select all");
    await tab.press("Flip");
    assertEquals(await tab.liveCells(), drawn("OO/O./O.", ...corner));
    await tab.key("Escape");
    await tab.key("Escape");
    await tab.openPanel("Edit");
    await page.keyboard.press("Escape");
    assertEquals(await openTabs(tab), []);
  },
  SMALL_PHONE,
);

browserTest(
  "Space pauses after a click on a button, and P from the list of speeds",
  async (tab) => {
    await tab.click(2, 2);
    await tab.click(9, 9);
    await tab.press("Undo");
    await tab.key("Space");
    assertEquals([await tab.text("pause"), await tab.text("population")], ["Play", "5"]);
    await tab.page.locator("#speed").focus();
    await tab.key("p");
    assertEquals(await tab.text("pause"), "Pause");
    await tab.button("Clear").focus();
    await tab.key("Space");
    assertEquals(await tab.text("population"), "0");
  },
);

browserTest("large counters show whole, and the count out of view fits its cells", async (tab) => {
  await tab.press("Pause");
  await tab.paste("#CXRLE Gen=999999999999999\n2o$2o999999$999999b2o$999999b2o!");
  await tab.key("+");
  await tab.key("+");
  for (const [width, height] of [[780, 360], [1200, 700], [390, 664]]) {
    await tab.page.setViewportSize({ width, height });
    const [status, ...counters] = await Promise.all(
      ["#status", "#generation", "#population"].map((id) => tab.page.locator(id).boundingBox()),
    );
    for (const { x, y, width, height } of counters) {
      assert(
        x + width <= status.x + status.width + 1 && y + height <= status.y + status.height + 1,
      );
    }
  }
  await tab.press("8 cells out of view");
  await eventually(() => tab.page.locator("#unseen").count(), 0);
});

browserTest("a picture goes to the share sheet, in the screen's colours", async (tab) => {
  await tab.page.evaluate(() => {
    navigator.share = ({ files: [{ name, type }] }) => globalThis.shared = [name, type];
  });
  await tab.press("Pulsar");
  await tab.openPanel("Share");
  const asked = tab.page.waitForRequest(/export/);
  await tab.button("Animated GIF").click();
  assertMatch((await asked).url(), /speed=2&format=gif&theme=dark/);
  await eventually(() => tab.page.evaluate("globalThis.shared"), ["pulsar.gif", "image/gif"]);
}, { colorScheme: "dark" });

browserTest("without scripts, a tab stays open until it is closed", async (tab) => {
  const loading = async (action) => await Promise.all([tab.page.waitForEvent("load"), action()]);
  await loading(() => tab.button("Pause").click());
  await loading(() => tab.openPanel("View"));
  for (const name of ["Grid", "Block", "Step forward"]) {
    await loading(() => tab.button(name).click());
  }
  assertEquals(await openTabs(tab), ["View"]);
  await loading(() => tab.page.getByRole("link", { name: "Close View" }).click());
  await loading(() => tab.button("Toad").click());
  assertEquals(await openTabs(tab), []);
}, { javaScriptEnabled: false });
