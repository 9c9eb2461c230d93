import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { Tab } from "../support/tab.js";

browserTest("a pattern is pasted, chosen or dropped, and a refusal keeps the text", async (tab) => {
  await tab.press("Pause");
  await tab.paste("#N <b>Bar</b>\n3o!");
  assertEquals(await tab.page.locator(".about h2").textContent(), "<b>Bar</b>");
  await tab.paste("bo$2bq$3o!");
  assertMatch(await tab.text("notice"), /Line 1: “q”/);
  assertEquals([await tab.page.inputValue("textarea"), await tab.text("population")], [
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

browserTest("the library is searched and opened", async (tab) => {
  await tab.press("Pause");
  await tab.openSection("Pattern library");
  await tab.page.getByRole("searchbox").fill("pulsar");
  await eventually(() => tab.page.locator("#entries h3").allTextContents(), ["Pulsar"]);
  await tab.press("Open Pulsar");
  assertEquals([await tab.text("population"), await tab.text("behaviour")], [
    "48",
    "Oscillator of period 3",
  ]);
  await tab.press("Random soup");
  assert(Number(await tab.text("population")) > 1000);
});

browserTest("a rule is picked or typed, and its edge shows", async (tab) => {
  await tab.openSection("Rule and edges");
  await tab.press("HighLife");
  assertEquals(await tab.page.inputValue("[name=rule]:visible"), "B36/S23");
  await tab.page.fill("[name=rule]:visible", "23/38");
  await tab.page.selectOption("[name=edge]", "Wrap-around");
  await tab.page.fill("[name=width]", "40");
  await tab.press("Apply rule");
  assertEquals(await tab.text("rule-name"), "B38/S23:T40,50");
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
  await tab.openSection("Export and share");
  const downloading = tab.page.waitForEvent("download");
  await tab.page.getByText("Download RLE").click();
  assertMatch(await Deno.readTextFile(await (await downloading).path()), /^#CXRLE.*\n3o!\n$/s);
  const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.button("Copy plaintext").click();
  await eventually(clipboard, "!Name: Bar\nOOO\n");

  await tab.press("Make a share link");
  await tab.button("Copy link").click();
  const link = await tab.page.inputValue("#share-link");
  await eventually(clipboard, link);
  const friend = await Tab.open(await newContext(), link);
  assertEquals(await friend.live(), await tab.live());
  await friend.button("Take a copy").click();
  assertEquals(await friend.text("last-action"), "Opened Bar: 3 cells.");
}, { permissions: ["clipboard-read", "clipboard-write"] });
