// The fixture is every entry of a database that the release of format 2 wrote, with the cookies of
// its browsers and what that release showed them. It may never be regenerated.
//
// Ada owns a board for each thing that can be stored, and her laptop has used her private link. At
// her shared board Bo edits, Cy watches, and Di has been removed.
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { createHash } from "node:crypto";
import { decodeHeader } from "../../store/kv/header.ts";
import fixture from "../fixtures/format_2.json" with { type: "json" };
import { entriesOf, instance } from "../support/app.js";
import { drawn } from "../support/cells.js";
import { testsOn } from "../support/fixture.js";

const { boards, invitations, links, privateLink, seen } = fixture;
const HOUR = 3_600_000;

const fixtureTest = testsOn("format 2", fixture);

const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);
const open = (player, board) => player.page(`/b/${board}`);
const viewIn = ({ table }) => /data-view="(.*?)"/.exec(table)[1];
const selectionIn = ({ html }) => /data-box="(.*?)"/.exec(html)?.[1] ?? null;
const boardsIn = ({ html }) => [...html.matchAll(/href="\/b\/(\w+)"/g)].map(([, id]) => id);

/** What an answer shows of the cells, in the form that the fixture has it. */
function cellsShownIn(answer) {
  return {
    generation: answer.generation,
    population: /id="population">([\d,]+)/.exec(answer.html)[1],
    view: viewIn(answer),
    squares: hash(answer.table.match(/<t[rd][^>]*>/g).join("")),
  };
}

/** The hash of a file with all of a board's cells, its rule and its comments. */
async function fileOf(player, board) {
  return hash((await player.send(`/export?format=macrocell&board=${board}`)).html);
}

/** The names of the buttons that are pressed. */
function pressedIn({ html }) {
  const buttons = html.matchAll(/<button[^>]*aria-pressed="true"[^>]*>(.*?)<\/button>/gs);
  return [...buttons].map(([, contents]) => contents.replace(/<[^>]*>/g, "").trim());
}

async function pollUntil(player, board, isDone) {
  let frame = await open(player, board);
  for (let polls = 0; polls < 100 && !isDone(frame); polls++) {
    const next = await player.tickAfter(frame, { board });
    if (next.status === 200) frame = next;
  }
  return frame;
}

fixtureTest("every board shows what its release showed", async ({ ada }) => {
  for (const [name, expected] of Object.entries(seen.boards)) {
    const frame = await ada.send(`/frame?board=${boards[name]}`);
    const { revision, viewer } = frame;
    const file = await fileOf(ada, boards[name]);
    assertEquals({ ...cellsShownIn(frame), revision, viewer, file }, expected, name);
  }
});

fixtureTest("looking at a board or a link changes nothing but its expiry", async ({ kv, ada }) => {
  const contents = async () =>
    (await entriesOf(kv)).map(({ key, value }) =>
      key.length === 2 && key[0] !== "once" ? { ...decodeHeader(value), expiresAt: 0 } : value
    );
  const before = await contents();
  await ada.send(`/frame?board=${boards.history}`);
  await ada.page(links.task);
  assertEquals(await contents(), before);
});

fixtureTest("Undo and Redo bring back cells, rule, view and selection", async ({ kv, ada }) => {
  const board = boards.history;
  for (const { path, ...expected } of seen.history) {
    ada.server = instance(kv);
    const frame = await ada.act(path, { board });
    const file = await fileOf(ada, board);
    assertEquals({ ...cellsShownIn(frame), selection: selectionIn(frame), file }, expected, path);
  }
});

fixtureTest("an edit overwrites none of the history", async ({ kv, ada }) => {
  const board = boards.history;
  await ada.act("/cells", { board, x: 9, y: 5, tool: "block" });
  ada.server = instance(kv);
  await ada.act("/undo", { board });
  assertEquals(await fileOf(ada, board), seen.boards.history.file);
});

fixtureTest("a board keeps its speed, and whether it is paused", async ({ ada }) => {
  const paused = await open(ada, boards.history);
  assertMatch(paused.text, /Paused at generation 11/);
  assertMatch(paused.html, /<option value="25" selected/);
  assertMatch((await open(ada, boards.astronomical)).html, /<option value="doubling" selected/);
});

fixtureTest("a board goes on to its target, and pauses there", async ({ ada }) => {
  const arrived = await pollUntil(ada, boards.travelling, ({ generation }) => generation === 5000);
  assertMatch(arrived.text, /Paused at generation 5,000, with 116 cells/);
  const settled = await pollUntil(ada, boards.settling, ({ html }) => /id="settled"/.test(html));
  assertMatch(settled.html, /id="settled">1,103/);
});

fixtureTest("a board that stopped by itself still says why", async ({ ada }) => {
  assertMatch((await open(ada, boards.settled)).html, /id="settled">1,103/);
  assertMatch((await open(ada, boards.stopped)).text, /Paused: .*Coordinates reach at most/);
});

fixtureTest("checkpoints are known, and time goes back through them", async ({ ada }) => {
  // The small chart can rise and then fall only if it knows a generation on the way.
  assertMatch(
    (await open(ada, boards.checkpoints)).html,
    /id="chart".*?d="M0 20 [^"]*\d 0 [^"]*1000 [1-9]\d?"/,
  );
  assertEquals((await ada.jump(821)).population, 319);
  assertEquals((await ada.jump(100)).population, 121);
});

fixtureTest("a moved selection moves on without what it was laid over", async ({ ada }) => {
  const page = await open(ada, boards.selection);
  assertEquals([page.tool, selectionIn(page)], ["select", "9,2,10,4"]);
  await ada.act("/selection", { do: "move", x: 5, y: 0 });
  assertEquals(await ada.cells(), drawn(".OO...OO/O..O..OO/.OO", 8, 2));
});

fixtureTest("what a census highlighted is still highlighted", async ({ ada }) => {
  assertMatch((await open(ada, boards.census)).html, /id="found" d="M1 1h4/);
});

fixtureTest("drawing mode, the pattern in hand and turned shapes are kept", async ({ ada }) => {
  const page = await open(ada, boards.tools);
  assertEquals(page.tool, "cell");
  assertMatch(page.text, /Disable Drawing Mode/);
  assertEquals((await ada.act("/drawing", { enabled: false })).tool, "pattern");
  assertMatch((await ada.act("/cells", { x: 0, y: 0 })).text, /Placed Ell.*made for B36\/S23/);
  assertEquals(await ada.cells(), drawn("O/OOO"));
  await ada.act("/clear");
  await ada.act("/cells", { x: 0, y: 0, tool: "glider" });
  assertEquals(await ada.cells(), drawn("O.O/OO/.O"));
});

fixtureTest("the look, Explain, Follow and the lesson are kept", async ({ ada }) => {
  const pressed = pressedIn(await open(ada, boards.tools));
  for (const name of ["Ember", "Dark", "Trail", "Explain", "Follow"]) {
    assert(pressed.includes(name), name);
  }
  assert(!pressed.includes("Grid"));
  const lesson = await open(ada, boards.lesson);
  assert(pressedIn(lesson).includes("Grid"));
  assertMatch(lesson.text, /3 of 5\./);
});

fixtureTest("boards are listed by name, the last used first", async ({ ada }) => {
  const list = await ada.page("/boards");
  assertMatch(list.text, /Class 7 With 2 guests · Used just now .* History Used 2 days ago/);
  assertEquals(boardsIn(list).slice(0, 2), [boards.shared, boards.chunked]);
  assertEquals(boardsIn(list).length, Object.keys(seen.boards).length);
  assertEquals((await ada.page()).board, boards.shared);
});

fixtureTest("a deleted board is closed to all until it is restored", async ({ ada, bo }) => {
  const board = boards.deleted;
  for (const member of [ada, bo]) assertEquals((await open(member, board)).status, 404);
  await ada.follow("/board/restore", { board });
  for (const member of [ada, bo]) assertEquals((await open(member, board)).population, 6);
});

fixtureTest("a private link brings its boards until it is withdrawn", async ({ ada, laptop }) => {
  assert((await ada.page("/boards")).html.includes(privateLink));
  assertEquals((await open(laptop, boards.laptop)).population, 3);
  assertEquals((await laptop.act("/clear", { board: boards.history })).population, 0);
  assertEquals(await ada.cells(boards.history), []);
  await ada.follow("/carry", { enabled: false });
  assertEquals(boardsIn(await laptop.page("/boards")), [boards.laptop]);
});

fixtureTest("a shared board keeps to its clock", async ({ time, ada, cy }) => {
  time.tick(10_000);
  const generation = seen.boards.shared.generation + 20;
  for (const member of [ada, cy]) assertEquals((await member.page()).generation, generation);
});

fixtureTest("a shared board shows who is here, and recent edits", async ({ time, ada, bo }) => {
  assertMatch((await bo.page()).text, /2 here Bo Ada /);
  const { html, text } = await ada.page();
  assertMatch(text, /2 here Ada owner Bo /);
  assertMatch(text, /Ada owner .*Bo edits .*Cy watches, away/);
  assertMatch(html, /class="person cyan">Ada<.*class="person pink">Cy</s);
  assertMatch(html, /class="edit blue"><path d="M23 14 29 14 29 19 23 19z"/);
  time.tick(1000);
  assertNotMatch((await ada.page()).html, /class="edit blue"/);
});

fixtureTest("each guest has the rights that they had", async ({ bo, cy, di }) => {
  const board = boards.shared;
  assertEquals((await bo.post("/board/rename", { board, name: "Mine" })).status, 403);
  assertEquals((await cy.post("/clear", { board })).status, 403);
  assertEquals((await di.post("/clear", { board })).status, 404);
  assertEquals((await bo.act("/clear", { board })).population, 0);
});

fixtureTest("the history knows whose each edit was", async ({ ada, bo }) => {
  assertMatch((await bo.post("/redo")).text, /That would redo Ada’s edit/);
  assertMatch((await bo.act("/undo")).text, /Undid your edit/);
  assertMatch((await ada.act("/undo")).text, /Undid a former guest’s edit/);
  assertMatch((await ada.act("/undo")).text, /Undid your edit/);
});

fixtureTest("a repeat of an action that has landed changes nothing", async ({ ada, bo }) => {
  const { population } = await bo.page();
  assertEquals((await bo.act("/clear", { once: "b".repeat(16) })).population, population);
  assertEquals(await ada.invite("watch", { once: "a".repeat(16) }), invitations.watch);
});

for (
  const [kind, pathOf] of [["link", ({ path }) => path], ["code", ({ code }) => `/join/${code}`]]
) {
  fixtureTest(`a ${kind} gives its role, a new seat and the host's view`, async (browsers) => {
    const { ada, stranger } = browsers;
    assertEquals((await stranger.page(pathOf(invitations.ended))).status, 404);
    // The host had a phone when she made this one, so a wider window starts further left.
    const page = await stranger.follow(pathOf(invitations.watch));
    assertEquals([page.board, viewIn(page)], [boards.shared, "-29,-16,1"]);
    assertMatch((await ada.page()).text, /Guest 4 watches/);
    await stranger.follow(pathOf(invitations.edit));
    assertMatch((await ada.page()).text, /Guest 4 edits/);
  });
}

fixtureTest("a code expires, and its link does not", async ({ time, stranger }) => {
  const { path, code } = invitations.edit;
  time.tick(2 * HOUR);
  assertEquals((await stranger.page(`/join/${code}`)).status, 404);
  assertMatch((await stranger.page(path)).text, /Class 7 Ada invites you/);
});

fixtureTest("a removed guest needs a new invitation", async ({ ada, di }) => {
  assertEquals((await di.post(invitations.watch.path)).status, 403);
  assertEquals((await di.follow((await ada.invite("watch")).path)).board, boards.shared);
});

fixtureTest(
  "stored invitations can be ended while their guests stay",
  async ({ ada, stranger }) => {
    await stranger.follow(invitations.edit.path);
    const { path } = await ada.invite("edit");
    assertMatch((await ada.send("/sharing")).text, /Earlier invitations/);
    await ada.act("/invite/end", { number: "unlisted" });
    const pages = [invitations.watch.path, path, `/b/${boards.shared}`].map((one) =>
      stranger.page(one)
    );
    assertEquals((await Promise.all(pages)).map(({ status }) => status), [404, 200, 200]);
  },
);

fixtureTest("ending all invitations ends the stored ones", async ({ ada, stranger }) => {
  await ada.act("/invite", { role: "none" });
  await ada.invite("edit");
  assertEquals((await stranger.page(invitations.watch.path)).status, 404);
});

fixtureTest("a share link shows what its release showed", async ({ stranger }) => {
  const task = await stranger.page(links.task);
  const running = await stranger.page(links.running);
  assertEquals({ task: cellsShownIn(task), running: cellsShownIn(running) }, seen.links);
  assertMatch(task.text, /Round the torus When is it back\? .* Play .*Hook.*Rule B36\/S23:T30,20/);
  assertMatch(running.text, / Pause /);
  assertMatch((await stranger.follow(`${links.task}/copy`)).html, /<option value="25" selected/);
});

fixtureTest("only its maker deletes a link, and its twin keeps the cells", async (browsers) => {
  const { kv, ada, stranger } = browsers;
  assertEquals((await stranger.post(`${links.task}/delete`)).status, 403);
  await ada.act(`${links.task}/delete`);
  stranger.server = instance(kv);
  assertEquals((await stranger.page(links.task)).status, 404);
  assertEquals((await stranger.page(links.running)).population, 5);
});
