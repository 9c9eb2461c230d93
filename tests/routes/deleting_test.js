// What is deleted can be restored, however much follows it, until it is deleted for good.
import { assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { newPlayer as newRecord, withEntry } from "../../engine/game/people/player.ts";
import { MAX_BOARDS, MAX_DELETED_BOARDS, MAX_LINKS } from "../../engine/limits.ts";
import { decodeHeader, encodeHeader } from "../../store/kv/header.ts";
import { randomId } from "../../store/kv/ids.ts";
import { appTest, entriesOf, instance, newPlayer } from "../support/app.js";
import { linkedBrowser } from "../support/private_link.js";
import { CopiesWindow, newPupil, setTask } from "../support/tasks.js";

const share = async (player) => /\/s\/\w+/.exec((await player.act("/share")).html)[0];
const allIn = ({ html }, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const deletedIn = (page) => allIn(page, /id="deleted-(\w+)/g);
const idOf = (link) => link.slice("/s/".length);

appTest("a deleted link is restored with the work that was handed in", async (app) => {
  const { kv, server, player } = app;
  const link = await setTask(player);
  const bo = await newPupil(server, link);
  const cy = await newPupil(server, link);
  await bo.act("/task/hand-in", { name: "Bo" });
  assertEquals(deletedIn(await player.follow(`${link}/delete`)), [idOf(link)]);
  assertNotMatch((await player.send("/sharing")).html, new RegExp(link));
  for (const path of ["", "/large", "/picture.png", "/copies"]) {
    assertEquals((await player.page(link + path)).status, 404, path);
  }
  assertEquals((await cy.post(`${link}/copy`)).status, 404);
  assertEquals((await cy.post("/task/hand-in", { name: "Cy" })).status, 400);
  for (const step of ["restore", "erase"]) {
    assertEquals((await bo.post(`${link}/${step}`)).status, 403);
  }

  player.server = instance(kv);
  const page = await player.follow(`${link}/restore`);
  assertEquals([deletedIn(page), page.html.includes(`${link}/copies`)], [[], true]);
  await cy.act("/task/hand-in", { name: "Cy" });
  assertEquals((await CopiesWindow.open(player, link)).page.names, ["Bo", "Cy"]);
});

appTest("a link is deleted for good only once it is deleted", async ({ kv, server, player }) => {
  const link = await setTask(player);
  const pupil = await newPupil(server, link);
  await pupil.act("/task/hand-in", { name: "Bo" });
  const linked = await linkedBrowser(player);
  assertEquals((await linked.post(`${link}/erase`)).status, 400);
  await linked.act(`${link}/delete`);
  assertEquals(deletedIn(await linked.follow(`${link}/erase`)), []);
  assertEquals((await player.post(`${link}/restore`)).status, 404);
  assertEquals((await pupil.act("/task/take-back")).population, 6);
  for (const kind of ["link", "cells", "handins"]) assertEquals(await entriesOf(kv, [kind]), []);
});

appTest("a board that is deleted for good leaves the database", async ({ kv, server, player }) => {
  const link = await setTask(player);
  const pupil = await newPupil(server, link);
  const { board } = pupil;
  await pupil.act("/task/hand-in", { name: "Bo" });
  const guest = await newPlayer(server);
  const { path } = await pupil.invite("edit");
  await guest.follow(path);
  await guest.act("/library", { entry: "acorn", as: "tool" });
  const linked = await linkedBrowser(pupil);
  assertEquals((await linked.post("/board/erase", { board })).status, 400);
  await linked.follow("/board/delete", { board });
  for (const other of [guest, player]) {
    assertEquals((await other.post("/board/erase", { board })).status, 400);
  }
  const isOfBoard = ({ key }) => key[1].startsWith(board) && key[0] !== "presence";
  const othersViewers = (await entriesOf(kv, ["viewer"])).filter((one) => !isOfBoard(one));

  assertEquals(deletedIn(await linked.follow("/board/erase", { board })), []);
  assertEquals((await entriesOf(kv)).filter(isOfBoard), []);
  assertEquals(await entriesOf(kv, ["viewer"]), othersViewers);
  assertEquals(await entriesOf(kv, ["handins"]), []);
  for (const page of [path, `/b/${board}`]) assertEquals((await guest.page(page)).status, 404);
  assertEquals((await pupil.post("/board/restore", { board })).status, 404);
});

appTest("the first of many deleted boards is still there to restore", async ({ player }) => {
  const boards = [(await player.page()).board];
  await player.act("/cells", { x: 0, y: 0 });
  while (boards.length <= 101) {
    await player.act("/board/delete", { board: boards[0] });
    boards.unshift((await player.page()).board);
  }
  const pages = [await player.page("/boards"), await player.page("/boards?page=2")];
  assertEquals(pages.map((page) => deletedIn(page).length), [100, 1]);
  assertEquals(pages.flatMap(deletedIn).sort(), boards.slice(1).sort());
  assertEquals(pages.map((page) => allIn(page, /href="\/boards\?page=(\d)/g)), [["2"], ["1"]]);
  const restored = await player.follow("/board/restore", { board: boards.at(-1), open: true });
  assertEquals(restored.population, 5);
});

appTest("the first of many links is still listed", async ({ player }) => {
  const task = await setTask(player);
  for (let i = 0; i < 100; i++) await share(player);
  assertMatch((await player.send("/sharing")).html, /href="\/boards\?page=2#links">Older links/);
  assertEquals(allIn(await player.page("/boards?page=2"), /href="(\/s\/.*?)"/g), [
    task,
    `${task}/copies`,
  ]);
});

appTest("a full list of links refuses another, unless some have expired", async (app) => {
  const { kv, player } = app;
  const link = await share(player);
  const [list] = await entriesOf(kv, ["links"]);
  const { json: _, ...header } = decodeHeader(list.value);
  const ids = [idOf(link), ...Array.from({ length: MAX_LINKS - 1 }, randomId)];
  await kv.set(list.key, encodeHeader(header, { ids }));
  // A link that is damaged has not expired.
  for (const id of ids.slice(-100)) await kv.set(["link", id], "damaged");
  assertMatch((await player.post("/share")).text, /You can keep 2,000 share links/);
  await player.act(`${link}/delete`);
  await player.act(`${link}/restore`);
  await kv.delete(["link", ids.at(-1)]);
  await share(player);
});

Deno.test("a full list of boards refuses another, and still fits in one value", () => {
  let player = newRecord(randomId());
  const add = (kind) => {
    const time = Date.now() - Math.floor(Math.random() * 1e11);
    player = withEntry(player, { id: randomId().slice(0, 24), time, ...kind });
  };
  const kinds = [
    [{ isOwn: true, isDeleted: false }, MAX_BOARDS - 1, "boards of your own"],
    [{ isOwn: false, isDeleted: false }, MAX_BOARDS, "Leave one first"],
    [{ isOwn: true, isDeleted: true }, MAX_DELETED_BOARDS, "for good first"],
  ];
  for (const [kind, most, refusal] of kinds) {
    for (let i = 0; i < most; i++) add(kind);
    assertThrows(() => add(kind), Error, refusal);
  }
  assertEquals(player.boards.length, 2 * MAX_BOARDS + MAX_DELETED_BOARDS);
  assertEquals(encodeHeader({ blobs: [] }, player).length < 60_000, true);
});
