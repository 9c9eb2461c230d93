import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { ROOT } from "../support/server.js";
import { Tab } from "../support/tab.js";

browserTest("a pattern is pasted, chosen or dropped, and a refusal keeps the text", async (tab) => {
  await tab.press("Pause");
  await tab.paste("#N <b>Bar</b>\n3o!");
  assertEquals(await tab.page.locator("#about b").textContent(), "<b>Bar</b>");
  await tab.paste("bo$2bq$3o!");
  assertMatch(await tab.text("notice"), /Line 1: “q”/);
  assertEquals([await tab.page.inputValue("#pattern"), await tab.text("population")], [
    "bo$2bq$3o!",
    "3",
  ]);

  const { Buffer } = await import("node:buffer");
  await tab.page.setInputFiles("#file", {
    name: "a.cells",
    mimeType: "text/plain",
    buffer: Buffer.from("4o!"),
  });
  await tab.press("Replace board");
  assertEquals(await tab.text("population"), "4");

  const dataTransfer = await tab.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["OOOOO"], "b.rle"));
    return transfer;
  });
  await tab.posting(() => tab.page.dispatchEvent("#stage", "drop", { dataTransfer }));
  assertEquals(await tab.text("population"), "5");

  await tab.paste("#N Hook\n2o$bo!", "Use as tool");
  await tab.click(0, 0);
  assertEquals((await tab.live()).slice(0, 3), drawn("OO/.O"));
  assertEquals(await tab.button("Hook").getAttribute("aria-pressed"), "true");
});

browserTest("the form holds and opens only what was given last", async (tab) => {
  const { page } = tab;
  const { Buffer } = await import("node:buffer");
  const file = { name: "chosen.rle", mimeType: "text/plain", buffer: Buffer.from("4o!") };
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["5o!"], "dropped.rle"));
    return transfer;
  });
  const assertOpens = async (text, name, population) => {
    const path = await page.inputValue("#file");
    assertEquals([await page.inputValue("#pattern"), path.split("\\").at(-1)], [text, name]);
    await tab.press("Replace board");
    assertEquals(await tab.text("population"), population);
  };
  await tab.press("Pause");
  await tab.paste("3o!");
  await tab.posting(() => page.dispatchEvent("#stage", "drop", { dataTransfer }));
  await assertOpens("", "dropped.rle", "5");
  await page.fill("#pattern", "6o!");
  await assertOpens("6o!", "", "6");
  await page.setInputFiles("#file", file);
  await assertOpens("", "chosen.rle", "4");
});

browserTest("the library loads as it is scrolled, even while an action waits", async (tab) => {
  const description = tab.page.getByText("Two queen bees make a glider");
  assertEquals(await tab.page.locator("#entries li").count(), 0);
  await tab.page.route("**/pause", () => {});
  await tab.button("Pause").click();
  await tab.openPanel("Library");
  await tab.button("Open R-pentomino").scrollIntoViewIfNeeded();
  await tab.button("Open Simkin glider gun").waitFor();
  assertEquals([await tab.button("Open Mango").count(), await description.isVisible()], [0, false]);
  await tab.page.getByLabel("Details").check();
  assertEquals(await description.isVisible(), true);
});

browserTest("the library is searched and opened", async (tab) => {
  await tab.press("Pause");
  await tab.openPanel("Library");
  await tab.page.getByRole("searchbox").fill("pulsar");
  await eventually(() => tab.page.locator("#entries span").allTextContents(), ["Pulsar"]);
  await tab.press("Open Pulsar");
  assertEquals([await tab.text("population"), await tab.text("behaviour")], [
    "48",
    "Oscillator of period 3",
  ]);
  await tab.press("Random soup");
  assertMatch(await tab.text("population"), /^1,\d{3}$/);
});

browserTest("a rule is picked or typed, and its edge shows", async (tab) => {
  await tab.openPanel("Rules");
  await tab.page.getByLabel("keep my cells").check();
  await tab.key("Space");
  assertEquals(await tab.text("pause"), "Play", "Space leaves a box that was just clicked alone");
  await tab.press("HighLife");
  await tab.page.getByText("Type or tick your own rule").click();
  assertEquals(await tab.page.inputValue("#rule-form [name=rule]"), "B36/S23");
  await tab.page.fill("#rule-form [name=rule]", "23/38");
  await tab.press("Apply rule");
  await tab.posting(() => tab.page.selectOption("[name=edge]", "Wrap-around"));
  assertEquals(await tab.text("rule-name"), "B38/S23:T75,50");
  assert(await tab.page.locator("#edge .wrap").isVisible());
  await tab.press("Undo");
  assertEquals(
    [await tab.page.inputValue("[name=edge]"), await tab.page.locator("#edge").count()],
    ["none", 0],
  );
});

browserTest("the board is downloaded, copied and shared", async (tab, { newContext }) => {
  await tab.press("Pause");
  await tab.paste("#N Bar\n3o!");
  await tab.openPanel("Files");
  const downloading = tab.page.waitForEvent("download");
  await tab.page.getByText("Download").click();
  assertMatch(await Deno.readTextFile(await (await downloading).path()), /^#CXRLE.*\n3o!\n$/s);
  const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.page.getByLabel("Format").selectOption("Plaintext");
  await tab.button("Copy").click();
  await eventually(clipboard, "!Name: Bar\nOOO\n");

  await tab.press("Copy link");
  const link = await tab.page.inputValue("#share-link");
  await eventually(clipboard, link);
  const friend = await Tab.open(await newContext(), link);
  assertEquals(await friend.live(), await tab.live());
  await friend.button("Take a copy").click();
  assertEquals([await friend.text("last-action"), await friend.live()], [
    "This is your own copy.",
    await tab.live(),
  ]);
  await tab.press("Delete link");
  assertEquals((await friend.page.goto(link)).status(), 404);
}, { permissions: ["clipboard-read", "clipboard-write"] });

browserTest(
  "a chosen file counts until the player types, and every failure has its cause",
  async (tab) => {
    const { page } = tab;
    const { Buffer } = await import("node:buffer");
    const choose = (name, text) =>
      page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await tab.press("Pause");
    await tab.paste("3o!");
    await choose("My bar.rle", "4o!");
    for (const button of ["Replace board", "Replace board", "Use as tool"]) await tab.press(button);
    assertEquals([await tab.text("population"), await tab.tool()], ["4", "My bar"]);
    await choose("empty.rle", "");
    await tab.press("Replace board");
    assertMatch(await tab.text("notice"), /empty/);
    await tab.paste("5o!");
    assertEquals(await tab.text("population"), "5");

    const devtools = await page.context().newCDPSession(page);
    const drops = { "Which pattern?": ["deno.json", "deno.lock"], "not a folder": ["docs"] };
    for (const [cause, names] of Object.entries(drops)) {
      const data = { items: [], files: names.map((name) => ROOT + name), dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
      }
      await page.getByText(cause).waitFor();
    }

    await tab.paste("o99999$99999bo!");
    await tab.openPanel("Files");
    await page.getByLabel("Format").selectOption("Plaintext");
    await tab.button("Download").click();
    await page.getByText("too wide and tall for plaintext").waitFor();
    assertEquals(await tab.text("population"), "2");
  },
);

browserTest(
  "an answer from the library is shown although a search has replaced its button",
  async (tab) => {
    await tab.press("Pause");
    await tab.openPanel("Library");
    await tab.delay(800, (url) => url.pathname === "/library" && !url.search);
    await tab.button("Open Pulsar").click();
    await tab.page.getByRole("searchbox").fill("LWSS");
    await tab.page.keyboard.press("Enter");
    await eventually(async () => (await tab.live()).length, 48);
    assertEquals(await tab.page.locator("#entries span").allTextContents(), [
      "Lightweight spaceship",
    ]);
    assertEquals(new URL(tab.page.url()).search, "");
  },
);

browserTest("after a rule with edges is typed, the fields for edges work again", async (tab) => {
  await tab.openPanel("Rules");
  await tab.page.getByText("Type or tick your own rule").click();
  await tab.page.fill("#rule-form [name=rule]", "B3/S23:T40,40");
  await tab.press("Apply rule");
  await tab.page.fill("#edges-form [name=width]", "20");
  await tab.key("Enter");
  assertEquals(await tab.text("rule-name"), "B3/S23:T20,40");
  await tab.press("Undo");
  assertEquals(await tab.text("rule-name"), "B3/S23:T40,40", "Enter makes one edit");
});

browserTest("counts are ticked, and a named rule shows itself off", async (tab) => {
  const { page } = tab;
  await tab.openPanel("Rules");
  await tab.page.getByText("Type or tick your own rule").click();
  await tab.delay(300, "**/counts");
  for (const name of ["b6", "s2", "s4"]) await page.click(`[name=${name}]`);
  await eventually(() => tab.text("rule-name"), "B36/S34");
  for (let i = 0; i < 3; i++) await tab.press("Undo");
  assertEquals(await page.$$eval(".ticks :checked", (all) => all.map(({ name }) => name)), [
    "b3",
    "s2",
    "s3",
  ]);
  await tab.press("Brian's Brain");
  await page.locator("td.d4").first().waitFor();
  assertEquals([await tab.text("rule-name"), await page.inputValue("[name=states]")], [
    "/2/3",
    "3",
  ]);
});

browserTest(
  "on a hexagonal grid, a click lands under the pointer and has six neighbours",
  async (tab) => {
    await tab.press("Enable Drawing Mode");
    await tab.paste("x = 0, y = 0, rule = B1/SH\nb!");
    for (const row of [20, 21]) {
      const [x, y] = await tab.centre(30, row);
      for (const dx of [-4, 4]) {
        if ((await tab.live()).length > 0) await tab.press("Undo");
        await tab.posting(() => tab.page.mouse.click(x + dx, y));
        assertEquals(await tab.live(), [[30, row]]);
      }
      await tab.press("Step forward");
      const around = await Promise.all((await tab.live()).map((square) => tab.centre(...square)));
      const offsets = around.map(([a, b]) => [a - x, b - y]);
      assertEquals(offsets, [[-7, -14], [7, -14], [-14, 0], [14, 0], [-7, 14], [7, 14]]);
      await tab.press("Pan right");
    }
  },
);
