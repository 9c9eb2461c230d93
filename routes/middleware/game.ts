/** Loads the game that a request names. There is no other way to act on a board or to poll it. */
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import type { FrameId } from "../../engine/game/pace.ts";
import { withBookmark } from "../../play/bookmarks.ts";
import { afterRequest } from "../../play/housekeeping.ts";
import { SavedGame } from "../../play/saved_game.ts";
import { readGame, readGameForPoll, type StoredGame } from "../../store/games.ts";
import { within } from "../../store/kv/deadline.ts";
import { recordFor } from "../../store/players.ts";
import type { Context, Env } from "../context.ts";
import { frameInCookies, viewerInCookies } from "../http/cookies.ts";
import { readForm } from "./forms.ts";
import { pageFields, readPageFields } from "./page_fields.ts";
import { limit, spend } from "./rate_limits.ts";

/** For how many milliseconds an answer waits for a checkpoint, which then goes on by itself. */
const CHECKPOINT_WAIT = 200;

/** Loads the game into `c.var`, and tidies up after `use`. */
export async function withGame<T>(
  c: Context,
  { isPoll = false, allowsDeleted = false },
  use: () => Promise<T>,
): Promise<T> {
  const { fields, shown } = await readPageFields(c);
  const caller = c.var;
  const { boardId, scheduler, services } = caller;
  const cached = isPoll && await readGameForPoll(caller, boardId, fields.patch === "1");
  const stored = cached && isUpToDate(c, cached, shown) ? cached : await readGame(caller, boardId);
  const source = new SavedGame(caller, stored, allowsDeleted);
  await scheduler.reserveMemory(stored.board.bytes + source.playback.bytes);
  c.set("source", source);
  c.set("window", services.windows.read(stored.viewer.id, fields, shown));
  c.set("seen", withBookmark({ shown, latest: frameInCookies(c, stored.id) }, source));
  const result = await use();

  const write = !c.error && afterRequest(source);
  if (write) {
    const release = scheduler.hold();
    const logged = write.catch((error) => services.log("checkpoint", error)).finally(release);
    await within(CHECKPOINT_WAIT, logged, () => {});
  }
  return result;
}

function gameLoader(options: Parameters<typeof withGame>[1]) {
  return defineMiddleware<Env>((c, next) => withGame(c, options, next));
}

/** Whether the records are as new as any that the browser says that it has seen. */
function isUpToDate(c: Context, { id, board, viewer }: StoredGame, shown?: FrameId): boolean {
  const revision = Math.max(shown?.revision ?? -1, frameInCookies(c, id)?.revision ?? -1);
  return revision >= 0 && board.value.revision >= revision &&
    viewer.value.revision >= viewerInCookies(c, id);
}

/** A player's first action stores them, which counts as making a new record. */
const limitNewPlayers = defineMiddleware<Env>(async (c, next) => {
  const { player, id } = c.get("source").stored;
  if (!recordFor(player, id).versionstamp) spend(c, "record");
  await next();
});

export const loadGame = gameLoader({});
/** It believes the cache for a moment, unless the browser has seen something newer. */
export const loadGameForPoll = gameLoader({ isPoll: true });
export const loadGameForAction = every(loadGame, limitNewPlayers);

/** What comes before the validator: of an ordinary action, and of one that can take long. */
export const action = every(limit("edit"), readForm, loadGameForAction);
export const heavyAction = every(limit("heavy"), readForm, loadGameForAction);
/** The same for an action that may find its board deleted, and for one that is about no board. */
export const listAction = every(
  limit("edit"),
  readForm,
  gameLoader({ allowsDeleted: true }),
  limitNewPlayers,
);
export const playerAction = every(limit("edit"), readForm, pageFields);
