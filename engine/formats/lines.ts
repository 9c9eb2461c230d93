/** Tidy text as lines, and refusals that name one. */
import { Refusal } from "../refusal.ts";

export interface Line {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly at: number;
}

export function* linesOf(text: string, from = 0, to: number = text.length): Generator<Line> {
  // Cut the text off, or each short range of one long line would be searched to the line's end.
  const stretch = text.slice(0, to);
  for (let at = from; at < to;) {
    const end = endOfLine(stretch, at);
    yield { text: text.slice(at, end), at };
    at = end + 1;
  }
}

export function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

export function lineNumber(text: string, at: number): number {
  let line = 1;
  for (let end = endOfLine(text, 0); end < at; end = endOfLine(text, end + 1)) line++;
  return line;
}

export function isComment(line: string): boolean {
  return /^\s*(?:[#!;%]|\/\/)/.test(line);
}

export function isBlank(line: string): boolean {
  return !/\S/.test(line);
}

/** Names such as Bob and Ox are spelt in the letters of cells. The capital gives them away. */
export function isName(line: string): boolean {
  return /^\s*[A-Z][a-z]+\s*$/.test(line);
}

/** A refusal that names the line of a position in the text. */
export function refusalAt(text: string, at: number, cause: string): Refusal {
  return new Refusal(`Line ${lineNumber(text, at)}: ${cause}`);
}

/** Runs `read`, and adds the line of a position to its refusal. */
export function onLine<T>(text: string, at: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? refusalAt(text, at, error.message) : error;
  }
}
