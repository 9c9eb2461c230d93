import { type Box, heightOf, widthOf } from "../../engine/cells/geometry.ts";
import type { World } from "../../engine/rules/world.ts";

/** A unit is a cell. `paths` come from `makePaths`. */
export function renderSvgFile(
  { about }: World,
  box: Box,
  background: string,
  paths: { colour: string; path: string }[],
): string {
  const width = widthOf(box);
  const height = heightOf(box);
  const side = Math.max(1, Math.min(12, Math.floor(1600 / Math.max(width, height))));
  // XML has no way to write these, even escaped.
  const title = about.name.replace(/[\p{Cc}\ufffe\uffff]/gu, " ") || "Game of Life";
  return `${(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      width={side * width}
      height={side * height}
    >
      <title>{title}</title>
      <rect width={width} height={height} fill={background} />
      {paths.map(({ colour, path }) => <path fill={colour} d={path} />)}
    </svg>
  )}`;
}
