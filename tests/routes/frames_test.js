import { assert, assertEquals, assertMatch } from "@std/assert";
import { stub } from "@std/testing/mock";
import { FakeTime } from "@std/testing/time";
import { gzipSync } from "node:zlib";
import { CONTROLS } from "../../views/fragments.tsx";
import { appTest, instance, newPlayer } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { Player } from "../support/player.js";
import { classesOf } from "../support/screen.js";
import { Window } from "../support/window.js";

const SOUP = soupText(75, 50);
const GLIDER = "bo$2bo$3o!";

const range = (from, until) => Array.from({ length: until - from + 1 }, (_, i) => from + i);
const generationsOf = ({ frames }) => frames.map(({ generation }) => generation);

/** The server's stopwatch stands still, so that a slow machine gives up no frames. */
function framesTest(name, test) {
  appTest(name, async (context) => {
    const stopwatch = { now: 0, step: 0 };
    using _ = stub(performance, "now", () => stopwatch.now += stopwatch.step);
    await test({ ...context, stopwatch });
  });
}

async function playing(player, pattern, speed, fields) {
  await player.upload(pattern);
  await player.act("/speed", { speed });
  return await Window.open(player, fields);
}

/** Holds frames to the whole tables that another player gets at the same generations. */
async function assertFramesAreTrue(server, pattern, frames) {
  const other = await newPlayer(server);
  await other.upload(pattern);
  for (const { generation, population, squares } of frames) {
    const whole = await other.jump(generation);
    assertEquals(
      [population, squares],
      [whole.population, classesOf(whole.table)],
      `${generation}`,
    );
  }
}

framesTest(
  "at one a second, a poll brings the squares that flipped",
  async ({ server, player }) => {
    const window = await playing(player, SOUP, 1);
    const answers = [await window.poll(), await window.poll()];
    assertEquals(answers.map(generationsOf), [[1], [2]]);
    assertEquals([answers[0].frames[0].table, answers[0].fragments], [undefined, [
      "window",
      "remarks",
      "timeline",
      "seen",
    ]]);
    await assertFramesAreTrue(server, SOUP, answers.flatMap(({ frames }) => frames));
  },
);

framesTest(
  "an instance that lacks the window's picture sends the table",
  async ({ kv, player }) => {
    const window = await playing(player, SOUP, 1);
    player.server = instance(kv);
    assert((await window.poll()).frames[0].table);
    assertEquals((await window.poll()).frames[0].table, undefined);
  },
);

framesTest("an action brings only the controls that changed", async ({ player }) => {
  await player.upload(SOUP);
  await player.jump(150);
  const window = await Window.open(player);
  const click = await window.act("/cells", { x: 9, y: 9 });
  const always = ["window", "trail", "explanation", "overlay", "remarks", "timeline", "seen"];
  assertEquals(click.fragments, [...always, "last-action", "poll", "notice"]);
  assert(gzipSync(click.body).length <= 1300);
  for (const enabled of [true, false]) {
    assert((await window.act("/drawing", { enabled })).fragments.includes("toolbar"));
  }
});

const RULES = { "Life": "B3/S23", "Star Wars": "345/2/4", "a hexagonal torus": "B2/S34H:T40,30" };

for (const [name, rule] of Object.entries(RULES)) {
  framesTest(
    `at 25 a second, a poll brings every generation of ${name}`,
    async ({ server, player }) => {
      const pattern = soupText(20, 20).replace("\n", `, rule = ${rule}\n`);
      const window = await playing(player, pattern, 25);
      const answers = [await window.poll(), await window.poll()];
      assertEquals(answers.map(generationsOf), [range(1, 25), range(26, 50)]);
      assertEquals(window.seen.generation, "50");
      await assertFramesAreTrue(server, pattern, answers.flatMap(({ frames }) => frames));
    },
  );
}

framesTest(
  "at any speed a poll is a second of play that freezes no oscillator",
  async ({ player }) => {
    for (const speed of [100, 250, 500, 1000, 10_000]) {
      const generations = generationsOf(await (await playing(player, "3o!", speed)).poll());
      const strides = generations.slice(1).map((generation, i) => generation - generations[i]);
      // No period divides two strides that are one apart.
      assertEquals(Math.max(...strides) - Math.min(...strides), 1);
      assertEquals([generations.length, generations.at(-1)], [60, speed]);
    }
  },
);

framesTest(
  "an action applies to the frame on screen, not the last one sent",
  async ({ server, player }) => {
    const window = await playing(player, SOUP, 25);
    await window.poll();
    await window.poll();
    const paused = await window.act("/pause", { paused: true, generation: 17 });
    assertEquals([generationsOf(paused), paused.frames[0].table], [[17], undefined]);
    await assertFramesAreTrue(server, SOUP, paused.frames);
    assertEquals(generationsOf(await window.act("/pause", { paused: false })), range(17, 42));
    assertEquals(generationsOf(await window.act("/step", { by: 1, generation: 20 })), [21]);
  },
);

framesTest(
  "a pan goes on from the frame on screen, and so does a share link",
  async ({ player }) => {
    const window = await playing(player, GLIDER, 25);
    await window.poll();
    await window.poll();
    const panned = await window.act("/pan", { x: 1, y: 0, generation: 12 });
    assertEquals([generationsOf(panned), panned.frames[0].wait], [range(12, 37), undefined]);
    assertMatch((await window.act("/share", { generation: 14 })).text, /from generation 14\./);
  },
);

framesTest(
  "two windows do not double the speed, and one far behind catches up",
  async ({ player }) => {
    const first = await playing(player, GLIDER, 10);
    const second = await Window.open(player);
    for (let i = 0; i < 3; i++) {
      assertEquals(generationsOf(await first.poll()), range(10 * i + 1, 10 * i + 10));
      assertEquals(generationsOf(await second.poll()), range(10 * i + 1, 10 * i + 10));
    }
    for (let i = 0; i < 5; i++) await first.poll();
    const { frames: [{ generation, wait }] } = await second.poll();
    assertEquals([generation, wait], [71, "0"]);
  },
);

framesTest(
  "guests get frames by the clock, and an edit starts them afresh",
  async ({ server, player }) => {
    using time = new FakeTime();
    await playing(player, GLIDER, 10);
    const guest = await newPlayer(server);
    await guest.follow((await player.invite("edit")).path);
    const [owners, guests] = [await Window.open(player), await Window.open(guest)];
    assertEquals(generationsOf(await guests.poll()), range(1, 15));
    time.tick(500);
    const { frames } = await guests.poll();
    assertEquals([generationsOf({ frames }), frames[0].wait], [range(16, 20), "1100"]);
    assertEquals((await guests.poll()).status, 204);

    await owners.act("/cells", { x: 30, y: 30, tool: "block", generation: 4 });
    const [edited] = (await guests.poll()).frames;
    assertEquals([edited.generation, edited.population, edited.wait], [5, 9, "0"]);
    assertEquals(generationsOf(await guests.act("/pause", { paused: true, generation: 6 })), [6]);
  },
);

framesTest("Follow keeps every frame of a batch in view", async ({ player }) => {
  const window = await playing(player, GLIDER, 1000);
  await window.act("/follow", { enabled: true });
  const frames = [...(await window.poll()).frames, ...(await window.poll()).frames];
  assert(frames.length > 100);
  for (const { squares } of frames) assertEquals(squares.filter(Boolean).length, 5);
});

framesTest("under Follow, Pause keeps the view that is on screen", async ({ player }) => {
  await player.upload(GLIDER);
  await player.act("/follow", { enabled: true });
  const playing = await player.act("/speed", { speed: 1000 });
  const viewOf = ({ sheet }) => /data-view="(.*?)"/.exec(sheet)[1];
  const [first, last] = [playing.frames[0], playing.frames.at(-1)].map(viewOf);
  const paused = await player.act("/pause", { paused: true });
  assert(first !== last);
  assertEquals([viewOf(paused.frames[0]), viewOf((await player.page()).frames[0])], [first, first]);
});

framesTest("a request that says nothing of its window gets all of it", async ({ player }) => {
  const patched = await player.tickAfter(await player.upload(SOUP));
  const bare = await player.tick(0);
  assertEquals([bare.body.includes("<template"), bare.table], [false, patched.table]);
  const missing = Object.keys(CONTROLS).filter((id) => !bare.fragments.includes(id));
  assertEquals(missing, []);
});

framesTest("the trail keeps up, and goes back with a pause", async ({ player }) => {
  const window = await playing(player, GLIDER, 25);
  await window.act("/look", { trail: true });
  const { frames } = await window.poll();
  assertEquals(frames.filter(({ content }) => content.includes('id="trail"')).length, 5);
  const trailOf = ({ html }) => /id="trail".*?src="(.*?)"/s.exec(html)[1];
  const paused = await window.act("/pause", { paused: true, generation: 30 });
  await player.act("/rewind");
  assertEquals(trailOf(paused), trailOf(await player.jump(30)));
});

framesTest("under Explain, every frame brings its drawing", async ({ player }) => {
  const window = await playing(player, GLIDER, 25);
  await window.act("/explain", { enabled: true });
  const { frames } = await window.poll();
  assertEquals(frames.filter(({ content }) => content.includes('id="why"')).length, 25);
});

framesTest("reduced motion gets four frames a second", async ({ player }) => {
  const window = await playing(player, GLIDER, 100, { motion: "reduced" });
  assertEquals(generationsOf(await window.poll()), [26, 50, 75, 101]);
});

framesTest(
  "a board that is slow to draw gives up frames, not speed",
  async ({ player, stopwatch }) => {
    const window = await playing(player, GLIDER, 100);
    stopwatch.step = 3;
    const generations = generationsOf(await window.poll());
    assert(generations.length < 25 && generations.at(-1) >= 100, `${generations}`);
  },
);

framesTest("a board that cannot go on stops at its last frame", async ({ player }) => {
  const window = await playing(player, `#CXRLE Gen=999999999999995\n${GLIDER}`, 25);
  assertEquals((await window.poll()).frames.length, 5);
  assertMatch(
    (await window.poll()).text,
    /Paused: .* a limit. Generations are counted up to 1,000,/,
  );
});

framesTest(
  "a share link plays in batches, and pauses on the frame on screen",
  async ({ server, player }) => {
    await playing(player, SOUP, 25);
    const [path] = /\/s\/\w+/.exec((await player.act("/share")).html);
    const visitor = new Player(server);
    await visitor.page(path);
    const ask = (move) =>
      visitor.send(`${path}?${move}&patch=1&${new URLSearchParams(visitor.screen.seen)}`);
    const answers = [
      await ask("do=tick"),
      await ask("do=tick"),
      await ask("do=pause&generation=30"),
    ];
    assertEquals(answers.map(generationsOf), [range(1, 25), range(26, 50), [30]]);
    await assertFramesAreTrue(server, SOUP, answers.flatMap(({ frames }) => frames));
  },
);
