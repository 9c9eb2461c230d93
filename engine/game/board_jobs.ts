/**
 * The long jobs that move a board, to a generation that they have yet to find. Each has the words
 * that show while it runs, and its work is listed in play/hooks.ts. Boards store the key.
 */
export const BOARD_JOBS = { settled: "Running until settled" };

export type BoardJob = keyof typeof BOARD_JOBS;
