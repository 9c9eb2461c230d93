import { assert, assertEquals, assertMatch } from "@std/assert";
import { stub } from "@std/testing/mock";
import { FakeTime } from "@std/testing/time";
import { Buffer } from "node:buffer";
import { decodeBlob, encodeBlob } from "../../store/kv/blobs.ts";
import { createMemoryBudget } from "../../store/kv/cache.ts";
import { DAY } from "../../store/kv/expiry.ts";
import { renewAll } from "../../store/renew.ts";
import { openStore } from "../../store/store.ts";
import format1 from "../fixtures/format_1.json" with { type: "json" };
import fixture from "../fixtures/format_2_c918f1e.json" with { type: "json" };
import { appTest, entriesOf, instance, newPlayer, watched } from "../support/app.js";
import { makeClassroom, WHOLE_CLASSROOM } from "../support/classroom.js";
import { lastingKeysOf, withExpiries } from "../support/expiry.js";
import { Player } from "../support/player.js";

/** `serverWith(days)` is a restart with that setting, or without any. */
function expiryTest(name, test) {
  Deno.test(name, async () => {
    using time = new FakeTime();
    using real = await Deno.openKv(":memory:");
    const kv = withExpiries(real);
    const serverWith = (days) => instance(kv, { LIFE_KEEP_DAYS: days && `${days}` });
    const wait = (days) => (time.tick(days * DAY), kv.expire());
    await test({ kv, serverWith, wait });
  });
}

/** Every key has at least these days left and hardly more, and no chunk goes before its header. */
async function assertKeptFor(kv, days) {
  for (const key of await lastingKeysOf(kv)) {
    const left = (kv.expiryOf(key) - Date.now()) / DAY;
    assert(left >= days && left <= 1.03 * days + 1, `${key} has ${left} days`);
    assert(kv.expiryOf(key) >= kv.expiryOf(key.slice(0, 2)), `${key}`);
  }
}

/** The teacher's visit does not load the pupil's own list of boards. */
async function useAll({ visit, pupil }, server) {
  assertEquals(await visit(server), WHOLE_CLASSROOM);
  await pupil.page();
}

expiryTest("by default nothing that a player made expires", async ({ kv, serverWith, wait }) => {
  const { visit } = await makeClassroom(serverWith());
  assertEquals(new Set((await lastingKeysOf(kv)).map(([kind]) => kind)).size, 11);
  await assertKeptFor(kv, Infinity);
  await wait(10_000);
  assertEquals((await entriesOf(kv)).map(({ key }) => key), await lastingKeysOf(kv));
  assertEquals(await visit(serverWith()), WHOLE_CLASSROOM);
});

expiryTest("with the setting, each use keeps a record for so many days", async (test) => {
  const { kv, serverWith, wait } = test;
  const classroom = await makeClassroom(serverWith(100));
  for (const days of [1, 2, 99]) {
    await wait(days);
    await useAll(classroom, serverWith(100));
    await assertKeptFor(kv, 100);
  }
  await wait(104);
  assertEquals(await entriesOf(kv), []);
});

expiryTest("a record follows a changed setting from its next use", async ({ kv, serverWith }) => {
  const classroom = await makeClassroom(serverWith());
  for (const days of [365, 30, undefined]) {
    await useAll(classroom, serverWith(days));
    await assertKeptFor(kv, days ?? Infinity);
  }
});

expiryTest("what only visitors use keeps its owner's lists", async ({ serverWith, wait }) => {
  const { teacher, pupil, link, invitation } = await makeClassroom(serverWith(365));
  pupil.server = teacher.server = serverWith();
  for (const path of [link, invitation, "/"]) await pupil.page(path);
  await teacher.page("/boards");
  await wait(1000);
  teacher.server = serverWith();
  const { board } = await teacher.follow(invitation);
  const { html } = await teacher.send(`/sharing?board=${board}`);
  assertEquals([html.includes(link), html.includes(invitation)], [true, true]);
  assertMatch((await teacher.page(`${link}/copies`)).text, /1 handed in/);
});

expiryTest("a renewal that is cut short never leaves a header without its chunks", async (test) => {
  const { kv, serverWith } = test;
  using _ = stub(console, "error");
  const { teacher, large } = await makeClassroom(serverWith());
  for (const days of ["30", undefined]) {
    for (let survived = 0, isCutShort = true; isCutShort; survived++) {
      let commits = 0;
      const onCommit = (commit, [{ key }]) =>
        key[0] !== "board" || commits++ < survived ? commit() : Promise.reject(new Error("dead"));
      teacher.server = instance(watched(kv, { onCommit }), { LIFE_KEEP_DAYS: days });
      assertEquals((await teacher.send(`/board/thumbnail?board=${large}`)).status, 200);
      for (const { key } of await entriesOf(kv, ["board", large])) {
        assert(kv.expiryOf(key) >= kv.expiryOf(["board", large]), `${key}`);
      }
      isCutShort = commits > survived;
    }
  }
});

expiryTest("a class that opens one link at once renews it once", async ({ kv, serverWith }) => {
  const { link } = await makeClassroom(serverWith(365));
  let commits = 0;
  const onCommit = (commit, [{ key }]) => (commits += key[0] === "cells", commit());
  const server = instance(watched(kv, { onCommit }));
  await Promise.all(Array.from({ length: 30 }, () => new Player(server).page(link)));
  // One for the chunks, and one for the header.
  assertEquals(commits, 2);
});

expiryTest("what c918f1e stored loses its expiry when it is opened", async ({ kv, serverWith }) => {
  const operation = kv.atomic();
  for (const { key, base64 } of fixture.entries) {
    operation.set(key, new Uint8Array(Buffer.from(base64, "base64")), { expireIn: 365 * DAY });
  }
  await operation.commit();
  const ada = new Player(serverWith());
  ada.cookies = new Map(Object.entries(fixture.cookies.ada));
  const board = fixture.boards.bookmark;
  assertEquals((await ada.page(`/b/${board}`)).generation, 8);
  const keys = (await lastingKeysOf(kv)).filter((key) => key[1].startsWith(board));
  assert(keys.length > 3);
  assertEquals(keys.filter((key) => kv.expiryOf(key) !== Infinity), []);
});

expiryTest("renewing all reaches the records that nobody opens", async ({ kv, serverWith }) => {
  const { teacher, visit } = await makeClassroom(serverWith(365));
  for (const { key, value, base64 } of format1.entries) {
    await kv.set(key, value ?? new Uint8Array(Buffer.from(base64, "base64")));
  }
  const coder = { encode: encodeBlob, decode: decodeBlob };
  for (const days of [Infinity, 30, Infinity]) {
    await renewAll(kv, openStore(kv, coder, createMemoryBudget(1e6), days));
    await assertKeptFor(kv, days);
  }
  assertEquals(await renewAll(kv, openStore(kv, coder, createMemoryBudget(1e6), Infinity)), 0);
  assertEquals(await visit(serverWith()), WHOLE_CLASSROOM);
  teacher.cookies = new Map([["life", format1.board]]);
  assertEquals((await teacher.page()).population, 5);
});

appTest("a bookmark does not count for the board that follows an expired one", async (app) => {
  const { kv, player } = app;
  const frame = await player.tickAfter(await player.act("/cells", { x: 0, y: 0 }));
  await player.post("/bookmark", { revision: frame.revision, generation: frame.generation });
  for (const { key } of await entriesOf(kv, ["board"])) await kv.delete(key);
  const later = new Player(instance(kv));
  later.cookies.set("life", player.cookies.get("life"));
  await later.act("/cells", { x: 0, y: 0 });
  assertEquals((await later.page()).generation, 0);
});

appTest("each page that a player comes back to gives the cookie 400 days", async ({ server }) => {
  const player = await newPlayer(server);
  const [link] = /\/s\/\w+/.exec((await player.act("/share", { task: "Draw." })).html);
  for (const path of ["/", "/boards", link, `${link}/copies`]) {
    const cookie = (await player.page(path)).headers.getSetCookie().find((one) =>
      /^life=/.test(one)
    );
    assertMatch(cookie, new RegExp(`^life=${player.cookies.get("life")}; Max-Age=34560000;`));
  }
});
