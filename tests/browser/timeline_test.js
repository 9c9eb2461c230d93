import { assertEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";

browserTest("a drag on the timeline sends its latest position, not each one", async (tab) => {
  const { page } = tab;
  await tab.press("Pause");
  const board = await page.locator("#board").boundingBox();
  await tab.paste("b2o$2o$bo!");
  await page.keyboard.press("Escape");
  await tab.press("Step forward");
  await tab.press("Set zero here");
  await page.fill("#goto", "100");
  await tab.press("Go");
  await eventually(() => tab.text("zero"), "+99");
  await page.waitForSelector('#scrubber[max="100"]');
  assertEquals(await page.locator("#board").boundingBox(), board);

  const sent = [];
  const link = Promise.withResolvers();
  await page.route("**/scrub*", async (route) => {
    sent.push(new URLSearchParams(route.request().postData()).get("to"));
    await link.promise;
    await route.continue();
  });
  const { x, y, width } = await page.locator("#scrubber").boundingBox();
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await eventually(() => sent.length > 0, true);
  await page.mouse.move(x, y + 10, { steps: 20 });
  await page.mouse.up();
  link.resolve();
  await eventually(() => tab.generation(), 0);
  assertEquals([...new Set(sent)], ["50", "0"]);

  await page.keyboard.press("ArrowRight");
  await eventually(() => tab.text("zero"), "+0");
});
