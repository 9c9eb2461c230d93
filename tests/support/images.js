import { Buffer } from "node:buffer";
import { PNG } from "pngjs";

/**
 * Lays images over one another as the page does, on a table of so many pixels. Gives the colour of
 * each pixel that is not the board's own, as `#rrggbb` by `x,y`.
 */
export function composite(images, width, height, board = "#ffffff") {
  const colours = new Map();
  for (const { urls: [url], place: [left, top] } of images.filter(Boolean)) {
    const png = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    for (let i = 0; i < png.width * png.height; i++) {
      if (png.data[4 * i + 3] === 0) continue;
      const x = Math.round(left * width) + i % png.width;
      const y = Math.round(top * height) + Math.floor(i / png.width);
      const colour = `#${png.data.toString("hex", 4 * i, 4 * i + 3)}`;
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      if (colour === board) colours.delete(`${x},${y}`);
      else colours.set(`${x},${y}`, colour);
    }
  }
  return colours;
}

/** The first image in some HTML, or null. */
export function imageIn(html) {
  const [, url, left, top] = /<img src="(data:.*?)".*?left:(.*?)%;top:(.*?)%/.exec(html) ?? [];
  return url ? { urls: [url], place: [left / 100, top / 100] } : null;
}

/** What a GIF shows in each frame, as the number of each pixel's colour. */
export function framesOfGif(gif) {
  let at = 10;
  const take = (length) => Buffer.from(gif.subarray(at, at += length));
  const paletteAfter = (flags) => flags & 0x80 ? take(3 * (2 << (flags & 7))) : null;
  const takeBlocks = () => {
    const blocks = [];
    for (let length; (length = take(1)[0]);) blocks.push(take(length));
    return Buffer.concat(blocks);
  };
  const common = paletteAfter(take(3)[0]);
  const frames = [];
  let clear = -1;
  for (let kind; (kind = take(1)[0]) !== 0x3b;) {
    if (kind === 0x21) {
      const [label, data] = [take(1)[0], takeBlocks()];
      if (label === 0xf9) clear = data[0] & 1 ? data[3] : -1;
      continue;
    }
    const palette = paletteAfter(take(9)[8]) ?? common;
    const colourOf = (index, i) =>
      index === clear ? frames.at(-1)[i] : palette.readUIntBE(3 * index, 3);
    frames.push(unpackLzw(take(1)[0], takeBlocks()).map(colourOf));
  }
  return frames;
}

function unpackLzw(depth, bytes) {
  const restart = 1 << depth;
  const padded = Buffer.concat([bytes, Buffer.alloc(3)]);
  const pieces = [];
  let words = Array.from({ length: restart + 2 }, (_, index) => [index]);
  for (let bit = 0, last = null;;) {
    const width = Math.min(12, 32 - Math.clz32(words.length));
    const code = padded.readUIntLE(bit >> 3, 3) >> bit % 8 & (1 << width) - 1;
    bit += width;
    if (code === restart + 1) return pieces.flat();
    if (code === restart) {
      [words, last] = [words.slice(0, restart + 2), null];
      continue;
    }
    if (last) words.push([...last, (words[code] ?? last)[0]]);
    pieces.push(last = words[code]);
  }
}
