import { quote, type Refusal } from "../refusal.ts";
import { isBlank, isComment, type Line, onLine, refusalAt } from "./lines.ts";
import { Metadata } from "./metadata.ts";

/** What programs and spreadsheets write where a number is missing. */
const MISSING = /\b(?:null|none|nan|inf|infinity|undefined)\b|#N\/A|#[A-Z/0]{3,5}[!?]/gi;

/**
 * Takes the lines that a grammar finds not to be cells. Comments may stand anywhere. Other words
 * may stand above and below the cells, but between them they could be damaged cells, or the title
 * of a second pattern.
 */
export class NonCellLines {
  readonly metadata: Metadata = new Metadata();
  hasCells = false;
  /** The last line of text above the cells that is not a comment. */
  title: Line | undefined;
  #text: string;
  #remark: Line | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  add(line: Line): void {
    if (isBlank(line.text)) return;
    const start = line.text.slice(0, 400);
    const [missing] = start.match(MISSING) ?? [];
    if (missing && /^[-+\s,;]*\d[-+.\d\s,;]*$/.test(start.replace(MISSING, ""))) {
      throw this.refuse(line, `${quote(missing)} stands where a number should be.`);
    }
    const isRemark = this.hasCells && !isComment(line.text);
    if (isRemark) this.#remark ??= line;
    else if (!isComment(line.text)) this.title = line;
    onLine(this.#text, line.at, () => this.metadata.readLine(line.text, !isRemark));
  }

  /** To be called at each line of cells. */
  meetCells(): void {
    this.hasCells = true;
    if (!this.#remark) return;
    const cause = "stands between the cells. Remove it, or open one pattern at a time.";
    throw this.refuseLine(this.#remark, cause);
  }

  /** A refusal that starts by quoting the line. */
  refuseLine(line: Line, cause: string): Refusal {
    return this.refuse(line, `${quote(line.text.trim())} ${cause}`);
  }

  refuse({ at }: Line, cause: string): Refusal {
    return refusalAt(this.#text, at, cause);
  }
}
