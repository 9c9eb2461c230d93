/**
 * What the owner does about guests: inviting them, ending invitations, and deciding who may do
 * what.
 */
import { Hono } from "hono";
import * as v from "valibot";
import type { Frame } from "../../engine/game/frame.ts";
import { endInvitations, removeGuest, setRole } from "../../engine/game/people/roster.ts";
import { Missing } from "../../engine/refusal.ts";
import { act } from "../../play/act.ts";
import { ENDED } from "../../play/people/invitations.ts";
import { endInvitation, isLinkedBrowser, listInvitations } from "../../play/people/inviting.ts";
import { makeInvitation, removeAndReplace, renewCode } from "../../play/people/inviting.ts";
import { requireOwner } from "../../play/permissions.ts";
import { currentFrames } from "../../play/poll.ts";
import { renderFragments } from "../../views/components/fragments.tsx";
import { codeOf } from "../../views/people/invitations.tsx";
import { ProjectorPage } from "../../views/people/sharing.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { answer, linkTo, redirectTo } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { choice, flag, form, query, whole, wholeOr } from "../http/schemas.ts";
import { action, heavyAction, loadGame } from "../middleware/game.ts";
import { limit, spend } from "../middleware/rate_limits.ts";
import { invitationFragment, linkFragment, sharingPage } from "./lists.tsx";

export const invitingRoutes = new Hono<Env>();

invitingRoutes.get("/sharing", limit("heavy"), loadGame, async (c) => {
  const [invitations, links] = await Promise.all([listInvitations(c.var), linkFragment(c)]);
  const fragments = { ...invitationFragment(c, invitations), ...links };
  return isHtmx(c) ? compressedHtml(c, renderFragments(fragments)) : sharingPage(c, fragments);
});

const inviteForm = form({
  role: choice("The role", ["edit", "watch", "none"]),
  present: v.exactOptional(flag("Presenting")),
});

invitingRoutes.post("/invite", heavyAction, inviteForm, async (c) => {
  const { role, present } = c.req.valid("form");
  if (role === "none") return answer(c, await act(c.var, endInvitations), { invitation: null });
  spend(c, "record");
  const made = await makeInvitation(c.var, role, present);
  const { listed, hasUnlisted } = await listInvitations(c.var);
  // It comes first even in the answer to a repeat, when it may no longer be the newest.
  const others = listed.filter(({ number }) => number !== made.number);
  const fragment = invitationFragment(c, { listed: [made, ...others], hasUnlisted }, true);
  return isHtmx(c) ? answer(c, await currentFrames(c.var), fragment) : sharingPage(c, fragment);
});

const number = whole("The invitation", 0, 1e9);
const endForm = form({ number: wholeOr("The invitation", "unlisted") });

invitingRoutes.post("/invite/end", heavyAction, endForm, async (c) => {
  return answerWithList(c, await endInvitation(c.var, c.req.valid("form").number));
});

invitingRoutes.post("/invite/code", limit("record"), heavyAction, form({ number }), async (c) => {
  return answerWithList(c, await renewCode(c.var, c.req.valid("form").number));
});

invitingRoutes.get("/invite/large", limit("heavy"), loadGame, query({ number }), async (c) => {
  const { id, me } = c.var.source.game;
  requireOwner(me);
  const { listed } = await listInvitations(c.var);
  const invitation = listed.find(({ number }) => number === c.req.valid("query").number);
  if (!invitation?.token) throw new Missing(ENDED);
  const title = `Join to ${invitation.role}`;
  return c.render(
    <ProjectorPage
      title={title}
      link={linkTo(c, `/join/${invitation.token}`)}
      code={codeOf(invitation, Date.now())}
      back={`/b/${id}`}
    />,
    { title },
  );
});

const removeForm = form({
  seat: whole("The guest", 0, 1e9),
  replace: v.exactOptional(flag("Replacing the invitations")),
});

invitingRoutes.post("/remove", action, removeForm, async (c) => {
  const { seat, replace } = c.req.valid("form");
  if (!replace) return answer(c, await act(c.var, (game) => removeGuest(game, seat)));
  spend(c, "record");
  return answerWithList(c, await removeAndReplace(c.var, seat));
});

const roleForm = form({
  seat: wholeOr("The guest", "all"),
  role: choice("The role", ["edit", "watch"]),
});

invitingRoutes.post("/role", action, roleForm, async (c) => {
  const { seat, role } = c.req.valid("form");
  requireOwner(c.var.source.game.me);
  return answer(c, await act(c.var, (game) => setRole(game, seat, role, isLinkedBrowser(c.var))));
});

async function answerWithList(c: Context, frames: Frame[]): Promise<Response> {
  const [{ id, news }] = frames;
  if (!isHtmx(c)) return redirectTo(c, `/sharing?board=${id}`, news?.message);
  return answer(c, frames, invitationFragment(c, await listInvitations(c.var)));
}
