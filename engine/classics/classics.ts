/**
 * The classic patterns, liveliest group first. The library offers them, and the census takes its
 * names from them. tests/engine/classics_test.js proves every claim.
 */
import { CONDUITS } from "./conduits.ts";
import { EATERS } from "./eaters.ts";
import { GROWTH } from "./growth.ts";
import { GUNS } from "./guns.ts";
import { METHUSELAHS } from "./methuselahs.ts";
import { OSCILLATORS } from "./oscillators.ts";
import { REFLECTORS } from "./reflectors.ts";
import { SPACESHIPS } from "./spaceships.ts";
import { STILL_LIFES } from "./still_lifes.ts";

export interface Classic {
  /** The entry's name in requests, which must never change. By default it follows from `name`. */
  readonly id?: string;
  readonly name: string;
  /** What else players call it. */
  readonly aliases?: readonly string[];
  /** Left out where no discoverer is on record. */
  readonly discoverer?: string;
  readonly description: string;
  /** Unless an apgcode says it. For a gun or a growing pattern, the period of what it adds. */
  readonly period?: number;
  readonly speed?: string;
  /** The generation from which nothing is left but still lifes, oscillators and gliders. */
  readonly lifespan?: number;
  /** Of a reflector: the angle between the glider's way in and its way out, in degrees. */
  readonly turn?: 90 | 180;
  /** Of a reflector: how closely, in generations, gliders can follow each other. */
  readonly repeatTime?: number;
  /** Of an eater: what it destroys without harm to itself. */
  readonly eats?: "glider";
  /** Of a conduit: the generation at which its input has become a Herschel at the far end. */
  readonly delay?: number;
  /** Of a breeder, whose growth has no short period. */
  readonly isQuadratic?: boolean;
  /** An apgcode, which the census then knows by this name, or RLE. */
  readonly cells: string;
  /** The apgcode for the census, if `cells` is RLE in order to show a better-known phase. */
  readonly apgcode?: string;
}

export const CLASSICS: Record<string, Classic[]> = {
  "Guns": GUNS,
  "Spaceships": SPACESHIPS,
  "Growth": GROWTH,
  "Methuselahs": METHUSELAHS,
  "Oscillators": OSCILLATORS,
  "Reflectors": REFLECTORS,
  "Eaters": EATERS,
  "Conduits": CONDUITS,
  "Still lifes": STILL_LIFES,
};
