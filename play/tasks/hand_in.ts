/** Handing a copy in, and taking it back. The board says which it is, and its link lists it. */
import type { Frame } from "../../engine/game/frame.ts";
import { handIn, takeBack, taskAt } from "../../engine/game/tasks/actions.ts";
import { MAX_HAND_INS } from "../../engine/limits.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ANY_AGE } from "../../store/games.ts";
import { set } from "../../store/kv/changes.ts";
import { nameOf } from "../../store/players.ts";
import { type Action, commitAction } from "../act.ts";
import { currentFrames } from "../poll.ts";
import type { SavedGameContext } from "../saved_game.ts";
import { inTurn } from "../turns.ts";

export async function handInCopy(context: SavedGameContext, name: string): Promise<Frame[]> {
  const { store, screen } = context;
  const { link } = taskAt(context.source.game.board);
  const [{ value: details }] = await Promise.all([store.links.peek(link), store.handIns.get(link)]);
  if (!details) {
    throw new Refusal("The link of this task has been deleted, so it takes no more copies.");
  }
  return await actInTurn(context, link, async (game) => {
    const { id, player, playerId } = context.source.stored;
    const outcome = handIn(game, name, nameOf(player));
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
  const { link } = taskAt(context.source.game.board);
  return actInTurn(context, link, async (game) => {
    const { id } = game;
    const list = await context.store.handIns.get(link, ANY_AGE);
    return { ...takeBack(game), also: [set(list, list.value.filter(({ board }) => board !== id))] };
  });
}

async function actInTurn(
  context: SavedGameContext,
  link: string,
  action: Action,
): Promise<Frame[]> {
  const { message } = await inTurn(context.caches, link, () => commitAction(context, action));
  return await currentFrames(context, { message });
}
