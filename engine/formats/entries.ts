/** Grids and lists are made of entries: lines, or on one line the groups of `(4, 5) (5, 5)`. */
import { isComment, type Line, linesOf } from "./lines.ts";

const BETWEEN_GROUPS = /(?<=[\])}=])[\s,;]{0,99}(?=[[({])|\s(?=\{)/;
const REMARK = /\s(?:[#!]|\/\/)\s{0,9}[a-z] ?[a-z]{2}/i;

/** They come without their brackets, and without remarks at their ends. */
export function* entriesOf(text: string): Generator<Line> {
  for (const line of linesOf(text)) {
    if (!/[[\](){}#!/]/.test(line.text) || isComment(line.text)) yield line;
    else {
      for (const group of line.text.split(REMARK, 1)[0].split(BETWEEN_GROUPS)) {
        const entry = group.replace(/^\s*[[({]+|[\])}]+[\s,;]*$/g, "").replace(/[[\](){}]/g, " ");
        if (/[^\s,;]/.test(entry)) yield { text: entry, at: line.at };
      }
    }
  }
}
