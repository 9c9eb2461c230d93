// Files that come together: zips, several uploads, and the rule tables among them.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { strToU8, zipSync } from "fflate";
import { MAX_TEXT_BYTES } from "../../engine/limits.ts";
import { appTest } from "../support/app.js";
import { soupText } from "../support/cells.js";

const TABLE = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n";
const GLOW = `@RULE Glow\n@TABLE\n${TABLE}`;
const SEED = "x = 3, y = 1, rule = Glow\nA.B!";

const zipOf = (files, level = 1) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    { level },
  );

function formOf(files, fields = {}) {
  const form = new FormData();
  for (const [name, bytes] of Object.entries(files)) form.append("file", new Blob([bytes]), name);
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

const exported = async (player) => (await player.send("/export")).html;

appTest("a pattern opens with its table, loose or in a zip", async ({ player }) => {
  const seed = { "seed.rle": SEED };
  for (
    const files of [
      { ...seed, "Glow.rule": GLOW },
      { ...seed, "Glow (1).rule": GLOW },
      { ...seed, "Glow.table": TABLE, "Other.rule": "@RULE Other\nbroken" },
      { "a.zip": zipOf({ "a/seed": SEED, "Glow.rule": GLOW, "__MACOSX/a/._seed": "\0" }) },
      { "a.zip": zipOf(seed), "Glow.rule": GLOW },
    ]
  ) {
    await player.upload(GLOW.replace("n_states:3", "n_states:2").replace(",2\n", ",1\n"));
    assertEquals((await player.act("/import", formOf(files))).population, 2);
    assertMatch(await exported(player), /#N seed\n[^]*rule = Glow\nA\.B!\s+@RULE Glow/);
  }
});

appTest("of several patterns, the player chooses one", async ({ player }) => {
  const files = { "a.zip": zipOf({ "<b>.rle": "2o!", "in/seed.rle": SEED, "Glow.rule": GLOW }) };
  for (const entry of ["", "missing.rle"]) {
    const { status, html } = await player.post("/import", formOf(files, { entry, as: "tool" }));
    assertEquals(status, 400);
    assertEquals(html.match(/(?<=<option value=")[^"]*/g), ["&lt;b&gt;.rle", "in/seed.rle"]);
    assertStringIncludes(html, 'name="as" value="tool"');
  }
  await player.act("/import", formOf(files, { entry: "in/seed.rle" }));
  assertStringIncludes(await exported(player), "rule = Glow\nA.B!");
});

appTest("a script or a table that goes unused is named", async ({ player }) => {
  const zip = zipOf({ "init.lua": "g.run(1)", "a.rle": "3o!", "Glow.rule": GLOW });
  assertStringIncludes((await player.upload(zip)).text, "Passed over “init.lua” and 1 more.");
});

appTest("a .table or a .tree is named after its file", async ({ player }) => {
  const tree = "num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3";
  assertStringIncludes((await player.upload(tree, "So still.tree")).text, "Rule So_still.");
  assertStringIncludes((await player.upload(TABLE, "Glow.table")).text, "Rule Glow.");
  assertEquals((await player.upload(SEED)).population, 2);
  const broken = await player.post("/import", formOf({ "Glow.table": `${TABLE}0,7,0,0,0,1` }));
  assertStringIncludes(broken.html, "“Glow.table”: Line 5:");
});

appTest(
  "pasting a table opens it, and cells under the board's table are a tool",
  async ({ player }) => {
    const paste = (pattern) => player.act("/import", { pattern, as: "tool", pasted: true });
    assertEquals((await paste(`${SEED}\n${GLOW}`)).population, 2);
    assertStringIncludes((await paste(`${SEED}\n${GLOW}`)).text, "The tool is now");
    assertStringIncludes((await paste(GLOW.replace("Glow", "Gleam"))).text, "Rule Gleam.");
  },
);

appTest("a zip that is damaged, empty or unpacks too far is refused", async ({ player }) => {
  const stored = zipOf({ "a.rle": "3o$3o!" }, 0);
  const at = stored.indexOf("$".charCodeAt(0), 35);
  // The size that a zip states is 24 bytes into the file's entry in its directory.
  const claiming = (size) => {
    const zip = zipOf({ "a.rle": soupText(400, 400) });
    const view = new DataView(zip.buffer);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
    return zip;
  };
  for (
    const [zip, cause] of [
      [stored.with(at, "b".charCodeAt(0)), "damaged"],
      [stored.slice(0, -30), "damaged"],
      [claiming(5), "damaged"],
      [claiming(MAX_TEXT_BYTES + 1), "unpacks to more than 16 MiB"],
      [zipOf({}), "empty"],
    ]
  ) assertStringIncludes((await player.post("/import", formOf({ "a.zip": zip }))).html, cause);
});
