// No lesson may touch anybody's cells or history, whoever takes it and however it ends.
import { assert, assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { appTest, instance, newPlayer } from "../support/app.js";
import { drawn, inReadingOrder } from "../support/cells.js";

const GLIDER = drawn("..O/O.O/.OO");
const placeBlock = (player, i, y = 20) => player.act("/cells", { x: 3 * i, y, tool: "block" });
const blocks = (count, y = 20) =>
  inReadingOrder(Array.from({ length: count }, (_, i) => drawn("OO/OO", 3 * i, y)).flat());
const boardsOf = async (player) =>
  [...(await player.page("/boards")).html.matchAll(/href="\/b\/(\w+)"/g)].map(([, id]) => id);

/** Three blocks on a paused board, with three edits to undo and a fourth to redo. */
async function work(player) {
  await player.act("/pause", { paused: true });
  for (let i = 0; i < 4; i++) await placeBlock(player, i);
  await player.act("/undo");
}

/** The cells now, and after each Undo or Redo until there is no more. */
async function walk(player, path) {
  const seen = [await player.cells()];
  while ((await player.post(path)).status === 200) seen.push(await player.cells());
  return seen;
}

async function assertWorkIsWhole(player) {
  assertEquals(await walk(player, "/undo"), [3, 2, 1, 0].map((count) => blocks(count)));
  assertEquals((await walk(player, "/redo")).at(-1), blocks(4));
}

async function guestOf(server, owner, role, present) {
  const guest = await newPlayer(server);
  await guest.follow((await owner.invite(role, { present })).path);
  return guest;
}

appTest("the whole lesson is one edit", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0, tool: "block" });
  for (let step = 0; step < 5; step++) {
    assertMatch(
      (await player.act("/lesson", { step })).html,
      new RegExp(`id="why".*<b>${step + 1} of 5`, "s"),
    );
  }
  assertNotMatch((await player.act("/lesson", { step: "end" })).html, /id="(why|lesson)"/);
  assertEquals((await player.act("/undo")).live, [[0, 0], [1, 0], [0, 1], [1, 1]]);
});

appTest(
  "opening a pattern ends a lesson, and undoing a lesson ends its pause",
  async ({ player }) => {
    await player.act("/lesson", { step: 0 });
    assertMatch((await player.act("/undo")).html, /data-paused="false"/);
    await player.act("/lesson", { step: 0 });
    assertNotMatch(
      (await player.act("/library", { entry: "acorn" })).html,
      /id="(lesson|why)"|data-paused="true"/,
    );
  },
);

appTest("a lesson runs at one generation a second, and Clear ends it", async ({ player }) => {
  const speedIn = ({ html }) => /<option value="(\w+)" selected/.exec(html)[1];
  await player.act("/speed", { speed: 100 });
  assertEquals(speedIn(await player.act("/lesson", { step: 0 })), "1");
  assertEquals(speedIn(await player.act("/undo")), "100");
  await player.act("/lesson", { step: 0 });
  const { html } = await player.act("/clear", { home: true });
  assertNotMatch(html, /id="(why|lesson)"/);
  assertMatch(html, /data-paused="false"/);
});

appTest("the work and its history wait out a lesson and a restart", async ({ kv, player }) => {
  await work(player);
  await player.act("/lesson", { step: 0 });
  await player.act("/lesson", { step: 1 });
  player.server = instance(kv);
  assertMatch((await player.page()).text, /2 of 5\./);
  assertEquals((await player.post("/redo")).status, 400);
  assertMatch((await player.act("/undo")).html, /data-paused="true"/);
  await assertWorkIsWhole(player);
});

appTest("Let it run leaves the glider running, and keeps the redo list", async ({ player }) => {
  await work(player);
  await player.act("/lesson", { step: 4 });
  const { html } = await player.act("/lesson", { step: "end" });
  assertMatch(html, /data-paused="false"/);
  assertMatch(html, /class="lasting">Now try/);
  assertEquals(await player.cells(), GLIDER);
  assertMatch((await player.act("/undo")).html, /data-paused="true"/);
  await assertWorkIsWhole(player);
});

appTest("in a lesson, Undo first takes back the player's own drawing", async ({ player }) => {
  await work(player);
  await player.act("/lesson", { step: 4 });
  await placeBlock(player, 0);
  assertMatch((await player.act("/undo")).text, /5 of 5\./);
  assertEquals(await player.cells(), GLIDER);
});

appTest("a starter that ends a lesson runs, and Undo gives the work", async ({ player }) => {
  await work(player);
  await player.act("/lesson", { step: 0 });
  assertMatch((await player.act("/starter", { starter: "gun" })).html, /data-paused="false"/);
  await player.act("/undo");
  assertEquals(await player.cells(), blocks(3));
});

appTest("export, share and duplicate take the lesson's cells alone", async ({ player }) => {
  await work(player);
  const { board } = await player.page();
  await player.act("/lesson", { step: 4 });
  const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
  for (const path of ["/board/duplicate", `${link}/copy`]) {
    assertNotMatch((await player.follow(path, { board })).html, /id="lesson"/);
    assertEquals(await walk(player, "/undo"), [GLIDER]);
  }
  await player.page(`/b/${board}`);
  await player.act("/undo");
  await assertWorkIsWhole(player);
});

for (const role of ["edit", "watch"]) {
  appTest(`a guest who may ${role} has the lesson on another board`, async ({ server, player }) => {
    await player.act("/pause", { paused: true });
    const { board } = await player.page();
    const guest = await guestOf(server, player, role, true);
    const lesson = await guest.follow("/lesson", { step: 0 });
    assertMatch(lesson.html, new RegExp(`href="/b/${board}">Back to.*1 of 5\\.`, "s"));
    for (let i = 0; i < 10; i++) await placeBlock(player, i);
    await player.act("/role", { seat: "all", role: "watch" });
    assertMatch((await guest.act("/lesson", { step: 1 })).text, /2 of 5\./);
    assertMatch((await guest.act("/lesson", { step: "end" })).text, /Back to the board/);
    assertNotMatch((await guest.page(`/b/${board}`)).html, /id="lesson"/);
    assertEquals(await guest.cells(), blocks(10));
    assertEquals((await walk(player, "/undo")).length, 11);
  });
}

appTest("one board takes a guest's lessons, and keeps their work", async ({ server, player }) => {
  const { board } = await player.page();
  const guest = await guestOf(server, player, "edit", true);
  const teachMe = async () => (await guest.follow("/lesson", { step: 0, board })).board;
  const own = await teachMe();
  await guest.act("/undo");
  await work(guest);
  assertEquals([await teachMe(), await teachMe()], [own, own]);
  assertEquals((await boardsOf(guest)).length, 3);
  await guest.act("/undo");
  await assertWorkIsWhole(guest);

  await guest.invite("edit");
  const second = await teachMe();
  await guest.follow("/board/delete");
  assertEquals(new Set([own, second, await teachMe()]).size, 3);
});

appTest("an owner who is not presenting leaves the editors at work", async ({ server, player }) => {
  const editor = await guestOf(server, player, "edit", false);
  await work(editor);
  assertMatch((await player.follow("/lesson", { step: 0 })).text, /Back to the board.*1 of 5\./);
  await player.act("/lesson", { step: "end" });
  await assertWorkIsWhole(editor);
});

appTest("a lesson leaves a task that is handed in as it is", async ({ server, player }) => {
  const [link] = /\/s\/\w+/.exec((await player.act("/share", { task: "Draw." })).html);
  const pupil = await newPlayer(server);
  const { board } = await pupil.follow(`${link}/copy`);
  await work(pupil);
  await pupil.act("/task/hand-in", { name: "Bo" });
  for (const member of [pupil, player]) {
    assertNotEquals((await member.follow("/lesson", { step: 0, board })).board, board);
    await member.act("/lesson", { step: "end" });
    assertEquals(await player.cells(board), blocks(3));
  }
});

appTest(
  "an editor's history is still theirs after a presented lesson",
  async ({ server, player }) => {
    const editor = await guestOf(server, player, "edit", true);
    await work(editor);
    await player.act("/lesson", { step: 0 });
    await editor.follow("/lesson", { step: 0 });
    await player.act("/lesson", { step: 1 });
    assertMatch((await editor.page(`/b/${(await player.page()).board}`)).text, /2 of 5\./);
    await player.act("/undo");
    await assertWorkIsWhole(editor);
  },
);

const ENDINGS = {
  "Undo": [["/undo"]],
  "Next and Undo": [["/lesson", { step: 0 }], ["/undo"]],
  "Next and Skip": [["/lesson", { step: 0 }], ["/lesson", { step: "end" }], ["/undo"]],
  "Clear": [["/clear", { home: true }], ["/undo"]],
};

for (const [ending, requests] of Object.entries(ENDINGS)) {
  appTest(`what a class drew in a lesson outlasts ${ending}`, async ({ server, player }) => {
    await work(player);
    const editor = await guestOf(server, player, "edit", true);
    await player.act("/lesson", { step: 4 });
    // That is more edits than a history holds.
    for (let i = 0; i < 55; i++) await placeBlock(editor, i, 30);
    for (const request of requests) await player.act(...request);
    assertEquals(await walk(player, "/undo"), [
      blocks(3),
      [...GLIDER, ...blocks(55, 30)],
      ...[3, 2, 1, 0].map((count) => blocks(count)),
    ]);
  });
}

appTest("an editor who replaces the board ends the lesson for all", async ({ server, player }) => {
  await work(player);
  const editor = await guestOf(server, player, "edit", true);
  await player.act("/lesson", { step: 0 });
  await editor.act("/library", { entry: "acorn" });
  for (const member of [editor, player]) {
    assertNotMatch((await member.page()).html, /id="(why|lesson)"/);
  }
  await editor.act("/undo");
  assertEquals(await player.cells(), blocks(3));
});

appTest("an editor can end a lesson once the owner has left it", async ({ server, player }) => {
  using time = new FakeTime();
  const editor = await guestOf(server, player, "edit", true);
  const watcher = await guestOf(server, player, "watch", true);
  await work(editor);
  await player.act("/lesson", { step: 0 });
  const mayEnd = async (guest) => {
    const isOffered = /End the lesson/.test((await guest.page()).text);
    assertEquals((await guest.post("/lesson", { step: "end" })).status, isOffered ? 200 : 403);
    return isOffered;
  };
  assert(!await mayEnd(editor));
  assertMatch((await editor.act("/pan", { x: 1, y: 0 })).text, /1 of 5/);
  time.tick(20_000);
  assertEquals([await mayEnd(watcher), await mayEnd(editor)], [false, true]);
  for (const member of [watcher, player]) {
    assertNotMatch((await member.page()).html, /id="(why|lesson)"/);
  }
  await assertWorkIsWhole(editor);
});
