// One player's board on screens of several sizes.
import { assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { appTest } from "../support/app.js";
import { linkedBrowser } from "../support/private_link.js";

const LAPTOP = "1050x710@1";
const MONITOR = "1534x887@1";
const PHONE = "382x548@3-small";

const on = (player, screen) => player.send(`/frame?screen=${screen}`);
const viewOf = ({ html }) => /data-zoom="(.*?)".*?data-view="(.*?)"/s.exec(html).slice(1).join(" ");
const viewOn = async (player, screen) => viewOf(await on(player, screen));

appTest("a new board starts at 0,0 on any screen, and a wrong one is refused", async (app) => {
  for (const screen of [LAPTOP, MONITOR, PHONE]) {
    assertEquals(await viewOn(app.player, screen), "0 0,0,1");
  }
  const { status, text } = await on(app.player, "1050x710");
  assertEquals(status, 400);
  assertMatch(text, /must be a size such as 1050x710@1/);
});

appTest("a phone shows the laptop's subject, and neither moves the other", async ({ player }) => {
  await player.act("/cells", { x: 68, y: 44, tool: "block", screen: LAPTOP });
  const phone = await linkedBrowser(player);
  await phone.page(`/b/${(await player.page()).board}`);
  const first = await on(phone, PHONE);
  assertEquals(first.population, 4);
  assertNotMatch(first.text, /out of view/);

  const panned = viewOf(await player.act("/pan", { x: 3, y: 0, screen: LAPTOP }));
  assertEquals(await viewOn(phone, PHONE), viewOf(first));
  assertNotEquals(viewOf(await phone.act("/fit", { screen: PHONE })), viewOf(first));
  assertEquals(await viewOn(player, LAPTOP), panned);

  // Another pattern brings both to it, and Undo on the phone gives the laptop its view back.
  await player.act("/import", { pattern: "#CXRLE Pos=9000,9000\n3o!", screen: LAPTOP });
  assertNotMatch((await on(phone, PHONE)).text, /out of view/);
  assertNotMatch((await phone.act("/undo", { screen: PHONE })).text, /out of view/);
  assertEquals(await viewOn(player, LAPTOP), panned);
});

appTest("a resize keeps the centre and the pattern, and going back undoes it", async (app) => {
  const { player } = app;
  await player.act("/pause", { paused: true, screen: LAPTOP });
  assertEquals(await viewOn(player, MONITOR), "0 -8,-1,1");
  const soup = await player.act("/starter", { starter: "soup", screen: PHONE });
  await player.act("/pause", { paused: true, screen: PHONE });
  const withPanel = "382x200@3-small";
  assertNotMatch((await on(player, withPanel)).text, /out of view/);
  await player.act("/look", { grid: false, screen: withPanel });
  assertEquals(await viewOn(player, PHONE), viewOf(soup));
});

appTest("far out there is a scale bar, on the board and on its link", async ({ player }) => {
  const barOf = ({ html }) =>
    /<span>([\d,]+) cells<\/span><svg.*?width="(.*?)%"/.exec(html)?.slice(1);
  assertEquals(barOf(await player.act("/cells", { x: 30, y: 20 })), undefined);
  // 100 of the 1,200 cells across.
  const bar = ["100", "8.333"];
  assertEquals(barOf(await player.act("/zoom", { steps: -4 })), bar);
  assertEquals(barOf(await player.page()), bar);
  const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
  assertEquals(barOf(await player.page(link)), bar);
});

appTest("a visitor who resizes keeps the centre of their view", async ({ player }) => {
  await player.act("/cells", { x: 30, y: 20 });
  const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
  const page = await player.page(`${link}?x=100&y=100&zoom=0&before=${LAPTOP}&screen=${MONITOR}`);
  assertEquals(viewOf(page), "0 92,99,1");
});

appTest("far out, an exact click and a stroke work on cells", async ({ player }) => {
  await player.act("/drawing", { enabled: true });
  await player.act("/zoom", { steps: -2, x: 0, y: 0 });
  // The 900 pixels span 300 cells.
  await player.act("/pixel", { x: 16, y: 10, exact: true });
  assertEquals(await player.cells(), [[5, 3]]);
  await player.act("/stroke", { cells: "4,3 5,3 6,3" });
  await player.act("/stroke", { cells: "5,3 6,3 7,3" });
  assertEquals(await player.cells(), [[4, 3]]);
  assertMatch(viewOf(await player.act("/pixel", { x: 16, y: 10 })), /^-1 /);
});
