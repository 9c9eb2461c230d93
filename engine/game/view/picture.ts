/** All that decides how the table looks, and how one such picture differs from another. */
import { crc32 } from "node:zlib";
import { lowestBit } from "../../cells/bits.ts";
import type { Bitmap } from "../../cells/pixels.ts";
import { type Raster, stateOfSquare, type Viewport } from "../../cells/raster.ts";
import type { Universe } from "../../cells/universe.ts";
import { hasPalette } from "../../rules/law.ts";
import { type Rule, spellRule } from "../../rules/rule.ts";
import type { World } from "../../rules/world.ts";
import { fadeOf } from "./colours.ts";
import { draw } from "./plane.ts";
import { type Screen, type View, viewportOf } from "./view.ts";

export interface Picture extends Raster {
  readonly view: View;
  readonly screen: Screen;
  readonly viewport: Viewport;
  readonly rule: Rule;
  /** Pictures with the same layout differ in their squares alone. */
  readonly layout: string;
  /** A hash, by which a window can say which picture it has. */
  readonly name: string;
  readonly past?: Past;
  /** Far out, the last whole image. */
  readonly key?: KeyFrame;
}

/** What led up to a frame, from which its cells have their ages. */
export interface Past {
  readonly generation: number;
  /** Whether play led here, and not an edit, a jump or a step back. */
  readonly isPlayed: boolean;
  /** Far out, the frame's own cells, and those of up to two frames before it, the latest first. */
  readonly cells?: Universe;
  readonly earlier: readonly Universe[];
}

export interface KeyFrame {
  /** Without it, the next image is whole too. */
  readonly bitmap?: Bitmap;
  /** A hash of its image. */
  readonly name: string;
  /** Names its colours. */
  readonly look: string;
  /** The changes that have been sent since, in whole frames' worth. */
  readonly spent: number;
}

/** The picture without the cells and pixels from which the next image would be painted. */
export function lightened(picture: Picture): Picture {
  const { past, key } = picture;
  return {
    ...picture,
    past: past && withoutCells(past),
    key: key && { ...key, bitmap: undefined },
  };
}

export function withoutCells({ generation, isPlayed }: Past): Past {
  return { generation, isPlayed, earlier: [] };
}

/** Roughly the memory that it keeps in use. */
export function bytesOfPicture({ squares, states, past, key }: Picture): number {
  let bytes = 1000 + squares.byteLength + (states?.length ?? 0) + (key?.bitmap?.pixels.length ?? 0);
  for (const cells of past?.cells ? [past.cells, ...past.earlier] : []) bytes += cells.bytes;
  return bytes;
}

/**
 * A square is dead, or in one of eight shades through which a dying cell fades, or live. Under
 * marks and under a rule table, its shade is its state instead.
 */
const DEAD = 0;
const LIVE = 9;

export function pictureOf(world: World, view: View, screen: Screen): Picture {
  const { rule } = world;
  const viewport = viewportOf(view, screen);
  const { squares, cellsInView, states } = draw(world, viewport);
  const layout = `${view.x},${view.y},${view.zoom}${screen}${spellRule(rule)} ${rule.states}`;
  const hashOfCells = crc32(new Uint8Array(squares.buffer), crc32(states ?? ""));
  const name = crc32(layout, hashOfCells).toString(36);
  return { squares, cellsInView, states, view, screen, viewport, rule, layout, name };
}

/** Squares are numbered in reading order. */
export function shadeOf(picture: Picture, square: number): number {
  const { rule } = picture;
  const state = stateOfSquare(picture, square);
  if (state === 0) return DEAD;
  if (hasPalette(rule)) return state;
  return fadeOf(rule, state) || LIVE;
}

/** The squares whose shade differs between two pictures of one layout. */
export function changedSquares(before: Picture, after: Picture): number[] {
  const changed: number[] = [];
  const states = before.states ?? after.states;
  if (states) {
    for (let square = 0; square < states.length; square++) {
      if (shadeOf(before, square) !== shadeOf(after, square)) changed.push(square);
    }
    return changed;
  }
  for (let i = 0; i < after.squares.length; i++) {
    for (let bits = before.squares[i] ^ after.squares[i]; bits; bits &= bits - 1) {
      changed.push(32 * i + lowestBit(bits));
    }
  }
  return changed;
}
