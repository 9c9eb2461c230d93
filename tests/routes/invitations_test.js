import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { appTest, entriesOf, instance, newPlayer, watched } from "../support/app.js";
import { Player } from "../support/player.js";
import { linkedBrowser } from "../support/private_link.js";

async function guestOf(owner, role, name, server = owner.server) {
  const guest = await newPlayer(server);
  await guest.follow((await owner.invite(role)).path, { name });
  return guest;
}

const block = (player, x, more) => player.act("/cells", { x, y: 9, tool: "block", ...more });

appTest(
  "an invitation says whose board it is, and changes nothing",
  async ({ kv, server, player }) => {
    await player.act("/me", { name: "<i>Ada</i>", colour: "blue" });
    await player.follow("/board/rename", { name: "Class 7" });
    await player.act("/library", { entry: "pulsar" });
    const { path } = await player.invite("watch");
    const visitor = await newPlayer(server);
    const before = await entriesOf(kv);
    assertMatch(
      (await visitor.page(path)).text,
      /Class 7 &lt;i&gt;Ada&lt;\/i&gt; invites you to watch/,
    );
    assertEquals(await entriesOf(kv), before);
    assertEquals((await visitor.page()).population, 0);
    await visitor.follow(path);
    assertEquals((await visitor.page()).live.length, 48);
  },
);

appTest(
  "a code can be typed loosely, expires, and cannot be guessed",
  async ({ server, player }) => {
    using time = new FakeTime();
    const { path, code } = await player.invite("edit");
    const { board } = await player.page();
    for (let pupil = 0; pupil < 120; pupil++) {
      const typed = await player.page(`/join?code=${code.toLowerCase().replace("-", "+")}`);
      const page = await (await newPlayer(server)).follow(typed.headers.get("Location"));
      assertEquals(page.board, board);
    }
    const statuses = [];
    for (let i = 0; i < 102; i++) statuses.push((await server.fetch(`/join/BBB${i}`)).status);
    assertEquals([statuses.lastIndexOf(404), statuses.at(-1)], [99, 429]);
    assertEquals((await player.page(`/join/${code}`)).status, 429);
    time.tick(2 * 3_600_000 + 1);
    assertEquals([(await player.page(`/join/${code}`)).status, (await player.page(path)).status], [
      404,
      200,
    ]);
  },
  { LIFE_RATE_LIMIT: "on" },
);

const atOnce = (count, request) => Promise.all(Array.from({ length: count }, (_, i) => request(i)));

appTest(
  "a class that types one code at once gets in, with a commit each",
  async ({ kv, player }) => {
    const { code } = await player.invite("edit");
    const { board } = await player.page();
    let commits = 0;
    const onCommit = (commit, writes) => {
      if (writes.some(({ key }) => key[0] === "roster")) commits++;
      return commit();
    };
    const server = instance(watched(kv, { onCommit }), { LIFE_RATE_LIMIT: "on" });
    const boards = await atOnce(150, async () => {
      const pupil = new Player(server);
      assertEquals((await pupil.page(`/join/${code}`)).status, 200);
      return (await pupil.follow(`/join/${code}`)).board;
    });
    assertEquals([boards, commits], [Array(150).fill(board), 150]);
  },
);

appTest("a burst of guesses gets no more answers than the limit", async ({ kv, player }) => {
  const { code } = await player.invite("edit");
  // The database would answer in any order.
  let lastRead = Promise.resolve();
  const onRead = (read) => lastRead = lastRead.then(read);
  const server = instance(watched(kv, { onRead }), { LIFE_RATE_LIMIT: "on" });
  const guess = async (i) => (await server.fetch(`/join/${i === 300 ? code : `BBB${i}`}`)).status;
  assertEquals(await atOnce(400, guess), [...Array(100).fill(404), ...Array(300).fill(429)]);
});

appTest("all see one generation a second, however often they poll", async ({ kv, player }) => {
  using time = new FakeTime();
  await player.act("/library", { entry: "r-pentomino" });
  const players = [player];
  const elsewhere = instance(kv);
  for (let i = 0; i < 5; i++) {
    players.push(await guestOf(player, "watch", "", i % 2 ? elsewhere : player.server));
  }
  const frames = await Promise.all(players.map((one) => one.page()));
  for (let half = 1; half <= 200; half++) {
    time.tick(500);
    for (const [i, one] of players.entries()) frames[i] = await one.tickAfter(frames[i]);
    assertEquals(frames.map((frame) => frame.generation), players.map(() => half >> 1));
  }
  assertEquals(frames.map((frame) => frame.population), players.map(() => 121));
  // Left alone, it stops soon, and goes on from there.
  time.tick(86_400_000);
  const { generation } = await player.tickAfter(frames[0]);
  assert(generation >= 100 && generation <= 175);
  time.tick(1000);
  assertEquals((await players[2].tickAfter(frames[2])).generation, generation + 1);
});

appTest(
  "an edit reaches another instance with its mark, and views stay apart",
  async ({ kv, player }) => {
    using time = new FakeTime();
    const guest = await guestOf(player, "edit", "Bo", instance(kv));
    await player.act("/pause", { paused: true });
    const before = await player.page();
    await guest.act("/pan", { x: 3, y: 0 });
    await block(guest, 20);
    time.tick(600);
    const after = await player.tickAfter(before);
    assertEquals(after.live[0], [20, 9]);
    assertMatch(
      after.html,
      /class="edit blue"><path d="M19 8 23 8 23 12 19 12z"><\/path><text[^>]*>Bo</,
    );
    assertMatch(after.text, /2 here Host owner Bo/);
    assertEquals((await player.tickAfter(after)).status, 204);
    time.tick(16_000);
    const later = await player.tickAfter(after);
    assertMatch(later.text, /1 here Host .*Bo edits, away/);
    assertNotMatch(later.html, /class="edit /);
  },
);

appTest("racing edits are all kept, and take nobody back in time", async ({ kv, player }) => {
  using time = new FakeTime();
  const guests = [];
  for (let i = 0; i < 12; i++) guests.push(await guestOf(player, "edit", "", instance(kv)));
  const { revision } = await player.page();
  time.tick(5000);
  const frames = await Promise.all(
    guests.map((guest, i) => block(guest, 4 * i, { revision, generation: 3 + i % 3 })),
  );
  assertEquals(frames.map((frame) => frame.generation), guests.map(() => 5));
  assertEquals((await player.cells()).length, 48);
});

appTest("Undo says whose edit it is, and a guest undoes only their own", async ({ player }) => {
  const guest = await guestOf(player, "edit", "Bo");
  await block(player, 0);
  await block(guest, 10);
  assertMatch((await player.page()).html, /title="Undo Bo’s edit"/);
  assertMatch((await guest.act("/undo")).text, /Undid your edit/);
  const refusal = await guest.post("/undo");
  assertEquals([refusal.status, refusal.text], [
    403,
    "That would undo Host’s edit. A guest can undo only their own.",
  ]);
  await guest.act("/redo");
  assertMatch((await player.act("/undo")).text, /Undid Bo’s edit/);
});

appTest("a watcher's controls say that they cannot change the board", async ({ player }) => {
  await block(player, 0);
  const watcher = await guestOf(player, "watch");
  const { html, board } = await watcher.page();
  assertMatch(html, /id="pause"[^>]* title="You are watching[^>]*aria-disabled="true"/);
  const copy = await watcher.follow("/board/duplicate");
  assertEquals((await watcher.act("/clear")).population, 0);
  assertEquals([copy.population, (await watcher.cells(board)).length], [4, 4]);
});

appTest(
  "a removed guest needs a new invitation, and falls back to their own board",
  async ({ server, player }) => {
    const { path } = await player.invite("edit");
    const guest = await newPlayer(server);
    const other = await newPlayer(server);
    const { board: own } = await guest.page();
    const { board } = await guest.follow(path);
    await other.follow(path);
    await player.act("/remove", { seat: 1 });
    assertEquals([(await guest.post("/clear")).status, (await guest.post(path)).status], [
      404,
      403,
    ]);
    await guest.page();
    const page = await guest.page();
    assertEquals(page.board, own);
    assertMatch((await guest.page("/boards")).text, /no longer open to you/);
    await guest.follow("/board/leave", { board });
    assertEquals((await guest.post(path)).status, 403);
    assertEquals((await guest.follow((await player.invite("watch")).path)).board, board);

    await block(other, 0);
    await player.act("/invite", { role: "none" });
    assertEquals([(await other.post("/clear")).status, (await other.post(path)).status], [
      404,
      404,
    ]);
    await player.invite("edit");
    assertEquals((await other.page(path)).status, 404);
  },
);

const statusOfEdit = async (who, board) => (await who.post("/clear", { board })).status;

for (const who of ["owner", "other browser"]) {
  appTest(`invitations end with the private link that the ${who} withdraws`, async (app) => {
    const { server, player } = app;
    const { board } = await player.page();
    const other = await linkedBrowser(player);
    const mine = await player.invite("edit");
    const theirs = await other.invite("edit", { board });
    const guests = [];
    for (const invitations of [[mine], [mine, theirs], [theirs, mine], [theirs]]) {
      const guest = await newPlayer(server);
      for (const { path } of invitations) await guest.follow(path);
      guests.push(guest);
    }
    const promoted = await guestOf(player, "watch");
    await promoted.follow(theirs.path);
    await player.follow("/board/delete", { board });
    await (who === "owner" ? player : other).follow("/carry", { enabled: false });
    await player.follow("/board/restore", { board });

    const statuses = [...guests, promoted, other].map((one) => statusOfEdit(one, board));
    assertEquals(await Promise.all(statuses), [200, 200, 200, 404, 404, 404]);
    await player.follow("/carry", { enabled: true });
    for (const path of [theirs.path, `/join/${theirs.code}`]) {
      assertEquals((await other.post(path)).status, 404);
    }
    assertEquals((await guests[3].follow(mine.path)).board, board);
    const later = await (await linkedBrowser(player)).invite("edit", { board });
    assertEquals((await promoted.follow(later.path)).board, board);
  });
}

appTest("so does one that is made while the link is being withdrawn", async ({ kv, player }) => {
  const { board } = await player.page();
  const other = await linkedBrowser(player);
  let invitation;
  const onCommit = async (commit) => {
    await (invitation ??= other.invite("edit", { board }));
    return await commit();
  };
  player.server = instance(watched(kv, { onCommit }));
  await player.follow("/carry", { enabled: false });
  assertEquals((await other.post((await invitation).path)).status, 404);
});

appTest("a clock that has run down takes nobody back, on any instance", async ({ kv, player }) => {
  using time = new FakeTime();
  const guest = await guestOf(player, "watch");
  let frame = await block(player, 0);
  time.tick(50_000);
  frame = await player.tickAfter(frame);
  time.tick(120_000);
  guest.server = instance(kv);
  const seen = await guest.tickAfter(await guest.page());
  time.tick(1000);
  assertEquals([frame.generation, seen.generation, (await player.tickAfter(frame)).generation], [
    50,
    75,
    76,
  ]);
});

appTest("a change of speed counts from the frame that was shown", async ({ player }) => {
  using time = new FakeTime();
  await player.invite("edit");
  const { revision } = await player.act("/speed", { speed: 1000 });
  time.tick(3000);
  const slowed = await player.act("/speed", { speed: 1, revision, generation: 500 });
  time.tick(1000);
  assertEquals([slowed.generation, (await player.tickAfter(slowed)).generation], [500, 501]);
});

appTest("Play ends drawing mode for everyone, and says so", async ({ player }) => {
  const guest = await guestOf(player, "edit", "Bo");
  const drawing = await guest.act("/drawing", { enabled: true });
  await player.act("/pause", { paused: false });
  const { text } = await guest.tickAfter(drawing);
  assertMatch(text, /Enable Drawing Mode/);
  assertMatch(text, /Drawing mode is off, because somebody set the board running/);
  await player.act("/pause", { paused: true });
  assertMatch((await guest.page()).text, /Enable Drawing Mode/);
  assertMatch((await guest.act("/drawing", { enabled: true })).text, /Disable Drawing Mode/);
});

appTest("a watcher who is made an editor is told so after the reload", async ({ player }) => {
  const guest = await guestOf(player, "watch");
  const page = await guest.page();
  await player.act("/role", { seat: "all", role: "edit" });
  await guest.tickAfter(page, { guest: "watch" });
  assertMatch((await guest.page()).text, /You can now edit this board\./);
});
