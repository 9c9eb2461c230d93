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

/** The points of the small chart, in order. Lists of bare numbers keep its memory small. */
export interface ChartPoints {
  readonly generations: readonly number[];
  readonly populations: readonly number[];
}

export const NO_POINTS: ChartPoints = { generations: [], populations: [] };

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
 * The points with a newer count. Each stretch of the timeline keeps its first generation. The
 * stretches are a power of two long, so that the points stay where they are while the timeline
 * grows.
 */
export function withCount(
  points: ChartPoints,
  [generation, population]: Count,
  { start, end }: Timeline,
): ChartPoints {
  const place = points.generations.findLastIndex((earlier) => earlier < generation) + 1;
  const replaced = points.generations[place] === generation ? 1 : 0;
  const generations = points.generations.toSpliced(place, replaced, generation);
  const populations = points.populations.toSpliced(place, replaced, population);

  const length = 2 ** Math.max(0, Math.floor(Math.log2((end - start) / CHART_POINTS)));
  const stretchOf = (i: number) => Math.floor((generations[i] - start) / length);
  const isKept = (_: number, i: number) =>
    generations[i] >= start && generations[i] <= end &&
    (i === 0 || stretchOf(i) > stretchOf(i - 1));
  return { generations: generations.filter(isKept), populations: populations.filter(isKept) };
}
