/** The invitations and share links in force. They are read only when asked for, never by a poll. */
import type { InvitationsInForce } from "../../engine/game/people/roster.ts";
import { LISTED_PER_PAGE } from "../../engine/limits.ts";
import { listLinks, loadLinkIds } from "../../store/link_lists.ts";
import { readPlayer } from "../../store/players.ts";
import { BoardContext } from "../../views/components/form.tsx";
import type { Fragments } from "../../views/components/fragments.tsx";
import { LinkEntry } from "../../views/links/share.tsx";
import { InvitationList } from "../../views/people/invitations.tsx";
import { SharingPage } from "../../views/people/sharing.tsx";
import type { Context } from "../context.ts";
import { originOf } from "../http/answer.ts";
import { takeMessage } from "../http/cookies.ts";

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
  const { store } = c.var;
  const { inUse } = await loadLinkIds(store, await readPlayer(c.var, 0));
  const ids = first ? [first, ...inUse.filter((id) => id !== first)] : inUse;
  const links = await listLinks(store, ids.slice(0, LISTED_PER_PAGE));
  const entries = links.map((listed, i) => (
    <LinkEntry listed={listed} origin={originOf(c)} isFirst={i === 0} isNew={listed.id === first} />
  ));
  const older = ids.length > LISTED_PER_PAGE && <a href="/boards?page=2#links">Older links</a>;
  return { link: <>{entries}{older}</> };
}
