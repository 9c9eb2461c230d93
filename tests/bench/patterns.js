import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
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

/** Where Debian's package of Golly keeps its patterns. */
const GOLLYS_PATTERNS = "/usr/share/golly/Patterns";

/** The texts of some large patterns of different kinds, by name. Empty without Golly. */
export function largePatterns() {
  if (!existsSync(GOLLYS_PATTERNS)) return {};
  const read = (path) => Deno.readTextFileSync(`${GOLLYS_PATTERNS}/${path}`);
  return {
    "p46racetrack": read("Life/Signal-Circuitry/p46racetrack.rle"),
    "Gosper's breeder": read("Life/Breeders/breeder.lif"),
    "the Turing machine": read("Life/Signal-Circuitry/Turing-Machine-3-state.rle"),
    "a Cordership gun": read("Life/Guns/Cordership-gun-p784.rle"),
    "the WireWorld computer": read("WireWorld/primes.mc"),
  };
}
