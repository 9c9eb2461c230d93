/** Handing a copy in, and taking it back. The board says which it is, and its link lists it. */
import { revised } from "../../engine/game/board.ts";
import type { Frame } from "../../engine/game/frame.ts";
import { handIn, takeBack, taskAt } from "../../engine/game/tasks/actions.ts";
import { MAX_HAND_INS } from "../../engine/limits.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ANY_AGE, loadHeader } from "../../store/games.ts";
import { type Change, remove, set } from "../../store/kv/changes.ts";
import { commit } from "../../store/kv/commit.ts";
import { retryOnConflict } from "../../store/kv/retry.ts";
import { nameOf } from "../../store/players.ts";
import type { Caller, Store } from "../../store/store.ts";
import { type Action, commitAction } from "../act.ts";
import { currentFrames } from "../poll.ts";
import type { SavedGameContext } from "../saved_game.ts";
import { inTurn } from "../turns.ts";

export async function handInCopy(context: SavedGameContext, name?: string): Promise<Frame[]> {
  const { store, screen } = context;
  const link = linkOfCopy(context);
  const [{ value: details }] = await Promise.all([store.links.peek(link), store.handIns.get(link)]);
  if (!details || details.isDeleted) {
    throw new Refusal("The link of this task has been deleted, so it takes no more copies.");
  }
  return await actInTurn(context, link, async (game) => {
    const { id, player, playerId } = context.source.stored;
    const outcome = handIn(game, nameOf(player), name);
    const list = await store.handIns.get(link, ANY_AGE);
    const others = list.value.filter(({ board }) => board !== id);
    if (others.length >= MAX_HAND_INS) {
      throw new Refusal(`This task is full: it takes ${MAX_HAND_INS} copies.`);
    }
    const also = [set(list, [...others, { board: id, player: playerId, screen }])];
    return { ...outcome, playerName: name, also };
  });
}

export function takeBackCopy(context: SavedGameContext): Promise<Frame[]> {
  const link = linkOfCopy(context);
  return actInTurn(context, link, async (game) => (
    { ...takeBack(game), also: [await unlistCopy(context.store, link, game.id)] }
  ));
}

/** Takes back a player's copy while they are not at it, if it is handed in to such a maker. */
export function takeBackFrom(
  { store, reserveMemory }: Caller,
  id: string,
  isMaker: (playerId: string) => Promise<boolean>,
): Promise<void> {
  return retryOnConflict(async () => {
    // The header tells that without the cells.
    const { task } = (await loadHeader(store, id)).board;
    if (!task?.isHandedIn || !task.maker || !await isMaker(task.maker)) return;
    const record = await store.boards.get(id, 0, reserveMemory);
    const { board } = takeBack({ board: record.value });
    const unlisting = await unlistCopy(store, task.link, id);
    await commit(store.database, [set(record, revised(board)), unlisting]);
  });
}

/** The change that takes a board off its link's list of copies. */
export async function unlistCopy(store: Store, link: string, id: string): Promise<Change> {
  const list = await store.handIns.get(link, ANY_AGE);
  const others = list.value.filter(({ board }) => board !== id);
  return others.length > 0 ? set(list, others) : remove(list);
}

function linkOfCopy({ source }: SavedGameContext): string {
  const { link, set } = taskAt(source.game.board);
  if (set) throw new Refusal("Your teacher sees your work on a set until you leave that set.");
  return link;
}

async function actInTurn(
  context: SavedGameContext,
  link: string,
  action: Action,
): Promise<Frame[]> {
  const { message } = await inTurn(context.caches, link, () => commitAction(context, action));
  return await currentFrames(context, { message });
}
