/** Writes a pattern's name, author and comments so that they are read again as they were. */
import { MAX_ABOUT } from "../limits.ts";

export const LINE_WIDTH = 70;
/** Golly takes the rest of a line of over 10,000 bytes for cells, and a character may take four. */
const LONGEST_LINE = 2000;
/** An indent or a wide gap belongs to a diagram or a table, which wrapping would ruin. */
const LAID_OUT = /^ |\t| {3}/;

/** For a name, an author or a warning. Reading joins a name's lines again. */
export function fieldLines(prefix: string, text: string): string[] {
  return wrapped(prefix, text.trim().replace(/#(?=[CDNOPR](\s|$))/gi, "# "), LINE_WIDTH);
}

/** `prefix` is `#C ` or `!`. */
export function commentLines(prefix: string, comments: readonly string[]): string[] {
  const linesAt = (width: number) =>
    comments.flatMap((comment) => {
      if (!comment.trim()) return prefix.trim();
      // Reading drops one space after the prefix.
      const start = comment.startsWith(" ") ? `${prefix.trim()} ` : prefix;
      return wrapped(start, comment, LAID_OUT.test(comment) ? LONGEST_LINE : width);
    });
  const lines = linesAt(LINE_WIDTH);
  // Each further line counts towards the limit of what is read.
  const size = lines.reduce((sum, line) => sum + line.length + MAX_ABOUT.lineCost, 0);
  return size <= MAX_ABOUT.comments ? lines : linesAt(LONGEST_LINE);
}

/**
 * Breaks lines at spaces, so a long link sticks out but stays whole. Nothing in the text can end a
 * line, or pass for a rule or a position.
 */
function wrapped(prefix: string, text: string, width: number): string[] {
  const room = width - prefix.length;
  const line = new RegExp(`(?:^|\\S).{0,${room - 1}}(?<=\\S)(?= |$)|\\S{1,${LONGEST_LINE}}`, "gu");
  const plain = text.replace(/(?!\t)[\p{Cc}\u2028\u2029]/gu, " ")
    .replace(/#(?=CXRLE|r\s+\S*\/)/gi, "# ");
  return (plain.match(line) ?? []).map((words) => prefix + words);
}
