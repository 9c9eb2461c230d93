import { assert, assertEquals, assertMatch } from "@std/assert";
import { appTest, instance } from "../support/app.js";

const SOUP = { width: 8, height: 8, density: 50 };

const rowsOf = ({ html }) =>
  [...html.matchAll(/<tr data-code="(\w+)" data-count="(\d+)">(.*?)<\/tr>/g)]
    .map(([, code, count, cells]) => ({ code, count: +count, cells }));
const fieldsOf = (html) =>
  Object.fromEntries([...html.matchAll(/name="(\w+)" value="(.*?)"/g)].map(([, ...pair]) => pair));
const finishedOf = ({ html }) => Number(/data-soups="(\d+)"/.exec(html)[1]);

async function search(player, fields) {
  for (;;) {
    const answer = await player.act("/soups", fields);
    if (finishedOf(answer) === fields.count) return answer;
  }
}

/** What a player finds by settling the board and taking its census. */
async function ashOf(player) {
  let frame;
  do frame = await player.act("/settle"); while (frame.html.includes("<progress"));
  const isSettled = frame.html.includes('id="settled"');
  const rows = isSettled ? rowsOf(await player.send("/census")) : [];
  return { rows, generation: isSettled ? frame.generation : -1 };
}

const RULES = ["Life", "Life:P20,20", "LifeHistory", "B2/S34H", "345/3/6", "R2,C0,S5-8,B7-8"];

for (const rule of RULES) {
  appTest(`a search under ${rule} adds up the single censuses`, async ({ player }) => {
    await player.act("/pause", { paused: true });
    await player.act("/rule", { rule });
    const answer = await search(player, { ...SOUP, seed: 3, count: 6 });
    const totals = {};
    let longest = { generation: -1 };
    for (let seed = 3; seed < 9; seed++) {
      await player.act("/soup", { ...SOUP, seed });
      const { rows, generation } = await ashOf(player);
      for (const { code, count } of rows) (totals[code] ??= { count: 0, seed }).count += count;
      if (generation > longest.generation) longest = { generation, seed };
    }
    const found = rowsOf(answer).map(({ code, count, cells }) => [code, {
      count,
      seed: +fieldsOf(cells).seed,
    }]);
    assert(found.length > 0);
    assertEquals(Object.fromEntries(found), totals);
    const generations = longest.generation.toLocaleString("en");
    assertMatch(answer.text, RegExp(`soups ${generations} generations Seed ${longest.seed}\\b`));
  });
}

appTest("a search leaves the board alone, and a row opens its soup", async ({ player }) => {
  await player.act("/pause", { paused: true });
  await player.act("/rule", { rule: "Life:P20,20" });
  const before = await player.act("/cells", { x: 0, y: 0 });
  const { code, cells } = rowsOf(await search(player, { ...SOUP, count: 20 })).at(-1);
  assertEquals((await player.tickAfter(before)).status, 204);
  await player.act("/select", { x: 5, y: 5, width: 2, height: 2 });
  await player.act("/soup", fieldsOf(cells));
  assert((await ashOf(player)).rows.some((row) => row.code === code));
});

appTest("a search goes on where it was, and starts again if it is lost", async ({ kv, player }) => {
  const fields = { ...SOUP, count: 1_000_000 };
  const first = await player.act("/soups", fields);
  assertMatch(first.html, /<progress.*>Stop<.*hx-trigger="load/);
  const stopped = await player.act("/soups", { ...fields, stop: true });
  assertEquals([finishedOf(stopped), /hx-trigger/.test(stopped.html)], [finishedOf(first), false]);
  const next = await player.send(
    `/soups?${new URLSearchParams(fieldsOf(stopped.html.split("Go on")[0]))}`,
  );
  assert(finishedOf(next) > finishedOf(first));
  player.server = instance(kv);
  assertEquals(finishedOf(await player.act("/soups", { ...fields, stop: true })), 0);
});

appTest("a search says that a rule explodes", async ({ player }) => {
  await player.act("/rule", { rule: "B12/S" });
  const answer = await search(player, { ...SOUP, count: 5 });
  assertMatch(answer.text, /This rule explodes: 5 of 5 soups .* Kept growing: 5 soups Seed 1$/);
});

appTest("a search says how far a soup has come that will not settle", async ({ player }) => {
  await player.act("/rule", { rule: "Seeds:T200,200" });
  const { text } = await player.act("/soups", { ...SOUP, count: 5, seed: 7 });
  assertMatch(text, /0 of 5 soups Stop Seed 7 is still changing at generation \d/);
});

appTest("a search refuses what it cannot do", async ({ player }) => {
  const refusal = async (fields) => (await player.post("/soups", { ...SOUP, ...fields })).text;
  assertMatch(await refusal({ count: 0 }), /The number of soups is/);
  assertMatch(await refusal({ count: 2, seed: 2 ** 32 - 1 }), /past the last seed/);
});
