/** How long work may take, so that one player's large pattern does not delay another's poll. */

/** Milliseconds that a request may spend on running Life. */
export const BUDGET = {
  frame: 100,
  action: 100,
  forecast: 300,
  jump: 500,
  batch: 600,
  replay: 1000,
  question: 3000,
};

/** Milliseconds that one piece of work may keep a thread, before another gets its turn. */
export const SLICE = {
  /** Running Life on the serving thread, on the quick worker, and on any other. */
  here: 3,
  quick: 20,
  worker: 50,
  /** The first generation of a large pattern of many states. */
  first: 700,
  /** Reading or writing a long file on the serving thread. */
  pieces: 6,
};

/** Gives a function that says whether so many milliseconds have passed. */
export function after(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() > deadline;
}
