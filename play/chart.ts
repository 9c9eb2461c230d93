/** The small chart on the timeline, which is made of the generations that this instance has seen. */
import { type Count, countOf } from "../engine/analysis/counts.ts";
import { type Board, worldsOf } from "../engine/game/board.ts";
import { chartPoints, timelineOf } from "../engine/game/timeline.ts";

export class Chart {
  /** Roughly the most memory that one takes. */
  static readonly BYTES = 4000;

  #points: readonly Count[] = [];
  #replacedAt?: number;

  /** Adds the board's present generation. After Open or Undo it starts again from what is stored. */
  pointsWith(board: Board): readonly Count[] {
    const timeline = timelineOf(board);
    const { earlier, later } = timeline;
    const known = board.replacedAt === this.#replacedAt
      ? this.#points
      : [...worldsOf([...earlier, ...later]), board.origin, ...board.checkpoints].map(countOf);
    this.#replacedAt = board.replacedAt;
    return this.#points = chartPoints([...known, countOf(board.now)], timeline);
  }
}
