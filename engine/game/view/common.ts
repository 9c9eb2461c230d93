/** What the members of a shared board see when an edit that set a view is undone or redone. */
import { isBounded } from "../../rules/topology.ts";
import { viewOfWorld } from "../actions/view.ts";
import type { UndoEntry } from "../board.ts";
import type { Game } from "../game.ts";
import { isShared } from "../pace.ts";
import type { Framing } from "./framing.ts";
import { HOME } from "./view.ts";

/** What the owner's presentation shows now, to come back to. A later opening takes its place. */
export function presentedFraming({ board: { opening }, roster }: Game): Framing | undefined {
  const { presentation } = roster;
  if (!presentation || presentation.hasEnded) return undefined;
  const isReplaced = opening && opening.revision !== presentation.openedAt;
  return isReplaced ? opening.framing : presentation.framing;
}

/** The entry's own `view` will not do, since its author may have been looking at empty space. */
export function withCommonFraming({ board, screen }: Game, entry: UndoEntry): UndoEntry {
  if (!entry.view || entry.framing || !isShared(board)) return entry;
  const { now } = entry;
  const isBlank = now.universe.population === 0 && !isBounded(now.rule.topology);
  return { ...entry, framing: { view: isBlank ? HOME : viewOfWorld(now, screen), screen } };
}
