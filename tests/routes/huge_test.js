import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { appTest, instance, newPlayer } from "../support/app.js";
import { drawn, fieldOfBlocks } from "../support/cells.js";

const populationOf = ({ html }) =>
  BigInt(/id="population">([\d,]+)/.exec(html)[1].replaceAll(",", ""));

appTest(
  "a huge board is drawn, edited, run, undone, shared and reopened",
  async ({ kv, player }) => {
    const blocks = 4n ** 38n;
    const opened = await player.upload(fieldOfBlocks(40));
    assertEquals([populationOf(opened), opened.live.length > 1000], [blocks, true]);
    const near = await player.act("/zoom", { steps: 99, x: 0, y: 0, across: 0, down: 0 });
    assertEquals(near.live, drawn("OO......OO/OO......OO", 2, 3));

    assertEquals(
      populationOf(await player.act("/cells", { x: 6, y: 7, tool: "cell" })),
      blocks + 1n,
    );
    assertEquals(populationOf(await player.jump(1e15)), blocks);
    player.server = instance(kv);
    assertEquals(populationOf(await player.act("/rewind")), blocks + 1n);
    const link = /\/s\/\w+/.exec((await player.act("/share")).html)[0];
    assertEquals(populationOf(await player.act("/undo")), blocks);
    assertEquals(
      populationOf(await (await newPlayer(instance(kv))).follow(`${link}/copy`)),
      blocks + 1n,
    );

    const refused = await player.send("/export?format=rle");
    assertEquals([refused.status, /macrocell/.test(refused.text)], [413, true]);
    const { html } = await player.send("/export?format=macrocell");
    assertEquals(populationOf(await player.upload(html)), blocks);
  },
);

appTest(
  "a glider flies beyond 2^50 and to generation 10^15, and is found by Fit",
  async ({ player }) => {
    await player.act("/cells", { x: 2 ** 50, y: -(2 ** 50) });
    await player.jump(1e15);
    assertEquals(await player.cells(), drawn("..O/O.O/.OO", 2 ** 50 + 25e13, 25e13 - 2 ** 50));
    assertEquals((await player.act("/fit")).live, drawn("..O/O.O/.OO", 6, 4));
  },
);

appTest(
  "the doubling speed keeps doubling, and stops at the last generation",
  async ({ player }) => {
    await player.act("/speed", { speed: "doubling" });
    let frame = await player.act("/library", { entry: "gosper-glider-gun" });
    for (let polls = 0; polls < 1000 && !frame.text.includes("Paused"); polls++) {
      const next = await player.tickAfter(frame);
      if (next.status === 200) frame = next;
      assert(frame.generation <= 2 ** (polls + 1));
    }
    assertStringIncludes(frame.text, "Generations are counted up to");
    assert(frame.generation > 2 ** 49 && Math.abs(frame.population - frame.generation / 6) < 100);
  },
);

appTest("a board that outgrows a limit pauses on its last good frame", async ({ kv, player }) => {
  await player.act("/cells", { x: 2e15 - 10, y: 0 });
  await player.act("/speed", { speed: 1000 });
  const frame = await player.tick(0);
  assertEquals([frame.generation, frame.population], [0, 5]);
  player.server = instance(kv);
  assertMatch((await player.page()).text, /Paused: .*Coordinates reach at most.* Play /);
});
