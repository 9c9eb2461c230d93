import { FakeTime } from "@std/testing/time";
import { Buffer } from "node:buffer";
import { instance } from "./app.js";
import { Player } from "./player.js";

/**
 * Gives the function that defines tests on a release's database. Each starts at the fixture's time,
 * with each of its browsers and with a stranger's.
 */
export function testsOn(release, fixture) {
  return (name, test) =>
    Deno.test(`${release}: ${name}`, async () => {
      using time = new FakeTime(fixture.time);
      using kv = await Deno.openKv(":memory:");
      for (const { key, base64 } of fixture.entries) {
        await kv.set(key, new Uint8Array(Buffer.from(base64, "base64")));
      }
      const server = instance(kv);
      const browsers = {};
      for (const [browser, cookies] of Object.entries({ ...fixture.cookies, stranger: {} })) {
        browsers[browser] = new Player(server);
        browsers[browser].cookies = new Map(Object.entries(cookies));
      }
      await test({ kv, time, ...browsers });
    });
}
