/** How long work may take, so that one player's large pattern does not delay another's poll. */
import { Refusal } from "../engine/refusal.ts";

/** Milliseconds that a request may spend on running Life. */
export const BUDGET = {
  frame: 100,
  action: 100,
  forecast: 300,
  jump: 500,
  batch: 600,
  replay: 1000,
  gifFrames: 2000,
  question: 3000,
};

/**
 * A question, such as Identify or a picture, stops by itself and answers with what it has. Some
 * work has no half answer, so any question is refused once it has taken this many milliseconds.
 */
export const QUESTION_LIMIT = 2 * BUDGET.question;
/** For so many milliseconds a question gives way to other work. Then it has its turn in full. */
export const QUESTION_PATIENCE = 2 * BUDGET.question;

/** Milliseconds that one piece of work may keep a thread, before another gets its turn. */
export const SLICE = {
  /** Running Life on the serving thread, on the quick worker, and on any other. */
  here: 3,
  quick: 20,
  worker: 50,
  /** The first generation of a run that its worker has dropped before. */
  first: 700,
  /** Searching soups on the long worker, unless a single soup takes longer. */
  soups: 100,
  /** Reading or writing a long file on the serving thread. */
  pieces: 6,
};

/** Gives a function that says whether so many milliseconds have passed. */
export function after(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() > deadline;
}

export function tookTooLong(milliseconds: number): Refusal {
  return new Refusal(`This took more than ${milliseconds / 1000} seconds to work out.`);
}
