import { largePatterns } from "./patterns.js";
import { connect, createServer } from "node:net";
import { soupText } from "../support/cells.js";
import { findProgram, sleep } from "../support/server.js";
import { CHROMIUM } from "../support/tab.js";
import { report, round, skip, withServer } from "./measure.js";

const BROWSERS = { chrome: CHROMIUM, firefox: findProgram("firefox-esr", "firefox") };
const SECONDS = 5;
/** Each way, in milliseconds. A round trip takes 100 to 200. */
const LATENCY = { least: 50, most: 100 };

const GUN = ["/library", { entry: "gosper-glider-gun" }];
const SOUP = ["/import", { pattern: soupText(75, 50) }];
const EXPLAIN = ["/explain", { enabled: true }];

/** The actions that set each up. `SCENE=soup` runs only those that have that word in their name. */
function scenes() {
  const all = {
    "a gun": [GUN],
    "a soup": [SOUP],
    "a gun under Explain": [GUN, EXPLAIN],
    "a soup under Explain": [SOUP, EXPLAIN],
  };
  for (const [name, pattern] of Object.entries(largePatterns())) {
    all[name] = [["/import", { pattern }]];
  }
  return Object.entries(all).filter(([name]) => name.includes(Deno.env.get("SCENE") ?? ""));
}

/** What a player sees behind a slow link: frames a second, the real speed, and requests. */
export async function motion() {
  const { default: puppeteer } = await import("puppeteer-core");
  for (const [name, executablePath] of Object.entries(BROWSERS)) {
    if (!executablePath) {
      skip(`there is no ${name} on PATH`);
      continue;
    }
    await withServer(async (server) => {
      using link = await slowLink(server);
      const args = name === "chrome" ? ["--no-sandbox"] : [];
      await using browser = await puppeteer.launch({ browser: name, executablePath, args });
      const page = await browser.newPage();
      await page.setViewport({ width: 1366, height: 768 });
      await page.goto(link.url);
      for (const [scene, actions] of scenes()) {
        for (const speed of [25, 100]) {
          await page.evaluate(post, "/explain", { enabled: false });
          for (const [path, fields] of actions) await page.evaluate(post, path, fields);
          await page.evaluate(post, "/pause", { paused: false });
          await page.evaluate(post, "/speed", { speed });
          await sleep(1500);
          const { frames, generations, requests } = await page.evaluate(watch, SECONDS);
          report(
            `${name}, ${scene} at ${speed} a second`,
            `${round(frames)} frames, ${round(generations)} generations, ${
              round(requests)
            } requests`,
          );
        }
      }
    });
  }
}

/** Runs in the page. */
function post(path, values) {
  return globalThis.htmx.ajax("POST", path, { source: "#stage", values });
}

/**
 * Runs in the page, and gives rates a second. A frame counts if an animation frame has shown it.
 */
async function watch(seconds) {
  const shown = [];
  performance.clearResourceTimings();
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    await new Promise(requestAnimationFrame);
    const generation = Number(
      document.getElementById("generation").textContent.replaceAll(",", ""),
    );
    if (generation !== shown.at(-1)?.generation) {
      shown.push({ generation, time: performance.now() });
    }
  }
  const [, first] = shown;
  const last = shown.at(-1);
  return {
    frames: shown.length / seconds,
    generations: 1000 * (last.generation - first.generation) / (last.time - first.time),
    requests: performance.getEntriesByType("resource").length / seconds,
  };
}

/** A proxy that holds back all that passes through it, and keeps it in order. */
async function slowLink(server) {
  const forward = (from, to) => {
    let queue = Promise.resolve();
    from.on("data", (bytes) => {
      const delay = sleep(LATENCY.least + Math.random() * (LATENCY.most - LATENCY.least));
      queue = Promise.all([queue, delay]).then(() => to.write(bytes));
    });
    from.on("error", () => to.destroy()).on("close", () => queue.then(() => to.destroy()));
  };
  const proxy = createServer((browser) => {
    const upstream = connect(Number(server.env.PORT), "127.0.0.1");
    forward(browser, upstream);
    forward(upstream, browser);
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${proxy.address().port}`, [Symbol.dispose]: () => proxy.close() };
}
