/** Far out, a line in a corner of the board says how many cells it spans. */
import type { Picture } from "../../engine/game/view/picture.ts";
import { squaresOn } from "../../engine/game/view/screen.ts";
import { counted } from "../../engine/numbers.ts";
import type { Html } from "../components/document.tsx";

/** The line is the largest round number of cells that takes no more of the board than this. */
const LONGEST = { pixels: 120, ofWidth: 0.2 };

export function ScaleBar({ picture: { view, screen } }: { picture: Picture }): Html | null {
  const { across, scale, cssPixels } = squaresOn(screen, view.zoom);
  if (scale === 1) return null;
  const cells = roundedDown(scale * Math.min(LONGEST.pixels / cssPixels, LONGEST.ofWidth * across));
  // The drawing is as wide as the board, so a percentage holds in a window of any size.
  const end = `${(100 * cells / (across * scale)).toFixed(3)}%`;
  return (
    <>
      <span>{counted(cells, "cell")}</span>
      <svg aria-hidden="true">
        <rect width={end} height="2" />
      </svg>
    </>
  );
}

/** To 1, 2 or 5 times a power of ten. */
function roundedDown(number: number): number {
  const power = 10 ** Math.floor(Math.log10(number));
  return power * ([5, 2].find((digit) => digit * power <= number) ?? 1);
}
