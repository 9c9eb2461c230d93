/** What play/ makes and views/ renders: the frames of an answer, and the window that gets them. */
import { crc32 } from "node:zlib";
import type { Trend } from "../analysis/trend.ts";
import type { Game, News } from "./game.ts";
import { type Batch, batchOf, type FrameId, isShared, paceOf, pollDelay } from "./pace.ts";
import type { ChartPoints } from "./timeline.ts";
import type { Theme } from "./view/colours.ts";
import type { Verdict } from "./view/explain.ts";
import type { Picture } from "./view/picture.ts";
import type { View } from "./view/view.ts";

/** What a window has, and how much it takes. */
export interface Window {
  /** Stands for one player at one board, or for one visitor of a share link. */
  readonly key: string;
  /** The last frame that it was sent or, for an action, the frame on its screen. */
  readonly shown?: FrameId;
  /** Its table, if the server remembers sending that. */
  readonly picture?: Picture;
  /** The view on its screen, which an action reports. */
  readonly view?: View;
  /** Says which state of the game its controls show. See `controlsOf`. */
  readonly controls?: string;
  /** A hash of each of those controls, if the server remembers sending them. */
  readonly controlHashes?: readonly number[];
  /** The role for which a guest's page was made. */
  readonly guestRole?: string;
  /** Whether it has the page's script, which applies changes to a table and keeps time. */
  readonly takesPatch: boolean;
  /** What its system prefers, if its script says. */
  readonly theme?: Theme;
  readonly framesASecond: number;
  /** Its share of traffic, compressed, and the `frameLimit` of the last frame that it was sent. */
  readonly bytesPerSecond: number;
  readonly frameLimit: number;
}

export const MAX_FRAMES_A_SECOND = 60;

/** A game at one generation, as it is sent to a window. */
export interface Frame extends Game {
  /** When it was made. */
  readonly time: number;
  readonly trend: Trend;
  readonly chart: ChartPoints;
  /** The generations of the answer that it belongs to. Null if it comes alone. */
  readonly batch: Batch | null;
  /** On an answer's first frame, if more has happened than time passing. */
  readonly news?: News;
  readonly picture: Picture;
  /** The squares that differ from the frame before. Null if the window needs the whole table. */
  readonly flipped: readonly number[] | null;
  /** Far out, where a square stands for several cells. */
  readonly far?: FarImage;
  /**
   * For the first table after an image: the squares that changed in this frame, and in the last.
   */
  readonly ages?: readonly (readonly number[])[];
  /** Under Explain, unless the view is too far out. */
  readonly verdicts?: readonly Verdict[];
  /** How many frames of this size a second of the window's traffic pays for. */
  readonly frameLimit: number;
  /** These take longer to make than the squares, so a batch brings them only now and then. */
  readonly details?: Details;
}

/** Each is there only if the viewer asks for it. */
export interface Details {
  /** The number of live cells in the selection. */
  readonly selected?: number;
  readonly trail?: { readonly image: Image | null; readonly generation: number };
}

export interface FarImage {
  /** Null if it would be blank. */
  readonly image: Image | null;
  /** Whether it is the whole picture. If not, it goes over the last one that was. */
  readonly isKey: boolean;
}

export interface Image {
  /** A `data:` URL, or one for a light page and one for a dark page. */
  readonly urls: readonly string[];
  /** Left, top, width and height, as shares of the table's. */
  readonly place: readonly number[];
  /** Whether its pixels are larger than the screen's. */
  readonly isEnlarged: boolean;
}

/** Milliseconds from a frame until its window should poll. Large frames come less often. */
export function pollDelayAfter(frame: Frame, framesASecond: number): number {
  const { board, time, here, frameLimit } = frame;
  const rate = Math.min(framesASecond, frameLimit);
  const delay = pollDelay(board, time, rate, here.length > 1);
  const comesAlone = paceOf(board).kind !== "paused" && !batchOf(board, {}, time, rate);
  return comesAlone ? Math.max(delay, Math.round(1000 / frameLimit)) : delay;
}

/** Changes whenever a control may have. A window sends its three parts back as fields. */
export function controlsOf(game: Game): string {
  return nameControls(game.board.revision, game.viewer.revision, companyOf(game));
}

export function nameControls(revision: number, viewer: number | string, company: string): string {
  return `${revision} ${viewer} ${company}`;
}

/** A hash of all that a window shows about the people at a shared board. */
export function companyOf({ board, roster, here }: Game): string {
  if (!isShared(board)) return "";
  const { members, presentation } = roster;
  const people = members.map((one) => [one.name, one.colour, one.role, here.includes(one)]);
  return crc32(JSON.stringify([people, presentation])).toString(36);
}
