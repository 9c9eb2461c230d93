import { assertEquals } from "@std/assert";
import { appTest, instance, newPlayer } from "../support/app.js";

/** What the field "Your name" has, under Share or on the form for joining. */
const nameIn = ({ html }) => /Your name[^<]*<input name="name" value="(.*?)"/.exec(html)[1];

async function invitationOf(server) {
  return (await (await newPlayer(server)).invite("edit")).path;
}

appTest("a name given under Share goes to boards made, copied and joined", async (
  { kv, server, player },
) => {
  await player.act("/me", { name: "Ada" });
  player.server = instance(kv);
  const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
  const invitation = await invitationOf(server);
  assertEquals(nameIn(await player.page(invitation)), "Ada");
  for (const path of ["/boards", "/board/duplicate", `${link}/copy`, invitation]) {
    assertEquals(nameIn(await player.follow(path)), "Ada", path);
  }
});

appTest("a name given on joining reaches older boards that have none", async (
  { server, player },
) => {
  const { board: unnamed } = await player.page();
  const { board: named } = await player.follow("/boards");
  await player.act("/me", { name: "Ada" });
  await player.follow(await invitationOf(server), { name: '<i>"Bo"' });
  const escaped = "&lt;i&gt;&quot;Bo&quot;";
  assertEquals(nameIn(await player.page(`/b/${unnamed}`)), escaped);
  assertEquals(nameIn(await player.page(`/b/${named}`)), "Ada");
  assertEquals(nameIn(await player.page(await invitationOf(server))), escaped);
});

appTest("a guest's change of colour does not make their number a name", async (
  { server, player },
) => {
  await player.follow(await invitationOf(server));
  await player.act("/me", { name: "Guest 1", colour: "red" });
  assertEquals(nameIn(await player.follow("/boards")), "Host");
});

appTest("a private link carries the name both ways, until it is withdrawn", async (
  { server, player },
) => {
  await player.act("/me", { name: "Ada" });
  const { html } = await player.follow("/carry", { enabled: true });
  const laptop = await newPlayer(server);
  await laptop.follow(/\/carry\/\w{64}/.exec(html)[0]);
  assertEquals(nameIn(await laptop.follow("/boards")), "Ada");
  await laptop.act("/me", { name: "Ada L" });
  assertEquals(nameIn(await player.follow("/boards")), "Ada L");

  await player.follow("/carry", { enabled: false });
  await player.act("/me", { name: "Countess" });
  assertEquals(nameIn(await laptop.follow("/boards")), "Host");
});

appTest("joining uses no name that its form did not show", async ({ server, player }) => {
  const first = await invitationOf(server);
  await player.follow(first, { name: "Bo" });
  assertEquals(nameIn(await player.follow(await invitationOf(server), { name: "" })), "Guest 1");
  await player.act("/me", { name: "Cy" });
  // A guest who has joined already gets a button, and no field.
  assertEquals(nameIn(await player.follow(first)), "Bo");
});
