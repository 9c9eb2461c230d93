// The tests' database takes 10 checks in a commit, as the `denokv` server does. So every test of a
// route holds it to that, and permissions_test.js tries them all. These commits have the most.
import { assertEquals } from "@std/assert";
import { FakeTime } from "@std/testing/time";
import { appTest, entriesOf, instance, newPlayer, watched } from "../support/app.js";
import { soupText } from "../support/cells.js";
import { linkedBrowser } from "../support/private_link.js";

appTest("an invitation can be a player's first action", async ({ server, player }) => {
  const { path } = await player.invite("edit");
  assertEquals((await (await newPlayer(server)).follow(path)).board, (await player.page()).board);
});

appTest("a linked browser invites to a large board that has run", async ({ kv, player }) => {
  using _ = new FakeTime();
  const frame = await player.upload(soupText(2200, 2200));
  const linked = await linkedBrowser(player);
  await player.tickAfter(frame);
  let isLarge = false;
  const onCommit = (commit, [{ key }]) => (isLarge ||= key[0] === "unfinished", commit());
  await player.server.flush();
  linked.server = instance(watched(kv, { onCommit }));
  await linked.page();
  await linked.invite("edit");
  assertEquals([isLarge, (await entriesOf(kv, ["invitation"])).length], [true, 1]);
});
