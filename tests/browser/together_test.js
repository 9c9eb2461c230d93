import { assertEquals } from "@std/assert";
import { browserTest, eventually } from "../support/browser.js";
import { drawn } from "../support/cells.js";
import { Tab } from "../support/tab.js";

browserTest(
  "a guest joins by code, is seen editing, and is removed",
  async (host, { server, newContext }) => {
    await host.press("Invite to edit");
    const code = await host.text("code");
    const guest = await Tab.open(await newContext(), `${server.url}/join`);
    const { page } = guest;
    await page.getByLabel("Code").fill(code);
    await page.keyboard.press("Enter");
    await page.getByLabel("Your name").fill("Bo");
    await Promise.all([page.waitForURL(/\/b\//), page.keyboard.press("Enter")]);
    await host.page.getByLabel("Who is here").getByText("Bo").waitFor();

    await host.page.getByLabel("Your name").pressSequentially("ess");
    await guest.press("Block");
    await guest.click(5, 5);
    await host.page.locator(".edit", { hasText: "Bo" }).waitFor();
    assertEquals([await host.live(), await host.page.getByLabel("Your name").inputValue()], [
      drawn("OO/OO", 5, 5),
      "essHost",
    ]);

    // The starters are in no fragment, so only a page that has loaded again has them greyed out.
    await host.press("Make Bo watch");
    await page.locator("#starters [aria-disabled]").first().waitFor({ state: "attached" });
    await host.press("Remove Bo");
    await page.getByText("The owner has removed you").waitFor();
    assertEquals(await page.locator("#poller[hx-trigger*=every], #pause:visible").count(), 0);

    await host.page.reload();
    await host.openPanel("Share");
    assertEquals(await host.text("code"), code);
    await host.press("Invite to watch");
    await host.page.getByLabel("Invitation to watch", { exact: true }).waitFor();
    await host.page.getByText(code).waitFor();
  },
);

browserTest(
  "two tabs on two boards keep to their own, whatever becomes of it",
  async (first, { server }) => {
    const second = await Tab.open(first.page.context(), `${server.url}/boards`);
    await Promise.all([second.page.waitForURL(/\/b\//), second.button("New board").click()]);
    await second.press("Pause");
    await first.press("Block");
    await first.click(5, 5);
    await second.click(9, 9);
    await eventually(
      async () => [await first.text("population"), await second.text("population")],
      [
        "4",
        "5",
      ],
    );
    await first.page.reload();
    assertEquals(await first.text("population"), "4");

    const board = first.page.url().split("/").at(-1);
    const post = (path, form) =>
      second.page.request.post(server.url + path, {
        form: { board, ...form },
        headers: { Origin: server.url },
      });
    await post("/board/rename", { name: "Class <7>" });
    await eventually(() => first.page.title(), "Class <7> · Game of Life");
    await post("/board/delete");
    await first.button("Restore it").waitFor();
    await post("/board/restore");
    await first.page.evaluate(() => dispatchEvent(new Event("focus")));
    await first.button("Pause").waitFor();
    assertEquals(await first.page.locator("#closed").count(), 0);
  },
);

browserTest(
  "a share link plays inside another site's page, in order on a slow link",
  async (tab, { newContext }) => {
    await tab.press("Pause");
    await tab.paste("b2o$2o$bo!");
    await tab.press("Make a share link");
    const link = await tab.page.inputValue("#share-link");
    const html = `<iframe src="${link}" width="800" height="600"></iframe>`;
    await using site = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => new Response(html, { headers: { "Content-Type": "text/html" } }),
    );
    await using context = await newContext();
    const outer = await Tab.open(context, `http://localhost:${site.addr.port}`);
    const inner = new Tab(outer.page.frames()[1]);
    await inner.page.waitForSelector("#stage[style]");
    await outer.delay(200, /do=/);
    for (let i = 0; i < 3; i++) await inner.button("Step forward").click();
    await eventually(async () => [await inner.generation(), await inner.text("population")], [
      3,
      "9",
    ]);
    const [left, top] = (await inner.view()).split(",");
    await outer.page.mouse.move(...await inner.centre(9, 9));
    await outer.page.mouse.down();
    await outer.page.mouse.move(...await inner.centre(6, 9));
    await outer.page.mouse.up();
    await eventually(() => inner.view(), `${+left + 3},${top},1`);
    await inner.button("Play").click();
    await eventually(async () => await inner.generation() > 4, true);
    await inner.button("Reset").click();
    await eventually(async () => [await inner.generation(), await inner.text("pause")], [
      0,
      "Play",
    ]);
  },
);

browserTest(
  "a share page outlasts the network, gives a whole copy, and ends with its link",
  async (tab, { newContext }) => {
    await tab.press("Glider gun");
    await tab.press("Make a share link");
    const link = await tab.page.inputValue("#share-link");
    const context = await newContext({ viewport: { width: 960, height: 950 } });
    const visitor = await Tab.open(context, link);
    await context.setOffline(true);
    await eventually(() => visitor.text("trouble"), "The server is away. Retrying…");
    await context.setOffline(false);
    await eventually(() => visitor.text("trouble"), "");
    await visitor.page.selectOption("#speed", "100");
    await eventually(async () => await visitor.generation() > 150, true);
    await visitor.button("Pause").click();
    await visitor.button("Play").waitFor();
    // The two pages leave the board different room, so only the gun's own rows are compared.
    const look = async () => [
      await visitor.generation(),
      await visitor.text("population"),
      (await visitor.liveCells()).filter(([, y]) => y < 15),
    ];
    const seen = await look();
    await visitor.button("Take a copy").click();
    await visitor.page.waitForURL("**/b/*");
    await eventually(look, seen);

    await visitor.page.goto(link);
    await tab.press("Delete link");
    await eventually(() => visitor.text("notice"), "This link is mistyped, deleted or expired.");
    assertEquals(await visitor.page.locator("#poller").count(), 0);
    // A resize would ask for a new table, and its refusal would replace the notice.
    const resized = await visitor.page.evaluateHandle(() => ({
      done: new Promise((resolve) => document.addEventListener("htmx:finally:request", resolve)),
    }));
    await visitor.page.setViewportSize({ width: 800, height: 700 });
    await resized.evaluate(({ done }) => done.then(() => {}));
    assertEquals(await visitor.text("notice"), "This link is mistyped, deleted or expired.");
  },
);
