import { assertEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { Server, sleep } from "../support/server.js";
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
    await eventually(() => tab.tool(), "Custom (Cell)");
  },
);

browserTest(
  "a page that is left stores the frame on its screen",
  async (tab, { server, newContext }) => {
    await tab.click(10, 10);
    await tab.posting(() => tab.page.selectOption("#speed", "100"));
    await eventually(async () => await tab.generation() > 150, true);
    await tab.page.evaluate(() =>
      document.addEventListener("visibilitychange", () => {
        sessionStorage.shown = document.getElementById("generation").textContent;
      })
    );
    await tab.page.goto(`${server.url}/boards`);
    const shown = await tab.page.evaluate(() => sessionStorage.shown);

    // Another browser, on an instance that has never seen the board.
    await using other = await Server.start({ LIFE_DB: server.env.LIFE_DB });
    const context = await newContext();
    const cookies = await tab.page.context().cookies();
    await context.addCookies(cookies.filter(({ name }) => name === "life"));
    const open = async () => await (await context.request.get(other.url)).text();
    await eventually(async () => /id="generation">([\d,]+)/.exec(await open())[1], shown);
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
    await tab.page.getByText("Your edits are waiting").waitFor({ timeout: 5000 });
    assertEquals(await tab.live(), [...drawn("OO/OO", 5, 5), ...drawn("OO/OO", 20, 20)]);

    const last = await tab.generation();
    await server.launch();
    await eventually(async () => await tab.generation() > last, true);
    assertEquals([await tab.text("population"), await tab.page.getByRole("alert").innerText()], [
      "8",
      "",
    ]);
  },
);

browserTest("an action is sent again until it is answered, and counts once", async (tab) => {
  await tab.press("Enable Drawing Mode");
  const faults = [
    (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }),
    (route) => route.fetch().then(() => route.abort()),
  ];
  await tab.page.route(/stroke|undo/, (route) => faults.shift()?.(route) ?? route.continue());
  for (const row of [[[5, 5], [9, 5]], [[7, 3], [7, 7]]]) {
    await tab.dragThrough(...row);
    await tab.page.mouse.up();
  }
  await eventually(() => tab.text("population"), "9");
  faults.push((route) => route.fetch().then(() => route.abort()));
  await tab.press("Undo");
  assertEquals([await tab.live(), await tab.text("notice")], [drawn("OOOOO", 5, 5), ""]);
});

browserTest("strokes that are refused leave no cell behind", async (tab) => {
  await tab.press("Enable Drawing Mode");
  await tab.page.route(
    "**/stroke",
    (route) => sleep(300).then(() => route.fulfill({ status: 403, body: "No" })),
  );
  for (const row of [[[5, 5], [9, 5]], [[7, 5], [12, 5]]]) {
    await tab.dragThrough(...row);
    await tab.page.mouse.up();
  }
  await eventually(async () => [await tab.live(), await tab.text("notice")], [
    [],
    "The server refused this (403).",
  ]);
});

browserTest("a paused window says when the server is away, and when it is back", async (tab) => {
  await tab.press("Pause");
  await tab.page.route("**/tick*", () => {}, { times: 1 });
  await tab.page.getByText("The server is away").waitFor();
  await eventually(() => tab.text("trouble"), "");
});

browserTest("a window without input rests, and any input wakes it", async (tab) => {
  await tab.page.clock.install();
  await tab.page.reload();
  await tab.page.clock.fastForward("31:00");
  await tab.page.getByText("Resting").waitFor();
  const polls = [];
  // The page may still be asking for a table of its own size, which is no poll.
  tab.page.on("request", (request) => request.url().includes("/tick") && polls.push(request.url()));
  await tab.page.clock.runFor(5000);
  assertEquals(polls, []);
  const last = await tab.generation();
  await tab.page.mouse.move(5, 5);
  await eventually(
    async () => [await tab.generation() > last, await tab.page.isVisible("#resting")],
    [true, false],
  );
});

browserTest(
  "at top speed on a slow network, polls never pile up and a click does not wait",
  async (tab) => {
    await tab.press("Block");
    await tab.posting(() => tab.page.selectOption("#speed", "1000"));
    let polls = 0;
    await tab.page.route("**/tick*", () => polls++);
    await eventually(() => polls, 1);
    await tab.page.waitForTimeout(600);
    assertEquals(polls, 1);
    await tab.click(5, 5);
    assertEquals(await tab.live(), drawn("OO/OO", 5, 5));
  },
);
