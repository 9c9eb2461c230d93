/** The classic patterns, liveliest group first. tests/engine/library_test.js proves every claim. */
import { GROWTH } from "./classics/growth.ts";
import { GUNS } from "./classics/guns.ts";
import { METHUSELAHS } from "./classics/methuselahs.ts";
import { OSCILLATORS } from "./classics/oscillators.ts";
import { REFLECTORS } from "./classics/reflectors.ts";
import { SPACESHIPS } from "./classics/spaceships.ts";
import { STILL_LIFES } from "./classics/still_lifes.ts";

export interface Classic {
  readonly name: string;
  /** What else players call it. */
  readonly alias?: string;
  /** Left out where no discoverer is on record. */
  readonly discoverer?: string;
  readonly description: string;
  /** Of the pattern itself, or for guns and growth, of what it adds. */
  readonly period?: number;
  readonly speed?: string;
  /** The generation from which nothing is left but still lifes, oscillators and gliders. */
  readonly lifespan?: number;
  /** Of a reflector: how closely, in generations, gliders can follow each other at any spacing. */
  readonly repeatTime?: number;
  /** Of a breeder, whose growth has no short period. */
  readonly isQuadratic?: boolean;
  readonly runs: string;
}

export const CLASSICS: Record<string, Classic[]> = {
  "Guns": GUNS,
  "Spaceships": SPACESHIPS,
  "Growth": GROWTH,
  "Methuselahs": METHUSELAHS,
  "Oscillators": OSCILLATORS,
  "Reflectors": REFLECTORS,
  "Still lifes": STILL_LIFES,
};
