/** Making a share link, and deleting it. share_page.tsx shows it. */
import { Hono } from "hono";
import { snapshotOf } from "../../engine/game/snapshot.ts";
import { MAX_TASK, MAX_TITLE } from "../../engine/limits.ts";
import { Forbidden } from "../../engine/refusal.ts";
import { gameOnScreen } from "../../play/act.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import { addLink, deleteLink, findLink, loadLink } from "../../store/links.ts";
import { renderFragments } from "../../views/components/fragments.tsx";
import { headlineOf } from "../../views/links/share_page.tsx";
import { ProjectorPage } from "../../views/people/sharing.tsx";
import { type Env, isHtmx } from "../context.ts";
import { linkTo, redirectTo } from "../http/answer.ts";
import { form, words } from "../http/schemas.ts";
import { heavyAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { linkFragment } from "../people/lists.tsx";

export const shareLinkRoutes = new Hono<Env>();

const detailsForm = form({
  title: words("The title", MAX_TITLE),
  task: words("The task", MAX_TASK),
});

shareLinkRoutes.post("/share", limit("record"), heavyAction, detailsForm, async (c) => {
  const { commitOptions, playerId, scheduler } = c.var;
  const snapshot = snapshotOf(await gameOnScreen(c.var, c.var.source.game));
  const { world } = snapshot;
  const cells = await scheduler.run("nameCells", world.universe);
  // A repeat of the action makes the same link.
  const id = digest(commitOptions.receipt ?? randomId());
  const path = `/s/${id}`;
  await addLink(c.var, id, { ...snapshot, ...c.req.valid("form"), owner: playerId }, cells);
  if (!isHtmx(c)) return c.redirect(path, 303);
  return c.html(renderFragments(await linkFragment(c, id)));
});

shareLinkRoutes.post("/s/:id/delete", limit("heavy"), async (c) => {
  const id = c.req.param("id");
  const snapshot = await findLink(c.var, id);
  if (snapshot && snapshot.owner !== c.var.playerId) {
    throw new Forbidden("Only the browser that made a link can delete it.");
  }
  await deleteLink(c.var, id);
  const message = "Deleted the link.";
  if (!isHtmx(c)) return redirectTo(c, "/", message);
  return c.html(renderFragments({ ...await linkFragment(c), "last-action": message }));
});

shareLinkRoutes.get("/s/:id/large", limit("heavy"), async (c) => {
  const path = `/s/${c.req.param("id")}`;
  const title = headlineOf(await loadLink(c.var, c.req.param("id")));
  return c.render(<ProjectorPage title={title} link={linkTo(c, path)} code={null} back={path} />, {
    title,
  });
});
