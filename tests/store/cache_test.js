import { assert, assertEquals } from "@std/assert";
import { stub } from "@std/testing/mock";
import { FakeTime } from "@std/testing/time";
import { NEW_BOARD } from "../../engine/game/board.ts";
import { NEW_ROSTER } from "../../engine/game/people/roster.ts";
import { createCaches } from "../../play/caches.ts";
import { CACHE_BYTES } from "../../play/memory.ts";
import { SavedGame } from "../../play/saved_game.ts";
import { Cache, createMemoryBudget, shedCrowd } from "../../store/kv/cache.ts";

Deno.test("caches share one bound in bytes, and weigh an entry anew", () => {
  const memoryBudget = createMemoryBudget(100);
  const caches = [new Cache(memoryBudget), new Cache(memoryBudget)];
  const ids = [..."abcdefghijkl"];
  const kept = () => ids.filter((id, i) => caches[i % 2].get(id));
  ids.forEach((id, i) => caches[i % 2].set(id, {}, 10));
  assertEquals(kept(), ids.slice(-10));
  caches[1].set("l", {}, 40);
  assertEquals(kept(), ids.slice(-7));
});

Deno.test("an entry that takes more than it counts for goes when it is left unused", () => {
  using time = new FakeTime();
  using _ = stub(performance, "now", () => Date.now());
  const memoryBudget = createMemoryBudget(100);
  const cache = new Cache(memoryBudget);
  cache.set("small", "small", 10);
  cache.set("huge", "huge", 200);
  for (let poll = 0; poll < 10; poll++) {
    time.tick(1000);
    assertEquals(cache.get("huge"), "huge");
  }
  time.tick(6000);
  assertEquals(memoryBudget.calculatedSize, 10);
  assertEquals([cache.get("small"), cache.get("huge")], ["small", undefined]);
});

Deno.test("a playback counts the record that it keeps in memory, if that is large", () => {
  const weightBeside = (bytes) => {
    const memoryBudget = createMemoryBudget(10_000_000);
    const records = { board: { value: NEW_BOARD, bytes }, roster: { value: NEW_ROSTER } };
    new SavedGame({ caches: createCaches(memoryBudget) }, { id: "a", isOwn: true, ...records });
    return memoryBudget.calculatedSize;
  };
  const alone = weightBeside(0);
  assertEquals(weightBeside(3000), alone);
  assertEquals(Math.floor(weightBeside(3_000_000) / 10_000), 300);
});

Deno.test("a crowd of small entries gets twice the budget, until it is shed", () => {
  const memoryBudget = createMemoryBudget(CACHE_BYTES);
  const cache = new Cache(memoryBudget);
  const bytes = 2560;
  for (let i = 0; i < 40_000; i++) cache.set(`${i}`, i, bytes);
  assertEquals(memoryBudget.size * bytes, 2 * CACHE_BYTES);
  assertEquals([shedCrowd(memoryBudget), shedCrowd(memoryBudget)], [true, false]);
  assert(memoryBudget.size * bytes <= CACHE_BYTES);
  assertEquals(cache.get("39999"), 39_999);
});
