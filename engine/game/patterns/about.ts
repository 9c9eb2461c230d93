/** Giving a board's pattern its name, author and comments. */
import { isDeepStrictEqual } from "node:util";
import { MAX_ABOUT } from "../../limits.ts";
import { digits } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import type { About, World } from "../../rules/world.ts";
import { edited } from "../actions/history.ts";
import type { Game, Outcome } from "../game.ts";

/** It can be undone like an edit. But no cell changes, so the board's time goes on as it was. */
export function setAbout(game: Game, typed: Record<keyof About, string>): Outcome {
  const about = { name: typed.name, author: typed.author, comments: linesOf(typed.comments) };
  const { origin, now, checkpoints, target, job, settlesAt, stopReason } = game.board;
  const message = "Saved the pattern’s name, author and comments.";
  if (isDeepStrictEqual(about, now.about)) return { message };
  const described = (world: World) => ({ ...world, about });
  const outcome = edited(game, described(now), message);
  const time = { origin: described(origin), checkpoints: checkpoints.map(described) };
  const board = outcome.board && { ...outcome.board, ...time, target, job, settlesAt, stopReason };
  return { ...outcome, board };
}

/** The spaces that start a line stay, since comments can hold a diagram. */
function linesOf(comments: string): string[] {
  const text = comments.trimEnd().toWellFormed();
  const lines = (text ? text.split(/\r\n?|\n/) : [])
    .map((line) => line.replace(/(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ").trimEnd());
  const size = lines.reduce((sum, line) => sum + line.length + MAX_ABOUT.lineCost, 0);
  if (size <= MAX_ABOUT.comments) return lines;
  throw new Refusal(
    `The comments come to ${digits(size)} characters, counting ${MAX_ABOUT.lineCost} for the end ` +
      `of each line, but can be at most ${digits(MAX_ABOUT.comments)}.`,
  );
}
