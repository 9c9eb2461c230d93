/** What My boards lists. It reads no cells, so large boards list quickly. */
import type { Entry, Listed } from "../../engine/game/people/player.ts";
import { guestsOf, hostOf } from "../../engine/game/people/roster.ts";
import { LISTED_PER_PAGE } from "../../engine/limits.ts";
import { loadSummary } from "../../store/games.ts";
import { listLinks, loadLinkIds } from "../../store/link_lists.ts";
import { entriesOf, recordFor, type StoredPlayer } from "../../store/players.ts";
import type { Store } from "../../store/store.ts";

/** Every page has all boards in use. Of the longer lists, page 1 has the newest entries. */
export async function loadOverview(store: Store, player: StoredPlayer, page: number) {
  const end = page * LISTED_PER_PAGE;
  const onPage = <T>(list: readonly T[]) => list.slice(end - LISTED_PER_PAGE, end);
  const { inUse = [], deleted = [] } = Object.groupBy(
    entriesOf(player).filter(({ folder, isDeleted }) => !folder || isDeleted),
    ({ isDeleted }) => isDeleted ? "deleted" : "inUse",
  );
  const ids = await loadLinkIds(store, player);
  const [boards, deletedBoards, links, deletedLinks] = await Promise.all([
    listBoards(store, player, inUse),
    listBoards(store, player, onPage(deleted)),
    listLinks(store, onPage(ids.inUse)),
    listLinks(store, onPage(ids.deleted)),
  ]);
  const hasOlder = [deleted, ids.inUse, ids.deleted].some((list) => list.length > end);
  return { boards, deletedBoards, links, deletedLinks, hasOlder };
}

/** The last used come first. */
async function listBoards(store: Store, player: StoredPlayer, entries: Entry[]): Promise<Listed[]> {
  const list = async ({ id, isOwn, time }: Entry): Promise<Listed[]> => {
    const { board, savedAt, roster } = await loadSummary(store, id);
    const record = recordFor(player, id);
    // A browser that has used a private link has no empty board of its own to show.
    if (!board && player.linked && record === player.own) return [];
    const guests = guestsOf(roster);
    const role = isOwn ? "owner" : guests.find((guest) => guest.player === record.id)?.role;
    if (!role || !isOwn && board?.isDeleted) {
      return [{ id, role: "removed", name: "", host: "", guests: 0, usedAt: time }];
    }
    const name = board?.name ?? "";
    const usedAt = Math.max(time, savedAt);
    return [{ id, role, name, host: hostOf(roster).name, guests: guests.length, usedAt }];
  };
  return (await Promise.all(entries.map(list))).flat().sort((a, b) => b.usedAt - a.usedAt);
}
