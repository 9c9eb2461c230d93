import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { cpSync } from "node:fs";
import config from "../../deno.json" with { type: "json" };
import { newPlayer } from "../support/app.js";
import { MAY_RUN, processTest, ROOT, Server } from "../support/server.js";

/** The release of Deno that Deploy runs. CI installs it and names it here. */
const DEPLOY_DENO = MAY_RUN && Deno.env.get("DEPLOY_DENO");

async function assertNeedsDatabase(options, path) {
  const onDeploy = { ...options, DENO_DEPLOY: "true" };
  await assertRejects(
    async () => (await Server.start(onDeploy)).stop(),
    Error,
    "assign it to the app",
  );
  await using server = await Server.start({ ...onDeploy, DENO_KV_DEFAULT_PATH: path });
  const player = await newPlayer(server);
  assertEquals((await player.act("/cells", { x: 0, y: 0 })).population, 5);
  assertEquals((await player.tick(0)).generation, 1);
  await player.upload("b2o$2o$bo!");
  assertEquals((await player.jump(50_000)).population, 116);
  assertMatch((await player.send("/export")).html, /Gen=50000/);
  const htmx = /\/static\/\w+\/htmx.min.js/.exec((await player.page()).html)[0];
  assertMatch((await player.send(htmx)).html, /htmx/);
}

processTest(
  "on Deploy it plays with an assigned database, and says so without",
  (path) => assertNeedsDatabase({}, path),
);

processTest("it installs and boots as on Deploy, from a cold cache", async (path) => {
  const cwd = `${path}.app`, { install, runtime } = config.deploy;
  cpSync(ROOT, cwd, {
    recursive: true,
    filter: (file) => !/node_modules|\.git$|life\.db/.test(file),
  });
  const build = { args: install.split(" ").slice(1), cwd, env: { DENO_DIR: `${path}.build` } };
  const { success, stderr } = await new Deno.Command(DEPLOY_DENO, build).output();
  assert(success, new TextDecoder().decode(stderr));
  const args = ["run", "-A", runtime.entrypoint];
  await assertNeedsDatabase({ deno: DEPLOY_DENO, args, cwd, DENO_DIR: `${path}.run` }, path);
}, !DEPLOY_DENO);
