import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { stub } from "@std/testing/mock";
import { SCHEME_COLOURS } from "../../engine/game/view/colours.ts";
import { appTest } from "../support/app.js";
import { composite, imageIn } from "../support/images.js";
import { Window } from "../support/window.js";

const { light, dark } = SCHEME_COLOURS.meadow;
/** A blinker, and enough blocks that it is a small part of the picture. */
const BLINKER_AND_BLOCKS = `3o5$${`${"2o2b".repeat(20)}$`.repeat(2)}!`;

const coloursIn = (content, board) =>
  new Set(composite([imageIn(content)], 1e4, 1e4, board).values());

async function farOut(player, speed = 1) {
  await player.upload(BLINKER_AND_BLOCKS);
  await player.act("/zoom", { steps: -2 });
  await player.act("/speed", { speed });
  return await Window.open(player);
}

appTest("far out, a poll brings what has changed since a key frame", async ({ player }) => {
  const window = await farOut(player);
  const frames = [];
  for (let i = 0; i < 3; i++) frames.push(...(await window.poll()).frames);
  assertEquals(frames.map(({ image }) => image), ["key", "changes", "changes"]);
  assert(coloursIn(frames[0].content).has(light.live));
  assertEquals(coloursIn(frames[1].content), new Set([light.born]));
});

appTest("far out, every generation of 25 a second has its image", async ({ player }) => {
  using _ = stub(performance, "now", () => 0);
  const { frames } = await (await farOut(player, 25)).poll();
  assertEquals(
    frames.map(({ generation }) => generation).slice(-25),
    [...Array(26).keys()].slice(1),
  );
  assert(frames.every(({ image }) => image));
});

appTest(
  "births keep their colour through Pause, and in and out of the table",
  async ({ player }) => {
    using _ = stub(performance, "now", () => 0);
    const window = await farOut(player, 25);
    await window.poll();
    const [paused] = (await window.act("/pause", { paused: true, generation: 7 })).frames;
    assertEquals(coloursIn(paused.content), new Set([light.live, light.born]));

    const [near] = (await window.act("/zoom", { steps: 2 })).frames;
    // Two cells were born and two died, in this generation and in the last.
    assertMatch(near.ages, /^\d+( \d+){3},\d+( \d+){3}$/);
    assertEquals(imageIn(near.content), null);
    const [far] = (await window.act("/zoom", { steps: -2 })).frames;
    assertEquals(coloursIn(far.content), new Set([light.live, light.born]));

    const [back] = (await window.act("/step", { by: -1 })).frames;
    assertEquals(coloursIn(back.content), new Set([light.live]));
  },
);

appTest("a paused image follows the system into the dark", async ({ player }) => {
  const window = await farOut(player);
  await window.act("/pause", { paused: true });
  assertEquals((await window.poll()).status, 204);
  window.fields = { dark: 1 };
  const [frame] = (await window.poll()).frames;
  assertEquals(coloursIn(frame.content, dark.dead), new Set([dark.live]));
  assertEquals((await window.poll()).status, 204);
});

appTest("a page has its image for light and for dark, also on a share link", async ({ player }) => {
  await farOut(player);
  const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
  for (const path of ["/", link]) {
    assertMatch(
      (await player.page(path)).html,
      /<div id="far"><picture><source media="\(prefers-color-scheme: dark\)" srcset="data:image.*<img/,
    );
  }
});

appTest("the WireWorld of two generations has two pictures", async ({ player }) => {
  await player.upload(`x = 0, y = 0, rule = WireWorld\nBA3000C!`);
  const window = await Window.open(player);
  const [first, second] = [
    await window.act("/step", { by: 1 }),
    await window.act("/jump", { generation: 900 }),
  ];
  assertNotEquals(imageIn(first.frames[0].content), imageIn(second.frames[0].content));
});

appTest("the colour key names what the rule puts on screen", async ({ player }) => {
  const keyUnder = async (rule) => {
    const { screen } = await player.upload(`x = 0, y = 0, rule = ${rule}\n3A!`);
    return screen.parts.get("colour-key").replace(/<.*?>/g, " ").trim().split(/\s+/);
  };
  assertEquals(await keyUnder("345/2/4"), ["alive", "dying"]);
  assertEquals(await keyUnder("WireWorld"), ["head", "tail", "wire"]);
  assertEquals(await keyUnder("LifeHistory"), ["live", "envelope"]);
  assertEquals(await keyUnder("B3/S23"), ["born", "alive", "died"]);
});
