/** The rights of a task's maker, who may watch each copy for as long as it is handed in. */
import { COLOURS, type Member } from "../../engine/game/people/roster.ts";
import { MAKER_SEAT, type Task } from "../../engine/game/tasks/task.ts";
import type { StoredGame } from "../../store/games.ts";
import { isPlayer, nameOf, type StoredPlayer } from "../../store/players.ts";

export function isOpenToMaker(
  task: Pick<Task, "maker" | "isHandedIn"> | null | undefined,
  player: StoredPlayer,
): boolean {
  return task?.isHandedIn === true && isPlayer(player, task.maker);
}

/** The player as a watcher, if the board is a copy that is handed in to them. */
export function makerAsMember({ board, player, playerId }: StoredGame): Member | undefined {
  if (!isOpenToMaker(board.value.task, player)) return;
  const name = nameOf(player) || "The task’s maker";
  const colour = COLOURS[1];
  return { seat: MAKER_SEAT, player: playerId, role: "watch", name, colour, validFrom: 0 };
}

/** Why a board is closed to the player, if it is a copy of their task. */
export function whyClosedToMaker({ board, player }: StoredGame): string | undefined {
  if (!isPlayer(player, board.value.task?.maker)) return;
  return "That copy is not handed in. Its owner may have taken it back.";
}
