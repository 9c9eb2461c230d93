import { assertEquals } from "@std/assert";
import { browserTest } from "../support/browser.js";

browserTest("no kind of edge that is chosen from the list removes a cell", async (tab) => {
  const { page } = tab;
  await tab.press("Pause");
  await tab.openPanel("Files");
  await page.fill("#pattern", "x = 0, y = 0\n2o$2o397$198b2o$198b2o!");
  await tab.press("Replace board");
  await tab.openPanel("Rules");
  const choices = [["T", ":T300,600"], ["K", ":K300,600*"], ["S", ":S600"], ["P", ":P600,600"]];
  for (const [edge, suffix] of choices) {
    await tab.posting(() => page.selectOption("#edges-form [name=edge]", edge));
    assertEquals([await tab.text("rule-name"), await tab.text("population")], [
      `B3/S23${suffix}`,
      "8",
    ]);
  }
  assertEquals(await page.inputValue("#edges-form [name=width]"), "600");
});
