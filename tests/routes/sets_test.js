import { assert, assertEquals, assertMatch, assertNotEquals, assertNotMatch } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { PUZZLES } from "../../engine/tasks/puzzles.ts";
import { copyDatabase } from "../../store/copy.ts";
import { createMemoryBudget } from "../../store/kv/cache.ts";
import { DAY } from "../../store/kv/expiry.ts";
import { renewAll } from "../../store/renew.ts";
import { openStore } from "../../store/store.ts";
import { appTest, entriesOf, instance, newPlayer, watched } from "../support/app.js";
import { CopiesWindow, joinSet, makeSet, newPupil, ProgressWindow } from "../support/tasks.js";

const block = { x: 20, y: 20, tool: "block" };
const [first, second] = PUZZLES;

/** Gives the id of a link to the teacher's board, which is empty unless a test draws on it. */
async function ownTask(teacher, fields) {
  const { html } = await teacher.act("/share", { title: "Still", task: "Stay.", ...fields });
  return /\/s\/(\w+)/.exec(html)[1];
}

const stillLife = (teacher) => ownTask(teacher, { goal: "still", cells: 4 });
const rowsOf = async (teacher, set) => (await ProgressWindow.open(teacher, set)).page.pupils;

async function solve(pupil) {
  await pupil.act("/cells", block);
  const answer = await pupil.act("/task/check");
  assertMatch(answer.html, /data-solved="true"/);
  return answer;
}

appTest("a goal is shown on its link's page, and a bad one is refused", async ({ player }) => {
  const link = await ownTask(player, { goal: "becomes", pattern: "2o$2o!", amount: 5, changes: 3 });
  assertMatch((await player.page(`/s/${link}`)).text, /Goal: Becomes .* 5 generations, at most 3/);
  assertMatch((await player.page(`/s/${link}/pattern.svg`)).html, /^<svg.*<path/);
  for (
    const fields of [
      { goal: "wins" },
      { goal: "becomes" },
      { goal: "becomes", pattern: "no pattern at all" },
      { goal: "becomes", pattern: "x = 0, y = 0\n!" },
      { goal: "becomes", pattern: "o300bo!" },
      { goal: "still", pattern: "2o$2o!" },
      { goal: "still", amount: 2 },
      { goal: "oscillator", amount: 1 },
      { goal: "dies", amount: 0 },
      { goal: "still", tool: "pattern" },
      { cells: 6 },
    ]
  ) assertEquals([fields, (await player.post("/share", fields)).status], [fields, 400]);
});

appTest("a task has several lines, and its copies get a correction", async ({ server, player }) => {
  const link = `/s/${await ownTask(player, { task: "One\r\n3o!", goal: "still", cells: 4 })}`;
  const pupil = await newPupil(server, link);
  assertMatch((await solve(pupil)).html, /One\n3o!/);
  assertEquals((await pupil.cells()).length, 4);
  assertMatch((await player.page(`${link}/edit`)).html, /<textarea name="task"[^>]*>One\n3o!</);
  assertEquals((await pupil.post(`${link}/edit`, { task: "Mine" })).status, 403);
  assertEquals((await player.post(`${link}/edit`, { task: "" })).status, 400);

  await player.follow(`${link}/edit`, { task: "Two", goal: "still", cells: 4 });
  assertMatch((await pupil.page()).text, /Task Two Goal: A still life, exactly 4 cells\. Solved/);
  await player.follow(`${link}/edit`, { task: "Two", goal: "still", cells: 6 });
  assertNotMatch((await pupil.act("/task/check")).html, /data-solved="true"/);
  assertMatch((await pupil.act("/task/check")).text, /must have 6/);
});

appTest("a set has the teacher's order, and only she changes it", async ({ server, player }) => {
  const own = await stillLife(player);
  const set = await makeSet(player, [first.id, second.id]);
  const edit = (what, items) => player.follow(`${set.path}/edit`, { do: what, items });
  await edit("add", `${own} ${first.id}`);
  await edit("up", own);
  await edit("down", first.id);
  await edit("remove", second.id);
  const { html } = await player.page(`${set.path}/progress.csv`);
  assertEquals(html, `\ufeff"Name","Still","${first.name}","Finished"\r\n`);

  const other = await joinSet(server, set, "Bo");
  for (const items of ["nothing", await stillLife(other), await ownTask(player, { task: "" })]) {
    assertEquals((await player.post(`${set.path}/edit`, { do: "add", items })).status, 400);
  }
  for (const page of ["edit", "large", "progress.csv", `copies/${own}`]) {
    assertEquals((await other.page(`${set.path}/${page}`)).status, 403);
  }
  for (const action of ["edit", "rename", "remove", "reuse", "erase"]) {
    assertEquals((await other.post(`${set.path}/${action}`, { do: "remove" })).status, 403);
  }
  assertEquals((await other.page(set.path)).headers.get("Location"), `${set.path}/start`);
});

appTest("a lesson runs across two instances and a restart", async ({ kv, player }) => {
  const open = await ownTask(player, { title: "Open" });
  const set = await makeSet(player, [await stillLife(player), open, first.id]);
  const page = await ProgressWindow.open(player, set);
  const bo = await newPlayer(instance(kv));
  const { headers } = await bo.page(`/join?code=${set.code.toLowerCase()}`);
  assertMatch((await bo.page(headers.get("Location"))).text, /teacher will see .* Start/);
  assertEquals((await bo.post(`${set.path}/start`, { name: " " })).status, 400);
  await bo.follow(`${set.path}/start`, { name: "Bo" });
  assertEquals((await page.poll()).pupils, [["Bo", "Trying", "Not started", "Not started"]]);
  assertEquals((await page.poll()).fragments, ["notice"]);

  const after = /name="after" value="(\w+)/.exec((await solve(bo)).html)[1];
  await bo.follow(`${set.path}/start`, { after });
  const { board } = await bo.act("/cells", block);
  [bo.server, player.server] = [instance(kv), instance(kv)];
  const again = await bo.follow(`${set.path}/start`);
  assertEquals([again.board, again.population], [board, 4]);
  const markDone = async (who) => (await who.post("/task/done", { done: true, board })).status;
  const stranger = await newPlayer(bo.server);
  assertEquals([await markDone(stranger), await markDone(player)], [404, 403]);
  await bo.act("/task/done", { done: true });
  assertMatch((await bo.follow(`${set.path}/start`)).text, new RegExp(first.name));
  assertEquals((await bo.post("/task/done", { done: true })).status, 400);
  assertEquals((await page.poll()).pupils, [["Bo", "✓ Solved", "✓ Done", "Trying"]]);

  const { html } = await bo.page("/boards");
  assertEquals(html.match(/<img src="\/board\/thumbnail/g).length, 1);
  assertMatch(html, new RegExp(`${set.path}/start`));
});

appTest("the teacher steps through a pupil's work, and goes on to the next", async (
  { kv, server, player },
) => {
  const item = await stillLife(player);
  const set = await makeSet(player, [item]);
  const [cy, bo] = [await joinSet(server, set, "Cy"), await joinSet(server, set, "Bo")];
  await solve(cy);
  const own = await bo.act("/cells", { ...block, tool: "glider" });
  const wall = await player.page(`${set.path}/copies/${item}`);
  assertMatch(wall.text, /Bo .* 5 cells Spaceship of period 4.* Cy .* ✓ Solved · Still life/);

  const work = await player.page(`/work/${bo.board}`);
  assertMatch(work.html, new RegExp(`href="/work/${cy.board}">Next pupil`));
  const step = `${/id="playback" action="(.*?)"/.exec(work.html)[1]}?generation=3&do=step`;
  const before = await entriesOf(kv);
  player.server = instance(kv);
  const stepped = await player.page(step);
  assertEquals([stepped.generation, stepped.population, own.generation], [4, 5, 0]);
  assertEquals(await entriesOf(kv), before);
  assertEquals((await cy.page(`/work/${bo.board}`)).status, 404);

  await bo.act("/clear");
  assertEquals((await player.send(step)).headers.get("HX-Redirect"), `/work/${bo.board}`);
  assertEquals((await player.page(`/work/${bo.board}`)).population, 0);
});

appTest(
  "a handed-in copy can be played too, until it is taken back",
  async ({ server, player }) => {
    const link = `/s/${await stillLife(player)}`;
    const pupil = await newPupil(server, link);
    await pupil.act("/cells", { ...block, tool: "glider" });
    await pupil.act("/step", { by: 8 });
    await pupil.act("/task/hand-in", { name: "Bo" });
    assertMatch((await CopiesWindow.open(player, link)).page.text, /Bo Generation 0 · 5 cells/);
    assertEquals((await player.page(`/work/${pupil.board}`)).population, 5);
    await pupil.act("/task/take-back");
    assertEquals((await player.page(`/work/${pupil.board}`)).status, 404);
  },
);

appTest("names stay text in the table and in the CSV", async ({ server, player }) => {
  const set = await makeSet(player, [await ownTask(player, { title: "=A1" })]);
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", "007", 'A "B", C', "x;=1", "<b>Zoë"];
  for (const name of names) await joinSet(server, set, name);
  assertNotMatch((await player.page(set.path)).html, /<b>Zoë/);
  const { html } = await player.page(`${set.path}/progress.csv`);
  const [heading, ...rows] = html.trimEnd().split("\r\n");
  assertEquals(heading, `\ufeff"Name","'=A1","Finished"`);
  const cells = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'007", 'A ""B"", C', "x;'=1", "<b>Zoë"];
  assertEquals(rows.sort(), cells.map((cell) => `"${cell}",trying,0`).sort());
});

appTest("leaving closes a pupil's work, and joining again brings it back", async (
  { server, player },
) => {
  const set = await makeSet(player, [await stillLife(player)]);
  const bo = await joinSet(server, set, "Bo");
  await solve(bo);
  assertEquals((await bo.post("/task/take-back")).status, 400);
  assertMatch((await bo.follow(`${set.path}/leave`)).text, /Still A deleted board/);
  assertEquals(await rowsOf(player, set), []);
  assertEquals((await player.page(`/work/${bo.board}`)).status, 404);
  assertEquals((await bo.follow(`${set.path}/start`, { name: "Bob" })).population, 4);
  assertEquals(await rowsOf(player, set), [["Bob", "✓ Solved"]]);

  const pupil = /<option value="(\w+)">Bob/.exec((await player.page(`${set.path}/edit`)).html)[1];
  await player.follow(`${set.path}/remove`, { pupil });
  assertEquals(await rowsOf(player, set), []);
});

appTest("a set is reused without its pupils, and a deleted task is passed over", async (
  { server, player },
) => {
  const own = await stillLife(player);
  const set = await makeSet(player, [own, first.id]);
  const bo = await joinSet(server, set, "Bo");
  const { html } = await player.follow(`${set.path}/reuse`, { title: "Next year" });
  const next = { path: /\/sets\/\w+/.exec(html)[0] };
  assertNotEquals(/id="code">(\w+)/.exec(html)[1], set.code);
  await player.act(`/s/${own}/delete`);
  await joinSet(server, next, "Cy");
  assertEquals(await rowsOf(player, next), [["Cy", "Not started", "Trying"]]);
  assertEquals(await rowsOf(player, set), [["Bo", "Trying", "Not started"]]);

  const page = await ProgressWindow.open(player, set);
  await player.follow(`${set.path}/erase`);
  assertMatch((await page.poll()).html, /id="progress">This set is mistyped, deleted/);
  await solve(bo);
  assertMatch((await bo.page("/boards")).text, /A set that has been deleted Leave/);
});

appTest("a code lasts a day after it was shown, and comes back the same", async (
  { server, player },
) => {
  const link = `/s/${await stillLife(player)}`;
  const show = async (who) =>
    /id="code".*?>(\w+)/.exec((await who.page(`${link}/large`)).html)?.[1];
  const pupil = await newPlayer(server);
  const code = await show(player);
  const target = async () => (await pupil.page(`/join/${code}`)).headers.get("Location");
  assertEquals([code.length, await target(), await show(pupil)], [6, link, undefined]);
  using _time = new FakeTime(Date.now() + DAY + 1000);
  assertEquals(await target(), null);
  assertEquals([await show(player), await target()], [code, link]);
});

appTest("forty start and solve at once, and a poll is one read", async ({ kv, player }) => {
  const set = await makeSet(player, [await stillLife(player)]);
  let reads = [];
  const counted = watched(kv, { onRead: (read, keys) => (reads.push(keys), read()) });
  const servers = [instance(counted), instance(counted)];
  const pupils = await Promise.all(
    Array.from({ length: 40 }, (_, i) => joinSet(servers[i % 2], set, `Pupil ${i}`)),
  );
  player.server = servers[0];
  const page = await ProgressWindow.open(player, set);
  await Promise.all(pupils.map(solve));
  reads = [];
  const poll = await page.poll();
  assertEquals(poll.pupils, pupils.map((_, i) => [`Pupil ${i}`, "✓ Solved"]));
  assertEquals(reads.map((keys) => keys.map(([kind]) => kind)), [["set", "progress", "player"]]);
});

appTest("a backup has a set whole, and both use and `renew` renew all of it", async (
  { kv, server, player },
) => {
  const set = await makeSet(player, [await stillLife(player)]);
  await solve(await joinSet(server, set, "Bo"));
  using backup = await Deno.openKv(":memory:");
  await copyDatabase(kv, backup);
  const renewed = new Set();
  const onCommit = (commit, writes) => {
    for (const { key, expireIn } of writes) if (expireIn > 29 * DAY) renewed.add(key[0]);
    return commit();
  };
  player.server = instance(watched(backup, { onCommit }), { LIFE_KEEP_DAYS: "30" });
  assertEquals(await rowsOf(player, set), [["Bo", "✓ Solved"]]);
  for (const kind of ["sets", "set", "progress", "link", "cells"]) assert(renewed.has(kind), kind);

  renewed.clear();
  const store = openStore(watched(kv, { onCommit }), null, createMemoryBudget(2 ** 20), 30);
  await renewAll(kv, store);
  for (const kind of ["sets", "set", "progress"]) assert(renewed.has(kind), kind);
});
