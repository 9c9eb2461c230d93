/** The room that a window has for the board, and how each zoom cuts that into squares. */

/** For a request that has not measured its window: the squares of each named screen at zoom 0. */
export const SCREENS = {
  desktop: { columns: 75, rows: 50 },
  wide: { columns: 90, rows: 50 },
  tablet: { columns: 50, rows: 45 },
  phone: { columns: 25, rows: 30 },
  square: { columns: 25, rows: 25 },
  sideways: { columns: 40, rows: 25 },
} as const;

export type ScreenName = keyof typeof SCREENS;

/**
 * A name, or what the page's script has measured: the board's area in CSS pixels, and the device
 * pixels to each. A laptop might send `1050x710@1`, and a phone `382x548@3-small`.
 */
export type Screen = ScreenName | `${number}x${number}@${string}`;

const MEASURED = /^(\d{1,5})x(\d{1,5})@(\d{1,2}(?:\.\d{1,20})?)(-small)?$/;

export function isScreen(text: string): text is Screen {
  return isNamed(text) || MEASURED.test(text);
}

export function isNamed(screen: string): screen is ScreenName {
  return Object.hasOwn(SCREENS, screen);
}

/** Whether it is a phone's or a tablet's. A player has one view for those, and one for the rest. */
export function isSmall(screen: Screen): boolean {
  return isNamed(screen) ? SCREENS[screen].columns < 75 : screen.endsWith("-small");
}

export const MAX_ZOOM = 2;
/** Further out than this, a square stands for several cells. */
export const FURTHEST_TABLE_ZOOM = -1;
/** No table has more columns than this, or more rows. */
export const MAX_COLUMNS = 400;

/** The squares of a screen at one zoom. */
export interface Squares {
  /** How many are in sight. At 43.75, the table has 44 columns and the last is cut. */
  readonly across: number;
  readonly down: number;
  /** The cells along the side of each. */
  readonly scale: number;
  /** The side of each in device pixels, and in CSS pixels. A named screen's are estimates. */
  readonly devicePixels: number;
  readonly cssPixels: number;
}

/** How many times more cells are in sight than at zoom 0, in half steps from MAX_ZOOM outwards. */
const SPANS = [0.2, 0.28, 0.4, 0.6, 1, 1.4, 2];

export function squaresOn(screen: Screen, zoom: number): Squares {
  // Far out, the last two spans alternate for ever, with squares that stand for more cells.
  const span = SPANS[2 * (MAX_ZOOM - (zoom < 0 ? zoom % 1 || -1 : zoom))];
  const scale = 2 ** Math.max(0, Math.ceil(FURTHEST_TABLE_ZOOM - zoom));
  if (isNamed(screen)) {
    const { columns, rows } = SCREENS[screen];
    const side = sideOf(USUAL_SIDE, 1, zoom, span);
    const [across, down] = [Math.round(columns * span), Math.round(rows * span)];
    return { across, down, scale, devicePixels: side, cssPixels: side };
  }
  const { width, height, ratio, unit, homeSide } = stageOf(screen);
  const side = sideOf(homeSide, unit, zoom, span);
  // Where squares would be too many, each is twice as wide. The cells keep their size.
  const merged = scale > 1 && side < Math.min(homeSide / 2, 24) ? 2 : 1;
  return {
    across: width / (side * merged),
    down: height / (side * merged),
    scale: scale * merged,
    devicePixels: side * merged,
    cssPixels: side * merged / ratio,
  };
}

/** The side of a square at zoom 0 in a 1366×768 window. */
const USUAL_SIDE = 14;

/**
 * The device pixels along a square, from those at zoom 0. Far out they are a power of two, or one
 * and a half times that, so that an image of the cells maps onto the screen's pixels. From 14,
 * zooming out gives 10 and 8, then 12 and 8 for two cells, then 12 and 8 for four.
 */
function sideOf(homeSide: number, unit: number, zoom: number, span: number): number {
  const powerOfTwo = [16, 8].find((side) => 1.5 * side < homeSide) ?? 4;
  if (zoom < FURTHEST_TABLE_ZOOM) return Number.isInteger(zoom) ? powerOfTwo : 1.5 * powerOfTwo;
  return unit * Math.max(Math.round(homeSide / span / unit), Math.floor(powerOfTwo / unit));
}

/** A larger screen is drawn with fewer pixels than it has. */
const MOST_PIXELS = { along: 8192, inAll: 16e6 };
/** At zoom 0. Other zooms have up to four times as many. */
const MOST_SQUARES = 6000;

/**
 * The part of a measured area that the board fills at every zoom, in device pixels: as many whole
 * squares as fit at zoom 0.
 */
function stageOf(screen: Screen) {
  const [cssWidth, cssHeight, deviceRatio] = MEASURED.exec(screen)!.slice(1).map(Number);
  const [across, down] = [Math.max(cssWidth, 100), Math.max(cssHeight, 100)];
  const ratio = Math.min(
    Math.max(deviceRatio, 0.25),
    MOST_PIXELS.along / Math.max(across, down),
    Math.sqrt(MOST_PIXELS.inAll / (across * down)),
  );
  const [width, height] = [across * ratio, down * ratio];
  // Some browsers lay a table out in whole CSS pixels. Where it can, a side is a multiple of those.
  const unit = Number.isInteger(ratio) ? ratio : 1;
  const least = Math.max(
    8,
    Math.sqrt(width * height / MOST_SQUARES),
    2 * Math.max(width, height) / MAX_COLUMNS,
  );
  const comfortable = ratio * comfortableSide(across, down);
  const homeSide = unit * Math.max(Math.ceil(least / unit), Math.floor(comfortable / unit));
  const whole = (pixels: number) => Math.max(1, Math.floor(pixels / homeSide)) * homeSide;
  return { width: whole(width), height: whole(height), ratio, unit, homeSide };
}

/**
 * In CSS pixels, at zoom 0. An area shows at least 75 by 50 cells if they get 11 pixels each. A
 * smaller one has cells of 15 pixels, which a finger can hit, or less if it could not show 25 by 25.
 */
function comfortableSide(width: number, height: number): number {
  const { desktop, square } = SCREENS;
  const side = Math.min(width / desktop.columns, height / desktop.rows);
  return side >= 11 ? side : Math.min(15, width / square.columns, height / square.rows);
}
