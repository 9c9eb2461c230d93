import { assert, assertEquals, assertRejects } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { Buffer } from "node:buffer";
import { copyDatabase } from "../../store/copy.ts";
import { DAY } from "../../store/kv/expiry.ts";
import format1 from "../fixtures/format_1.json" with { type: "json" };
import { entriesOf, instance, newPlayer } from "../support/app.js";
import { makeClassroom, WHOLE_CLASSROOM } from "../support/classroom.js";
import { noiseText } from "../support/cells.js";
import { lastingKeysOf, withExpiries } from "../support/expiry.js";
import { Player } from "../support/player.js";

function copyTest(name, test) {
  Deno.test(name, async () => {
    using time = new FakeTime(1_798_300_000_000);
    using source = await Deno.openKv(":memory:");
    using target = await Deno.openKv(":memory:");
    await test(withExpiries(source), withExpiries(target), time);
  });
}

const contentsOf = async (kv) =>
  (await entriesOf(kv)).filter(({ key }) => key[0] !== "once").map((
    { key, value },
  ) => [key, value]);

async function addFormat1(kv) {
  for (const { key, value, base64 } of format1.entries) {
    await kv.set(key, value ?? new Uint8Array(Buffer.from(base64, "base64")));
  }
}

/** A source that lists one entry at a time, and does something else once, after a certain one. */
function interrupted(kv, isDue, meanwhile) {
  let isDone = false;
  async function* list(range) {
    for await (const entry of kv.list(range, { batchSize: 1 })) {
      yield entry;
      if (!isDone && isDue(entry.key)) await (isDone = true, meanwhile());
    }
  }
  return { ...kv, list };
}

for (const days of [undefined, "30"]) {
  copyTest(`a copy has every key with its expiry, for LIFE_KEEP_DAYS=${days}`, async (...args) => {
    const [source, target, time] = args;
    const { visit } = await makeClassroom(instance(source, { LIFE_KEEP_DAYS: days }));
    time.tick(3_600_000);
    await copyDatabase(source, target);
    assertEquals(await contentsOf(target), await contentsOf(source));
    for (const [key] of await contentsOf(source)) {
      assertEquals(target.expiryOf(key), source.expiryOf(key), `${key}`);
    }
    assertEquals(await visit(instance(target)), WHOLE_CLASSROOM);
  });
}

copyTest("format 1 and unreadable records are copied as they are", async (source, target) => {
  await addFormat1(source);
  await source.set(["board", "a"], Uint8Array.of(3, 1, 4));
  await source.set(["board", "a", 0, 0], Uint8Array.of(1, 5));
  await source.set(["puzzle", "b"], "of a newer release");
  assertEquals(await copyDatabase(source, target), 4);
  assertEquals(await contentsOf(target), await contentsOf(source));
  const { expiresAt } = JSON.parse(format1.entries[0].value.json);
  assertEquals(target.expiryOf(format1.entries[0].key), expiresAt);
});

copyTest("what has expired is left out", async (source, target, time) => {
  await (await newPlayer(instance(source, { LIFE_KEEP_DAYS: "30" }))).act("/clear");
  time.tick(31 * DAY);
  assertEquals([await copyDatabase(source, target), await entriesOf(target)], [0, []]);
});

copyTest("a board that is replaced while it is listed is copied whole", async (source, target) => {
  const player = await newPlayer(instance(source));
  await player.upload(noiseText(3000));
  await player.act("/undo");
  // This edit deletes the chunks that Redo needed, and the header that was just listed names them.
  const edit = () => player.upload(noiseText(2000));
  await copyDatabase(interrupted(source, ([kind]) => kind === "board", edit), target);
  player.server = instance(target);
  assertEquals((await player.page()).population, 400_000);
});

for (
  const kind of ["player", "viewer", "games", "links", "shares", "link", "board", "cells", "roster"]
) {
  copyTest(`nothing is half there if play goes on after the first ${kind}`, async (...args) => {
    const [source, target] = args;
    await addFormat1(source);
    const server = instance(source);
    const [old, player] = [new Player(server), await newPlayer(server)];
    old.cookies.set("life", format1.board);
    await player.act("/me", { name: "Ada" });
    await player.act("/cells", { x: 0, y: 0 });
    await player.act("/pan", { x: 1, y: 0 });
    await player.act("/share");
    const play = async () => {
      await old.page();
      await old.page(`/s/${format1.share}`);
      await player.follow("/boards", { name: "New" });
      await player.act("/library", { entry: "acorn" });
      await player.act("/share");
    };
    await copyDatabase(interrupted(source, (key) => key[0] === kind, play), target);
    assertEquals((await entriesOf(source, ["games"])).length, 0);

    old.server = player.server = instance(target);
    assertEquals((await old.page()).population, 5);
    assertEquals((await old.page(`/s/${format1.share}`)).population, 5);
    const { html } = await player.page("/boards");
    for (const [, path] of html.matchAll(/href="(\/s\/\w+)"/g)) {
      assertEquals((await player.page(path)).status, 200);
    }
    for (const [, board] of html.matchAll(/href="\/b\/(\w+)"/g)) {
      assert((await player.cells(board)).length > 0);
    }
  });
}

copyTest("a target with records is refused, and left as it is", async (source, target) => {
  await assertRejects(() => copyDatabase(source, target), Error, "The source is empty");
  for (const kv of [source, target]) await (await newPlayer(instance(kv))).act("/clear");
  const before = await entriesOf(target);
  await assertRejects(() => copyDatabase(source, target), Error, "The target is not empty");
  assertEquals(await entriesOf(target), before);
});

copyTest("a new database on Deploy counts as empty", async (source, target) => {
  await (await newPlayer(instance(source))).act("/cells", { x: 0, y: 0 });
  await target.set(["assigned"], Uint8Array.of(1));
  await copyDatabase(source, target);
  assert((await lastingKeysOf(target)).some(([kind]) => kind === "board"));
});

copyTest("a copy that was cut short is not taken for a backup", async (source, target) => {
  await makeClassroom(instance(source));
  const failing = interrupted(source, ([kind]) => kind === "roster", () => {
    throw new Error("The network is down.");
  });
  await assertRejects(() => copyDatabase(failing, target), Error, "The network is down.");
  using third = await Deno.openKv(":memory:");
  await assertRejects(() => copyDatabase(target, third), Error, "never finished");
});
