import { digits } from "./numbers.ts";
import { TooLarge } from "./refusal.ts";

/**
 * Cells that are listed, as in RLE, are collected in patches of 16 by 16 before any node is shared.
 * A patch takes five nodes, and as many again for each binary digit that its states need.
 */
export const MAX_PATCHES = { cells: 500_000, withStates: 1_200_000 };
/**
 * Memory follows the nodes of a universe's tree, so scattered cells need a limit of their own. The
 * first release could store cells that take up to 2,450,000.
 */
const MAX_NODES = 2_500_000;
/** For one board's tiles, counting the empty ones around its cells. About 200,000 tiles fit. */
export const TILE_BYTES = 64 * 2 ** 20;
/** HashLife's nodes, results and hash table, for all the boards on a thread together. */
export const HASHLIFE_BYTES = 130 * 2 ** 20;
/** A rule table's length as text, and its size once its variables and symmetries are spelt out. */
export const MAX_RULE_TABLE = {
  text: 2 ** 20,
  transitions: 100_000,
  entries: 30e6,
  members: 500_000,
  bytes: 8 * 2 ** 20,
};
/** The largest universe to analyse. Analysis takes several times that memory, and tiles too. */
export const MAX_ANALYSED_BYTES = 8 * 2 ** 20;
export const MAX_COORDINATE = 2e15;
export const MAX_GENERATION = 1e15;
/** Enough for any soup as RLE or macrocell. The other formats take more memory to read. */
export const MAX_TEXT_BYTES = 16 * 2 ** 20;
export const MAX_PLAIN_TEXT_BYTES = 8 * 2 ** 20;
/** Only the files of a zip that are needed are unpacked, each to at most MAX_TEXT_BYTES. */
export const MAX_ZIP_FILES = 20_000;
export const MAX_LINES = 2_000_000;
/** A tool is refused if it exceeds both of these, since every request loads it. */
export const MAX_TOOL = { population: 100_000, bytes: 2 ** 20 };
/** The tray holds earlier tools. Every request loads it too. */
export const MAX_TRAY = { parts: 5, bytes: 2 ** 18 };
/** In characters. Each line of comments also counts as `lineCost`, which limits empty lines. */
export const MAX_ABOUT = { name: 200, comments: 16_000, lineCost: 8 };
export const PICTURES = {
  /** In pixels, or for SVG in cells. */
  side: 1600,
  svgCells: 100_000,
  gifSide: 800,
  /** The most frames in a GIF that loops, and in one that does not. */
  gifPeriod: 300,
  gifFrames: 100,
  /** The pixels, and the memory for cells, of all of a GIF's frames together. */
  gifPixels: 40e6,
  gifBytes: 32 * 2 ** 20,
};
export const MAX_SOUP_SIDE = 2048;
export const MAX_UNDO_ENTRIES = 50;
export const MAX_UNDO_BYTES = 4 * 2 ** 20;
/** A player may own this many boards, and be a guest on as many more. */
export const MAX_BOARDS = 200;
/** A player's lists are single values in the database, which hold about 3,000 ids. */
export const MAX_DELETED_BOARDS = 1000;
/** Deleted links count too. */
export const MAX_LINKS = 2000;
export const MAX_GUESTS = 200;
/** The copies of one task that can be handed in at a time. */
export const MAX_HAND_INS = 200;
/** How long an invitation's short code works. */
/** The sets that a teacher has made, the tasks and the pupils of one, and a pupil's boards in all. */
export const MAX_SETS = 100;
export const MAX_SET = { tasks: 40, pupils: 200 };
export const MAX_FILED_BOARDS = 500;
export const CODE_HOURS = 2;
/** The invitations to one board that can be in force at a time. */
export const MAX_INVITATIONS = 200;
/** How many share links, deleted links or deleted boards are shown at a time. */
export const LISTED_PER_PAGE = 100;
/** The longest name of a person, title of a board and text of a task, in characters. */
export const MAX_PERSON_NAME = 30;
export const MAX_TITLE = 80;
export const MAX_TASK = 1000;

export function checkPatches(cells: number, withStates = cells): void {
  if (cells <= MAX_PATCHES.cells && withStates <= MAX_PATCHES.withStates) return;
  throw new TooLarge(
    `These cells are too widespread to list: they may touch ${digits(MAX_PATCHES.cells)} ` +
      "squares of 16 by 16, and fewer if they have many states. Use macrocell.",
  );
}

export function checkNodes(nodes: number): void {
  if (nodes <= MAX_NODES) return;
  throw new TooLarge(
    `These cells are too scattered: a board holds them in at most ${digits(MAX_NODES)} nodes.`,
  );
}

export function checkTileBytes(bytes: number): void {
  if (bytes <= TILE_BYTES) return;
  throw new TooLarge(
    `These cells are too widespread to run in ${TILE_BYTES / 2 ** 20} MB of tiles.`,
  );
}

export function checkAnalysedBytes(bytes: number): void {
  if (bytes <= MAX_ANALYSED_BYTES) return;
  throw new TooLarge("These cells are too many and varied to examine. Select a part of the board.");
}

export function hashLifeIsFull(bytes: number): TooLarge {
  const limit = `${digits(Math.ceil(bytes / 2 ** 20))} MB`;
  return new TooLarge(`These cells are too varied to run in the ${limit} that boards share.`);
}

export function checkCoordinates(x: number, y: number): void {
  if (Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE) return;
  throw new TooLarge(`Coordinates reach at most ${digits(MAX_COORDINATE)} either way.`);
}
