import { assert, assertEquals, assertRejects } from "@std/assert";
import { gzipSync } from "node:zlib";
import { newPlayer } from "../support/app.js";
import { drawn, ENDLESS, noiseText } from "../support/cells.js";
import { IS_WINDOWS, MAY_RUN, processTest, ROOT, Server, sleep } from "../support/server.js";

/** On Windows a test can kill a server but cannot ask it to stop, as Ctrl+C in a console does. */
function signalTest(signal, name, test) {
  processTest(name, test, !MAY_RUN || IS_WINDOWS && signal !== "SIGKILL");
}

processTest("a port in use gets a one-line message", async (LIFE_DB) => {
  await using first = await Server.start({ LIFE_DB });
  const { PORT } = first.env;
  const error = await assertRejects(() => Server.start({ LIFE_DB, PORT }));
  assertEquals([error.code, error.message], [
    1,
    `Port ${PORT} is in use. Set PORT to another one.\n`,
  ]);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  signalTest(signal, `${signal} lets a request in flight finish`, async (LIFE_DB) => {
    await using server = await Server.start({ LIFE_DB });
    const player = await newPlayer(server);
    await player.upload(ENDLESS);
    const jumping = player.act("/jump", { generation: 1e9 });
    await sleep(200);
    assertEquals(await server.stop(signal), 0);
    const { generation } = await jumping;
    await server.launch();
    assert(generation > 0);
    assertEquals((await player.page()).generation, generation);
  });
}

for (const signal of ["SIGINT", "SIGTERM", "SIGKILL"]) {
  signalTest(signal, `after ${signal} each board is where it was left`, async (LIFE_DB) => {
    await using server = await Server.start({ LIFE_DB });
    const player = await newPlayer(server);
    const boards = [];
    for (const polls of [3, 5, 7]) {
      const { board } = await player.follow("/boards");
      let frame = await player.act("/cells", { x: 0, y: 0 });
      for (let i = 0; i < polls; i++) frame = await player.tickAfter(frame);
      boards.push(board);
    }
    await server.stop(signal);
    await server.launch();
    // A clean stop needs no help from the browser.
    if (signal !== "SIGKILL") player.cookies = new Map([["life", player.cookies.get("life")]]);
    const generations = [];
    for (const board of boards) generations.push((await player.page(`/b/${board}`)).generation);
    assertEquals([generations, server.log], [[3, 5, 7], ""]);
  });
}

signalTest("SIGTERM", "boards are stored although a request never ends", async (LIFE_DB) => {
  await using server = await Server.start({ LIFE_DB });
  const player = await newPlayer(server);
  const body = new ReadableStream({ start: (stream) => stream.enqueue(Uint8Array.of(120)) });
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const upload = player.send("/import", { method: "POST", body, headers }).catch(() => {});
  await player.tickAfter(await player.act("/cells", { x: 0, y: 0 }));
  assertEquals(await server.stop("SIGTERM"), 0);
  await upload;
  await server.launch();
  player.cookies.delete("life_frame");
  assertEquals((await player.page()).generation, 1);
});

processTest("two processes on one store behave as one", async (LIFE_DB) => {
  await using a = await Server.start({ LIFE_DB });
  await using b = await Server.start({ LIFE_DB });
  let turn = 0;
  const player = await newPlayer({ fetch: (...request) => [a, b][turn++ % 2].fetch(...request) });
  await player.act("/drawing", { enabled: true });
  const cells = drawn(Array(20).fill("O".repeat(20)).join("/"));
  await Promise.all(cells.map(([x, y]) => player.act("/cells", { x, y })));
  assertEquals([await player.cells(), await player.cells()], [cells, cells]);
  await player.act("/drawing", { enabled: false });
  for (let generation = 0; generation < 30; generation++) {
    assertEquals((await player.tick(generation)).generation, generation + 1);
  }
  assertEquals(a.log + b.log, "");
});

processTest(
  "after kill -9, every acknowledged edit is there and no board is half written",
  async (LIFE_DB) => {
    await using server = await Server.start({ LIFE_DB });
    const [clicker, importer] = [await newPlayer(server), await newPlayer(server)];
    await clicker.act("/drawing", { enabled: true });
    const acknowledged = { cells: [], rows: 0 };
    let x = 0;
    let rows = 2000;
    const forever = async (edit) => {
      try {
        while (true) await edit();
      } catch (error) {
        assert(error instanceof TypeError, error.message);
      }
    };
    for (const lifetime of [50, 700, 1000, 1300, 1600]) {
      const editing = Promise.all([
        forever(async () =>
          acknowledged.cells.push(await clicker.act("/cells", { x: ++x, y: 0 }).then(() => x))
        ),
        forever(async () => {
          await importer.upload(noiseText(++rows));
          acknowledged.rows = rows;
        }),
      ]);
      await sleep(lifetime);
      await server.stop("SIGKILL");
      await editing;
      await server.launch();
      const stored = new Set((await clicker.cells()).map(([x]) => x));
      assertEquals(acknowledged.cells.filter((x) => !stored.has(x)), []);
      const storedRows = (await importer.page()).population / 200;
      assert([acknowledged.rows, rows].includes(storedRows), `${storedRows} rows`);
      acknowledged.rows = storedRows;
    }
    assert(acknowledged.cells.length > 0);
  },
);

// The scripts are served as written. Measuring them minified keeps names and comments free.
processTest("all scripts together are at most 12 KB, minified and gzipped", async () => {
  const { minify } = await import("terser");
  const folder = `${ROOT}/static/js`;
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  let minified = "";
  for (const name of names.filter((name) => name.endsWith(".js"))) {
    const { code } = await minify(Deno.readTextFileSync(`${folder}/${name}`), { module: true });
    minified += code;
  }
  const size = gzipSync(minified).length;
  assert(size <= 12_000, `The scripts take ${size} bytes.`);
});
