import { assertEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { Tab } from "../support/tab.js";

async function openWonder(tab, entry) {
  await tab.page.request.post(new URL("/library", tab.page.url()).href, {
    form: { entry, screen: await tab.page.inputValue("#screen") },
    headers: { "Sec-Fetch-Site": "same-origin" },
  });
  await tab.page.reload();
}

for (const [device, options] of [["a laptop", Tab.DESKTOP], ["a phone", Tab.PHONE]]) {
  browserTest(
    `on ${device}, a press on a gate's input switches it and does no more`,
    async (tab) => {
      const { page } = tab;
      await openWonder(tab, "or-gate");
      const posted = [];
      page.on("request", (r) => r.method() === "POST" && posted.push(new URL(r.url()).pathname));
      const press = (selector) => options.hasTouch ? page.tap(selector) : page.click(selector);
      for (const [part, state] of [["> rect", "off"], [".toggle", "on"], ["> rect", "off"]]) {
        await press(`#switch-B ${part}`);
        await page.locator(`#switch-B.${state}`).waitFor();
      }
      assertEquals(await tab.button("Input B").getAttribute("aria-pressed"), "false");
      assertEquals(posted, Array(3).fill("/switch"));
    },
    options,
  );
}

browserTest("a message is typed, and sent as a link or a GIF", async (tab, { server }) => {
  const { page } = tab;
  await openWonder(tab, "message");
  await page.getByLabel("Your message").pressSequentially("Hi mum?");
  await page.keyboard.press("Enter");
  await page.locator("#about summary", { hasText: "Message: HI MUM?" }).waitFor();

  const download = page.waitForEvent("download");
  await tab.button("GIF").click();
  assertEquals((await download).suggestedFilename(), "message-hi-mum.gif");

  const link = new URL("/p/message-HI_MUM%3F", server.url).href;
  await tab.button("Copy link").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), link);
  await page.goto(link);
  await eventually(async () => Number(await page.textContent("#generation")) > 20, true);
  await tab.button("Take a copy").click();
  await page.getByLabel("Your message").waitFor();
}, { permissions: ["clipboard-read", "clipboard-write"] });
