/** The invitations and share links in force. They are read only when asked for, never by a poll. */
import { Hono } from "hono";
import type { InvitationsInForce } from "../../engine/game/people/roster.ts";
import { listInvitations } from "../../play/people/inviting.ts";
import { listLinks } from "../../store/links.ts";
import { BoardContext } from "../../views/components/form.tsx";
import { type Fragments, renderFragments } from "../../views/components/fragments.tsx";
import { SharingPage } from "../../views/pages/sharing.tsx";
import { InvitationList } from "../../views/panels/invitations.tsx";
import { LinkList } from "../../views/panels/share.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { originOf } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { takeMessage } from "../http/cookies.ts";
import { loadGame } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const sharingRoutes = new Hono<Env>();

sharingRoutes.get("/sharing", limit("heavy"), loadGame, async (c) => {
  const [invitations, links] = await Promise.all([listInvitations(c.var), linkFragment(c)]);
  const fragments = { ...invitationFragment(c, invitations), ...links };
  return isHtmx(c) ? compressedHtml(c, renderFragments(fragments)) : sharingPage(c, fragments);
});

export function sharingPage(c: Context, fragments: Fragments): Response | Promise<Response> {
  const { services: { assets }, source: { stored } } = c.var;
  const { message } = takeMessage(c);
  return c.render(<SharingPage board={stored.id} {...{ assets, message, fragments }} />, {
    title: "Invitations and links",
  });
}

export function invitationFragment(
  c: Context,
  invitations: InvitationsInForce,
  hasNew = false,
): Fragments {
  return {
    invitation: (
      <BoardContext.Provider value={{ board: c.var.source.stored.id, isWatching: false }}>
        <InvitationList {...invitations} origin={originOf(c)} time={Date.now()} hasNew={hasNew} />
      </BoardContext.Provider>
    ),
  };
}

/**
 * `first` is the id of a link that was just asked for, which after a repeat may not be the newest.
 */
export async function linkFragment(c: Context, first?: string): Promise<Fragments> {
  const links = await listLinks(c.var, first);
  return { link: <LinkList links={links} origin={originOf(c)} hasNew={first !== undefined} /> };
}
