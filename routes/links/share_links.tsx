/** Making a share link, deleting it and restoring it. share_page.tsx shows it. */
import { Hono } from "hono";
import * as v from "valibot";
import { snapshotOf } from "../../engine/game/snapshot.ts";
import { gameOnScreen } from "../../play/act.ts";
import { codeFor } from "../../store/codes.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import {
  addLink,
  deleteLink,
  eraseLink,
  findSameLink,
  loadLink,
  restoreLink,
} from "../../store/links.ts";
import { isPlayer, readPlayer, recordsOf } from "../../store/players.ts";
import { renderFragments } from "../../views/components/fragments.tsx";
import { headlineOf } from "../../views/links/share_page.tsx";
import { ProjectorPage } from "../../views/people/sharing.tsx";
import { type Env, isHtmx } from "../context.ts";
import { linkTo, redirectTo } from "../http/answer.ts";
import { flag, form } from "../http/schemas.ts";
import { heavyAction, playerAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { linkFragment } from "../people/lists.tsx";
import { readWording, WORDING } from "../tasks/wording.ts";

export const shareLinkRoutes = new Hono<Env>();

const shareForm = form({ ...WORDING, reuse: v.exactOptional(flag("Reusing the last link")) });

shareLinkRoutes.post("/share", limit("record"), heavyAction, shareForm, async (c) => {
  const { commitOptions, scheduler, source } = c.var;
  const { reuse, ...fields } = c.req.valid("form");
  const wording = await readWording(fields, scheduler);
  // What a linked browser makes belongs to the player whose private link it has used.
  const [{ id: owner }] = recordsOf(source.stored.player);
  const snapshot = snapshotOf(await gameOnScreen(c.var, source.game));
  const { world } = snapshot;
  const cells = await scheduler.run("nameCells", world.universe);
  const shared = { ...snapshot, ...wording, owner };
  // Two classes may each need their own link to one task, since it collects their copies.
  const same = reuse && !wording.task ? await findSameLink(c.var, shared, cells) : undefined;
  // A repeat of the action makes the same link.
  const id = same ?? digest(commitOptions.receipt ?? randomId());
  const path = `/s/${id}`;
  await addLink(c.var, id, shared, cells);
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
  const snapshot = await loadLink(c.var, c.req.param("id"));
  const title = headlineOf(snapshot);
  // A code can be guessed, so only the maker of a task can give it one.
  const isOwnTask = snapshot.task && isPlayer(await readPlayer(c.var, 0), snapshot.owner);
  const code = isOwnTask ? await codeFor(c.var.store, path) : null;
  return c.render(<ProjectorPage title={title} link={linkTo(c, path)} code={code} back={path} />, {
    title,
  });
});
