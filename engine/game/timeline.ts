/**
 * A board's timeline: its spans in a row, from the last time that the pattern was replaced to the
 * furthest generation that it has been at. With edits at generations 0, 200 and 500 and the board
 * back at 300, there is one earlier span (0 to 199), the present one, and one later (from 500).
 */
import type { Count } from "../analysis/counts.ts";
import type { Board, Span, UndoEntry } from "./board.ts";

export interface Timeline {
  /** The entries of the undo list that time can go back to, oldest first. */
  readonly earlier: readonly UndoEntry[];
  /** The entries of the redo list that time has gone back from, nearest first. */
  readonly later: readonly UndoEntry[];
  readonly start: number;
  readonly end: number;
}

/** The chart has between this many points and twice as many. */
const CHART_POINTS = 32;

export function timelineOf(board: Board): Timeline {
  const earlier = earlierSpans(board);
  const later = board.redo.slice(board.redo.findLastIndex((entry) => !entry.isRewound) + 1)
    .reverse();
  // A new board runs empty until its first edit, and that wait is not worth a place.
  const first = earlier.find(({ origin }) => origin.universe.population > 0) ?? board;
  return { earlier, later, start: first.origin.generation, end: endOf(board) };
}

export function endOf({ now, furthest }: Board): number {
  return Math.max(now.generation, furthest ?? 0);
}

function earlierSpans(board: Board): readonly UndoEntry[] {
  // A goal is judged on the cells as the last edit left them, so time must not take edits back.
  if (board.task?.goal) return [];
  const spans: Span[] = [...board.undo, board];
  const isCutOff = ({ isReplacement, origin }: UndoEntry, i: number) =>
    isReplacement || origin.generation > spans[i + 1].origin.generation;
  return board.undo.slice(board.undo.findLastIndex(isCutOff) + 1);
}

/**
 * The points of the small chart, from counts of which the later are the newer. Each stretch of the
 * timeline keeps its first generation. The stretches are a power of two long, so that the points
 * stay where they are while the timeline grows.
 */
export function chartPoints(counts: readonly Count[], { start, end }: Timeline): Count[] {
  const length = 2 ** Math.max(0, Math.floor(Math.log2((end - start) / CHART_POINTS)));
  const points = new Map<number, Count>();
  for (const count of counts) {
    const [generation] = count;
    const stretch = Math.floor((generation - start) / length);
    const [first = Infinity] = points.get(stretch) ?? [];
    if (generation >= start && generation <= Math.min(end, first)) points.set(stretch, count);
  }
  return [...points.values()].sort((a, b) => a[0] - b[0]);
}
