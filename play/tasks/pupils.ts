/** A pupil in a set: joining it, opening its tasks, and leaving. Each task gets a board of its own. */
import { revised } from "../../engine/game/board.ts";
import { boardIdFrom, entryOf, withDeleted, withEntry } from "../../engine/game/people/player.ts";
import { withHostName } from "../../engine/game/people/player.ts";
import { takeBack } from "../../engine/game/tasks/actions.ts";
import { isFinished, itemsAfter, type NamedItem, type Pupil } from "../../engine/game/tasks/set.ts";
import { stateOf, withPupil, withState } from "../../engine/game/tasks/set.ts";
import { startOf } from "../../engine/game/tasks/solving.ts";
import { Missing, Refusal } from "../../engine/refusal.ts";
import { ANY_AGE, readGame, saveGame } from "../../store/games.ts";
import { check, set } from "../../store/kv/changes.ts";
import { digest, randomId } from "../../store/kv/ids.ts";
import { entriesOf, isPlayer, loadPlayer, recordFor, recordsOf } from "../../store/players.ts";
import { setPlayer, withCurrentBoard } from "../../store/players.ts";
import { loadSet, type StoredSet } from "../../store/sets.ts";
import { type Caller, runOnce, update } from "../../store/store.ts";
import type { Asker } from "../saved_game.ts";
import { inTurn } from "../turns.ts";
import { nameItems, taskOfItem } from "./items.ts";

/** It follows from the three ids, so the set's progress need not store it. */
export function boardOf(setId: string, { player }: Pupil, item: string): string {
  return boardIdFrom(digest(`pupil ${setId} ${player} ${item}`));
}

/** The player who asks, if they have joined. */
export function pupilIn({ progress, player }: StoredSet): Pupil | undefined {
  return progress.value.find((pupil) => isPlayer(player, pupil.player));
}

export interface Start {
  /** A pupil who has joined may leave it out. */
  readonly name?: string;
  /** The item to open, or the one to go on from. With neither, the pupil goes on where they were. */
  readonly item?: string;
  readonly after?: string;
}

/**
 * Joins the set and opens one of its tasks. Gives the id of that board, or null if nothing is left
 * to do. `onNewBoard` may throw to refuse.
 */
export async function startTask(
  caller: Asker,
  id: string,
  start: Start,
  onNewBoard: () => void,
): Promise<string | null> {
  const stored = await loadSet(caller, id);
  const joined = pupilIn(stored);
  const name = start.name ?? joined?.name;
  if (!name) throw new Refusal("Give your name, so that your teacher knows whose work this is.");
  const pupil = { player: recordsOf(stored.player)[0].id, states: {}, ...joined, name };
  const item = chooseItem(stored, pupil, await nameItems(caller, stored.items), start);
  if (!item) return null;

  // A class starts in turns, since of all who change the progress at once only one can win. A turn
  // is one write, because the reading comes before it.
  const boardId = boardOf(id, pupil, item.id);
  const { board } = await readGame(caller, boardId);
  if (!board.versionstamp) onNewBoard();
  const handedOut = board.value.task ?? await taskOfItem(caller, item.id);
  const place = { id, item: item.id, pupil: pupil.player };
  const attempt = async () => {
    const { record, progress, owner } = await loadSet(caller, id, ANY_AGE);
    const game = await readGame(caller, boardId, ANY_AGE);
    const old = game.board.value;
    const task = { ...old.task ?? handedOut, set: place, maker: owner, isHandedIn: true };
    const isOpen = old.task?.isHandedIn && !old.isDeleted;
    const opened = !game.board.versionstamp
      ? startOf(task, caller.screen, item.name)
      : !isOpen && { board: revised({ ...old, task, isDeleted: false }) };
    const { states } = progress.value.find(({ player }) => player === pupil.player) ?? pupil;
    const pupils = withPupil(
      progress.value,
      withState({ ...pupil, states }, item.id, stateOf(task)),
    );
    await saveGame(caller, game, {
      ...opened,
      roster: withHostName(game.roster.value, name),
      player: withCurrentBoard(game.player, boardId, true, id),
      playerName: start.name,
      also: [check(record), set(progress, pupils)],
    });
  };
  await inTurn(caller.caches, id, () => runOnce(caller, attempt));
  return boardId;
}

function chooseItem(
  { id, player, items }: StoredSet,
  pupil: Pupil,
  named: readonly NamedItem[],
  { item, after }: Start,
): NamedItem | undefined {
  // A pupil who has started a task keeps it, even if its link is deleted.
  const open = new Map(
    named.filter(({ id, path }) => path || pupil.states[id]).map((one) => [one.id, one]),
  );
  if (open.size === 0) throw new Refusal("This set has no tasks yet.");
  if (item && !open.has(item)) throw new Missing("That task is no longer in the set.");
  if (item) return open.get(item);

  const lastBoard = entriesOf(player).find(({ folder }) => folder === id)?.id;
  const last = items.find((one) => boardOf(id, pupil, one) === lastBoard) ?? items[0];
  const order = after ? itemsAfter(items, after) : [last, ...itemsAfter(items, last)];
  const next = order.find((one) => open.has(one) && one !== after && !isFinished(pupil, one));
  return open.get(next ?? (after ? "" : last));
}

/** Closes the pupil's boards to the teacher, and moves them to the deleted ones under My boards. */
export async function leaveSet(asker: Caller, id: string): Promise<void> {
  // There is a commit for each board, and only one could have the request's receipt.
  const caller = { ...asker, commitOptions: {} };
  await update(caller, async () => {
    const [player, progress] = await Promise.all([
      loadPlayer(caller),
      caller.store.progress.get(id),
    ]);
    const others = progress.value.filter((pupil) => !isPlayer(player, pupil.player));
    return others.length < progress.value.length ? [set(progress, others)] : [];
  });
  const entries = entriesOf(await loadPlayer(caller)).filter(({ folder }) => folder === id);
  for (const { id: boardId } of entries) {
    await update(caller, async () => {
      const { player, board } = await readGame(caller, boardId);
      const owner = recordFor(player, boardId).value;
      const entry = entryOf(owner, boardId);
      if (!entry) return [];
      const unfiled = withEntry(owner, { ...entry, isDeleted: true, folder: undefined });
      const closed = board.value.task ? takeBack({ board: board.value }).board : board.value;
      return [
        ...setPlayer(player, withDeleted(unfiled, boardId, Date.now(), boardIdFrom(randomId()))),
        set(board, revised({ ...closed, isDeleted: true })),
      ];
    });
  }
}
