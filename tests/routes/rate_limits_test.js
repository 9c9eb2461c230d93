import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { addressOf } from "../../routes/middleware/client.ts";
import { RateLimited, RateLimits } from "../../routes/middleware/rate_limits.ts";
import { appTest } from "../support/app.js";
import { Player } from "../support/player.js";

const limited = { LIFE_RATE_LIMIT: "on" };

async function countUntilRefused(request) {
  for (let count = 0; count < 2000; count++) {
    const answer = await request(count);
    if (answer.status === 200) continue;
    assertEquals(answer.status, 429);
    assertMatch(answer.text, /Too many .* try again in \d+/);
    assertMatch(answer.headers.get("Retry-After"), /^[1-9]\d*$/);
    return count;
  }
}

appTest(
  "edits and heavy work are limited for each player, and polls are not",
  async ({ server, player }) => {
    using time = new FakeTime();
    assertEquals(await countUntilRefused(() => player.post("/fit")), 900);
    assertEquals(await countUntilRefused(() => player.send("/export")), 120);
    assertEquals((await player.tick(0)).status, 200);
    await new Player(server).act("/fit");
    time.tick(10_001);
    await player.act("/fit");
  },
  limited,
);

appTest(
  "new boards are limited for each address, whatever it claims to forward",
  async ({ server }) => {
    using _ = new FakeTime();
    const create = (i) =>
      new Player(server).post("/fit", {}, { "X-Forwarded-For": `2001:db8:${i}::1` });
    assertEquals(await countUntilRefused(create), 1520);
  },
  limited,
);

Deno.test("a class of 200 that clicks four times a second for a minute meets no limit", async () => {
  using time = new FakeTime();
  const limits = new RateLimits();
  const spend = (cost, player, amount) => limits.spend(cost, { address: "school", player }, amount);
  for (let second = 0; second < 60; second++, time.tick(1000)) {
    for (let pupil = 0; pupil < 200; pupil++) {
      if (second === 0) await spend("record", `${pupil}`);
      if (second % 15 === 0) await spend("heavy", `${pupil}`);
      await spend("edit", `${pupil}`, 4);
    }
  }
  for (let pupil = 0; pupil < 30; pupil++) await spend("bytes", `${pupil}`, 15e6);
  await assertRejects(() => spend("bytes", "hoarder", 100e6), RateLimited, "much to store");
});

Deno.test("an address counts only as far as the platform or a trusted proxy gave it", () => {
  const address = (remoteAddr, proxies, headers) =>
    addressOf({ env: { remoteAddr }, req: { header: (name) => headers[name] } }, proxies);
  const forwarded = (proxies, list) =>
    address({ hostname: "192.0.2.1" }, proxies, { "X-Forwarded-For": list });
  assertEquals(forwarded(0, "192.0.2.7"), "192.0.2.1");
  assertEquals(forwarded(1, "192.0.2.6, 192.0.2.7"), "192.0.2.7");
  assertEquals(forwarded(2, "192.0.2.6, 192.0.2.7"), "192.0.2.6");
  assertEquals(forwarded(1, undefined), "192.0.2.1");
  assertEquals(forwarded(1, "2001:db8::1"), forwarded(1, "2001:0db8:0:0:9:9:9:9"));

  const named = { "X-Deno-Client-Address": "[::ffff:192.0.2.9]:5678" };
  assertEquals(address({ hostname: "::ffff:192.0.2.4" }, 0, named), "192.0.2.4");
  assertEquals(address({ transport: "vsock", cid: 2 }, 0, named), "192.0.2.9");
});
