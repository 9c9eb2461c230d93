import { Buffer } from "node:buffer";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { PNG } from "pngjs";
import { appTest } from "../support/app.js";
import { drawn, soupText } from "../support/cells.js";
import { framesOfGif } from "../support/images.js";

async function bytesOf(player, path) {
  const response = await player.server.fetch(path, {
    headers: { Cookie: `life=${player.cookies.get("life")}` },
  });
  assertEquals(response.status, 200);
  return Buffer.from(await response.arrayBuffer());
}

/** The dark squares of a PNG that is so many wide. */
function squaresIn(png, columns) {
  const { width, height, data } = PNG.sync.read(png);
  const side = width / columns;
  const isDark = ([x, y]) => data[4 * ((y * side + 1) * width + x * side + 1)] < 128;
  return Array.from(
    { length: columns * height / side },
    (_, i) => [i % columns, Math.floor(i / columns)],
  ).filter(isDark);
}

/** Each frame of a GIF opens with the same block of its timing. */
const framesIn = (gif) => gif.toString("latin1").split("\x00\x21\xf9\x04").length - 1;

appTest("a PNG and an SVG show the view or the selection", async ({ player }) => {
  await player.act("/pause", { paused: true });
  const { live } = await player.act("/import", {
    pattern: "#N <Ship>\n#CXRLE Pos=4,2\nbo$2bo$3o!",
  });
  assertEquals(squaresIn(await bytesOf(player, "/export?format=png"), 75), live);
  await player.act("/select", { x: 3, y: 3, width: 6, height: 2 });
  assertEquals(
    squaresIn(await bytesOf(player, "/export?format=png&part=selection"), 6),
    drawn("..O/OOO", 1, 0),
  );
  assertMatch(
    (await player.send("/export?format=svg&part=selection")).html,
    /viewBox="0 0 6 2".*d="M3 0h[^M]*M1 1h[^M]*M2 1h[^M]*M3 1h[^M]*$/,
  );
  const { html, headers } = await player.send("/export?format=svg");
  assertMatch(html, /<title>&lt;Ship&gt;</);
  assertEquals(headers.get("Content-Disposition"), 'attachment; filename="ship.svg"');
});

appTest("a GIF of an oscillator is one period", async ({ player }) => {
  for (
    const [entry, frames] of [["block", 1], ["pulsar", 3], ["pentadecathlon", 15], ["acorn", 100]]
  ) {
    await player.act("/library", { entry, screen: "phone" });
    assertEquals(framesIn(await bytesOf(player, "/export?format=gif&screen=phone")), frames);
  }
});

appTest(
  "each frame of a GIF shows what a GIF from that generation starts with",
  async ({ player }) => {
    await player.act("/pause", { paused: true });
    await player.act("/library", { entry: "blinker" });
    await player.act("/select", { x: -4, y: -4, width: 9, height: 9 });
    const frames = async () =>
      framesOfGif(await bytesOf(player, "/export?format=gif&part=selection"));
    const [even, odd] = await frames();
    assert(`${even}` !== `${odd}`);
    await player.act("/step");
    assertEquals(await frames(), [odd, even]);
  },
);

/** The colours of a GIF, and the delay and the size in bytes of each frame. */
function partsOf(gif) {
  const [head, ...frames] = gif.toString("latin1").split("\x00\x21\xf9\x04");
  return {
    colour: (index) => Buffer.from(head, "latin1").toString("hex", 13 + 3 * index, 16 + 3 * index),
    delays: frames.map((frame) => 10 * frame.charCodeAt(1)),
    sizes: frames.map((frame) => frame.length),
  };
}

appTest("a GIF keeps a followed glider in every frame", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/library", { entry: "glider" });
  await player.act("/fit");
  const frames = async () => framesIn(await bytesOf(player, "/export?format=gif&speed=100"));
  assert(await frames() < 50);
  await player.act("/follow", { enabled: true });
  assertEquals(await frames(), 100);
});

appTest("a GIF can have the screen's colours and pace", async ({ player }) => {
  await player.act("/library", { entry: "pentadecathlon", screen: "phone" });
  await player.act("/look", { scheme: "ember" });
  const gif = async (query) =>
    partsOf(await bytesOf(player, `/export?format=gif&screen=phone&${query}`));
  const { colour, delays } = await gif("theme=dark&speed=5");
  assertEquals([0, 1, 2, 3].map(colour), ["090d0f", "f0634a", "ffa94d", "ffe9a3"]);
  assertEquals(delays, Array(15).fill(200));
  // Generations 0, 5, 8, 12, 17, 20, 24, 29, 32, 36, 41, 44, 48, 53 and 56.
  assertEquals((await gif("speed=100")).delays, Array(15).fill(40));
});

appTest("a picture of much is scaled down, or refused with the limit", async ({ player }) => {
  await player.act("/import", { pattern: "o99999$99999bo!" });
  const { width, data } = PNG.sync.read(await bytesOf(player, "/export?format=png&part=board"));
  assert(width > 800 && width <= 1600);
  // Each of the two cells is a dot of 3 by 3 pixels, and the corners cut some of those off.
  assertEquals(data.filter((value, i) => i % 4 === 0 && value < 255).length, 10);
  assertMatch(
    (await player.send("/export?format=svg")).text,
    /An SVG holds at most 100,000 live cells/,
  );
});

appTest("a share link names a picture of its pattern", async ({ player }) => {
  await player.act("/import", { pattern: soupText(9, 9, 2) });
  const [path] = /\/s\/\w+/.exec((await player.act("/share")).html);
  const headers = {
    "HX-Request": null,
    "X-Forwarded-Host": "life.example",
    "X-Forwarded-Proto": "https",
  };
  const [, url] = /og:image" content="(.*?)"/.exec((await player.send(path, { headers })).html);
  assertEquals(url, `https://life.example${path}/picture.png`);
  assertEquals(
    squaresIn(await bytesOf(player, `${path}/picture.png`), 40).length,
    (await player.cells()).length,
  );
});
