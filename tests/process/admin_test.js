import { assertEquals, assertMatch } from "@std/assert";
import { existsSync } from "node:fs";
import { newPlayer } from "../support/app.js";
import { IS_WINDOWS, processTest, ROOT, Server } from "../support/server.js";

/** Gives the task's exit code and all that it prints. */
async function task(args, env) {
  const options = { args: ["task", "-q", ...args], cwd: ROOT, env };
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
  return [code, new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr)];
}

processTest("a running server's database is backed up, renewed and served", async (LIFE_DB) => {
  await using server = await Server.start({ LIFE_DB });
  const player = await newPlayer(server);
  await player.act("/cells", { x: 0, y: 0 });
  const backup = `${LIFE_DB}, backup`;
  assertEquals(await task(["copy", LIFE_DB, backup]), [0, "Copied 3 records.\n"]);
  if (!IS_WINDOWS) assertEquals(Deno.statSync(backup).mode & 0o777, 0o600);
  const refusal = "The target is not empty. Copy to a new database.\n";
  assertEquals(await task(["copy", backup, LIFE_DB]), [1, refusal]);

  const settings = { LIFE_DB: backup, LIFE_KEEP_DAYS: "30" };
  assertEquals(await task(["renew"], settings), [0, "Renewed 3 records.\n"]);
  await using restored = await Server.start(settings);
  player.server = restored;
  assertEquals((await player.page()).population, 5);
});

processTest("a mistyped source or command makes no file", async (path) => {
  assertEquals(await task(["copy", path, `${path}.copy`]), [1, `There is no file ${path}.\n`]);
  assertMatch((await task(["copy", path]))[1], /^Usage/);
  assertEquals([path, `${path}.copy`].filter((file) => existsSync(file)), []);
});
