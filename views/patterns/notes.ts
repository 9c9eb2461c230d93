/** A pattern's comments were typed for a wide window, and have to be read in a narrow one. */

export interface Block {
  readonly kind: "paragraph" | "diagram";
  readonly text: string;
}

/** A line of such a length was probably broken only because its author's window ended there. */
const WRAPPED_LENGTH = { least: 50, most: 100 };
/** An item of a list, a web address or a script begins a line on purpose. */
const OWN_LINE = /^\s*([-*•]\s|\(?\w[.)]\s|\d+[.):]\s|https?:|www\.|\[\[)/;

/** Joins the lines of each paragraph, and leaves diagrams and tables as they were typed. */
export function blocksOf(comments: readonly string[]): Block[] {
  return comments.join("\n").split(/\n\s*\n/).flatMap((passage) => {
    const lines = passage.split("\n").filter((line) => line.trim());
    const runs: { isDiagram: boolean; lines: string[] }[] = [];
    lines.forEach((line, i) => {
      // A label between two lines of a diagram is part of it.
      const isBetween = isDrawn(lines[i - 1] ?? "a word") && isDrawn(lines[i + 1] ?? "a word");
      const isDiagram = isDrawn(line) || isBetween;
      if (runs.at(-1)?.isDiagram !== isDiagram) runs.push({ isDiagram, lines: [] });
      runs.at(-1)!.lines.push(line);
    });
    return runs.map(({ isDiagram, lines }): Block =>
      isDiagram
        ? { kind: "diagram", text: lines.join("\n") }
        : { kind: "paragraph", text: reflowed(lines) }
    );
  });
}

/** Whether a line is laid out in columns, or is made of symbols, as `..O.O` and `+--+` are. */
function isDrawn(line: string): boolean {
  const hasColumns = /^ {5}|\t|\S {3,}\S/.test(line);
  const symbols = line.replace(/[^-+|/\\_=*.<>^#]/g, "").length;
  return hasColumns || /^[\s.oO*]+$/.test(line) || symbols > line.trim().length / 2;
}

function reflowed(lines: readonly string[]): string {
  return lines.map((line, i) => {
    if (i === 0) return line.trim();
    const { length } = lines[i - 1];
    const wasWrapped = length >= WRAPPED_LENGTH.least && length <= WRAPPED_LENGTH.most;
    return (wasWrapped && !OWN_LINE.test(line) ? " " : "\n") + line.trim();
  }).join("");
}
