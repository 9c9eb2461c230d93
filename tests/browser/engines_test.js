// A short play-through in the browsers that Playwright does not drive. Each is skipped if missing.
import { assertEquals, assertMatch } from "@std/assert";
import { eventually } from "../support/browser.js";
import { findProgram, processTest, Server, sleep } from "../support/server.js";

const FIREFOX = findProgram("firefox-esr", "firefox");
const WEBKIT = findProgram("WebKitWebDriver");
const XVFB = findProgram("Xvfb");

/** Each gives `run(script)`, `drag(from, to)` in pixels, and a way to be closed. */
async function firefox(url) {
  const { default: puppeteer } = await import("puppeteer-core");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(url);
  return {
    run: (script) => page.evaluate(script),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

async function webkit(url) {
  const quiet = { stdout: "null", stderr: "null" };
  const screen = ["-displayfd", "1", "-screen", "0", "1400x950x24"];
  const display = new Deno.Command(XVFB, { ...quiet, args: screen, stdout: "piped" }).spawn();
  const number = new TextDecoder().decode((await display.stdout.getReader().read()).value).trim();
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  listener.close();
  const env = { DISPLAY: `:${number}` };
  const driver = new Deno.Command(WEBKIT, { ...quiet, args: [`--port=${port}`], env }).spawn();

  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = "POST") => {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await eventually(() => call("/status", undefined, "GET").then(Boolean), true);
  base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  await call("/window/rect", { width: 1366, height: 900 });
  await call("/url", { url });
  const move = ([x, y]) => ({ type: "pointerMove", x, y });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    run: (script) => call("/execute/sync", { script: `return ${script}`, args: [] }),
    drag: (from, to) =>
      call("/actions", {
        actions: [{ type: "pointer", id: "mouse", actions: [move(from), down, move(to), up] }],
      }),
    async [Symbol.asyncDispose]() {
      await call("", undefined, "DELETE");
      for (const process of [driver, display]) process.kill();
    },
  };
}

for (
  const [name, open, isThere] of [["Firefox", firefox, FIREFOX], ["WebKit", webkit, WEBKIT && XVFB]]
) {
  processTest(`${name} places, draws, copies and plays`, async (LIFE_DB) => {
    await using server = await Server.start({ LIFE_DB });
    await using browser = await open(server.url);
    const { run, drag } = browser;
    const $ = (selector) => `document.querySelector('${selector}')`;
    const text = (id) => run(`${$(`#${id}`)}.textContent`);
    const centre = (selector) =>
      run(
        `(({ x, y, width, height }) => [x + width / 2 | 0, y + height / 2 | 0])(${
          $(selector)
        }.getBoundingClientRect())`,
      );
    const click = async (selector) => drag(await centre(selector), await centre(selector));
    const square = (x, y) => `tr:nth-child(${y + 1}) td:nth-child(${x + 1})`;
    await sleep(500);

    await click("#drawing");
    await drag(await centre(square(5, 5)), await centre(square(7, 5)));
    await eventually(() => text("last-action"), "Drew 3 cells.");
    await click('[value="block"] + button');
    await click(square(20, 20));
    await eventually(() => text("last-action"), "Placed Block at 20, 20.");
    assertMatch(await run(`getComputedStyle(${$("td.on")}).backgroundColor`), /^rgb\(/);

    await click("#tabs > :nth-child(6) > summary");
    await click("[data-export=copy]");
    await eventually(() => text("last-action"), "Copied to the clipboard.");
    await click("#drawing");
    await eventually(() => run(`${$(square(6, 4))}.className`), "on");
    assertEquals(await text("population"), "7");

    // As without scripts: the table of a named screen, on a copy of the stage with no listeners.
    const [left, top] = await run(`fetch("/").then((page) => page.text()).then((html) => {
      const [stage] = /<div id="stage".*?<\\/noscript><\\/div>/s.exec(html);
      ${$("#stage")}.outerHTML = stage.replace(/<.?noscript>/g, "");
      return ${$("#board")}.dataset.view.split(",").map(Number);
    })`);
    await click(square(69, 44));
    const placed = `Placed Block at ${left + 69}, ${top + 44}.`;
    await eventually(() => text("last-action").catch(() => ""), placed);
  }, !isThere);
}
