import { assertEquals, assertMatch } from "@std/assert";
import { browserTest } from "../support/browser.js";

browserTest("a search goes on by itself until Stop, and outlasts opening a soup", async (tab) => {
  const { page } = tab;
  const report = page.locator("[data-soups]");
  await tab.openPanel("Ask");
  await page.getByText("What does this rule make?").click();
  await page.fill("[name=count]", "1000000");
  await tab.press("Search soups");
  const first = await report.getAttribute("data-soups");
  await page.waitForSelector(`[data-soups]:not([data-soups="${first}"])`);
  await report.getByRole("button", { name: "Stop" }).click();
  await report.getByRole("button", { name: "Go on" }).waitFor();
  assertEquals(await report.locator("[hx-trigger]").count(), 0);

  await report.locator("[data-code=xs4_33] button").click();
  await tab.page.locator("#about", { hasText: /seed \d/ }).waitFor();
  assertMatch(await report.textContent(), /objects in [\d,]+ of 1,000,000 soups/);
});
