import { assertEquals, assertMatch, assertNotMatch, assertThrows } from "@std/assert";
import { zipSync } from "fflate";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { idOf } from "../../engine/library/summary.ts";
import { checkPaths } from "../../store/patterns/files.ts";
import { instance, newPlayer } from "../support/app.js";
import { IS_WINDOWS, MAY_RUN, processTest, Server, sleep } from "../support/server.js";

const rle = (comments, cells = "3o!", rule = "B3/S23") =>
  `${comments}\nx = 3, y = 3, rule = ${rule}\n${cells}\n`;
/** Under it, a cell in state 1 takes the given state, and keeps that. */
const table = (state) =>
  `n_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${state}\n`;
/** Longer than the head of a file that the index reads. */
const MANY_ROWS = "o$\n".repeat(12_000);

const bytesOf = (content) => content.buffer ? content : new TextEncoder().encode(content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)])));
const namesIn = ({ html }) => [...html.matchAll(/aria-label="Open ([^"]+)"/g)].map(([, n]) => n);

function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${path}`), { recursive: true });
    Deno.writeFileSync(`${root}/${path}`, bytesOf(content));
  }
}

async function untilRead(player) {
  while (/still being read/.test((await player.send("/library?q=x")).text)) await sleep(5);
}

/** Writes the files, and serves the collections that are `named` among them. */
function collectionTest(name, named, files, test, prepare = () => {}) {
  processTest(name, async (path) => {
    const root = dirname(path);
    write(root, files);
    prepare(root);
    const [log, { error }] = [[], console];
    console.error = (line) => log.push(line);
    try {
      using kv = await Deno.openKv(":memory:");
      const LIFE_PATTERNS = named.map((name) => `${root}/${name}`).join();
      const player = await newPlayer(instance(kv, { LIFE_PATTERNS }));
      await untilRead(player);
      const search = (words) => player.send(`/library?q=${encodeURIComponent(words)}`);
      await test({ player, search, log, root });
    } finally {
      console.error = error;
    }
  }, !MAY_RUN || IS_WINDOWS);
}

const SHELF = {
  "Machines/abacus.rle": rle("#N Great <b>abacus</b>\n#O Ada Quill\n#C It counts sheep."),
  "Machines/abacus.cells": "!Name: Great abacus\nOOO\n",
  "Machines/Old/sheep.mc.gz": gzipSync("[M2]\n#R B3/S23\n#C Woolly.\n**$**$\n"),
  "Machines/more.zip": zipOf({ "loom.rle": rle("#C Weaves.", "2o$2o!") }),
  "README.txt": "Not a pattern.",
};
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

for (
  const [name, files] of [["shelf", inFolder("shelf", SHELF)], ["shelf.zip", {
    "shelf.zip": zipOf(SHELF),
  }]]
) {
  collectionTest(`${name} is searched, browsed and opened`, [name], files, async (context) => {
    const { player, search, log } = context;
    const abacus = "Great &lt;b&gt;abacus&lt;/b&gt;";
    for (const words of ["abacus", "quill", "counts she"]) {
      assertEquals(namesIn(await search(words)), [abacus], words);
    }
    assertEquals(namesIn(await search("sheep")), ["sheep", abacus]);
    assertEquals(namesIn(await search("woolly")), ["sheep"]);
    assertMatch((await search("quill")).text, /It counts sheep\. Ada Quill · shelf.*abacus\.rle/);
    assertMatch((await search("quill weaves")).text, /^No pattern matches\..*LIFE_PATTERNS/);

    assertMatch((await player.send("/library?group=Wonders")).text, /^Collections shelf\S* 3 /);
    assertMatch((await search(`${name}/`)).text, /Machines more\.zip 1 Old 1 Great/);
    assertEquals(namesIn(await player.send(`/?q=${name}/Machines/more.zip/`)), ["loom"]);

    const [, address] = /href="(\/p\/[^"]+)"/.exec((await search("quill")).html);
    const page = await player.send(address);
    assertEquals(page.population, 3);
    assertMatch(page.text, /Ada Quill.*It counts sheep/);
    assertEquals((await player.send(`${address}/thumbnail.svg`)).html.match(/M\d/g).length, 3);
    const entry = idOf(`${name}/Machines/Old/sheep.mc.gz`);
    assertEquals((await player.act("/library", { entry })).population, 4);
    assertEquals(log, []);
  });
}

const MANY = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`${i}.cells`, "!Zed\nOO"]));

collectionTest("a long list comes in pages", ["many"], inFolder("many", MANY), async (context) => {
  for (const words of ["many/", "zed"]) {
    const first = await context.search(words);
    const [, next] = /hx-get="([^"]+from=48[^"]*)"/.exec(first.html);
    const second = await context.player.send(next.replaceAll("&amp;", "&"));
    assertEquals([namesIn(first).length, namesIn(second).length], [48, 12]);
    assertEquals(new Set([...namesIn(first), ...namesIn(second)]).size, 60);
  }
});

collectionTest("a table is found by its name, and the nearest counts", ["g"], {
  "g/Rules/Glow.rule": `@RULE Glow\n@TABLE\n${table(2)}`,
  "g/Rules/Life.rule": `@RULE Life\n@TABLE\n${table(2)}`,
  "g/Rules/Bad.rule": "@RULE Bad\n@TABLE\nnonsense",
  "g/Patterns/far.rle": rle("", "A!", "Glow"),
  "g/Patterns/Own/near.zip": zipOf({ "near.rle": rle("", "A!", "Glow"), "Glow.table": table(3) }),
}, async ({ player, log }) => {
  const nextCells = async () => {
    await player.act("/step");
    return /^(\w*)!/m.exec((await player.send("/export")).html)[1];
  };
  await player.upload(rle("", "A!", "glow:T9,9"));
  assertEquals(await nextCells(), "B");
  await player.act("/library", { entry: idOf("g/Patterns/Own/near.zip/near.rle") });
  assertEquals(await nextCells(), "C");
  await player.act("/library", { entry: idOf("g/Patterns/far.rle") });
  assertEquals(await nextCells(), "B");
  await player.upload(rle("", "o!", "Life"));
  assertEquals(await nextCells(), "");

  const pasting = await newPlayer(player.server);
  assertEquals((await pasting.act("/import", { pattern: rle("", "C!", "Glow") })).population, 1);
  const typing = await newPlayer(player.server);
  assertMatch((await typing.act("/rule", { rule: "glow" })).text, /Rule Glow/);
  for (const _ of [1, 2]) assertEquals((await typing.post("/rule", { rule: "Bad" })).status, 400);
  assertEquals(log.map((line) => line.split(":")[0]), ["Left out g/Rules/Bad.rule"]);
});

const damaged = zipSync({ "bent.rle": bytesOf(rle("#C bent")) }, { level: 0 });
damaged[damaged.indexOf("3".charCodeAt(0), 40)]++;

collectionTest("a broken file is left out with one line in the log", ["c"], {
  "c/good.rle": rle(""),
  "c/words\nand more.rle": "x = 3, y = 3\n3o?!",
  "c/unknown.rle": rle("", MANY_ROWS + "!", "Nowhere"),
  "c/late.rle": rle("", MANY_ROWS + "?!"),
  "c/long.rle": rle("", MANY_ROWS + "!"),
  "c/cut.zip": zipOf(SHELF).slice(0, 99),
  "c/damaged.zip": damaged,
}, async ({ player, search, log }) => {
  const leftOut = () => log.map((line) => /^Left out c\/(.+?): .+$/.exec(line)[1]).sort();
  const atStart = ["cut.zip", "damaged.zip/bent.rle", "unknown.rle", "words and more.rle"];
  assertEquals(leftOut(), atStart);
  // The cells of a large file are read when its thumbnail is first shown.
  const later = [...(await search("c/")).html.matchAll(/hx-get="(\S+thumbnail)"/g)];
  const statuses = [];
  for (const [, path] of [...later, ...later]) statuses.push((await player.send(path)).status);
  assertEquals(statuses, [404, 200, 404, 200]);
  assertEquals(leftOut(), [...atStart, "late.rle"].sort());
  assertEquals(namesIn(await search("c/")), ["good", "long"]);
});

collectionTest("nothing outside a collection is read", ["c"], {
  "outside/secret.rle": rle("#C secret"),
  "c/swapped/secret.rle": rle(""),
  "c/names.zip": zipOf({ "../outside/secret.rle": rle(""), "/secret.rle": rle("") }),
}, async ({ player, search, log, root }) => {
  assertEquals([namesIn(await search("secret")), log.length], [["secret"], 4]);
  Deno.removeSync(`${root}/c/swapped`, { recursive: true });
  Deno.symlinkSync(`${root}/outside`, `${root}/c/swapped`);
  const paths = ["c/swapped/secret.rle", "c/link.rle", "c/folder/secret.rle"];
  for (const entry of [...paths.map(idOf), "../outside/secret.rle", `${root}/outside/secret.rle`]) {
    const { status, text } = await player.send(`/p/${encodeURIComponent(entry)}`);
    assertEquals(status, 404, entry);
    assertNotMatch(text, /symbolic/);
  }
  assertEquals(namesIn(await search("c/../outside/")), []);
}, (root) => {
  Deno.symlinkSync(`${root}/outside/secret.rle`, `${root}/c/link.rle`);
  Deno.symlinkSync(`${root}/outside`, `${root}/c/folder`);
});

processTest("a path that names nothing is refused at the start", (path) => {
  assertThrows(() => checkPaths([dirname(path), path]), Error, "no such folder or zip");
});

for (const deno of MAY_RUN ? [Deno.execPath(), Deno.env.get("DEPLOY_DENO")].filter(Boolean) : []) {
  const release = deno === Deno.execPath() ? "this Deno" : "Deploy's";
  processTest(`\`deno task start\` may read the collections, on ${release}`, async (LIFE_DB) => {
    const root = dirname(LIFE_DB);
    write(root, { ...inFolder("my shelf", SHELF), "shelf.zip": zipOf(SHELF) });
    Deno.symlinkSync(`${root}/my shelf`, `${root}/link`);
    const LIFE_PATTERNS = `${root}/my shelf:${root}/shelf.zip,${root}/link/`;
    const args = ["task", "-q", "start"];
    await using server = await Server.start({ deno, args, LIFE_DB, LIFE_PATTERNS });
    const player = await newPlayer(server);
    await untilRead(player);
    assertEquals(namesIn(await player.send("/library?q=woolly")).length, 3);
    assertEquals((await player.send(`/p/${idOf("link/Machines/abacus.rle")}`)).population, 3);
    assertEquals(server.log, "");
  }, IS_WINDOWS);
}
