/** The frames of an answer to `patch=1`. static/js/frames.js shows each when it is due. */

import type { Batch } from "../engine/game/frames.ts";
import { changedSquares, type Picture, shadeOf } from "../engine/game/view/picture.ts";
import { digits } from "../engine/numbers.ts";
import { populationOf, type World } from "../engine/rules/world.ts";
import { Table } from "./board/table.tsx";
import { type Fragments, renderFragments } from "./fragments.tsx";

/** Most gaps are short, and looking one up is quicker than spelling it. */
const GAPS = Array.from({ length: 256 }, (_, gap) => ` ${gap}`);

export class Patch {
  #frames = "";
  /** The generation of the last frame added. */
  generation?: number;

  /** `picture` is what the window has, if the server knows, and then that of the last frame. */
  constructor(public picture: Picture | undefined, readonly batch: Batch | null) {}

  get bytes(): number {
    return this.#frames.length;
  }

  /** Whether a picture cannot be sent as changes to the last. */
  needsTable(picture: Picture): boolean {
    return picture.layout !== this.picture?.layout;
  }

  /** The fragments are swapped in when the frame is shown. */
  add(world: World, picture: Picture, fragments: Fragments): void {
    const { generation } = world;
    const before = this.needsTable(picture) ? undefined : this.picture;
    // Up to 60 of these are made for a poll, and they hold only numbers, so they do without JSX.
    this.#frames += `<template data-generation="${generation}"` +
      ` data-population="${digits(populationOf(world))}"${this.#timing(generation)}` +
      (before ? `${flips(before, picture)}>` : `>${<Table picture={picture} />}`) +
      `${renderFragments(fragments)}</template>`;
    this.picture = picture;
    this.generation = generation;
  }

  /** `id` is that of the element around the table. */
  render(id: string): string {
    return this.#frames && `<hx-partial id="${id}" hx-swap="frames">${this.#frames}</hx-partial>`;
  }

  /** The first frame of a batch says how fast they come, and when it is due. */
  #timing(generation: number): string {
    if (!this.batch || this.#frames) return "";
    const { from, speed, wait } = this.batch;
    if (wait === undefined) return ` data-speed="${speed}"`;
    return ` data-speed="${speed}" data-wait="${
      Math.round(wait + 1000 * (generation - from) / speed)
    }"`;
  }
}

/**
 * Each square is given by its distance from the one before. With more than two states, so is its
 * shade.
 */
function flips(before: Picture, after: Picture): string {
  const squares = changedSquares(before, after);
  let gaps = squares.length > 0 ? `${squares[0]}` : "";
  for (let i = 1; i < squares.length; i++) {
    gaps += GAPS[squares[i] - squares[i - 1]] ?? ` ${squares[i] - squares[i - 1]}`;
  }
  if (!before.states && !after.states) return ` data-flip="${gaps}"`;
  return ` data-flip="${gaps}" data-shades="${
    squares.map((square) => shadeOf(after, square)).join(" ")
  }"`;
}
