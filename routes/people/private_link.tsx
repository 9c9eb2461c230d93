/** The private link, which brings all of a player's boards to another browser. */
import { Hono } from "hono";
import {
  giveUpPrivateLink,
  linkBrowserTo,
  makePrivateLink,
} from "../../play/people/private_link.ts";
import { playerBehind, withdrawPrivateLink } from "../../play/people/private_link.ts";
import { PrivateLinkPage } from "../../views/people/boards.tsx";
import type { Env } from "../context.ts";
import { redirectTo } from "../http/answer.ts";
import { flag, form } from "../http/schemas.ts";
import { playerAction } from "../middleware/game.ts";
import { limit, spend } from "../middleware/rate_limits.ts";

export const privateLinkRoutes = new Hono<Env>();

const linkForm = form({ enabled: flag("Having a private link") });

privateLinkRoutes.post("/carry", limit("heavy"), playerAction, linkForm, async (c) => {
  if (c.req.valid("form").enabled) {
    spend(c, "record");
    await makePrivateLink(c.var);
    return redirectTo(c, "/boards#private");
  }
  await withdrawPrivateLink(c.var);
  return redirectTo(c, "/boards", "Withdrew the private link.");
});

privateLinkRoutes.post("/uncarry", limit("heavy"), playerAction, async (c) => {
  await giveUpPrivateLink(c.var);
  return redirectTo(c, "/boards", "This browser has only its own boards now.");
});

privateLinkRoutes.get("/carry/:key", limit("heavy"), async (c) => {
  const { boards } = await playerBehind(c.var, c.req.param("key"));
  const count = boards.filter(({ isDeleted }) => !isDeleted).length;
  return c.render(<PrivateLinkPage assets={c.var.services.assets} count={count} />, {
    title: "My boards",
  });
});

privateLinkRoutes.post("/carry/:key", limit("record"), playerAction, async (c) => {
  await linkBrowserTo(c.var, await playerBehind(c.var, c.req.param("key")));
  return redirectTo(c, "/boards", "This browser has those boards now.");
});
