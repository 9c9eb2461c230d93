/** Making a share link, deleting it and restoring it. share_page.tsx shows it. */
import { Hono } from "hono";
import { snapshotOf } from "../../engine/game/snapshot.ts";
import { MAX_TASK, MAX_TITLE } from "../../engine/limits.ts";
import { gameOnScreen } from "../../play/act.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import { addLink, deleteLink, eraseLink, loadLink, restoreLink } from "../../store/links.ts";
import { recordsOf } from "../../store/players.ts";
import { renderFragments } from "../../views/components/fragments.tsx";
import { headlineOf } from "../../views/links/share_page.tsx";
import { ProjectorPage } from "../../views/people/sharing.tsx";
import { type Env, isHtmx } from "../context.ts";
import { linkTo, redirectTo } from "../http/answer.ts";
import { form, words } from "../http/schemas.ts";
import { heavyAction, playerAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { linkFragment } from "../people/lists.tsx";

export const shareLinkRoutes = new Hono<Env>();

const detailsForm = form({
  title: words("The title", MAX_TITLE),
  task: words("The task", MAX_TASK),
});

shareLinkRoutes.post("/share", limit("record"), heavyAction, detailsForm, async (c) => {
  const { commitOptions, scheduler, source } = c.var;
  // What a linked browser makes belongs to the player whose private link it has used.
  const [{ id: owner }] = recordsOf(source.stored.player);
  const snapshot = snapshotOf(await gameOnScreen(c.var, source.game));
  const { world } = snapshot;
  const cells = await scheduler.run("nameCells", world.universe);
  // A repeat of the action makes the same link.
  const id = digest(commitOptions.receipt ?? randomId());
  const path = `/s/${id}`;
  await addLink(c.var, id, { ...snapshot, ...c.req.valid("form"), owner }, cells);
  if (!isHtmx(c)) return c.redirect(path, 303);
  return c.html(renderFragments(await linkFragment(c, id)));
});

shareLinkRoutes.post("/s/:id/delete", limit("heavy"), async (c) => {
  await deleteLink(c.var, c.req.param("id"));
  if (!isHtmx(c)) return redirectTo(c, "/boards", "Deleted the link. You can restore it below.");
  const message = "Deleted the link. My boards can restore it.";
  return c.html(renderFragments({ ...await linkFragment(c), "last-action": message }));
});

shareLinkRoutes.post("/s/:id/restore", limit("heavy"), async (c) => {
  await restoreLink(c.var, c.req.param("id"));
  return redirectTo(c, "/boards", "Restored the link.");
});

shareLinkRoutes.post("/s/:id/erase", limit("heavy"), playerAction, async (c) => {
  await eraseLink(c.var, c.req.param("id"));
  return redirectTo(c, "/boards", "Deleted the link for good.");
});

shareLinkRoutes.get("/s/:id/large", limit("heavy"), async (c) => {
  const path = `/s/${c.req.param("id")}`;
  const title = headlineOf(await loadLink(c.var, c.req.param("id")));
  return c.render(<ProjectorPage title={title} link={linkTo(c, path)} code={null} back={path} />, {
    title,
  });
});
