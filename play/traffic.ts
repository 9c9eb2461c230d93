/** Keeps a window's frames within its share of traffic, by sending fewer of them. */
import type { Frame } from "../engine/game/frame.ts";

/**
 * What each of these takes once it is compressed, in bytes, at about the worst. An image is counted
 * by the characters of its address, which is base 64.
 */
const BYTES = {
  frame: 20,
  details: 300,
  square: 0.15,
  flip: 0.7,
  shade: 0.5,
  image: 0.77,
  verdict: 1.6,
};

/**
 * How many frames like this one a second of traffic pays for. It is a whole number, or else one
 * frame in a whole number of seconds, so that it seldom changes.
 */
export function affordableFrames(frame: Omit<Frame, "frameLimit">, bytesPerSecond: number): number {
  const frames = bytesPerSecond / bytesOf(frame);
  return frames >= 1 ? Math.floor(frames) : 1 / Math.ceil(1 / frames);
}

function bytesOf(
  { picture, flipped, far, verdicts = [], details }: Omit<Frame, "frameLimit">,
): number {
  const { viewport: { columns, rows }, states } = picture;
  const table = flipped ? BYTES.flip * flipped.length : BYTES.square * columns * rows;
  const shades = states ? BYTES.shade * (flipped?.length ?? columns * rows) : 0;
  const images = BYTES.image * [far?.image, details?.trail?.image]
    .flatMap((image) => image?.urls ?? []).reduce((sum, url) => sum + url.length, 0);
  const drawing = BYTES.verdict * verdicts.length;
  return BYTES.frame + (details ? BYTES.details : 0) + table + shades + images + drawing;
}
