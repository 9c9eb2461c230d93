import { assert, assertEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { sleep } from "../support/server.js";
import { Tab } from "../support/tab.js";

const setSpeed = (tab, speed) => tab.posting(() => tab.page.selectOption("#speed", `${speed}`));
const transformOf = (tab) => tab.page.$eval("#plane", (plane) => plane.style.transform);

/** Runs in the page: notes every state in which the counters do not describe the table. */
function watchCounters() {
  const textOf = (id) => document.getElementById(id).textContent;
  globalThis.mismatches = [];
  new MutationObserver(() => {
    const live = document.querySelectorAll("td.on").length;
    if (`${live}` !== textOf("population")) globalThis.mismatches.push(textOf("generation"));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}

browserTest("frames play in order between polls, and Pause stops on the one shown", async (tab) => {
  await tab.press("Pulsar");
  await setSpeed(tab, 25);
  await tab.delay(150);
  await tab.page.evaluate(watchCounters);
  const recorded = await tab.recordFrames();
  let polls = 0;
  tab.page.on("request", () => polls++);
  await eventually(async () => (await recorded()).length > 40, true);
  assert(polls < 10, `${polls} polls`);

  let shown;
  await tab.posting(async () => shown = await tab.page.evaluate(pressPause));
  const generations = (await recorded()).map(([generation]) => generation);
  assertEquals(generations, generations.toSorted((a, b) => a - b));
  assertEquals([generations.at(-1), await tab.page.evaluate("mismatches")], [shown, []]);
  const live = await tab.live();
  await tab.page.reload();
  assertEquals([await tab.generation(), await tab.live()], [shown, live]);
});

browserTest("a shape shows at once, and is taken back if it is refused", async (tab) => {
  await tab.press("Pause");
  const { promise: mayAnswer, resolve } = Promise.withResolvers();
  await tab.page.route("**/cells", async (route) => {
    await mayAnswer;
    await route.fulfill({ status: 400, body: '<hx-partial id="notice">No.</hx-partial>' });
  });
  await tab.page.mouse.click(...await tab.centre(5, 5));
  assertEquals([await tab.live(), await tab.text("population")], [drawn("..O/O.O/.OO", 5, 5), "5"]);
  resolve();
  await eventually(async () => [await tab.live(), await tab.text("population")], [[], "0"]);
});

browserTest("a drag and a wheel move the picture before the server answers", async (tab) => {
  const { page } = tab;
  await tab.press("Pause");
  await tab.press("Block");
  await tab.click(20, 20);
  const blockAt = () =>
    page.$eval("td.on", (td) => {
      const { x, y, width } = td.getBoundingClientRect();
      return [x + width / 2, y + width / 2, width].map(Math.round);
    });
  const [x, y, side] = await blockAt();
  const { promise: mayAnswer, resolve } = Promise.withResolvers();
  await page.route("**/zoom", async (route) => {
    await mayAnswer;
    await route.continue();
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 10 * side, y + 5 * side);
  await page.mouse.up();
  assertEquals(await blockAt(), [x + 10 * side, y + 5 * side, side]);
  await page.mouse.wheel(0, -200);
  await eventually(async () => (await blockAt())[2], 2 * side);
  resolve();
  await eventually(async () => [await transformOf(tab), await tab.size()], ["", [30, 20]]);
});

browserTest("Life goes on in its colours during a drag", async (tab) => {
  const { page } = tab;
  await tab.press("Pulsar");
  for (const speed of [1, 10]) {
    await setSpeed(tab, speed);
    const first = await tab.generation();
    const [x, y] = await tab.centre(5, 5);
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let i = 0; await tab.generation() < first + 2 * speed; i++) {
      await page.mouse.move(x + 60 * (i % 2), y);
      assert(i < 200, "time stands still");
      if (await tab.generation() > first) assert(await page.locator("td.on[data-age]").count() > 0);
      await sleep(50);
    }
    await page.mouse.up();
    await eventually(() => transformOf(tab), "");
  }
});

/** Runs in the page: presses Pause, and gives the generation on screen at that moment. */
function pressPause() {
  document.getElementById("pause").click();
  return Number(document.getElementById("generation").textContent.replaceAll(",", ""));
}

async function playOnSlowLink(tab, milliseconds) {
  await tab.press("Pulsar");
  await setSpeed(tab, 50);
  await tab.delay(milliseconds);
  await eventually(async () => await tab.generation() > 60, true);
}

browserTest("Pause just after a drag stops on the frame shown at the press", async (tab) => {
  await playOnSlowLink(tab, 560);
  await tab.dragThrough([3, 3], [9, 9]);
  await tab.page.mouse.up();
  await sleep(250);
  const shown = await tab.page.evaluate(pressPause);
  await tab.page.locator("#pause[data-paused=true]").waitFor();
  assertEquals(await tab.generation(), shown);
});

browserTest("during a drag on a very slow link, time never goes back", async (tab) => {
  await playOnSlowLink(tab, 1200);
  const recorded = await tab.recordFrames();
  const [[x, y], view] = [await tab.centre(5, 5), await tab.view()];
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  for (let i = 1; i <= 50; i++) {
    await tab.page.mouse.move(x + 60 * (i % 2) + 2 * i, y);
    await sleep(100);
  }
  await tab.page.mouse.up();
  await eventually(async () => [await transformOf(tab), await tab.view() === view], ["", false]);
  const generations = (await recorded()).map(([generation]) => generation);
  assertEquals(generations, generations.toSorted((a, b) => a - b));
  assert(generations.at(-1) > generations[0] + 50, `${generations}`);
});

browserTest("a fast wheel covers more than a slow one", async (tab) => {
  await tab.page.evaluate(() => {
    const stage = document.getElementById("stage");
    for (let i = 0; i < 5; i++) {
      stage.dispatchEvent(new WheelEvent("wheel", { deltaY: 100, clientX: 800, clientY: 300 }));
    }
  });
  // Five slow notches come to 4 cells a square.
  await eventually(async () => (await tab.view()).split(",")[2], "16");
});

browserTest(
  "a share link plays its frames, and zooms by the wheel",
  async (tab, { server, newContext }) => {
    await tab.press("Pulsar");
    await setSpeed(tab, 25);
    await tab.press("Make a share link");
    const path = new URL(await tab.page.inputValue("#share-link")).pathname;
    const visitor = await Tab.open(await newContext(), server.url + path);
    await visitor.page.evaluate(watchCounters);
    const recorded = await visitor.recordFrames();
    await eventually(async () => (await recorded()).length > 30, true);
    const [columns] = await visitor.size();
    await visitor.page.mouse.move(...await visitor.centre(9, 9));
    await visitor.page.mouse.wheel(0, 100);
    await eventually(async () => (await visitor.size())[0] > columns, true);
    await visitor.button("Pause").click();
    const shown = await visitor.generation();
    await visitor.button("Play").waitFor();
    assertEquals([await visitor.generation(), await visitor.page.evaluate("mismatches")], [
      shown,
      [],
    ]);
  },
);

for (const [name, options] of [["laptop", Tab.DESKTOP], ["phone", Tab.PHONE]]) {
  browserTest(`on a ${name}, a frame of a glider restyles few elements`, async (tab) => {
    await tab.posting(() => tab.page.locator("#stage").click());
    await setSpeed(tab, 10);
    const browser = tab.page.context().browser();
    await eventually(async () => await tab.generation() > 10, true);
    await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
    await eventually(async () => await tab.generation() > 25, true);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const counts = traceEvents.flatMap(({ args }) => args?.elementCount ?? []);
    assert(counts.length > 0 && Math.max(...counts) < 200, `${counts}`);
  }, options);
}
