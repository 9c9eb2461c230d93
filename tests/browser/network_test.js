import { assert, assertEquals, assertMatch } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { Tab } from "../support/tab.js";

browserTest(
  "two tabs behind 200 ms of latency each show every generation, one for each poll",
  async (tab, { server }) => {
    await tab.click(10, 10);
    const tabs = [tab, await Tab.open(tab.page.context(), server.url)];
    for (const each of tabs) await each.delay(200);
    const start = await tab.generation();
    await eventually(async () => await tab.generation() > start + 1, true);
    const records = await Promise.all(tabs.map((each) => each.recordFrames()));
    for (const record of records) {
      await eventually(async () => (await record()).length >= 4, true);
      const generations = (await record()).map(([generation]) => generation);
      assertEquals(generations, generations.map((_, i) => generations[0] + i));
    }
  },
);

browserTest(
  "a hidden tab stops polling, and catches up when it is shown",
  async (tab, { server }) => {
    await tab.page.clock.install();
    await tab.page.reload();
    const setHidden = (value) =>
      tab.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    let polls = 0;
    tab.page.on("request", (request) => polls += request.url().includes("/tick"));
    await tab.page.clock.runFor(5000);
    await (await Tab.open(tab.page.context(), server.url)).press("Enable Drawing Mode");
    assertEquals(polls, 0);
    await setHidden(false);
    await eventually(() => tab.text("tool"), "Custom (Cell)");
  },
);

browserTest(
  "while the server is away the board stays, and then play carries on",
  async (tab, { server }) => {
    await tab.press("Block");
    await tab.click(5, 5);
    await eventually(async () => await tab.generation() >= 2, true);
    await server.stop("SIGKILL");
    await tab.page.getByText("The server is away. Retrying").waitFor();
    await tab.page.mouse.click(...await tab.centre(20, 20));
    await tab.page.getByText("Your edit was not saved").waitFor();
    assertEquals(await tab.live(), drawn("OO/OO", 5, 5));

    const last = await tab.generation(), record = await tab.recordFrames();
    await server.launch();
    await eventually(async () => (await record())[0]?.[0], last + 1);
    assertEquals([await tab.live(), await tab.text("trouble")], [drawn("OO/OO", 5, 5), ""]);
  },
);

browserTest(
  "a proxy's error page is not swapped in, and a failed stroke is taken back",
  async (tab) => {
    await tab.press("Enable Drawing Mode");
    await tab.click(1, 1);
    await tab.page.route(
      "**/stroke",
      (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }),
    );
    await tab.dragThrough([5, 5], [9, 5]);
    await tab.posting(() => tab.page.mouse.up());
    assertEquals(await tab.live(), [[1, 1]]);
    assertMatch(await tab.text("notice"), /not saved/);
    await tab.click(2, 2);
    assertEquals(await tab.text("notice"), "");
  },
);

browserTest(
  "at top speed on a slow network, polls never pile up and a click does not wait",
  async (tab) => {
    await tab.posting(() => tab.page.selectOption("#speed", "1000"));
    let polls = 0;
    await tab.page.route("**/tick*", () => polls++);
    await eventually(() => polls, 1);
    await tab.page.waitForTimeout(600);
    assertEquals(polls, 1);
    await tab.click(5, 5);
    assert((await tab.live()).length === 5);
  },
);
