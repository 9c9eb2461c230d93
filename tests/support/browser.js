import { assertEquals } from "@std/assert";
import { MAY_RUN, processTest, Server, sleep, temporaryDatabase } from "./server.js";
import { CHROMIUM, launchChromium, Tab } from "./tab.js";

if (!CHROMIUM) {
  const reason = MAY_RUN ? "there is no Chromium on PATH" : "they need `deno task test`";
  if (MAY_RUN && Deno.env.get("REQUIRE_BROWSER")) {
    throw new Error(`Browser tests cannot run: ${reason}.`);
  }
  console.warn(`Browser tests are skipped: ${reason}.`);
}

/** The tests of a file share a browser and a server, which take longer to start than most tests. */
let shared;
const toClose = new AsyncDisposableStack();
Deno.test.afterAll(() => toClose.disposeAsync());

async function startShared() {
  const database = toClose.use(temporaryDatabase());
  const server = toClose.use(await Server.start({ LIFE_DB: database.path }));
  return { server, browser: toClose.adopt(await launchChromium(), (one) => one.close()) };
}

/** A test with a real server and a tab on its page. A script error or a CSP violation fails it. */
export function browserTest(name, test, options = {}) {
  processTest(name, async () => {
    const { server, browser } = await (shared ??= startShared());
    // The test before may have stopped it.
    if (!server.process) await server.launch();
    await using contexts = new AsyncDisposableStack();
    const faults = [];
    const newContext = async (more) => {
      const context = contexts.use(
        await browser.newContext({ ...Tab.DESKTOP, ...options, ...more }),
      );
      context.setDefaultTimeout(10_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (m) => /Content Security/.test(m.text()) && faults.push(m.text()));
      return context;
    };
    const tab = await Tab.open(await newContext(), server.url);
    await test(tab, { server, newContext });
    assertEquals(faults, []);
  }, !CHROMIUM);
}

/** Waits until `read` gives the expected value, and fails with the last one if it never does. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 10_000;;) {
    try {
      return assertEquals(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
