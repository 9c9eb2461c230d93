import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { addressOf } from "../../routes/address.ts";
import { RateLimited, RateLimits } from "../../routes/rate_limits.ts";
import { appTest } from "../support/app.js";
import { Player } from "../support/player.js";

const limited = { rateLimits: true };

async function countUntilRefused(request) {
  for (let count = 0; count < 1000; count++) {
    const answer = await request(count);
    if (answer.status === 200) continue;
    assertEquals(answer.status, 429);
    assertMatch(
      answer.text,
      new RegExp(`Too many .* try again in ${answer.headers.get("Retry-After")} s`),
    );
    return count;
  }
}

appTest(
  "edits and heavy work are limited for each board, and polls are not",
  async ({ server, player }) => {
    using time = new FakeTime();
    assertEquals(await countUntilRefused(() => player.post("/fit")), 600);
    assertEquals(await countUntilRefused(() => player.send("/export")), 60);
    assertEquals((await player.tick(0)).status, 200);
    await new Player(server).act("/fit");
    time.tick(1000);
    assertEquals(await countUntilRefused(() => player.post("/fit")), 30);
  },
  limited,
);

appTest(
  "new boards are limited for each address, whatever it claims to forward",
  async ({ server }) => {
    using _ = new FakeTime();
    const create = (i) =>
      new Player(server).post("/fit", {}, { "X-Forwarded-For": `2001:db8:${i}::1` });
    assertEquals(await countUntilRefused(create), 800);
  },
  limited,
);

Deno.test("a class of 200 that clicks four times a second for ten minutes meets no limit", () => {
  using time = new FakeTime();
  const limits = new RateLimits();
  for (let second = 0; second < 600; second++, time.tick(1000)) {
    for (let pupil = 0; pupil < 200; pupil++) {
      if (second === 0) limits.spend("newRecord", `${pupil}`, "school");
      if (second % 15 === 0) limits.spend("heavy", `${pupil}`, "school");
      for (let click = 0; click < 4; click++) limits.spend("edit", `${pupil}`, "school");
    }
  }
  assertThrows(() => {
    for (let i = 0; i <= 10_000; i++) limits.spend("edit", `bot ${i}`, "school");
  }, RateLimited);
});

Deno.test("a forwarded address counts only as far as the trusted proxies wrote it", () => {
  const address = (proxies, forwarded) =>
    addressOf(
      { env: { remoteAddr: { hostname: "192.0.2.1" } }, req: { header: () => forwarded } },
      proxies,
    );
  assertEquals(address(0, "192.0.2.7"), "192.0.2.1");
  assertEquals(address(1, "192.0.2.6, 192.0.2.7"), "192.0.2.7");
  assertEquals(address(2, "192.0.2.6, 192.0.2.7"), "192.0.2.6");
  assertEquals(address(1, undefined), "192.0.2.1");
  assertEquals(address(1, "2001:db8::1"), address(1, "2001:0db8:0:0:9:9:9:9"));
});
