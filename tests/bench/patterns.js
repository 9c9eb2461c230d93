const rle = (runs) => `x = 0, y = 0\n${runs}!\n`;

/**
 * At both limits: 1,500,000 cells in 100,000 tiles, with no two cells in one word. No board takes
 * more memory.
 */
export const LARGEST_BOARD = rle((`${"o31b".repeat(500)}$`.repeat(15) + "17$").repeat(200));

/** Just under 8 MiB of text, with 1,390,000 cells. */
export const LARGEST_FILE = rle(`${"obbbbb".repeat(1000)}$\n`.repeat(1390));

/** Nearly as large, and it stays so when it runs: 1,485,000 cells of blocks in 99,000 tiles. */
export const LARGEST_STILL_LIFE = (() => {
  const blocks = (count) => `4b${"2o30b".repeat(count)}$`.repeat(2);
  return rle(`4$${(`${blocks(500)}2$`.repeat(3) + `${blocks(375)}18$`).repeat(198)}`);
})();
