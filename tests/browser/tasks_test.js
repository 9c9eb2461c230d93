import { browserTest, eventually } from "../support/browser.js";
import { Tab } from "../support/tab.js";

browserTest(
  "the maker's page gains, updates and loses a copy that is handed in from a phone",
  async (maker, { server, newContext }) => {
    await maker.press("Pause");
    await maker.openPanel("Share");
    await maker.page.getByText("a title or a task").click();
    await maker.page.locator("[name=task]").fill("Draw a glider.");
    await maker.press("Make a share link");
    const link = server.url + /\/s\/\w+/.exec(await maker.page.content())[0];
    await maker.page.goto(`${link}/copies`);
    // Polling by hand spares the test the seconds between two polls.
    const cards = async () => {
      await maker.page.dispatchEvent("#copies-status [hx-get]", "every");
      const texts = await maker.page.locator("#copies li").allTextContents();
      return texts.map((text) => text.replace(/Generation \d+/, ""));
    };

    const pupil = await Tab.open(await newContext(Tab.PHONE), link);
    await pupil.page.locator("#stage").tap();
    await pupil.page.getByText("Take a copy to change these cells.").waitFor();
    await pupil.button("Take a copy").click();
    await pupil.page.getByLabel("Your name, to hand in").fill("Bo");
    await pupil.press("Hand in lets the task’s maker watch");
    await eventually(cards, ["Bo · 0 cells"]);
    await pupil.click(5, 5);
    await eventually(cards, ["Bo · 5 cellsSpaceship of period 4, heading south-east"]);
    await pupil.press("Take back the task’s maker can watch");
    await eventually(cards, []);
  },
);

browserTest(
  "a pupil joins a set by its code, and the table follows them and outlasts a restart",
  async (teacher, { server, newContext }) => {
    const { page } = teacher;
    await page.goto(`${server.url}/sets`);
    await teacher.button("New set").click();
    await teacher.button("Add").click();
    await page.getByText("Show the code").click();
    const code = await page.locator("#code").textContent();
    const afterPoll = (selector) => async () => {
      await page.dispatchEvent("#progress [hx-get]", "every");
      return await page.locator(selector).allTextContents();
    };

    const pupil = await Tab.open(await newContext(Tab.PHONE), `${server.url}/join/${code}`);
    await pupil.page.getByLabel("Your name").fill("Bo");
    await pupil.button("Start").tap();
    await eventually(afterPoll("tbody tr"), ["BoTrying"]);
    await server.stop();
    await eventually(afterPoll("#trouble"), ["The server is away. Retrying…"]);
    await server.launch();
    await eventually(afterPoll("#trouble"), [""]);
    await page.getByRole("link", { name: "Trying" }).click();
    await teacher.button("Step forward").click();
    await eventually(() => page.locator("#generation").textContent(), "1");
  },
);

browserTest("on a phone, a puzzle's glider can be turned and placed", async (tab, { server }) => {
  await tab.page.goto(`${server.url}/puzzles/two-make-a-block`);
  await tab.button("Start").click();
  await tab.posting(() => tab.button("Flip").tap());
  await tab.posting(() => tab.page.locator("#stage").tap({ position: { x: 60, y: 60 } }));
  await eventually(() => tab.text("population"), "10");
  await tab.posting(() => tab.button("Undo").tap());
  await eventually(() => tab.text("population"), "5");
}, Tab.PHONE);
