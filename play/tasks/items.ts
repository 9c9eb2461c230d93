/** The items of a set. Built-in puzzles and the teacher's own links are told apart only here. */
import type { NamedItem } from "../../engine/game/tasks/set.ts";
import { taskOfPuzzle } from "../../engine/game/tasks/solving.ts";
import { type Task, taskOf } from "../../engine/game/tasks/task.ts";
import { MAX_TITLE } from "../../engine/limits.ts";
import { Missing, quote, Refusal } from "../../engine/refusal.ts";
import { puzzleWithId } from "../../engine/tasks/puzzles.ts";
import { ignoreUnreadable } from "../../store/kv/errors.ts";
import { listLinks, loadLinkIds } from "../../store/link_lists.ts";
import { loadLink } from "../../store/links.ts";
import { isPlayer, type StoredPlayer } from "../../store/players.ts";
import type { Caller, Store } from "../../store/store.ts";

/** Null for a link that has been deleted. Reading one renews it, so it lasts as long as the set. */
function linkOf(caller: Caller, id: string, maxAge = 0) {
  return loadLink(caller, id, maxAge).catch((error) =>
    error instanceof Missing ? null : ignoreUnreadable(error)
  );
}

function namedLink(id: string, { title, task }: { title: string; task: string }): NamedItem {
  const name = title || [...task.split("\n")[0]].slice(0, MAX_TITLE).join("");
  return { id, name, path: `/s/${id}` };
}

/** `maxAge` is in milliseconds, as for `Collection.get`. */
export function nameItems(
  caller: Caller,
  items: readonly string[],
  maxAge = 0,
): Promise<NamedItem[]> {
  return Promise.all(items.map(async (id) => {
    const puzzle = puzzleWithId(id);
    if (puzzle) return { id, name: puzzle.name, path: `/puzzles/${id}` };
    const link = await linkOf(caller, id, maxAge);
    return link ? namedLink(id, link) : { id, name: "A deleted task", path: null };
  }));
}

export async function taskOfItem(caller: Caller, id: string): Promise<Task> {
  const puzzle = puzzleWithId(id);
  const task = puzzle ? taskOfPuzzle(puzzle) : taskOf(id, await loadLink(caller, id));
  if (!task) throw new Refusal("That link sets no task.");
  return task;
}

/** The teacher's tasks, to choose from. Of many links, only the newest are looked at. */
export async function ownTasks(store: Store, player: StoredPlayer): Promise<NamedItem[]> {
  const links = await listLinks(store, (await loadLinkIds(store, player)).inUse.slice(0, 500));
  return links.filter(({ task }) => task).map((link) => namedLink(link.id, link));
}

export async function checkItems(
  caller: Caller,
  player: StoredPlayer,
  items: readonly string[],
): Promise<void> {
  for (const id of items.filter((item) => !puzzleWithId(item))) {
    const link = await linkOf(caller, id);
    if (!link?.task || !isPlayer(player, link.owner)) {
      throw new Refusal(`${quote(id)} is neither a puzzle nor a task of your own.`);
    }
  }
}
