import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { SPEEDS as ALL_SPEEDS } from "../../engine/game/actions/time.ts";
import { appTest, instance } from "../support/app.js";
import { drawn, ENDLESS, soupText } from "../support/cells.js";

const SPEEDS = ALL_SPEEDS.filter(Number);

appTest("a script that polls once a second keeps every speed", async ({ player }) => {
  for (const speed of SPEEDS) {
    await player.act("/clear");
    let frame = await player.postBare("/speed", { speed });
    assertMatch(frame.body, /every 1000ms/);
    for (let i = 0; i < 3; i++) frame = await player.tick(frame.generation);
    assertEquals(frame.generation, 3 * speed);
  }
});

appTest("Go counts a number with a sign from the frame on screen", async ({ player }) => {
  await player.act("/cells", { x: 0, y: 0, tool: "blinker" });
  const go = async (to) => (await player.act("/goto", { to })).generation;
  const { revision } = await player.tickAfter(await player.tickAfter(await player.send("/frame")));
  assertEquals(
    (await player.act("/goto", { to: "+120", generation: 1, revision })).generation,
    121,
  );
  const steps = {
    "-30": 91,
    "+1e3": 1091,
    "+ 2^10": 2115,
    "−1,000": 1115,
    "+0": 1115,
    " 120": 120,
  };
  for (const [to, generation] of Object.entries(steps)) assertEquals(await go(to), generation, to);

  assertMatch((await player.post("/goto", { to: "-121" })).text, /only as far as the last edit/);
  assertMatch((await player.post("/goto", { to: "+1e15" })).text, /counted up to/);
  for (const to of ["+", "--5", "+-5", "+1.5"]) {
    assertMatch((await player.post("/goto", { to })).text, /a distance such as \+120/, to);
  }
  assertEquals(await go("+1"), 121);
});

appTest("no oscillator looks frozen at any speed", async ({ player }) => {
  for (const entry of ["blinker", "pulsar", "mold", "octagon-2", "pentadecathlon"]) {
    for (const speed of ALL_SPEEDS) {
      await player.act("/speed", { speed });
      const first = await player.act("/library", { entry });
      const single = [first];
      for (let i = 0; i < 3; i++) single.push(await player.tick(single[i].generation));
      const polled = await player.tickAfter(single[3]);
      const batch = [single[3], polled, await player.tickAfter(polled)].flatMap((one) =>
        one.frames
      );
      for (const frames of [single.map(({ frames }) => frames[0]), batch]) {
        const pictures = new Set(frames.map(({ squares }) => squares.join()));
        assert(pictures.size > 1, `${entry} at ${speed}`);
      }
    }
  }
});

appTest(
  "without scripts, a reload goes a whole second on, until the page rests",
  async ({ player }) => {
    const reload = ({ html }) => {
      const url = /content="1; url=(.*?)#pause"/.exec(html)?.[1].replaceAll("&amp;", "&");
      return url && player.send(url, { headers: { "HX-Request": null } });
    };
    await player.act("/speed", { speed: 5 });
    let page = await player.page();
    for (let next; (next = reload(page));) page = await next;
    assertEquals(page.generation, 5 * 60);
    assertMatch(page.html, /<a href="\/b\/\w+">Carry on/);
  },
  { LIFE_IDLE_MINUTES: "1" },
);

appTest("a generation is taken as people write it", async ({ player }) => {
  const spellings = {
    "1e3": 1000,
    "2^20": 2 ** 20,
    "1,234,567": 1_234_567,
    "2.5E3": 2500,
    "7 000": 7000,
  };
  for (const [to, generation] of Object.entries(spellings)) {
    assertEquals((await player.act("/goto", { to })).generation, generation);
  }
  for (const to of ["1,5", "1.5e0", "2^-1", "9^99"]) {
    assertEquals((await player.post("/goto", { to })).status, 400);
  }
});

appTest(
  "stepping back reaches the opening of the pattern and no further, even after a restart",
  async ({ kv, player }) => {
    await player.jump(3);
    const frames = [await player.upload(`#CXRLE Gen=3\n${soupText(20, 20)}`)];
    for (let i = 0; i < 4; i++) frames.push(await player.act("/step", { by: 1 }));
    frames.pop();
    for (const { generation, live } of frames.reverse()) {
      player.server = instance(kv);
      const back = await player.act("/step", { by: -1 });
      assertEquals([back.generation, back.live], [generation, live]);
    }
    assertStringIncludes(
      (await player.post("/step", { by: -1 })).text,
      "last edit, at generation 3",
    );
  },
);

appTest(
  "going to a generation pauses there, and Reset goes back to the edit",
  async ({ player }) => {
    await player.upload("b2o$2o$bo!");
    let frame = await player.act("/goto", { to: 1103 });
    while (frame.generation < 1103) frame = await player.tickAfter(frame);
    assertEquals(frame.population, 116);
    assertEquals((await player.tick(1103)).generation, 1103);
    assertEquals((await player.act("/rewind")).population, 5);
  },
);

appTest(
  "a long way shows progress, goes on with each poll, and can be stopped",
  async ({ player }) => {
    await player.upload(ENDLESS);
    const started = await player.act("/goto", { to: 1e8 });
    assertMatch(started.html, /<progress.*Stop/s);
    assert((await player.tickAfter(started)).generation > started.generation);
    const stopped = await player.act("/pause", { paused: true });
    assertEquals((await player.tick(stopped.generation)).generation, stopped.generation);
  },
);

appTest(
  "a jump goes either way, is stored, and leaves the game running",
  async ({ kv, player }) => {
    await player.act("/cells", { x: 0, y: 0 });
    await player.jump(4000);
    await player.jump(400);
    player.server = instance(kv);
    player.cookies.delete("life_frame");
    assertEquals(await player.cells(), drawn("..O/O.O/.OO", 100, 100));
    assertEquals((await player.tick(400)).generation, 401);
  },
);

appTest("leaving drawing mode resumes a game that was paused before", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/drawing", { enabled: true });
  assertEquals(
    (await player.tickAfter(await player.act("/drawing", { enabled: false }))).generation,
    1,
  );
});

appTest("the status line names what the board is doing", async ({ player }) => {
  const cases = [
    ["2o$2o!", 0, "Still life"],
    ["2o$o!", 2, "Still life"],
    ["3o!", 0, "Oscillator of period 2"],
    ["10o!", 40, "Oscillator of period 15"],
    ["bo$2bo$3o!", 0, "Spaceship of period 4, heading south-east"],
    ["bo2bo$o$o3bo$4o!", 0, "Spaceship of period 4, heading west"],
    ["2o!", 1, "Died out"],
    ["bo$2bo$3o20$2o$2o!", 30, null],
    ["x = 3, y = 3, rule = B3/S23:P60,60\nbo$2bo$3o!", 20, null],
  ];
  for (const [pattern, polls, behaviour] of cases) {
    let frame = await player.upload(pattern);
    for (let i = 0; i < polls; i++) frame = await player.tickAfter(frame);
    assertEquals(frame.behaviour, behaviour, pattern);
  }
});

appTest(
  "at speed the least period is named, and a gun is never called an oscillator",
  async ({ player }) => {
    await player.act("/speed", { speed: 1000 });
    const behaviours = {
      "queen-bee-shuttle": "Oscillator of period 30",
      "gosper-glider-gun": null,
    };
    for (const [entry, behaviour] of Object.entries(behaviours)) {
      let frame = await player.act("/library", { entry });
      for (let i = 0; i < 10; i++) frame = await player.tickAfter(frame);
      assertEquals(frame.behaviour, behaviour);
    }
    let frame = await player.upload("10o!");
    for (let i = 0; i < 12; i++) frame = await player.tickAfter(frame);
    assertEquals(frame.behaviour, "Oscillator of period 15");
  },
);

appTest(
  "a name is dropped by an edit, and by going back to before it was true",
  async ({ player }) => {
    await player.upload("2o$o!");
    assertEquals((await player.act("/step", { by: 1 })).behaviour, "Still life");
    assertEquals((await player.act("/step", { by: -1 })).behaviour, null);
    await player.act("/step", { by: 1 });
    assertEquals((await player.act("/cells", { x: 20, y: 20 })).behaviour, null);
  },
);

appTest("a glider at the seam of a torus gets its true name or none", async ({ player }) => {
  await player.act("/pause", { paused: true });
  const names = new Set();
  for (let at = 4; at <= 7; at++) {
    const pattern = `#CXRLE Pos=${at},${at}\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!`;
    names.add((await player.act("/import", { pattern })).behaviour);
  }
  assertEquals([...names], ["Spaceship of period 4, heading south-east", null]);
});
