import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { appTest, entriesOf, instance, newPlayer } from "../support/app.js";
import { Player } from "../support/player.js";

async function share(player, fields) {
  await player.act("/library", { entry: "r-pentomino" });
  await player.act("/step", { by: 1 });
  return /\/s\/\w+/.exec((await player.act("/share", fields)).html)[0];
}

/** Presses a button of the page that an answer shows. */
function press(visitor, path, { html }, move) {
  const fields = [...html.matchAll(/type="hidden" name="(\w+)" value="(.*?)"/g)].map((
    [, ...pair],
  ) => pair);
  return visitor.send(
    `${path}?${new URLSearchParams({ ...Object.fromEntries(fields), do: move })}`,
  );
}

appTest("a link plays in place on any instance, and stores nothing", async ({ kv, player }) => {
  const path = await share(player);
  const visitor = new Player(instance(kv));
  const before = await entriesOf(kv);
  const first = await visitor.page(path);
  const seen = [];
  assertMatch(first.text, / Play /);
  let frame = first;
  for (
    const move of ["step", "play", "tick", "tick", "back", "tick", "right", "in", "reset", "back"]
  ) {
    visitor.server = instance(kv);
    frame = await press(visitor, path, frame, move);
    seen.push([frame.generation, frame.population, frame.rows.length].join());
    if (move === "right") assertMatch(frame.table, /data-view="-2\d,/);
  }
  assertEquals(
    seen.join(" "),
    "2,7,50 2,7,50 3,9,50 4,8,50 3,9,50 3,9,50 3,9,50 3,9,30 1,6,50 1,6,50",
  );
  assertEquals(frame.table, first.table);
  assertEquals([await entriesOf(kv), visitor.cookies.size], [before, 0]);
});

appTest("a link shared running runs, until nobody has touched it for long", async ({ player }) => {
  await player.act("/library", { entry: "pulsar" });
  const [path] = /\/s\/\w+/.exec((await player.act("/share")).html);
  let frame = await player.page(path);
  while (/ Pause /.test(frame.text)) frame = await press(player, path, frame, "tick");
  assertEquals(frame.generation, 60);
}, { LIFE_IDLE_MINUTES: "1" });

appTest(
  "a copy is a new board, with the link's title, task and pause",
  async ({ server, player }) => {
    const path = await share(player, { title: "<u>One</u>", task: '"What" <next>?' });
    const pupil = await newPlayer(server);
    const { board } = await pupil.page();
    await pupil.act("/cells", { x: 0, y: 0, tool: "block" });
    const page = await pupil.page(path);
    const copy = await pupil.follow(`${path}/copy`);
    for (const { html, text } of [page, copy]) {
      assertMatch(text, /^&lt;u&gt;One&lt;\/u&gt; · .*&quot;What&quot; &lt;next&gt;\?/);
      assertNotMatch(html, /<u>|<next>/);
    }
    assertMatch(copy.text, / Play /);
    assertEquals([copy.generation, copy.population, (await pupil.cells(board)).length], [1, 6, 4]);
  },
);

appTest("a copy starts where its visitor is, and can go back to the start", async ({ player }) => {
  const path = await share(player);
  const place = { generation: 30, paused: true, speed: 25, x: -9, y: -7, zoom: 1 };
  const copy = await player.follow(`${path}/copy`, { ...place, visitor: "1".repeat(32) });
  assertEquals([copy.generation, copy.population], [30, 27]);
  assertMatch(copy.html, /data-view="-9,-7,1"/);
  assertMatch(copy.html, /value="25" selected/);
  assertEquals((await player.act("/rewind")).generation, 1);
  assertEquals((await player.follow(`${path}/copy`, place)).generation, 1);
});

appTest("only a share link can be embedded, and there it offers no action", async ({ player }) => {
  const path = await share(player);
  const { path: invitation } = await player.invite("edit");
  const guards = ({ headers }) => [
    headers.get("X-Frame-Options"),
    /frame-ancestors ([^;]*)/.exec(headers.get("Content-Security-Policy"))?.[1],
  ];
  const embedded = await player.send(path, { headers: { "Sec-Fetch-Dest": "iframe" } });
  assertEquals(guards(embedded), [null, undefined]);
  assertNotMatch(embedded.html, /method="post"/);
  for (const other of ["/", "/boards", invitation, `${path}/copy`]) {
    assertEquals(guards(await player.page(other)), ["DENY", "'none'"]);
  }
});

appTest("Copy link gives the last link again, until something changes", async ({ player }) => {
  const copy = async (fields) =>
    /\/s\/\w+/.exec((await player.act("/share", { reuse: true, ...fields })).html)[0];
  await player.act("/library", { entry: "pulsar" });
  const links = [await copy()];
  assertEquals(await copy(), links[0]);
  const changes = [
    ["/cells", { x: 40, y: 40 }],
    ["/step", {}],
    ["/zoom", { steps: 1 }],
    ["/rule", { rule: "HighLife" }],
  ];
  for (const [path, fields] of changes) {
    await player.act(path, fields);
    links.push(await copy());
  }
  await player.act(`${links.at(-1)}/delete`);
  links.push(await copy(), await copy({ title: "Mine" }));
  links.push(await copy({ task: "Look." }), await copy({ task: "Look." }));
  assertEquals(new Set(links).size, links.length);
});
