import { assert, assertEquals } from "@std/assert";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { findProgram, processTest, ROOT, Server } from "../support/server.js";

const readme = () => Deno.readTextFileSync(`${ROOT}/README.md`);

processTest("the README's curl lines place a glider, step it and print it", async (database) => {
  await using server = await Server.start({ LIFE_DB: database });
  const lines = readme().match(/^curl .*/gm).join("\n").replaceAll("localhost:8000", server.url);
  const { stdout } = await new Deno.Command("sh", { args: ["-ec", lines], cwd: dirname(database) })
    .output();
  assertEquals(
    new TextDecoder().decode(stdout),
    "#Life 1.06\n13 11\n11 12\n13 12\n12 13\n13 13\n",
  );
}, !findProgram("curl") || !findProgram("sh"));

processTest("the files that the README points to exist", () => {
  const paths = [...readme().matchAll(/[`(](\w+\/[\w/]+\.\w+)[`)]/g)].map(([, path]) => path);
  assert(paths.length > 20);
  assertEquals(paths.filter((path) => !existsSync(`${ROOT}/${path}`)), []);
});
