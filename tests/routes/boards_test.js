import { assert, assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { MAX_BOARDS } from "../../engine/limits.ts";
import { appTest, instance, newPlayer } from "../support/app.js";

const linksIn = ({ html }) => [...html.matchAll(/href="\/b\/(\w+)"/g)].map(([, id]) => id);
const listed = async (player) => linksIn(await player.page("/boards"));
const place = (player, board, tool) =>
  player.act("/cells", { x: 5, y: 5, tool, ...board && { board } });

appTest("each board has its own address, and / opens the last one used", async ({ player }) => {
  const first = (await player.page()).board;
  const { board: second, text } = await player.follow("/boards", { name: "Guns" });
  assertMatch(text, /^Guns · Game of Life/);
  await place(player, first, "block");
  await place(player, null, "blinker");
  assertEquals([(await player.cells(first)).length, (await player.cells(second)).length], [4, 3]);
  assertEquals((await player.page()).board, second);
  assertEquals((await player.page(`/b/${first}`)).population, 4);
  assertEquals((await player.page()).board, first);
  assertEquals(await listed(player), [first, second]);
});

appTest("the frame of one board is never taken for another's", async ({ kv, player }) => {
  const { board: first } = await player.page();
  const { board: second } = await player.follow("/boards");
  await place(player, second, "glider");
  let frame = await place(player, first, "glider");
  for (let i = 0; i < 9; i++) frame = await player.tickAfter(frame, { board: first });
  player.server = instance(kv);
  assertEquals((await player.send(`/frame?board=${first}`)).generation, 9);
  assertEquals((await player.send(`/frame?board=${second}`)).generation, 0);
});

appTest("without scripts, every form and link of a page names its board", async ({ player }) => {
  await player.act("/select", { x: 0, y: 0, width: 3, height: 3 });
  await player.act("/pause", { paused: true });
  const { html, board } = await player.page();
  const forms = html.match(/<form.*?<\/form>/gs);
  assert(forms.length > 40);
  assertEquals(forms.filter((form) => !form.includes(board)), []);
  const links = html.match(
    /(href|src|data-copy-url)="\/(?!static|boards|join|showcase|sets|puzzles).*?"/g,
  );
  assertEquals(links.filter((link) => !link.includes(board)), []);
  const answer = await player.post(`/clear?board=${board}`, {}, { "HX-Request": null });
  assertEquals(answer.headers.get("Location"), `/b/${board}`);
});

appTest("a board is renamed, duplicated, deleted and restored", async ({ player }) => {
  const { board } = await player.page();
  await place(player, board, "toad");
  await player.act("/pause", { paused: true });
  await player.follow("/board/rename", { board, name: "<b>Toad</b>" });
  const copy = await player.follow("/board/duplicate", { board });
  assertMatch(copy.text, /^Copy of &lt;b&gt;Toad.* Play /);
  await player.act("/clear");
  assertEquals([copy.population, (await player.cells(board)).length], [6, 6]);
  assertMatch((await player.send(`/board/thumbnail?board=${board}`)).html, /^<svg.*(z.*){6}/);

  assertEquals(linksIn(await player.follow("/board/delete", { board })), [copy.board]);
  assertEquals((await player.post("/clear", { board })).status, 404);
  assertEquals(linksIn(await player.follow("/board/restore", { board })), [board, copy.board]);
  assertEquals((await player.act("/undo", { board })).population, 0);
});

appTest("deleting the last board leaves an empty one", async ({ player }) => {
  const { board } = await player.page();
  await place(player, board, "toad");
  await player.follow("/board/delete");
  const page = await player.page();
  assertNotEquals(page.board, board);
  assertEquals([page.status, page.population], [200, 0]);
});

appTest("a repeat makes no second board, and the limit is stated", async ({ player }) => {
  const once = "0123456789abcdef";
  const pages = [
    await player.follow("/boards", { once }),
    await player.follow("/boards", { once }),
  ];
  assertEquals(pages[0].board, pages[1].board);
  for (let count = 2; count < MAX_BOARDS; count++) await player.act("/boards");
  const refusal = await player.post("/boards");
  assertEquals([refusal.status, (await listed(player)).length], [400, MAX_BOARDS]);
  assertMatch(refusal.text, /You can keep 200 boards/);
  assertMatch((await player.post("/boards", { name: "x".repeat(81) })).text, /at most 80/);
});

appTest("a private link carries the boards until it is withdrawn", async ({ server, player }) => {
  const { board } = await player.page();
  const other = await newPlayer(server);
  await place(player, board, "toad");
  const { board: theirs } = await other.page();
  await place(other, theirs, "block");
  const [link] = /\/carry\/\w+/.exec((await player.follow("/carry", { enabled: true })).html);
  assertNotMatch(link, new RegExp(player.cookies.get("life")));

  assertMatch((await other.page(link)).text, /Bring 1 board to this browser/);
  assertEquals(await listed(other), [theirs]);
  assertEquals(linksIn(await other.follow(link)).sort(), [board, theirs].sort());
  await other.act("/clear", { board });
  assertEquals(await player.cells(board), []);
  const { board: made } = await other.follow("/boards");
  assertEquals((await listed(player))[0], made);

  await player.follow("/carry", { enabled: false });
  assertEquals([(await other.page(link)).status, (await other.page(`/b/${board}`)).status], [
    404,
    404,
  ]);
  assertEquals((await other.page()).population, 4);
  await player.follow("/carry", { enabled: true });
  assertEquals(await listed(other), [theirs]);
});

appTest("a browser gives carried boards back, and keeps its own", async ({ server, player }) => {
  const other = await newPlayer(server);
  const { board: theirs } = await other.page();
  await place(other, theirs, "block");
  const [link] = /\/carry\/\w+/.exec((await player.follow("/carry", { enabled: true })).html);
  assertEquals(linksIn(await other.follow(link)).length, 2);
  assertEquals(linksIn(await other.follow("/uncarry")), [theirs]);
  assertEquals((await other.page(link)).status, 200);
});

appTest(
  "a browser has one private link, and / survives the loss of its board",
  async ({ server, player }) => {
    const linkOf = async (who) =>
      /\/carry\/\w+/.exec((await who.follow("/carry", { enabled: true })).html)[0];
    const other = await newPlayer(server);
    const third = await newPlayer(server);
    const link = await linkOf(player);
    const { board } = await other.follow((await player.invite("edit")).path);
    await other.follow(link);
    assertEquals(
      [(await other.post(await linkOf(third))).status, (await third.post(link)).status],
      [400, 400],
    );
    await player.follow("/board/delete", { board });
    assertEquals([(await other.page()).status, (await other.page()).status], [303, 200]);
  },
);
