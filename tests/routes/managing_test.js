/** What an owner does about invitations, share links and guests, and what the guests are told. */
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { MAX_INVITATIONS } from "../../engine/limits.ts";
import { appTest, instance, newPlayer, watched } from "../support/app.js";

async function joined(owner, { path }, name = "") {
  const guest = await newPlayer(owner.server);
  await guest.follow(path, { name });
  return guest;
}

/** The paths of the invitations and share links that the Share tab shows. */
async function listed(player) {
  const { html } = await player.send("/sharing");
  return [...new Set(html.match(/\/(join|s)\/\w{32}/g))];
}

const statusOf = async (player, path) => (await player.page(path)).status;

/** Each goes to a new place, since anybody may make an edit that changes nothing. */
let edits = 0;
const statusOfEdit = async (player) =>
  (await player.post("/cells", { x: 5 * edits++, y: 0 })).status;
const share = async (player, fields) =>
  /\/s\/\w+/.exec((await player.act("/share", fields)).html)[0];

appTest("all that is in force is listed after a restart, to its maker only", async (app) => {
  const { kv, player } = app;
  const edit = await player.invite("edit");
  const watch = await player.invite("watch");
  const first = await share(player, { title: "<b>One</b>" });
  const second = await share(player);
  player.server = instance(kv);
  assertEquals(await listed(player), [watch.path, edit.path, second, first]);
  assertMatch(
    (await player.page("/sharing")).text,
    new RegExp(`To watch ${watch.code} .*To edit ${edit.code} .*&lt;b&gt;One`),
  );
  assertEquals(await listed(await joined(player, edit)), []);
  await player.act(`${second}/delete`);
  assertEquals(await listed(player), [watch.path, edit.path, first]);
});

appTest("a poll reads neither list", async ({ kv, player }) => {
  await player.invite("edit");
  await share(player);
  const frame = await player.page();
  const kinds = new Set();
  const onRead = (read, keys) => {
    for (const [kind] of keys) kinds.add(kind);
    return read();
  };
  player.server = instance(watched(kv, { onRead }));
  await player.tickAfter(frame);
  const lists = () => ["invitations", "links"].filter((kind) => kinds.has(kind));
  assertEquals(lists(), []);
  await listed(player);
  assertEquals(lists(), ["invitations", "links"]);
});

appTest("one invitation ends, while its guests and the other stay", async ({ player }) => {
  const edit = await player.invite("edit");
  const watch = await player.invite("watch");
  const guest = await joined(player, edit);
  assertMatch((await player.follow("/invite/end", { number: 0 })).text, /Ended the invitation/);
  const paths = [edit.path, `/join/${edit.code}`, watch.path, `/join/${watch.code}`];
  assertEquals(await Promise.all(paths.map((path) => statusOf(guest, path))), [404, 404, 200, 200]);
  assertEquals([await listed(player), await statusOfEdit(guest)], [[watch.path], 200]);
  assertEquals((await player.post("/invite/end", { number: 0 })).status, 400);
});

appTest("a board is private again once nobody has come and nobody can", async ({ player }) => {
  await player.invite("edit");
  assertMatch((await player.act("/invite/end", { number: 0 })).text, /The board is yours alone/);
});

appTest("every invitation in force is listed, and one too many is refused", async ({ player }) => {
  const paths = [];
  while (paths.length < MAX_INVITATIONS) paths.unshift((await player.invite("edit")).path);
  const { status, text } = await player.post("/invite", { role: "edit" });
  assertEquals([status, text], [400, "A board can have 200 invitations. End one first."]);
  assertEquals(await listed(player), paths);
  await player.act("/invite/end", { number: 0 });
  await player.invite("watch");
});

appTest("a code is shown large, and renewed once it has expired", async ({ player }) => {
  using time = new FakeTime();
  const { path, code } = await player.invite("edit");
  const large = () => player.page("/invite/large?number=0");
  assertMatch((await large()).html, new RegExp(`localhost/join<.*>${code}<.*class="qr"`));
  time.tick(3 * 3_600_000);
  assertEquals((await large()).text.includes(code), false);
  assertMatch((await player.send("/sharing")).text, /To edit code expired/);
  const [, renewed] = /id="code">([^<]*)/.exec(
    (await player.act("/invite/code", { number: 0 })).html,
  );
  assertEquals([await statusOf(player, `/join/${renewed}`), await listed(player)], [200, [path]]);
  assertMatch(
    (await player.page(`${await share(player, { title: "Task" })}/large`)).text,
    /Task http/,
  );
});

appTest("a private link does not give away the invitations that outlast it", async (app) => {
  const { server, player } = app;
  const mine = await player.invite("watch");
  const guest = await joined(player, mine);
  const other = await newPlayer(server);
  await other.follow(
    /\/carry\/\w+/.exec((await player.follow("/carry", { enabled: true })).html)[0],
  );
  await other.page(`/b/${(await player.page()).board}`);
  const theirs = await other.invite("edit");
  assertEquals([await listed(other), await listed(player)], [[theirs.path], [
    theirs.path,
    mine.path,
  ]]);
  assertEquals((await other.send("/sharing")).text.includes(mine.code), false);
  assertEquals(await statusOf(other, "/invite/large?number=0"), 404);
  await other.act("/role", { seat: 1, role: "edit" });
  await player.follow("/carry", { enabled: false });
  assertEquals(await statusOfEdit(guest), 404);
});

appTest("the owner changes one guest's role, or everyone's", async ({ player }) => {
  const invitation = await player.invite("edit");
  const guests = [await joined(player, invitation, "Bo"), await joined(player, invitation)];
  const statuses = () => Promise.all([player, ...guests].map(statusOfEdit));
  assertMatch(
    (await player.act("/role", { seat: 1, role: "watch" })).text,
    /Bo can only watch now/,
  );
  assertEquals(await statuses(), [200, 403, 200]);
  await player.act("/role", { seat: "all", role: "watch" });
  assertEquals(await statuses(), [200, 403, 403]);
  await player.act("/role", { seat: "all", role: "edit" });
  assertEquals(await statuses(), [200, 200, 200]);
  for (const fields of [{ seat: 0 }, { seat: 9 }, { seat: "some" }, { role: "owner" }]) {
    assertEquals((await player.post("/role", { seat: 1, role: "watch", ...fields })).status, 400);
  }
});

appTest("only a new invitation lets a guest edit who was made to watch", async (app) => {
  const { kv, player } = app;
  const invitation = await player.invite("edit");
  const guest = await joined(player, invitation);
  await player.act("/role", { seat: 1, role: "watch" });
  guest.server = instance(kv);
  const { board } = await guest.follow(invitation.path);
  assertEquals(await statusOfEdit(guest), 403);
  await guest.follow("/board/leave", { board });
  await guest.follow(invitation.path);
  assertEquals(await statusOfEdit(guest), 403);
  await guest.follow((await player.invite("edit")).path);
  assertEquals(await statusOfEdit(guest), 200);
});

appTest("a window loads again once for a new role, out of drawing mode", async ({ player }) => {
  const guest = await joined(player, await player.invite("edit"));
  const before = await guest.act("/drawing", { enabled: true });
  await player.act("/role", { seat: 1, role: "watch" });
  const after = await guest.tickAfter(before, { patch: 1 });
  assertMatch(after.html, /data-drawing="false".*You are watching.*http-equiv="refresh"/s);
  await player.act("/me", { name: "Ada" });
  assertNotMatch((await guest.tickAfter(after, { patch: 1 })).html, /http-equiv/);
});

appTest("an invitation tells a guest what they will be able to do", async ({ player }) => {
  const edit = await player.invite("edit");
  const watch = await player.invite("watch");
  const editor = await joined(player, edit);
  const watcher = await joined(player, watch);
  assertMatch((await editor.page(watch.path)).text, /already, and can edit it/);
  assertMatch((await watcher.page(edit.path)).text, /invites you to edit/);
  await player.act("/remove", { seat: 1 });
  assertMatch((await editor.page(watch.path)).text, /You were removed/);
});

appTest(
  "removing a guest can replace every invitation, and the others stay",
  async ({ player }) => {
    const edit = await player.invite("edit");
    const watch = await player.invite("watch");
    const removed = await joined(player, edit);
    const other = await joined(player, edit, "Host");
    assertMatch((await player.page()).text, /End all invitations and remove 2 guests/);
    assertMatch((await other.page()).text, /Host owner Guest 1 edits(, away)? Host edits/);
    await player.act("/remove", { seat: 1, replace: true });
    assertEquals([await statusOfEdit(removed), await statusOfEdit(other)], [404, 200]);
    for (const path of [edit.path, watch.path, `/join/${edit.code}`]) {
      assertEquals(await statusOf(removed, path), 404);
    }
    const newcomers = await Promise.all(
      (await listed(player)).map((path) => joined(player, { path })),
    );
    assertEquals(await Promise.all(newcomers.map(statusOfEdit)), [403, 200]);
  },
);

appTest("a closed board says the same to a poll and an edit, and ends the poller", async (app) => {
  const { player } = app;
  const guest = await joined(player, await player.invite("edit"));
  const { board } = await player.page();
  await player.act("/remove", { seat: 1 });
  const polled = await guest.tick(0, { board, patch: 1 });
  const edited = await guest.post("/clear", { board, patch: 1 });
  assertEquals([polled.status, edited.status, edited.html], [404, 404, polled.html]);
  assertEquals(
    polled.text,
    "The owner has removed you from that board. My boards Join with a code",
  );
  assertNotMatch(polled.html, /every|\/tick/);

  await player.follow("/board/delete", { board });
  assertMatch((await player.tick(0, { board, patch: 1 })).text, /deleted.* Restore it/);
  assertMatch((await player.page(`/b/${board}`)).text, /deleted.* Restore it/);
  assertEquals((await player.follow("/board/restore", { board, open: true })).board, board);
});

appTest("a guest is told when all invitations have ended", async ({ player }) => {
  const guest = await joined(player, await player.invite("edit"));
  await player.act("/invite", { role: "none" });
  assertMatch((await guest.post("/clear")).text, /The owner has ended your invitation/);
});

appTest("a mistyped code is back in its field as it was typed", async ({ player }) => {
  for (
    const [path, kept] of [["/join?code=bcd+%22fg", "bcd &quot;fg"], ["/join/BCD-FG", "BCD-FG"]]
  ) {
    const { status, html } = await player.page(path);
    assertEquals([status, /name="code" value="([^"]*)/.exec(html)[1]], [404, kept]);
  }
});
