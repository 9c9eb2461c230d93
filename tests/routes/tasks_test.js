import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { appTest, instance, newPlayer, watched } from "../support/app.js";
import { CopiesWindow, newPupil, setTask } from "../support/tasks.js";

const block = { x: 20, y: 20, tool: "block" };
const viewIn = ({ table }) => /data-view="(.*?)"/.exec(table)[1];
const speedIn = ({ html }) => /<option value="(\w+)" selected/.exec(html)[1];
const stateOf = (page) => [
  page.table,
  page.generation,
  speedIn(page),
  / Play /.test(page.text),
  /id="rule-name">([^<]*)/.exec(page.html)[1],
];

async function handedIn(server, link, name) {
  const pupil = await newPupil(server, link);
  await pupil.act("/task/hand-in", { name });
  return pupil;
}

appTest("the task stays in view, once, whatever replaces the cells", async ({ server, player }) => {
  const link = await setTask(player, { task: "<i>See</i> https://example.org/a." });
  const pupil = await newPupil(server, link);
  assertMatch((await pupil.send("/export")).html, /#C <i>See<\/i> https/);
  const edits = [["/cells", block], ["/clear"], ["/library", { entry: "acorn" }], ["/undo"]];
  for (const edit of edits) {
    const { html } = await pupil.act(...edit);
    assertEquals(
      html.match(/&lt;i&gt;See&lt;\/i&gt; <a href="https:\/\/example.org\/a"/g).length,
      1,
    );
  }
});

appTest("a board that is no copy of a task has none of it", async ({ server, player }) => {
  const pupil = await newPupil(server, await setTask(player, { task: "" }));
  assertNotMatch((await pupil.page()).html, /task-card|\/task\//);
  for (const path of ["/task/restart", "/task/hand-in", "/task/take-back"]) {
    const { status, text } = await pupil.post(path, { name: "Bo" });
    assertEquals([status, text], [400, "This board is not a copy of a task."]);
  }
});

appTest("Start again needs no link, and Undo takes it back", async ({ kv, server, player }) => {
  const link = await setTask(player);
  const pupil = await newPupil(server, link);
  const handedOut = stateOf(await pupil.page());
  await player.act(`${link}/delete`);
  await pupil.act("/clear");
  await pupil.act("/rule", { rule: "B36/S23" });
  await pupil.act("/cells", block);
  await pupil.act("/speed", { speed: 2 });
  await pupil.act("/pause", { paused: false });
  await pupil.act("/pan", { x: 3, y: 3 });
  const own = stateOf(await pupil.page());
  for (
    const [path, state] of [["/task/restart", handedOut], ["/undo", own], ["/redo", handedOut]]
  ) {
    pupil.server = instance(kv);
    await pupil.act(path);
    assertEquals(stateOf(await pupil.page()), state, path);
  }
  assertMatch((await pupil.post("/task/hand-in", { name: "Bo" })).text, /has been deleted/);
});

appTest("a running task starts again running, and Undo pauses the work", async ({ player }) => {
  const [link] = /\/s\/\w+/.exec((await player.act("/share", { task: "Watch." })).html);
  await player.follow(`${link}/copy`);
  await player.act("/drawing", { enabled: true });
  assertMatch((await player.act("/task/restart")).text, /Enable Drawing Mode.* Pause /);
  assertMatch((await player.act("/undo")).text, / Play /);
});

appTest("Hand in shows the name that it will use", async ({ server, player }) => {
  const link = await setTask(player);
  const browser = await newPupil(server, link);
  const fieldIn = ({ html }) => /<input[^>]*Your name, to hand in[^>]*>/.exec(html)[0];
  assertNotMatch(fieldIn(await browser.page()), /value=/);
  assertEquals((await browser.post("/task/hand-in")).status, 400);
  await browser.act("/task/hand-in", { name: "<b>Bo" });

  // The next pupil sits down at the same browser.
  assertMatch(fieldIn(await browser.follow(`${link}/copy`)), /value="&lt;b&gt;Bo"/);
  assertEquals((await browser.post("/task/hand-in", { name: " " })).status, 400);
  assertMatch((await browser.act("/task/hand-in", { name: "Cy" })).text, /Handed in as Cy\./);
  assertEquals((await CopiesWindow.open(player, link)).page.names, ["&lt;b&gt;Bo", "Cy"]);
});

appTest("the maker has a copy only while it is handed in", async ({ kv, server, player }) => {
  const link = await setTask(player);
  const pupil = await newPupil(server, link);
  player.server = instance(kv);
  const status = async () => (await player.page(`/b/${pupil.board}`)).status;
  const copies = await CopiesWindow.open(player, link);
  assertEquals([copies.page.names, await status()], [[], 404]);

  await pupil.act("/task/hand-in", { name: "Bo" });
  assertEquals([(await copies.poll()).names, await status()], [["Bo"], 200]);
  assertNotMatch((await player.page("/boards")).html, new RegExp(pupil.board));
  for (const other of [pupil, await newPlayer(server)]) {
    assertEquals((await other.page(`${link}/copies`)).status, 404);
    assertNotMatch((await other.page(link)).html, /\/copies/);
  }
  assertMatch((await player.page(link)).html, new RegExp(`href="${link}/copies"`));

  await pupil.act("/task/take-back");
  assertMatch((await copies.poll()).html, /id="copy-\w+" hx-swap="delete"/);
  assertEquals(await status(), 404);
});

appTest(
  "a deleted copy is hidden, and a deleted link ends the page",
  async ({ server, player }) => {
    const link = await setTask(player);
    const pupil = await handedIn(server, link, "Bo");
    const { board } = pupil;
    await pupil.follow("/board/delete", { board });
    const copies = await CopiesWindow.open(player, link);
    assertEquals([copies.page.names, (await player.page(`/b/${board}`)).status], [[], 404]);
    await player.act(`${link}/delete`);
    assertMatch((await copies.poll()).html, /id="copies-status">This link is mistyped, deleted/);
  },
);

appTest("the maker's private link gives the copies until it is withdrawn", async (
  { server, player },
) => {
  const link = await setTask(player);
  const { board } = await handedIn(server, link, "Bo");
  const { html } = await player.follow("/carry", { enabled: true });
  const laptop = await newPlayer(server);
  await laptop.follow(/\/carry\/\w{64}/.exec(html)[0]);
  const statuses = async () => [
    (await laptop.page(`${link}/copies`)).status,
    (await laptop.page(`/b/${board}`)).status,
  ];
  assertEquals(await statuses(), [200, 200]);
  assertMatch((await laptop.page("/boards")).html, new RegExp(`${link}/copies`));
  await player.follow("/carry", { enabled: false });
  assertEquals(await statuses(), [404, 404]);
});

appTest("the maker sees the pupil's view, and does not move their time", async (
  { server, player },
) => {
  const link = await setTask(player);
  const pupil = await handedIn(server, link, "Bo");
  const { board } = pupil;
  await pupil.act("/pan", { x: 5, y: 7 });
  await pupil.act("/speed", { speed: 1 });
  const own = await pupil.act("/pause", { paused: false });
  let frame = await player.page(`/b/${board}`);
  assertEquals(viewIn(frame), viewIn(own));
  for (let i = 0; i < 5; i++) frame = await player.tickAfter(frame, { board });
  await player.post("/bookmark", { board, revision: frame.revision, generation: frame.generation });
  await server.flush();
  assertEquals([frame.generation, (await pupil.page()).generation], [6, 1]);
  // The copy has no clock, so a poll still brings the next generation at once.
  assertEquals((await pupil.tickAfter(own)).generation, 2);
});

appTest(
  "a thumbnail has a colour for each state, and the population",
  async ({ server, player }) => {
    const link = await setTask(player);
    const bo = await handedIn(server, link, "Bo");
    const copies = await CopiesWindow.open(player, link);
    for (const [rule, count] of [["WireWorld", 4], ["LifeHistory", 3]]) {
      await bo.act("/import", { pattern: `x = 4, y = 1, rule = ${rule}\nAB2C!` });
      const { html, text } = await copies.poll();
      assertEquals(new Set(html.match(/fill="var.*?"/g)).size, 3);
      assertMatch(text, new RegExp(`· ${count} cells`));
    }
  },
);

appTest("a poll brings only the thumbnails that have changed", async ({ server, player }) => {
  const link = await setTask(player);
  const cy = await handedIn(server, link, "Cy");
  const bo = await handedIn(server, link, "Bo");
  const copies = await CopiesWindow.open(player, link);
  assertEquals([copies.page.names, (await copies.poll()).names], [["Bo", "Cy"], []]);

  await bo.act("/clear");
  await bo.act("/pan", { x: 36, y: 24 });
  await bo.act("/cells", block);
  assertMatch((await copies.poll()).html, /viewBox="-1 -1 4 4".*Bo.*4 cells.*Still life/);
  await bo.act("/pan", { x: 20, y: 20 });
  assertEquals((await copies.poll()).names, []);
  await cy.act("/me", { name: "Cyd" });
  assertEquals((await copies.poll()).names, ["Cyd"]);

  await cy.act("/speed", { speed: 1 });
  const running = await cy.act("/pause", { paused: false });
  await copies.poll();
  await cy.tickAfter(running);
  assertMatch((await copies.poll()).text, /^Cyd Generation 2 · 7 cells Changes 2 handed in\./);
  assertEquals((await copies.poll()).names, []);
});

appTest("the page of copies rests when nothing has changed for long", async ({ player }) => {
  const copies = await CopiesWindow.open(player, await setTask(player));
  using _time = new FakeTime(Date.now() + 31 * 60_000);
  const { html } = await copies.poll();
  assertMatch(html, /Resting/);
  assertNotMatch(html, /hx-get/);
});

appTest("forty hand in at once on two instances, and a poll reads no cells", async (
  { kv, player },
) => {
  const link = await setTask(player);
  const counts = { commits: 0, reads: [] };
  const counted = watched(kv, {
    onCommit: (commit) => (counts.commits++, commit()),
    onRead: (read, keys) => (counts.reads.push(keys), read()),
  });
  const servers = [instance(counted), instance(counted)];
  const pupils = [];
  for (let i = 0; i < 40; i++) pupils.push(await newPupil(servers[i % 2], link));
  counts.commits = 0;
  await Promise.all(pupils.map((pupil, i) => pupil.act("/task/hand-in", { name: `Pupil ${i}` })));
  assert(counts.commits <= 80, `${counts.commits} commits`);

  player.server = instance(counted);
  const copies = await CopiesWindow.open(player, link);
  assertEquals(new Set(copies.page.names).size, 40);
  counts.reads = [];
  await copies.poll();
  assertEquals([counts.reads.length, counts.reads.flat().length], [6, 43]);
});

appTest(
  "My boards leads to the copies of each task, until its link is deleted",
  async ({ kv, player }) => {
    await setTask(player, { task: "" });
    const damaged = await setTask(player);
    const link = await setTask(player, { title: "<u>One" });
    await kv.set(["link", damaged.slice("/s/".length)], "damaged");
    const { html } = await player.page("/boards");
    assertEquals(html.match(/\/s\/\w+\/copies/g), [`${link}/copies`]);
    assertMatch(html, /&lt;u&gt;One/);
    await player.act(`${link}/delete`);
    assertNotMatch((await player.page("/boards")).text, /Tasks/);
  },
);
