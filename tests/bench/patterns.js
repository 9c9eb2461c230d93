import { execFileSync } from "node:child_process";
import { seeded } from "../support/cells.js";
import { ROOT } from "../support/server.js";

export const COLLECTION = `${ROOT}../shared/patterns/golly-life.tar.gz`;
export const STATES = `${ROOT}../shared/patterns/golly-states.tar.gz`;

export const fileOf = (name, set = COLLECTION) =>
  execFileSync("tar", ["xzOf", set, "--wildcards", `*${name}`]);

const rle = (runs) => `x = 0, y = 0\n${runs}!\n`;

/** Just under 8 MiB of text, with 1,390,000 cells. */
export const LARGEST_FILE = rle(`${"obbbbb".repeat(1000)}$\n`.repeat(1390));

/**
 * 1,485,000 cells of blocks at random gaps, so that it has 160,000 branches and stays so as it
 * runs.
 */
export const LARGE_STILL_LIFE = (() => {
  const random = seeded(1);
  const band = () =>
    `${Array.from({ length: 375 }, () => `${random.int(3, 40)}b2o`).join("")}$`.repeat(2);
  return rle(Array.from({ length: 990 }, () => `${band()}${random.int(3, 12)}$`).join("\n"));
})();
