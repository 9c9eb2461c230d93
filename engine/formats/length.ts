/** Makes sure that an export is not too long to be imported again. */
import { Buffer } from "node:buffer";
import { heightOf, widthOf } from "../cells/geometry.ts";
import { MAX_TEXT_BYTES } from "../limits.ts";
import { TooLarge } from "../refusal.ts";
import { isGenerations } from "./golly.ts";
import { lineNumber } from "./lines.ts";
import { type Export, type Format, WRITERS } from "./write.ts";

/** Room for the longest comments and rule table. */
const OTHER_BYTES = 4 * 2 ** 20;
/** The most bytes for each cell within a pattern's bounds. */
const CELL_BYTES = { usual: 3, inNodesOfStates: 32 };

/**
 * Writes the file on trial and keeps none of it. It yields after each piece, so that the caller can
 * let other work in, and throws once the file is too long.
 */
export function* checkExportLength(world: Export, format: Format): Generator<void> {
  const { bounds } = world.universe;
  const hasStates = format === "macrocell" && isGenerations(world.rule);
  const most = widthOf(bounds) * heightOf(bounds) *
    CELL_BYTES[hasStates ? "inNodesOfStates" : "usual"];
  // The other writers know beforehand whether a file is too long.
  if (format !== "rle" && format !== "macrocell" || most + OTHER_BYTES <= MAX_TEXT_BYTES) return;
  let bytes = 0;
  for (const piece of WRITERS[format].write(world)) {
    // A form sends two bytes for the end of each line that is pasted into it.
    bytes += Buffer.byteLength(piece) + lineNumber(piece, piece.length) - 1;
    if (bytes > MAX_TEXT_BYTES) throw tooLong(format);
    yield;
  }
}

function tooLong(format: Format): TooLarge {
  const [tried, other] = format === "rle" ? ["RLE", "macrocell"] : ["macrocell", "RLE"];
  return new TooLarge(
    `As ${tried}, this is longer than the ${MAX_TEXT_BYTES / 2 ** 20} MiB that can be opened ` +
      `here again. Try ${other}, or export the board in parts, by selecting each.`,
  );
}
