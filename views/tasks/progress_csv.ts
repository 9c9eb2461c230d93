/** A set's progress for a spreadsheet: a row for each pupil, and a column for each task. */
import { byName, isFinished, type NamedItem, type Pupil } from "../../engine/game/tasks/set.ts";

/** Without it, Excel reads the file in a local encoding and spoils accented names. */
const BYTE_ORDER_MARK = "\ufeff";

export function progressAsCsv(items: readonly NamedItem[], pupils: readonly Pupil[]): string {
  const heading = ["Name", ...items.map(({ name }) => name), "Finished"].map(asText);
  const rows = pupils.toSorted(byName).map((pupil) => [
    asText(pupil.name),
    ...items.map(({ id }) => pupil.states[id] ?? "not started"),
    items.filter(({ id }) => isFinished(pupil, id)).length,
  ]);
  return BYTE_ORDER_MARK + [heading, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}

/**
 * Even within quotes, a spreadsheet runs `=1+1` as a formula and takes `007` for a number. So what
 * starts with a sign or a digit gets an apostrophe. So does a sign after a semicolon, since some
 * countries' spreadsheets split a line there.
 */
function asText(text: string): string {
  const safe = text.replace(/^(?=[\d.])|(?<=^|;[ "]*)(?=[-=+@＝＋－＠])/g, "'");
  return `"${safe.replaceAll('"', '""')}"`;
}
