import { assertEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { Tab } from "../support/tab.js";

/** Slow enough for the first click's answer to have arrived before the second. */
async function doubleClick({ page }, button) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(200);
  }
  return posts.map((url) => new URL(url).pathname).filter((path) => path !== "/bookmark");
}

browserTest("a double click makes one link, and hands in once", async (maker, tools) => {
  await maker.openPanel("Share");
  await maker.page.getByText("a title or a task").click();
  await maker.page.locator("[name=task]").fill("Draw a glider.");
  assertEquals(await doubleClick(maker, maker.button("Make a share link")), ["/share"]);

  const link = tools.server.url + /\/s\/\w+/.exec(await maker.page.content())[0];
  const pupil = await Tab.open(await tools.newContext(), link);
  await pupil.button("Take a copy").click();
  await pupil.page.getByLabel("Your name, to hand in").fill("Bo");
  const handIn = pupil.page.getByRole("button", { name: "Hand in" });
  assertEquals(await doubleClick(pupil, handIn), ["/task/hand-in"]);
});

browserTest("a double click on Let edit does not undo itself", async (owner, tools) => {
  await owner.press("Invite to watch");
  const [path] = /\/join\/\w{32}/.exec(await owner.page.content());
  const guest = await Tab.open(await tools.newContext(), tools.server.url + path);
  await guest.page.getByRole("textbox").first().fill("Bo");
  await guest.page.keyboard.press("Enter");
  await owner.page.locator("[id^=guest-] > summary").click();
  assertEquals(await doubleClick(owner, owner.button("Let Bo edit")), ["/role"]);
});

browserTest("a double click on Delete spares the next board", async (tab, { server }) => {
  await tab.click(5, 5);
  for (let i = 0; i < 2; i++) {
    await tab.page.goto(`${server.url}/boards`);
    await tab.button("New board").click();
    await tab.click(5, 5);
  }
  await tab.page.goto(`${server.url}/boards`);
  const remove = tab.page.getByRole("button", { name: /^Delete/ }).first();
  assertEquals(await doubleClick(tab, remove), ["/board/delete"]);
});

browserTest("two quick clicks on Step take two steps", async (tab) => {
  await tab.press("Pause");
  assertEquals(await doubleClick(tab, tab.button("Step forward")), ["/step", "/step"]);
});

browserTest("a name typed under Files outlasts a zoom and a choice of shape", async (tab) => {
  await tab.click(5, 5);
  await tab.openPanel("Files");
  const name = tab.page.locator("#tabs [open] [name=name]");
  const has = tab.page.locator("[name=name]");
  await tab.page.locator("#tabs [open] details", { has }).locator("> summary").click();
  await name.fill("My glider");
  await tab.press("Zoom in");
  await tab.press("Block");
  await eventually(() => name.inputValue(), "My glider");
});
