import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { appTest, instance, newPlayer } from "../support/app.js";

const viewOf = ({ html }) => /data-view="(.*?)"/.exec(html)[1];

/** A paused board with two editors, who are on an instance of their own. */
async function classOf(kv, owner) {
  await owner.act("/pause", { paused: true });
  const { path } = await owner.invite("edit");
  const guests = [await newPlayer(instance(kv)), await newPlayer(instance(kv))];
  for (const guest of guests) await guest.follow(path);
  return guests;
}

appTest(
  "guests see a presented lesson, with its numbers, text and selection",
  async ({ kv, player }) => {
    const [guest] = await classOf(kv, player);
    await player.act("/present", { enabled: true });
    await player.act("/lesson", { step: 2 });
    await player.act("/select", { all: true });
    const { html, text, live, rows } = await guest.send("/frame?screen=phone");
    assertEquals([live.length, rows[0].length], [3, 15]);
    assertMatch(html, /id="why".*id="presented"/s);
    assertMatch(text, /3 of 5\. With exactly three/);
    assertNotMatch(text, /Skip/);

    await guest.act("/tool", { tool: "block", screen: "phone" });
    await player.act("/present", { enabled: false });
    const after = await guest.send("/frame?screen=phone");
    assertEquals(after.live, live);
    assertNotMatch(after.html, /id="(why|presented|lesson)"/);
  },
);

appTest("a guest who pans leaves the presentation, and can return", async ({ kv, player }) => {
  const [guest, other] = await classOf(kv, player);
  await player.act("/present", { enabled: true });
  await player.act("/pan", { x: 10, y: 0 });
  await other.act("/screen");
  const away = await guest.act("/pan", { x: 0, y: 5 });
  assertEquals(viewOf(away), "10,5,1");
  assertMatch(away.text, /Back to Host’s view/);
  await player.act("/pan", { x: 10, y: 0 });
  assertEquals([viewOf(await guest.page()), viewOf(await other.page())], ["10,5,1", "20,0,1"]);
  const back = await guest.act("/present/return");
  assertEquals(viewOf(back), "20,0,1");
  assertNotMatch(back.html, /present\/return/);
});

appTest("a paused guest's poll brings the owner's move", async ({ server, player }) => {
  await player.act("/pause", { paused: true });
  const guest = await newPlayer(server);
  await guest.follow((await player.invite("watch", { present: true })).path);
  const shown = await guest.page();
  assertEquals((await guest.tickAfter(shown, { patch: 1 })).status, 204);
  await player.act("/pan", { x: 3, y: 4 });
  assertEquals(viewOf(await guest.tickAfter(shown, { patch: 1 })), "3,4,1");
});

appTest("a phone shows all that is presented, wherever the cells go", async ({ kv, player }) => {
  const [guest] = await classOf(kv, player);
  await player.act("/present", { enabled: true });
  await player.act("/cells", { x: 25, y: 0, tool: "glider" });
  assertEquals((await player.jump(186)).live.length, 5);
  for (const screen of ["phone", "382x548@3-small", "498x313@3-small"]) {
    assertNotMatch((await guest.send(`/frame?screen=${screen}`)).text, /out of view/);
  }
});

appTest("guests see what the owner's window gains by a resize", async ({ kv, player }) => {
  const [guest] = await classOf(kv, player);
  await player.act("/present", { enabled: true, screen: "1050x710@1" });
  await player.act("/cells", { x: -6, y: 20, tool: "block", screen: "1050x710@1" });
  assertEquals((await guest.page()).live.length, 0);
  assertEquals((await player.act("/screen", { screen: "1534x887@1" })).live.length, 4);
  const shown = await guest.page();
  assertEquals(shown.live.length, 4);
  // Her phone only looks on.
  await player.act("/screen", { screen: "382x548@3-small" });
  assertEquals(viewOf(await guest.page()), viewOf(shown));
});

appTest("a guest is told to zoom in for Explain, and keeps it and the lesson", async (app) => {
  const { kv, player } = app;
  const [guest] = await classOf(kv, player);
  const screen = "382x548@3-small";
  await player.act("/present", { enabled: true });
  await player.act("/lesson", { step: 2 });
  await player.act("/zoom", { steps: -2 });
  assertMatch((await guest.send(`/frame?screen=${screen}`)).text, /Too far out for Explain/);
  const { html, text } = await guest.act("/zoom", { steps: 2, screen });
  assertMatch(html, /id="why"/);
  assertMatch(text, /3 of 5\. With exactly three/);
  assertMatch(text, /Back to Host’s view/);
  assertNotMatch(text, /Too far out/);
});

for (const enabled of [true, false]) {
  appTest(
    `whoever replaces the board brings everyone, presenting ${enabled}`,
    async ({ kv, player }) => {
      const [guest, other] = await classOf(kv, player);
      await player.act("/present", { enabled });
      await player.act("/cells", { x: 0, y: 0, tool: "block" });
      await other.act("/pan", { x: 500, y: 0 });
      const seen = async () =>
        [await player.page(), await guest.page(), await other.page()].map(({ live }) =>
          live.length
        );
      await guest.act("/import", { pattern: "#CXRLE Pos=9000,9000\n3o!" });
      assertEquals(await seen(), [3, 3, 3]);
      await other.act("/pan", { x: 500, y: 0 });
      assertEquals(await seen(), [3, 3, 0]);
      await player.act("/undo");
      assertEquals(await seen(), [4, 4, 4]);
    },
  );
}

appTest(
  "a shared board resumes only if drawing paused it, when the last drawer stops",
  async ({ kv, player }) => {
    const [guest] = await classOf(kv, player);
    const isPausedAfter = async (who, enabled) =>
      /data-paused="true"/.test((await who.act("/drawing", { enabled })).html);
    await guest.act("/drawing", { enabled: true });
    assert(await isPausedAfter(guest, false));
    await player.act("/pause", { paused: false });
    await player.act("/drawing", { enabled: true });
    await guest.act("/drawing", { enabled: true });
    assertMatch((await guest.act("/drawing", { enabled: false })).text, /Host is still drawing/);
    assert(await isPausedAfter(guest, false));
    assert(!await isPausedAfter(player, false));
  },
);

appTest("a task that was handed out paused stays so after drawing", async ({ player }) => {
  await player.act("/pause", { paused: true });
  const [path] = /\/s\/\w+/.exec((await player.act("/share", { task: "Draw a block." })).html);
  await player.follow(`${path}/copy`);
  await player.act("/drawing", { enabled: true });
  assertMatch((await player.act("/drawing", { enabled: false })).html, /data-paused="true"/);
});

appTest(
  "a guest keeps a followed glider in view before the owner's window has moved",
  async ({ kv, player }) => {
    const [guest] = await classOf(kv, player);
    await player.act("/cells", { x: 0, y: 0, tool: "glider" });
    await player.act("/follow", { enabled: true });
    await player.act("/present", { enabled: true });
    const { live, text } = await guest.jump(4000);
    assertEquals(live.length, 5);
    assertNotMatch(text, /Back to/);
  },
);
