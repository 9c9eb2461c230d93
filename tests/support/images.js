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
