import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { appTest, instance, newPlayer } from "../support/app.js";
import { fieldOfBlocks, statesOf } from "../support/cells.js";

const ruleOf = ({ html }) => /id="rule-name">([^<]*)/.exec(html)[1];
const rle = (rule, runs) => `x = 0, y = 0, rule = ${rule}\n${runs}!`;
const exported = async (player, query = "") => (await player.send(`/export?${query}`)).html;
const runsOn = async (player) => (await exported(player)).trim().split("\n").at(-1).slice(0, -1);

async function openPaused(player, pattern) {
  await player.act("/pause", { paused: true });
  return await player.act("/import", { pattern });
}

appTest("a placed part's dead states give way to what is there", async ({ player }) => {
  const cases = [
    ["LifeHistory", "add", "ACEFDB.AAAFBB", "BBBBBBBDFCADF", "ACEFDBBAACADF"],
    ["LifeHistory", "toggle", "AAB.A", "BABBD", "A2.BA"],
    ["LifeHistory", "overwrite", "ACA", "BDA", "BDA"],
    ["LifeSuper", "add", "IMAHA", "JNHLG", "IMAHG"],
    ["345/2/4", "add", "ABC.A", "BAB2C", "2ABCA"],
  ];
  for (const [rule, mode, board, part, expected] of cases) {
    await openPaused(player, rle(rule, board));
    await player.act("/placing", { mode });
    await player.act("/import", { pattern: rle(rule, part), as: "tool" });
    await player.act("/cells", { x: 0, y: 0 });
    assertEquals(
      statesOf(readPattern(await exported(player)).universe),
      statesOf(readPattern(rle(rule, expected)).universe),
      `${rule} ${mode}`,
    );
  }
});

appTest("a part that wraps around keeps its own live cells", async ({ player }) => {
  await openPaused(player, rle("LifeHistory:T4,4", "."));
  await player.act("/import", { pattern: rle("LifeHistory", "4B2A"), as: "tool" });
  await player.act("/cells", { x: -2, y: 0 });
  assertEquals(await runsOn(player), "2A2B");
});

appTest("marks that are nudged or turned onto a live cell leave it live", async ({ player }) => {
  await openPaused(player, rle("LifeHistory", "DBA"));
  await player.act("/select", { x: 0, y: 0, width: 2, height: 1 });
  for (const expected of ["DA", "AB", "ADB"]) {
    await player.act("/selection", { do: "move", x: 1 });
    assertEquals(await runsOn(player), expected);
  }
  await openPaused(player, rle("LifeHistory", ".A$3B"));
  await player.act("/select", { x: 0, y: 1, width: 3, height: 1 });
  await player.act("/selection", { do: "rotate" });
  assertEquals(await runsOn(player), "A$B$B");
});

appTest("fewer dying states remove only the states that are gone", async ({ player }) => {
  await openPaused(player, rle("345/2/5", "ABCD"));
  await player.act("/rule", { rule: "345/2/4" });
  assertEquals(await runsOn(player), "ABC");
});

appTest("edges without a size hold the pattern, with room around it", async ({ player }) => {
  assertEquals(ruleOf(await player.act("/edges", { edge: "T" })), "B3/S23:T75,50");
  const far = "#CXRLE Pos=5000,-9000\nx = 0, y = 0\n2o$2o397$198b2o$198b2o!";
  for (const edge of "TPKCS") {
    for (
      const [path, fields] of [["/edges", { width: "", height: "" }], ["/rule", { rule: "Life" }]]
    ) {
      await openPaused(player, far);
      const frame = await player.act(path, { edge, ...fields });
      const size = { S: "600", K: "300,600*" }[edge] ?? "300,600";
      assertEquals([ruleOf(frame), frame.population], [`B3/S23:${edge}${size}`, 8]);
    }
  }
  await openPaused(player, "#CXRLE Pos=36,0\nx = 0, y = 0\n2o$2o!");
  assertEquals(ruleOf(await player.act("/edges", { edge: "P" })), "B3/S23:P96,50");
  await openPaused(player, far);
  assertEquals((await player.act("/edges", { edge: "T", width: 200 })).population, 8);

  await openPaused(player, rle("Life", "o3000000000bo"));
  assertMatch((await player.post("/edges", { edge: "T" })).text, /No grid holds this pattern/);
});

appTest("another kind of edge, sent with the old size, loses nothing", async ({ player }) => {
  const change = async (edge, width, height) => {
    const frame = await player.act("/edges", { edge, width, height });
    assertEquals(frame.population, 2);
    return ruleOf(frame).slice(7);
  };
  await openPaused(player, rle("Life:T10,90", "o89$o"));
  assertEquals([await change("P", 10, 90), await change("S", 10, 90)], ["P10,90", "S90"]);
  await openPaused(player, rle("Life:T0,10", "o198bo"));
  assertEquals([await change("P", 0, 10), await change("C", 0, 10)], ["P0,10", "C300,10"]);
});

appTest("an exported selection does not say what the board is", async ({ player }) => {
  await openPaused(player, `#N Gun\n#O Bill\n#C Fires\n${rle("Life", "2o3b2o")}`);
  await player.act("/select", { x: 0, y: 0, width: 2, height: 1 });
  for (const format of ["rle", "plaintext", "macrocell", "svg"]) {
    const { html, headers } = await player.send(`/export?part=selection&format=${format}`);
    assertNotMatch(html + headers.get("Content-Disposition"), /gun|bill|fires/i);
  }
  assertMatch(await exported(player), /#N Gun\n#O Bill\n#C Fires/);
});

appTest("a macrocell file of over 8 MiB comes back", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/marks", { enabled: true });
  await player.act("/soup", { width: 2048, seed: 1 });
  const { population } = await player.jump(2);
  const file = await exported(player, "format=macrocell");
  assert(file.length > 8 * 2 ** 20);
  await player.act("/clear");
  const again = await player.upload(file);
  assertEquals([again.population, again.generation], [population, 2]);
});

appTest("a file that only Golly could read is written only if asked for", async ({ player }) => {
  await openPaused(player, fieldOfBlocks(13).replace("$$..**$..**$", "*.*.*.*$".repeat(8)));
  const refused = await player.send("/export");
  assertEquals(refused.status, 413);
  assertMatch(refused.text, /longer than the 16 MiB/);
  const { status, body } = await player.request("/export?for=golly");
  assertEquals(status, 200);
  await body.cancel();
});

appTest("turning warns unless a rule table states that symmetry", async ({ player }) => {
  const warns = async (neighbourhood, symmetries) => {
    const settings = `n_states:2\nneighborhood:${neighbourhood}\nsymmetries:${symmetries}`;
    await player.upload(`@RULE Mine\n@TABLE\n${settings}\n`);
    const turn = async (how) => /does not say/.test((await player.act("/turn", { do: how })).text);
    return [await turn("rotate"), await turn("flip")];
  };
  assertEquals(await warns("Moore", "none"), [true, true]);
  assertEquals(await warns("vonNeumann", "rotate4"), [false, true]);
  assertEquals(await warns("oneDimensional", "permute"), [true, false]);
  assertEquals(await warns("hexagonal", "rotate3"), [true, true]);
  assertEquals(await warns("Moore", "permute"), [false, false]);
});

for (const present of [true, false]) {
  const name = `undoing a pupil's edit shows the class ${
    present ? "what was presented" : "the pattern"
  }`;
  appTest(name, async ({ kv, server, player: teacher }) => {
    await openPaused(teacher, "#CXRLE Pos=500,500\nx = 0, y = 0\n2o8b2o$2o8b2o!");
    const { path } = await teacher.invite("edit", { present });
    const [pupil, other] = [await newPlayer(server), await newPlayer(server)];
    for (const guest of [pupil, other]) await guest.follow(path, { name: "Pupil" });
    const fitted = (await teacher.send("/frame")).live;
    const presented = (await teacher.act("/pan", { x: 7, y: 3 })).live;
    const shownTo = async (member) => (await member.send("/frame")).live;
    const expected = present ? presented : fitted;
    assertEquals(expected.length, 8);

    for (const [edit, fields] of [["/clear", { home: true }], ["/starter", { starter: "gun" }]]) {
      for (const undoer of [teacher, pupil]) {
        await pupil.act("/pan", { x: 3000, y: 0 });
        await pupil.act(edit, fields);
        const restarted = instance(kv);
        for (const member of [teacher, pupil, other]) member.server = restarted;
        await undoer.send("/frame");
        await undoer.act("/undo");
        assertEquals([await shownTo(teacher), await shownTo(other)], [expected, expected]);
      }
    }
  });
}
