// Whatever a linked browser makes is the link's owner's, and goes from that browser with the link.
import { assertEquals, assertMatch } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { appTest, instance, newPlayer, watched } from "../support/app.js";
import { linkedBrowser } from "../support/private_link.js";
import { CopiesWindow, newPupil, setTask } from "../support/tasks.js";

const withdraw = (player) => player.follow("/carry", { enabled: false });
const statusOf = async (player, path) => (await player.page(path)).status;

appTest("a task that is made in a linked browser is hers", async ({ server, player }) => {
  const computer = await linkedBrowser(player);
  const link = await setTask(computer);
  const pupil = await newPupil(server, link);
  await pupil.act("/task/hand-in", { name: "Bo" });
  const reach = async (who) => [
    await statusOf(who, `${link}/copies`),
    await statusOf(who, `/b/${pupil.board}`),
    (await who.page("/boards")).html.includes(link),
    (await who.send("/sharing")).html.includes(link),
    (await who.page(link)).text.includes("Delete link"),
    (await who.post(`${link}/restore`)).status,
  ];
  const all = [200, 200, true, true, true, 200];
  assertEquals([await reach(player), await reach(computer)], [all, all]);
  await withdraw(player);
  assertEquals(await reach(player), all);
  assertEquals(await reach(computer), [404, 404, false, false, false, 403]);
});

appTest("a browser keeps the links that it made before it was linked", async (app) => {
  const computer = await newPlayer(app.server);
  const link = await setTask(computer);
  await linkedBrowser(app.player, computer);
  assertMatch((await computer.send("/sharing")).html, new RegExp(link));
  await withdraw(app.player);
  const statuses = [computer, app.player].map((who) => statusOf(who, `${link}/copies`));
  assertEquals(await Promise.all(statuses), [200, 404]);
});

const ENDINGS = {
  "she withdraws the link": ({ player }) => withdraw(player),
  "it withdraws the link": ({ computer }) => withdraw(computer),
  "it gives the link up first": async ({ player, computer }) => {
    await computer.follow("/uncarry");
    await withdraw(player);
  },
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  appTest(`a browser does not keep her board as its task's maker if ${ending}`, async (app) => {
    const { server, player } = app;
    const computer = await newPlayer(server);
    const link = await setTask(computer);
    const copies = [];
    // One copy is handed in by that browser itself, and one by another that is linked too.
    for (const who of [await linkedBrowser(player, computer), await linkedBrowser(player)]) {
      copies.push(`/b/${(await who.follow(`${link}/copy`)).board}`);
      await who.act("/task/hand-in", { name: "Ada" });
    }
    await end({ player, computer });
    assertEquals((await CopiesWindow.open(computer, link)).page.names, []);
    for (const copy of copies) {
      assertEquals(await statusOf(computer, copy), 404);
      assertMatch((await player.page(copy)).text, /Hand in lets/);
    }
  });
}

appTest("nor if it hands in while the link is being withdrawn", async ({ kv, server, player }) => {
  const computer = await newPlayer(server);
  const link = await setTask(computer);
  const { board } = await (await linkedBrowser(player, computer)).follow(`${link}/copy`);
  let handIn;
  const onCommit = async (commit) => {
    await (handIn ??= computer.act("/task/hand-in", { name: "Ada" }));
    return await commit();
  };
  player.server = instance(watched(kv, { onCommit }));
  await withdraw(player);
  assertEquals(await statusOf(computer, `/b/${board}`), 404);
});

appTest("work that a pupil hands in from a linked browser stays handed in", async (app) => {
  const link = await setTask(app.player);
  const pupil = await newPupil(app.server, link);
  await (await linkedBrowser(pupil)).act("/task/hand-in", { name: "Bo", board: pupil.board });
  await withdraw(pupil);
  assertEquals((await CopiesWindow.open(app.player, link)).page.names, ["Bo"]);
});

for (const [ending, end] of Object.entries(ENDINGS)) {
  appTest(
    `her polls keep no other browser's going on another instance if ${ending}`,
    async (app) => {
      const { kv, server, player } = app;
      using time = new FakeTime();
      const computer = await linkedBrowser(player);
      const hers = await player.act("/pause", { paused: true });
      const { board } = await player.page();
      const its = await computer.page();
      player.server = computer.server = instance(kv);
      await end({ player, computer });
      // Without `patch=1`, her polls read the board often enough to keep it fresh for the other's.
      player.server = computer.server = server;
      const statuses = [];
      for (let poll = 0; poll < 4; poll++) {
        time.tick(1000);
        await player.tickAfter(hers, { board, patch: 0 });
        statuses.push((await computer.tickAfter(its, { board })).status);
      }
      assertEquals(statuses.slice(1), [404, 404, 404]);
    },
  );
}
