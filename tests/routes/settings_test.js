import { assertEquals, assertThrows } from "@std/assert";
import { readSettings } from "../../routes/settings.ts";

const read = (env) => readSettings((name) => env[name]);

Deno.test("a window may take less traffic on Deploy, unless the operator says how much", () => {
  const settings = [{}, { DENO_DEPLOY: "true" }, { DENO_DEPLOY: "true", LIFE_KIB_PER_SECOND: "5" }];
  assertEquals(settings.map((env) => read(env).bytesPerSecond), [262_144, 32_768, 5120]);
  assertThrows(() => read({ LIFE_KIB_PER_SECOND: "0" }), Error, "a whole number from 1 to");
});

Deno.test("no number of days is read as keeping nothing", () => {
  assertEquals(read({ LIFE_KEEP_DAYS: "30" }).keepDays, 30);
  assertThrows(() => read({ LIFE_KEEP_DAYS: "0" }), Error, 'LIFE_KEEP_DAYS is "0"');
});
