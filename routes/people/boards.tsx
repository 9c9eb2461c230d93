/** The player's boards. Those under /board are about one of them, which `board` names. */
import { Hono } from "hono";
import * as v from "valibot";
import { NEW_BOARD, titleOf } from "../../engine/game/board.ts";
import { boardIdFrom, withDeleted } from "../../engine/game/people/player.ts";
import { copyOf } from "../../engine/game/snapshot.ts";
import { NEW_VIEWER } from "../../engine/game/viewer.ts";
import { MAX_TITLE } from "../../engine/limits.ts";
import { quote } from "../../engine/refusal.ts";
import { commitAction } from "../../play/act.ts";
import { addBoard, eraseBoard, leave } from "../../play/people/boards.ts";
import { loadOverview } from "../../play/people/overview.ts";
import { keyOf } from "../../play/people/private_link.ts";
import { memberOf } from "../../play/permissions.ts";
import { currentGame } from "../../play/poll.ts";
import { readGame } from "../../store/games.ts";
import { randomId } from "../../store/kv/ids.ts";
import { loadPlayer, recordFor, withCurrentBoard } from "../../store/players.ts";
import { listSets } from "../../store/sets.ts";
import { renderThumbnailFile } from "../../views/components/thumbnail.tsx";
import { BoardsPage } from "../../views/people/boards.tsx";
import { SetLists } from "../../views/tasks/set_lists.tsx";
import type { Env } from "../context.ts";
import { linkTo, redirectTo } from "../http/answer.ts";
import { renewSecret, takeMessage } from "../http/cookies.ts";
import { flag, form, query, whole, words } from "../http/schemas.ts";
import { action, heavyAction, listAction, playerAction } from "../middleware/game.ts";
import { pageFields } from "../middleware/page_fields.ts";
import { limit } from "../middleware/rate_limits.ts";

export const boardRoutes = new Hono<Env>();

const pageQuery = query({ page: v.optional(whole("The page", 1, 1000), "1") });

boardRoutes.get("/boards", limit("heavy"), pageFields, pageQuery, async (c) => {
  const { page } = c.req.valid("query");
  const { assets } = c.var.services;
  const player = await loadPlayer(c.var);
  renewSecret(c);
  const key = keyOf((player.linked ?? player.own).value);
  return c.render(
    <BoardsPage
      assets={assets}
      {...await loadOverview(c.var.store, player, page)}
      page={page}
      privateLink={key && linkTo(c, `/carry/${key}`)}
      isLinked={player.linked !== null}
      message={takeMessage(c).message}
      time={Date.now()}
    >
      <SetLists {...await listSets(c.var.store, player)} />
    </BoardsPage>,
    { title: "My boards" },
  );
});

const nameForm = form({ name: words("The name", MAX_TITLE) });

boardRoutes.post("/boards", limit("record"), playerAction, nameForm, async (c) => {
  const board = { ...NEW_BOARD, ...c.req.valid("form") };
  return redirectTo(c, `/b/${await addBoard(c.var, board, NEW_VIEWER)}`);
});

boardRoutes.get("/board/thumbnail", limit("edit"), pageFields, async (c) => {
  const stored = await readGame(c.var, c.var.boardId);
  memberOf(stored);
  const svg = renderThumbnailFile(stored.board.value.now);
  return c.body(svg, 200, { "Content-Type": "image/svg+xml" });
});

boardRoutes.post("/board/duplicate", limit("record"), heavyAction, async (c) => {
  const { board, viewer } = copyOf(await currentGame(c.var));
  return redirectTo(
    c,
    `/b/${await addBoard(c.var, board, viewer)}`,
    "This is your own copy.",
  );
});

boardRoutes.post("/board/rename", action, nameForm, async (c) => {
  const { name } = c.req.valid("form");
  await commitAction(c.var, ({ board }) => ({ board: { ...board, name } }));
  return redirectTo(c, "/boards", `Renamed the board to ${quote(titleOf({ name }))}.`);
});

boardRoutes.post("/board/delete", listAction, async (c) => {
  const { message } = await commitAction(c.var, ({ id, board }) => {
    const { value: player } = recordFor(c.var.source.stored.player, id);
    return {
      board: { ...board, isDeleted: true },
      player: withDeleted(player, id, Date.now(), boardIdFrom(randomId())),
      message: `Deleted ${quote(titleOf(board))}. You can restore it below.`,
    };
  });
  return redirectTo(c, "/boards", message);
});

const restoreForm = form({ open: v.exactOptional(flag("Opening the board")) });

boardRoutes.post("/board/restore", listAction, restoreForm, async (c) => {
  const { message } = await commitAction(c.var, ({ id, board }) => ({
    board: { ...board, isDeleted: false },
    player: withCurrentBoard(c.var.source.stored.player, id, true),
    message: `Restored ${quote(titleOf(board))}.`,
  }));
  return redirectTo(
    c,
    c.req.valid("form").open ? `/b/${c.var.source.stored.id}` : "/boards",
    message,
  );
});

boardRoutes.post("/board/erase", limit("heavy"), playerAction, async (c) => {
  await eraseBoard(c.var, c.var.boardId ?? "");
  return redirectTo(c, "/boards", "Deleted the board for good.");
});

boardRoutes.post("/board/leave", playerAction, async (c) => {
  await leave(c.var, c.var.boardId ?? "");
  return redirectTo(c, "/boards", "Left the board.");
});
