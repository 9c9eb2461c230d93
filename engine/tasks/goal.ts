/** What a task asks for, in a form that judge.ts can check. */
import { counted } from "../numbers.ts";

export const GOAL_KINDS = [
  "still",
  "oscillator",
  "spaceship",
  "dies",
  "lasts",
  "becomes",
  "settles",
] as const;
/** `pattern` is the part that a built-in puzzle hands out. */
export const GOAL_TOOLS = ["cell", "glider", "block", "pattern"] as const;
export const MAX_AMOUNT = 100_000;
export const MAX_GOAL_PATTERN = 2000;

export interface TaskGoal {
  readonly kind: typeof GOAL_KINDS[number];
  /**
   * The period of an oscillator, of a spaceship, or of the oscillator that it `settles` into. For
   * the other kinds, the generations within which it dies or becomes a pattern, or that it lasts.
   */
  readonly amount?: number;
  /** The text of the pattern that it has to become, in any place and any way round. */
  readonly pattern?: string;
  /** The exact population. */
  readonly cells?: number;
  /** The most cells that may differ from what was handed out. */
  readonly changes?: number;
  /** Every cell that was handed out has to stay. */
  readonly keeps?: boolean;
  /** The only tool that may be used. */
  readonly tool?: typeof GOAL_TOOLS[number];
}

export interface Verdict {
  readonly isSolved: boolean;
  readonly reason: string;
}

/** Where a goal does not say how long a pattern has to die or to become another, or must last. */
export const USUAL_GENERATIONS = 1000;

export function describeGoal({ kind, amount, cells, changes, keeps }: TaskGoal): string {
  const period = amount ? ` of period ${amount}` : "";
  const time = counted(amount ?? USUAL_GENERATIONS, "generation");
  const aim = {
    still: "A still life",
    oscillator: `An oscillator${period}`,
    spaceship: `A spaceship${period}`,
    dies: `Dies out within ${time}`,
    lasts: `Takes at least ${time} to settle`,
    becomes: `Becomes the pattern shown within ${time}`,
    settles: `Ends as an oscillator${period}`,
  }[kind];
  const limits = [
    cells !== undefined && `exactly ${counted(cells, "cell")}`,
    changes !== undefined && `at most ${counted(changes, "cell")} changed`,
    keeps && "none removed",
  ];
  return `${[aim, ...limits.filter(Boolean)].join(", ")}.`;
}
