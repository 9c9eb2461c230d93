import { newPlayer } from "./app.js";

/** Another browser, new unless it is given, that has used the owner's private link. */
export async function linkedBrowser(owner, other) {
  other ??= await newPlayer(owner.server);
  const { html } = await owner.follow("/carry", { enabled: true });
  await other.follow(/\/carry\/\w{64}/.exec(html)[0]);
  return other;
}
