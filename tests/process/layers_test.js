import { assertEquals } from "@std/assert";
import { processTest, ROOT } from "../support/server.js";

const MAY_IMPORT = {
  engine: [],
  store: ["engine", "lru-cache", "node:zlib"],
  play: ["engine", "store"],
  views: ["engine", "hono"],
  routes: ["engine", "store", "play", "views", "hono", "lru-cache", "node:crypto", "node:zlib"],
};

function* filesIn(folder) {
  for (const { name, isFile } of Deno.readDirSync(`${ROOT}/${folder}`)) {
    yield* isFile ? [`${folder}/${name}`] : filesIn(`${folder}/${name}`);
  }
}

processTest("imports run one way", () => {
  const strays = Object.entries(MAY_IMPORT).flatMap(([layer, allowed]) =>
    [...filesIn(layer)].flatMap((file) =>
      [...Deno.readTextFileSync(`${ROOT}/${file}`).matchAll(/ from "(.+)";/g)]
        .map(([, path]) =>
          path[0] === "." ? new URL(path, `file:///${file}`).pathname.slice(1) : path
        )
        .filter((path) => ![layer, ...allowed].includes(path.split("/")[0]))
        .map((path) => `${file} imports ${path}`)
    )
  );
  assertEquals(strays, []);
});
