/** What a wonder draws over the board: its labels, and the switches of a gate. */
import { heightOf, type Point, widthOf } from "../../engine/cells/geometry.ts";
import type { Frame } from "../../engine/game/frame.ts";
import { viewportOf } from "../../engine/game/view/view.ts";
import { switchesOf } from "../../engine/game/wonders/actions.ts";
import { isOn } from "../../engine/wonders/switches.ts";
import { wonderOf } from "../../engine/wonders/wonders.ts";
import type { Html } from "../components/document.tsx";

/** Places are in per cent of the table, so that the text has the same size at every zoom. */
export function WonderSigns({ frame }: { frame: Frame }): Html | null {
  const { board: { now }, viewer, screen, me } = frame;
  const labels = wonderOf(now.about)?.labels;
  if (!labels) return null;
  const view = viewportOf(viewer.view, screen).box;
  const across = (cells: number) => `${(100 * cells / widthOf(view)).toFixed(2)}%`;
  const down = (cells: number) => `${(100 * cells / heightOf(view)).toFixed(2)}%`;
  const place = ([x, y]: Point) => ({ x: across(x - view.left), y: down(y - view.top) });
  return (
    <svg id="signs" aria-hidden="true">
      {labels.map(({ text, at: [x, y] }) => <text {...place([x + 0.5, y + 0.5])}>{text}</text>)}
      {switchesOf(now).map((input) => {
        const { name, box } = input;
        const state = isOn(input, now.universe) ? "on" : "off";
        return (
          <g
            id={`switch-${name}`}
            class={`switch ${state}`}
            {...me.role !== "watch" && flips(name)}
          >
            <rect
              {...place([box.left, box.top])}
              width={across(widthOf(box))}
              height={down(heightOf(box))}
            />
            <svg {...place([box.left, box.top])}>
              <Toggle name={name} />
            </svg>
          </g>
        );
      })}
    </svg>
  );
}

/** `consume` keeps the press from the board, which would place a shape there. */
function flips(input: string): Record<string, string> {
  return {
    "hx-post": "/switch",
    "hx-vals": JSON.stringify({ input }),
    "hx-trigger": "pointerdown consume",
  };
}

/** A sliding switch with its name, in pixels. It stands on the point 0,0. */
function Toggle({ name }: { name: string }): Html {
  return (
    <g class="toggle">
      <text x="-11" y="-14">{name}</text>
      <rect x="0" y="-26" width="42" height="24" rx="12" />
      <circle cx="12" cy="-14" r="9" />
    </g>
  );
}
