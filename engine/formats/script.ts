/** Reads a pattern's view and speed from LifeViewer's commands, as in `#C [[ ZOOM 4 GPS 10 ]]`. */

export interface Script {
  /** Generations a second. */
  readonly speed?: number;
  /** Pixels to a cell. */
  readonly zoom?: number;
  /** The middle of the view, in cells to the right of and below LifeViewer's origin. */
  readonly x?: number;
  readonly y?: number;
}

/** LifeViewer's steps a second, where a script only says how long a step is, and at the most. */
const DEFAULT_GPS = 60;

/** An array of cells also starts with two brackets, but goes on with a digit. */
const BLOCK = /\[\[(?=[\sA-Z])(.*?)(?:\]\]|$)/gs;
/** The space between words. A block may run over several lines, each starting with #C or !. */
const GAP = String.raw`(?:\s|#[CD]\b|[#!]){1,40}`;
const NUMBER = String.raw`[-+]?[\d.]{1,20}`;
/** Quoted text is matched too, so that the words in a label are passed over. */
const COMMAND = new RegExp(
  String.raw`"[^"]*"|(?<![^\s!#])(?:POI\b|(?<name>GPS|STEP|ZOOM|Z|X|Y|T|PAUSE)${GAP}` +
    String.raw`(?<value>${NUMBER})(?:/(?<divisor>${NUMBER}))?(?!\S))`,
  "g",
);

/** As in LifeViewer, a later command replaces an earlier one, and a senseless one does nothing. */
export function readScript(text: string): Script {
  let gps: number | undefined;
  let step: number | undefined;
  const camera: { zoom?: number; x?: number; y?: number } = {};
  for (const [name, value] of openingCommands(text)) {
    if (name === "GPS" && value >= 1) gps = Math.min(value, DEFAULT_GPS);
    if (name === "STEP" && value >= 1) step = value;
    if (name === "ZOOM" && value > 0) camera.zoom = value;
    // A negative zoom counts cells to a pixel.
    if (name === "ZOOM" && value <= -1) camera.zoom = -1 / value;
    if (name === "X") camera.x = value;
    if (name === "Y") camera.y = value;
  }
  return gps || step ? { ...camera, speed: (gps ?? DEFAULT_GPS) * (step ?? 1) } : camera;
}

/** What follows a waypoint or a point of interest is about a later view, so this ends there. */
function* openingCommands(text: string): Generator<[name: string, value: number]> {
  for (const [, block] of text.matchAll(BLOCK)) {
    for (const { 0: command, groups } of block.matchAll(COMMAND)) {
      const { name, value, divisor = "1" } = groups!;
      const number = Number(value) / Number(divisor);
      if (command === "POI" || name === "PAUSE" || name === "T" && number > 0) return;
      if (Number.isFinite(number)) yield [name === "Z" ? "ZOOM" : name, number];
    }
  }
}
