// The fixture is every entry of a database that release c918f1e wrote through its routes, with the
// cookies of its browsers. It may never be regenerated. It has the parts of format 2 that the older
// fixture lacks, and these tests ask only what a player would see and get back.
//
// Ada owns a board for each thing that can be stored. Bo, Cy and Di are her pupils and guests, and
// her laptop has used her private link.
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import fixture from "../fixtures/format_2_c918f1e.json" with { type: "json" };
import { drawn, inReadingOrder } from "../support/cells.js";
import { testsOn } from "../support/fixture.js";

const { boards, invitations, links, privateLink } = fixture;

const fixtureTest = testsOn("c918f1e", fixture);

const block = (x, y) => drawn("OO/OO", x, y);
const beehive = (x, y) => drawn(".OO/O..O/.OO", x, y);
const R_PENTOMINO = drawn(".OO/OO/.O");

/** The cells of several shapes, which may overlap. */
function together(...shapes) {
  return inReadingOrder([...new Map(shapes.flat().map((cell) => [`${cell}`, cell])).values()]);
}

/** Opens a board's page, which makes it the board that the player's next requests are about. */
const open = (player, board) => player.page(`/b/${board}`);
const boardsIn = ({ html }) => [...html.matchAll(/href="\/b\/(\w+)"/g)].map(([, id]) => id);
const fileOf = async (player) => (await player.send("/export")).html;
const nudge = (player, x, y) => player.act("/selection", { do: "move", x, y });

/** The rule and the runs of an exported file, such as `B3/S23 3o!`. */
async function runsOf(player, part = "board") {
  const { html } = await player.send(`/export?part=${part}`);
  return /rule = (.*)\n(.*)/.exec(html).slice(1).join(" ");
}

/** What `look` finds now, and after each Undo until there is nothing left to undo. */
async function historyOf(player, look = () => player.cells()) {
  const history = [await look(player)];
  while ((await player.post("/undo")).status === 200) history.push(await look(player));
  return history;
}

fixtureTest("History's and Super's marks are kept, also in the history", async ({ ada }) => {
  await open(ada, boards.marks);
  assertEquals(await historyOf(ada, fileOf), [
    "#CXRLE Pos=0,0 Gen=1\nx = 9, y = 4, rule = LifeHistory\n.A$BCD2.D2.F$.A$5.2D!\n",
    "#CXRLE Pos=0,1 Gen=0\nx = 9, y = 1, rule = LifeHistory\nACE2.D2.F!\n",
    "#CXRLE Pos=0,0 Gen=0\nx = 9, y = 1, rule = LifeSuper\nA.G.H.M.X!\n",
    "#CXRLE Pos=0,0 Gen=0\nx = 0, y = 0, rule = B3/S23\n!\n",
  ]);
});

fixtureTest("drawing goes on in the state that was chosen", async ({ ada }) => {
  assertMatch((await open(ada, boards.marks)).text, /Disable Drawing Mode/);
  await ada.act("/cells", { x: 7, y: 3 });
  assertEquals(await runsOf(ada), "LifeHistory .A$BCD2.D2.F$.A$5.3D!");
});

/** The rule table moves a cell of state 2 one place to the right in each generation. */
const drifted = (generation) =>
  `#CXRLE Pos=${generation},0 Gen=${generation}\nx = 1, y = 1, rule = Drift\nB!\n\n` +
  "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0202\n2000\n";

fixtureTest("Undo brings back a rule table, which still runs", async ({ ada }) => {
  await open(ada, boards.ruleTable);
  assertEquals(await runsOf(ada), "B3/S23 3o!");
  await ada.act("/undo");
  assertEquals(await fileOf(ada), drifted(3));
  await ada.jump(10);
  assertEquals(await fileOf(ada), drifted(10));
  await ada.act("/rewind");
  assertEquals(await fileOf(ada), drifted(0));
});

fixtureTest("share links keep their marks and their rule table", async ({ stranger }) => {
  await stranger.follow(`${links.marks}/copy`);
  assertEquals(await runsOf(stranger), "LifeHistory .A$BCD2.D2.F$.A$5.2D!");
  await stranger.follow(`${links.ruleTable}/copy`);
  await stranger.jump(5);
  assertEquals(await fileOf(stranger), drifted(5));
});

/** The names under the thumbnails of the copies that are handed in. */
async function handInsOf(maker) {
  const { html } = await maker.page(`${links.task}/copies`);
  return [...html.matchAll(/<bdi>(.*?)<\/bdi>/g)].map(([, name]) => name);
}

fixtureTest("a task's maker sees the copies that are handed in", async ({ ada, laptop }) => {
  for (const maker of [ada, laptop]) {
    assertEquals(await handInsOf(maker), ["Bo", "Cy"]);
    assertEquals((await open(maker, boards.bosCopy)).population, 4);
    assertEquals(await maker.cells(boards.cysCopy), beehive(0, 0));
    assertEquals((await maker.post("/clear", { board: boards.bosCopy })).status, 403);
    // Di has taken hers back.
    assertEquals((await open(maker, boards.disCopy)).status, 404);
  }
});

fixtureTest("pupils take back and hand in under the names they gave", async ({ ada, bo, di }) => {
  await bo.act("/task/take-back", { board: boards.bosCopy });
  await di.act("/task/hand-in", { board: boards.disCopy });
  assertEquals(await handInsOf(ada), ["Cy", "Di"]);
  assertEquals(await ada.cells(boards.disCopy), drawn("OOO"));
});

fixtureTest("a copy keeps its task, what was handed out, and the work", async ({ bo }) => {
  assertMatch((await open(bo, boards.bosCopy)).text, /Make it stand still\./);
  await bo.act("/task/restart");
  assertEquals(await historyOf(bo), [R_PENTOMINO, block(0, 0), [], R_PENTOMINO]);
});

/** Before each lesson began, Ada had placed a block and then a beehive. */
const WORK = [together(block(10, 10), beehive(20, 10)), block(10, 10), []];

/** It does not matter how many times Undo is pressed to get out of the lesson. */
async function assertUndoLeadsToWork(owner) {
  assertEquals((await historyOf(owner)).slice(-WORK.length), WORK);
}

fixtureTest("a lesson is at its step, and Undo leads to the work before it", async ({ ada }) => {
  assertMatch((await open(ada, boards.lesson)).text, /3 of 5\. With exactly three/);
  assertEquals(await ada.cells(), drawn("OO/O"));
  await assertUndoLeadsToWork(ada);
});

fixtureTest("a lesson can be finished, and the work before it is not lost", async ({ ada }) => {
  await open(ada, boards.lesson);
  assertEquals((await ada.act("/step", { by: 1 })).population, 4);
  await ada.act("/lesson", { step: 3 });
  assertMatch((await ada.page()).text, /4 of 5\./);
  assertEquals(await ada.cells(), drawn(".O/OOO/.O"));
  await ada.act("/lesson", { step: "end" });
  assertNotMatch((await ada.page()).text, /\d of 5\./);
  await assertUndoLeadsToWork(ada);
});

fixtureTest("all see a presented lesson, with what a guest drew in it", async ({ ada, bo, cy }) => {
  for (const member of [cy, bo, ada]) {
    assertMatch((await open(member, boards.presented)).text, /2 of 5\. With two or three/);
    assertEquals(await member.cells(), drawn("OO.O/OO.O"));
  }
  await assertUndoLeadsToWork(ada);
  assertEquals(await cy.cells(), []);
});

fixtureTest("a guest can undo what he drew in a presented lesson", async ({ ada, bo }) => {
  await bo.act("/undo", { board: boards.presented });
  assertEquals(await ada.cells(boards.presented), block(0, 0));
});

fixtureTest("a presented lesson goes on, and the work before it is not lost", async (browsers) => {
  const { ada, cy } = browsers;
  await open(ada, boards.presented);
  await ada.act("/lesson", { step: 2 });
  assertMatch((await open(cy, boards.presented)).text, /3 of 5\./);
  assertEquals(await cy.cells(), drawn("OO/O"));
  await ada.act("/lesson", { step: "end" });
  await assertUndoLeadsToWork(ada);
});

// Bo's lesson replaced the cells of Ada's board, and she has since placed a block beside them.
fixtureTest("a guest's lesson keeps the owner's work from before and since", async (browsers) => {
  const { ada, bo } = browsers;
  assertMatch((await open(bo, boards.guestsLesson)).text, /4 of 5\./);
  assertNotMatch((await open(ada, boards.guestsLesson)).text, /\d of 5\./);
  assertEquals(await ada.cells(), together(drawn(".O/OOO/.O"), block(30, 30)));
  await assertUndoLeadsToWork(ada);
});

/** Ada has nudged a block four times to the right, so that it lies over part of a beehive. */
const nudgedTo = (x) => together(block(x, 0), beehive(4, 0));

fixtureTest("a nudged selection moves on without the cells that it lies over", async ({ ada }) => {
  await open(ada, boards.nudged);
  assertEquals(await ada.cells(), nudgedTo(4));
  await nudge(ada, 1, 0);
  await nudge(ada, 5, 0);
  assertEquals(await ada.cells(), nudgedTo(10));
  assertEquals((await historyOf(ada)).slice(-3), [nudgedTo(0), block(0, 0), []]);
});

fixtureTest("each stored nudge can be undone", async ({ ada }) => {
  await open(ada, boards.nudged);
  assertEquals(await historyOf(ada), [...[4, 3, 2, 1, 0].map(nudgedTo), block(0, 0), []]);
});

fixtureTest("a nudge keeps an edit that was made since the last nudge", async ({ ada }) => {
  await open(ada, boards.nudgedThenEdited);
  await nudge(ada, 1, 0);
  assertEquals(await ada.cells(), together(block(3, 0), beehive(20, 0), block(0, 10)));
});

fixtureTest("a selection moves on after more nudges than the history holds", async ({ ada }) => {
  await open(ada, boards.nudgedFar);
  await nudge(ada, 1, 0);
  assertEquals(await ada.cells(), together(block(52, 0), beehive(-10, 0)));
});

fixtureTest("the tray has its parts, each turned and advanced as it was left", async ({ ada }) => {
  const { html } = await open(ada, boards.tray);
  const parts = [["in hand", await runsOf(ada, "tool")]];
  const buttons = /name="part" value="(\d+)".*?aria-label="Take (.*?) from/g;
  for (const [, part, name] of html.matchAll(buttons)) {
    await ada.act("/tool", { tool: "pattern", part });
    parts.push([name, await runsOf(ada, "tool")]);
  }
  assertEquals(parts, [
    ["in hand", "B3/S23 obo!"],
    ["Blinker", "B3/S23 o$o$o!"],
    ["Marked", "LifeHistory C.D!"],
    ["Ell", "B3/S23 2o$o$o!"],
  ]);
});

fixtureTest("the part in hand is still placed by toggling", async ({ ada }) => {
  await open(ada, boards.tray);
  for (const x of [0, 2]) await ada.act("/cells", { x, y: 0 });
  assertEquals(await ada.cells(), drawn("O...O"));
});

fixtureTest("a running board waits at its bookmark, and runs on from it", async ({ ada }) => {
  const page = await open(ada, boards.bookmark);
  assertEquals([page.generation, await ada.cells()], [8, drawn("..O/O.O/.OO", 2, 2)]);
  assertEquals((await ada.tickAfter(page)).generation, 9);
});

fixtureTest("a linked browser has its own boards beside the link's", async ({ ada, laptop }) => {
  const adas = await ada.page("/boards");
  assertMatch(adas.html, new RegExp(privateLink));
  assertEquals(
    boardsIn(await laptop.page("/boards")).sort(),
    [...boardsIn(adas), boards.laptopsOwn].sort(),
  );
  assertEquals(await laptop.cells(boards.laptopsOwn), drawn(".OOO/OOO"));
  assertEquals((await open(ada, boards.laptopsOwn)).status, 404);
  // What the laptop made after it was linked is Ada's.
  assertEquals(await ada.cells(boards.madeOnLaptop), beehive(0, 0));
});

fixtureTest("withdrawing the private link ends what came by it", async (browsers) => {
  const { ada, laptop, di, stranger } = browsers;
  // Di is a guest by an invitation that the laptop made.
  const statuses = async () => [
    (await open(laptop, boards.madeOnLaptop)).status,
    (await open(di, boards.madeOnLaptop)).status,
    (await stranger.page(invitations.laptops)).status,
  ];
  assertEquals(await statuses(), [200, 200, 200]);
  await ada.follow("/carry", { enabled: false });
  assertEquals(await statuses(), [404, 404, 404]);
  const listed = boardsIn(await laptop.page("/boards"));
  assertEquals(Object.keys(boards).filter((name) => listed.includes(boards[name])), ["laptopsOwn"]);
});
