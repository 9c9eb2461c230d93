import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { stub } from "@std/testing/mock";
import { appTest, entriesOf, instance, watched } from "../support/app.js";

const locked = () => Promise.reject(new Error("database is locked"));

appTest("a store that is locked for a moment is retried", async ({ kv, player }) => {
  let failures = 2;
  player.server = instance(
    watched(kv, { onCommit: (commit) => failures-- > 0 ? locked() : commit() }),
  );
  assertEquals((await player.act("/cells", { x: 0, y: 0 })).population, 5);
});

appTest("a commit that lands but throws is not applied twice", async ({ kv, player }) => {
  await player.act("/drawing", { enabled: true });
  let failures = 1;
  const onCommit = (commit) => failures-- > 0 ? commit().then(locked) : commit();
  player.server = instance(watched(kv, { onCommit }));
  assertEquals((await player.act("/cells", { x: 0, y: 0 })).live, [[0, 0]]);
});

appTest(
  "a store that stays locked gives 503, an unsaved edit and one line of log",
  async ({ kv, player }) => {
    using log = stub(console, "error");
    player.server = instance(watched(kv, { onCommit: locked }));
    for (let i = 0; i < 2; i++) {
      const answer = await player.post("/cells", { x: 0, y: 0 });
      assertEquals([answer.status, answer.headers.get("Retry-After")], [503, "1"]);
      assertStringIncludes(answer.text, "not saved");
    }
    assertEquals((await player.page()).population, 0);
    assertEquals(log.calls.length, 1);
    assertMatch(
      log.calls[0].args[0],
      /^503 POST \/cells: StoreUnavailable: database is locked[^\n]*$/,
    );
  },
);

const DAMAGE = {
  "newer release": (kv, [head]) => kv.set(head.key, { ...head.value, format: 2 }),
  "record is damaged": (kv, [head]) => kv.set(head.key, "rubbish"),
  "is damaged": (kv, [{ key, value }]) =>
    kv.set(key, { ...value, json: value.json.replace("1", "2") }),
  "cells are damaged": (kv, [, chunk]) => kv.set(chunk.key, chunk.value.toReversed()),
  "cells are missing": (kv, [, chunk]) => kv.delete(chunk.key),
};

for (const [cause, damage] of Object.entries(DAMAGE)) {
  appTest(`a board that cannot be read is never overwritten: ${cause}`, async ({ kv, player }) => {
    using log = stub(console, "error");
    await player.act("/cells", { x: 0, y: 0 });
    await damage(kv, await entriesOf(kv));
    const before = await entriesOf(kv), id = player.cookies.get("life");
    player.server = instance(kv);
    for (const answer of [await player.page(), await player.post("/clear"), await player.tick(0)]) {
      assertEquals(answer.status, 500);
      assertStringIncludes(answer.text, cause);
    }
    assertStringIncludes((await player.page()).text, "start a new board");
    await player.post("/new");
    assertEquals((await player.page()).status, 200);
    assertEquals(await entriesOf(kv), before);
    assert(log.calls.every(({ args }) => !args[0].includes(id)));
  });
}
