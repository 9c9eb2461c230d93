import { findProgram, sleep } from "./server.js";

/** The headless shell comes first, because it opens a window in far less time. */
export const CHROMIUM = findProgram(
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
);

export const PANELS = ["Library", "Edit", "View", "Ask", "Rules", "Files", "Share"];

export async function launchChromium() {
  // A static import would need permissions that plain `deno test` does not give.
  const { chromium } = await import("playwright-core");
  return await chromium.launch({ executablePath: CHROMIUM });
}

/** A page of the game, driven as a player would drive it. */
export class Tab {
  static DESKTOP = { viewport: { width: 1366, height: 768 } };
  static PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

  static async open(context, url) {
    const page = await context.newPage();
    await page.goto(url);
    const tab = new Tab(page);
    await tab.fitted();
    return tab;
  }

  constructor(page) {
    this.page = page;
  }

  /** Waits until the table is the one for the board's present area, if the page has scripts. */
  async fitted() {
    const isFitted = () => {
      const sheet = document.querySelector(".sheet");
      if (!sheet || !matchMedia("(scripting: enabled)").matches) return true;
      const { width, height } = sheet.closest(".area").getBoundingClientRect();
      return sheet.dataset.screen.startsWith(`${Math.floor(width)}x${Math.floor(height)}@`);
    };
    for (let tries = 0; !await this.page.evaluate(isFitted); tries++) {
      if (tries === 500) throw new Error("The table never came to fit its area.");
      await sleep(20);
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Does something that posts, and waits until the answer is on the page. */
  async posting(action) {
    const answered = this.page.waitForResponse((r) => r.request().method() === "POST");
    await action();
    await (await answered).finished();
    await this.page.waitForFunction(() => !document.querySelector("#stage.htmx-request"));
  }

  /** Opens the button's panel first, if it is in one. */
  async press(name) {
    if (!await this.button(name).isVisible()) {
      const has = this.page.getByRole("button", { name, exact: true, includeHidden: true });
      const closed = this.page.locator("details:not([open])", { has }).locator("> summary");

      // A fold lies inside a panel.
      for (let left = await closed.count(); left > 0; left--) await closed.first().click();
    }
    await this.posting(() => this.button(name).click());
  }

  key(key) {
    return this.posting(() => this.page.keyboard.press(key));
  }

  /** The middle of a square of the table, in pixels. */
  async centre(column, row) {
    await this.fitted();
    const td = this.page.locator(`#board tr:nth-child(${row + 1}) td:nth-child(${column + 1})`);
    const { x, y, width, height } = await td.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async click(column, row) {
    const at = await this.centre(column, row);
    await this.posting(() => this.page.mouse.click(...at));
  }

  /** Presses on the first square and jumps to each of the others, without letting go. */
  async dragThrough(...squares) {
    // The squares are found beforehand, because a drag may move the table.
    const [first, ...others] = await Promise.all(squares.map((square) => this.centre(...square)));
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const point of others) await this.page.mouse.move(...point);
  }

  /** With no name, closes the one that is open. */
  async openPanel(name) {
    const tab = name
      ? this.page.locator("#tabs > :not([open]) > summary", { hasText: name })
      : this.page.locator("#tabs > [open] > summary");
    if (await tab.count()) await tab.click();
  }

  tool() {
    return this.page.locator("#tools [aria-pressed=true]").textContent();
  }

  async paste(pattern, button = "Replace board") {
    await this.openPanel("Files");
    await this.page.locator("#pattern").fill(pattern);
    await this.press(button);
  }

  text(id) {
    return this.page.locator(`#${id}`).textContent();
  }

  async generation() {
    return Number((await this.text("generation")).replaceAll(",", ""));
  }

  /** The column and row of each live square. */
  live() {
    return this.page.$$eval(
      "td.on",
      (tds) => tds.map((td) => [td.cellIndex, td.parentNode.rowIndex]),
    );
  }

  /** The live cells in the table, by their places on the plane. */
  async liveCells() {
    await this.fitted();
    const [left, top] = (await this.view()).split(",").map(Number);
    return (await this.live()).map(([column, row]) => [left + column, top + row]);
  }

  /** The top-left cell, and how many cells a square's side stands for. */
  view() {
    return this.page.locator("#board").getAttribute("data-view");
  }

  size() {
    return this.page.$eval("#board", ({ rows }) => [rows[0].cells.length, rows.length]);
  }

  /** Holds back the answers to matching requests, which the server has already acted on. */
  delay(milliseconds, urls = "**") {
    return this.page.route(urls, async (route) => {
      try {
        const response = await route.fetch();
        await sleep(milliseconds);
        await route.fulfill({ response });
      } catch {
        // The page cancelled the request, or has closed.
      }
    });
  }

  /** Starts listing each generation that the page shows, with its time. */
  async recordFrames() {
    await this.page.evaluate(() => {
      const shown = document.getElementById("generation");
      const frames = globalThis.recorded = [];
      new MutationObserver(() => frames.push([Number(shown.textContent), performance.now()]))
        .observe(shown, { characterData: true, childList: true, subtree: true });
    });
    return () => this.page.evaluate(() => globalThis.recorded);
  }
}
