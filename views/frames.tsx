/** Frames as HTML. static/js/frames.js shows each `template` when it is due. */
import type { Frame, Window } from "../engine/game/frame.ts";
import { shadeOf } from "../engine/game/view/picture.ts";
import { digits } from "../engine/numbers.ts";
import { populationOf } from "../engine/rules/world.ts";
import { farImageOf } from "./board/image.tsx";
import { ScaleBar } from "./board/scale_bar.tsx";
import { sinceZero } from "./board/status.tsx";
import { Table } from "./board/table.tsx";
import { type Fragments, renderFragments } from "./components/fragments.tsx";

/** Most gaps are short, and looking one up is quicker than spelling it. */
const GAPS = Array.from({ length: 256 }, (_, gap) => ` ${gap}`);

/** `detailsOf` gives whatever else the page shows of a frame. */
export function renderFrames(
  frames: readonly Frame[],
  window: Window,
  detailsOf: (frame: Frame) => Fragments = () => ({}),
): string {
  const [first] = frames;
  if (!window.takesPatch) return renderFragments({ ...tableFragments(first), ...detailsOf(first) });
  let html = "";
  // Up to 60 of these are made for a poll, and they hold only numbers, so they do without JSX.
  for (const frame of frames) {
    const { board: { now }, picture, flipped, far, ages } = frame;
    html += `<template data-generation="${now.generation}"` +
      ` data-population="${digits(populationOf(now))}"` +
      (frame === first ? timingOf(frame, window) : "") +
      imageKindOf(frame) + (ages ? ` data-ages="${ages.map(gapsOf)}"` : "") +
      (flipped ? `${flipsOf(frame, flipped)}>` : `>${<Table picture={picture} />}`) +
      (farImageOf(far) ?? "") +
      (flipped ? "" : renderFragments({ scale: <ScaleBar picture={picture} /> })) +
      `${renderFragments(detailsOf(frame))}</template>`;
  }
  return `<hx-partial id="window" hx-swap="frames">${html}</hx-partial>`;
}

/** The table and its counters, for a window that has no script to change them. */
export function tableFragments({ board, picture, far }: Frame): Fragments {
  const { now, zero } = board;
  return {
    window: <Table picture={picture} />,
    far: farImageOf(far),
    scale: <ScaleBar picture={picture} />,
    generation: digits(now.generation),
    ...zero !== null && { zero: sinceZero(board) },
    population: digits(populationOf(now)),
  };
}

/** An answer's first frame says whether it goes on from the window's, how fast, and when. */
function timingOf({ board: { revision, now }, batch }: Frame, { shown }: Window): string {
  const goesOn = revision === shown?.revision && now.generation >= shown.generation;
  const restart = goesOn ? "" : ' data-restart="true"';
  if (!batch) return restart;
  const { from, speed, wait } = batch;
  if (wait === undefined) return `${restart} data-speed="${speed}"`;
  const due = Math.round(wait + 1000 * (now.generation - from) / speed);
  return `${restart} data-speed="${speed}" data-wait="${due}"`;
}

/** A new table takes the last one's images away, even if it brings none. */
function imageKindOf({ far, flipped }: Frame): string {
  if (far) return far.isKey ? ' data-image="key"' : ' data-image="changes"';
  return flipped ? "" : ' data-image="key"';
}

/** Each square is given by its distance from the one before. */
function gapsOf(squares: readonly number[]): string {
  let gaps = squares.length > 0 ? `${squares[0]}` : "";
  for (let i = 1; i < squares.length; i++) {
    gaps += GAPS[squares[i] - squares[i - 1]] ?? ` ${squares[i] - squares[i - 1]}`;
  }
  return gaps;
}

/** With more states, the squares' shades follow. */
function flipsOf({ picture }: Frame, squares: readonly number[]): string {
  const gaps = gapsOf(squares);
  if (picture.rule.states === 2) return ` data-flip="${gaps}"`;
  const shades = squares.map((square) => shadeOf(picture, square)).join(" ");
  return ` data-flip="${gaps}" data-shades="${shades}"`;
}
