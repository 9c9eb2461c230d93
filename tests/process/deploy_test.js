import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { cpSync, readdirSync } from "node:fs";
import config from "../../deno.json" with { type: "json" };
import { newPlayer } from "../support/app.js";
import { IS_WINDOWS, MAY_RUN, processTest, ROOT, Server } from "../support/server.js";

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

/** Copies the project as a new clone has it, to a folder beside `path`. */
function cleanCopy(path) {
  const folder = `${path}.app`;
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (file) => !/node_modules|\.git$|life\.db/.test(file),
  });
  return folder;
}

/** Of the packages that deno.json names, those installed must be those that the server imports. */
function assertFetchedOnlyWhatRuns(folder) {
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => /^(?!tests|node_modules).*\.tsx?$/.test(file))
    .map((file) => Deno.readTextFileSync(`${folder}/${file}`)).join("");
  const installed = readdirSync(`${folder}/node_modules/.deno`);
  const isInstalled = (name) =>
    installed.some((one) => one.startsWith(`${name.replace("/", "+")}@`));
  const isImported = (name) => new RegExp(`(from |resolve\\()"${name}["/]`).test(source);
  const names = Object.keys({ ...config.imports, ...config.scopes["./tests/"] });
  assertEquals(
    names.filter((name) => isInstalled(name) !== isImported(name)),
    [],
    "A package for tests belongs under `scopes` in deno.json, and must not be resolved in " +
      "deno.lock. Plain `deno test` adds it there; do not commit that.",
  );
}

processTest(
  "on Deploy it plays with an assigned database, and says so without",
  (path) => assertNeedsDatabase({}, path),
);

processTest("it installs and boots as on Deploy, from a cold cache", async (path) => {
  const cwd = cleanCopy(path);
  const manual = Deno.readTextFileSync(`${ROOT}/docs/deploy.md`);
  const [, install, entrypoint] = /--install-command "(.*?)".*?--entrypoint (\S+)/s.exec(manual);
  const build = { args: install.split(" ").slice(1), cwd, env: { DENO_DIR: `${path}.build` } };
  const { success, stderr } = await new Deno.Command(DEPLOY_DENO, build).output();
  assert(success, new TextDecoder().decode(stderr));
  const args = ["run", "-A", entrypoint];
  await assertNeedsDatabase({ deno: DEPLOY_DENO, args, cwd, DENO_DIR: `${path}.run` }, path);
  assertFetchedOnlyWhatRuns(cwd);
}, !DEPLOY_DENO);

processTest("the first `deno task start` fetches no package that only tests use", async (path) => {
  const cwd = cleanCopy(path);
  const args = ["task", "-q", "start"];
  await using _ = await Server.start({ args, cwd, LIFE_DB: path, DENO_DIR: `${path}.cache` });
  assertFetchedOnlyWhatRuns(cwd);
}, !DEPLOY_DENO);

processTest("what this Deno stores, Deploy's opens", async (LIFE_DB) => {
  await using server = await Server.start({ LIFE_DB });
  const player = await newPlayer(server);
  await player.act("/library", { entry: "pulsar" });
  await player.act("/library", { entry: "acorn", as: "tool", once: "0".repeat(16) });
  const link = /\/s\/\w+/.exec((await player.act("/share")).html)[0];
  await server.stop();
  await using old = await Server.start({ LIFE_DB, deno: DEPLOY_DENO });
  player.server = old;
  assertEquals((await player.send(link)).population, 48);
  assertEquals((await player.act("/clear", { once: "0".repeat(16) })).population, 48);
  assertEquals((await player.act("/cells", { x: 99, y: 99 })).population, 55);
}, !DEPLOY_DENO);

for (
  const [release, deno] of [["this Deno", MAY_RUN && Deno.execPath()], ["Deploy's", DEPLOY_DENO]]
) {
  processTest(
    `\`deno task start\` needs only ${release} on the path, whatever the file`,
    async (path) => {
      const PATH = `${path}, and more`;
      Deno.mkdirSync(PATH);
      // On Windows, making a symbolic link takes a privilege that most users lack.
      if (IS_WINDOWS) Deno.copyFileSync(deno, `${PATH}/deno.exe`);
      else Deno.symlinkSync(deno, `${PATH}/deno`);
      for (const LIFE_DB of [path, `${PATH}/my, life.db`]) {
        await using server = await Server.start({
          deno,
          args: ["task", "-q", "start"],
          PATH,
          LIFE_DB,
        });
        const player = await newPlayer(server);
        await player.upload("b2o$2o$bo!");
        assertEquals((await player.jump(100_000)).population, 116);
        assertEquals((await player.post("/import", { pattern: "99999999999o!" })).status, 413);
        const htmx = /\/static\/\w+\/htmx.min.js/.exec((await player.page()).html)[0];
        assertMatch((await player.send(htmx)).html, /4\.0\.1/);
        assertEquals([(await player.send("/healthz")).status, server.log], [200, ""]);
        assert(Deno.statSync(LIFE_DB).isFile);
      }
    },
    !deno,
  );
}
