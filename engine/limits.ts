import { digits } from "./numbers.ts";
import { TooLarge } from "./refusal.ts";

/** For formats that list cells one by one. A board has no limit on its population. */
export const MAX_LISTED_CELLS = 5_000_000;
/**
 * Memory follows the nodes of a universe's tree, so scattered cells need a limit of their own. The
 * first release could store cells that take up to 2,450,000.
 */
const MAX_NODES = 2_500_000;
/** One board's tiles, with the empty ones around the occupied: room for about 200,000. */
export const TILE_BYTES = 64 * 2 ** 20;
/** HashLife's nodes, results and hash table, for all the boards on a thread together. */
export const HASHLIFE_BYTES = 130 * 2 ** 20;
/**
 * The nodes of one board that runs by HashLife over many states, at 40 bytes each. A power of two.
 */
export const MAX_STATE_NODES = 2 ** 21;
/** A rule table's text, and what it comes to with its variables and symmetries spelt out. */
export const MAX_RULE_TABLE = {
  text: 2 ** 20,
  transitions: 100_000,
  entries: 30e6,
  members: 500_000,
  bytes: 8 * 2 ** 20,
};
/** Of a universe that is analysed. The work holds several times as much, besides its tiles. */
export const MAX_ANALYSED_BYTES = 8 * 2 ** 20;
export const MAX_COORDINATE = 2e15;
export const MAX_GENERATION = 1e15;
export const MAX_TEXT_BYTES = 8 * 2 ** 20;
export const MAX_LINES = 2_000_000;
/**
 * A tool is loaded with every request, and turned for every click. It may pass one of these, but
 * not both.
 */
export const MAX_TOOL = { population: 100_000, bytes: 2 ** 20 };
/** The parts beside the tool, which are loaded with every request too. */
export const MAX_TRAY = { parts: 5, bytes: 2 ** 18 };
/**
 * In characters: a pattern's name or author, and its comments. Each line of those has a cost of its
 * own, so that empty ones are limited too.
 */
export const MAX_ABOUT = { name: 200, comments: 16_000, lineCost: 8 };
export const PICTURES = {
  /** In pixels, or for SVG in cells. */
  side: 1600,
  svgCells: 100_000,
  gifSide: 800,
  /** Frames: the longest loop, and how many there are without one. */
  gifPeriod: 300,
  gifFrames: 100,
  /** For all frames together. */
  gifPixels: 40e6,
  gifBytes: 32 * 2 ** 20,
};
export const MAX_SOUP_SIDE = 2048;
export const MAX_UNDO_ENTRIES = 50;
export const MAX_UNDO_BYTES = 4 * 2 ** 20;
/** Of a player's own, and as many again that they have joined. */
export const MAX_BOARDS = 200;
export const MAX_DELETED_BOARDS = 50;
export const MAX_GUESTS = 200;
/** The copies of one task that can be handed in at a time. */
export const MAX_HAND_INS = 200;
/** For how long the short code of an invitation works. */
export const CODE_HOURS = 2;
/** How many of a board's invitations, and of a player's share links, can be shown again. */
export const MAX_LISTED_INVITATIONS = 20;
export const MAX_LISTED_LINKS = 100;
/** In characters. */
export const MAX_PERSON_NAME = 30;
export const MAX_TITLE = 80;
export const MAX_TASK = 1000;

export function checkListedCells(cells: number): void {
  if (cells <= MAX_LISTED_CELLS) return;
  throw new TooLarge(
    `RLE and plaintext hold at most ${digits(MAX_LISTED_CELLS)} live cells. Use macrocell.`,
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
