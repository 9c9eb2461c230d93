/** The small chart on the timeline, which is made of the generations that this instance has seen. */
import { countOf } from "../engine/analysis/counts.ts";
import { type Board, worldsOf } from "../engine/game/board.ts";
import { type ChartPoints, NO_POINTS, timelineOf, withCount } from "../engine/game/timeline.ts";

export class Chart {
  /** Roughly the most memory that one takes. */
  static readonly BYTES = 1500;

  #points = NO_POINTS;
  #replacedAt?: number;

  /** Adds the board's present generation. After Open or Undo it starts again from what is stored. */
  pointsWith(board: Board): ChartPoints {
    const timeline = timelineOf(board);
    const worlds = [board.now];
    if (board.replacedAt !== this.#replacedAt) {
      const { earlier, later } = timeline;
      worlds.unshift(...worldsOf([...earlier, ...later]), board.origin, ...board.checkpoints);
      this.#points = NO_POINTS;
      this.#replacedAt = board.replacedAt;
    }
    for (const world of worlds) this.#points = withCount(this.#points, countOf(world), timeline);
    return this.#points;
  }
}
