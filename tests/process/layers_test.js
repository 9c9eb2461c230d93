import { assertEquals } from "@std/assert";
import { dirname, join } from "node:path/posix";
import { processTest, ROOT } from "../support/server.js";

const CELLS = ["engine", "engine/cells"];
const RULES = [...CELLS, "engine/rules"];
const STEPPERS = [...RULES, "engine/steppers"];
const TOPICS = [
  ...STEPPERS,
  "engine/formats",
  "engine/classics",
  "engine/analysis",
  "engine/library",
  "engine/wonders",
  "engine/tasks",
];
const GAME = [...TOPICS, "engine/game"];
const ENGINE = [...GAME, "engine/pictures"];

/** "engine" by itself is the few files at its top: refusals, limits and numbers. */
const MAY_IMPORT = {
  "engine": [],
  "engine/cells": CELLS,
  "engine/rules": RULES,
  "engine/steppers": STEPPERS,
  "engine/formats": STEPPERS,
  "engine/classics": [],
  "engine/analysis": [...STEPPERS, "engine/classics"],
  "engine/library": TOPICS,
  "engine/wonders": TOPICS,
  "engine/tasks": TOPICS,
  "engine/game": TOPICS,
  "engine/pictures": GAME,
  "store": ENGINE,
  "play": [...ENGINE, "store"],
  "views": ENGINE,
  "routes": [...ENGINE, "store", "play", "views"],
};

/** The folders inside a layer belong to it. */
const layerOf = (path) => /^(engine\/)?\w+/.exec(path)[0];

function* filesIn(folder) {
  for (const { name, isFile } of Deno.readDirSync(`${ROOT}/${folder}`)) {
    yield* isFile ? [`${folder}/${name}`] : filesIn(`${folder}/${name}`);
  }
}

const sources = () =>
  ["engine", "store", "play", "views", "routes"].flatMap((top) => [...filesIn(top)])
    .map((file) => ({
      file,
      folder: layerOf(dirname(file)),
      text: Deno.readTextFileSync(`${ROOT}/${file}`),
    }));

processTest("imports run one way, and only routes and views know Hono", () => {
  const strays = sources().flatMap(({ file, folder, text }) =>
    [...text.matchAll(/ from "(.+)";/g)].map(([, path]) => path).filter((path) =>
      path[0] === "."
        ? ![folder, ...MAY_IMPORT[folder]].includes(layerOf(dirname(join(dirname(file), path))))
        : path.startsWith("hono") && !/^(routes|views)/.test(folder)
    ).map((path) => `${file} imports ${path}`)
  );
  assertEquals(strays, []);
});

processTest("the core names no further feature", () => {
  const core = /^(play\/(act|poll|frames)\.ts|routes\/(poll\.ts|middleware\/))/;
  const naming = sources().filter(({ file, text }) =>
    core.test(file) && /task|maker|lesson|presenting|presentation|\bmarks?\b/i.test(text)
  );
  assertEquals(naming.map(({ file }) => file), []);
});

processTest("no file of routes imports another", () => {
  const routeFiles = sources().filter(({ text }) => /Routes = new Hono/.test(text));
  const importing = routeFiles.filter(({ file, text }) =>
    [...text.matchAll(/ from "(\..+)";/g)].some(([, path]) =>
      routeFiles.some((other) => other.file === join(dirname(file), path))
    )
  );
  assertEquals([routeFiles.length > 10, importing.map(({ file }) => file)], [true, []]);
});

processTest("only cells and steppers look inside a universe", () => {
  const prying = sources().filter(({ folder, text }) =>
    !/cells|steppers/.test(folder) && /\.tree\b|[{,] tree[,: ]|cells\/tree\.ts/.test(text)
  );
  assertEquals(prying.map(({ file }) => file), []);
});

/** Their work takes longer as a board or a file grows. */
const GROWING =
  /cells\/(combine|transform|shift|encoding|count|pixels)|steppers\/|formats\/read|jobs\/|pictures\//;

/** Code that serves requests, and may use them all the same, with the reason. */
const MAY_GROW = {
  "play/patterns/reading.ts": "its functions are jobs",
  "play/workers/jobs.ts": "it is the list of jobs",
  "play/workers/runs.ts": "runSlice is a job",
  "play/workers/warm_up.ts": "its functions are jobs",
  "play/workers/worker.ts": "it is the program of a worker",
  "store/kv/blobs.ts": "encodeBlob and decodeBlob are jobs",
  "store/links.ts": "nameCells is a job",
  "views/components/thumbnail.tsx": "a thumbnail's work is bounded by its few pixels",
  "views/controls/starters.tsx": "it draws one fixed picture at the start",
  "views/patterns/rule_thumbnail.ts": "it draws a few fixed pictures, once each",
};

processTest("work that grows with its input is reached only through a job", () => {
  const serving = sources().filter(({ file }) =>
    /^(engine\/game\/(?!jobs)|store|play|views|routes)/.test(file)
  );
  const growing = serving.filter(({ text }) =>
    [...text.matchAll(/^import (?!type)[^;]* from "(.+)";/gm)].some(([, path]) =>
      GROWING.test(path)
    )
  );
  assertEquals(growing.map(({ file }) => file).sort(), Object.keys(MAY_GROW));
});
