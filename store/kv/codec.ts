/**
 * A codec turns one kind of record into JSON and back. Its schema names every stored field, so a
 * field can be renamed in memory without changing what players have stored.
 */
import * as v from "valibot";
import type { Content } from "./blobs.ts";
import { Unreadable } from "./errors.ts";

/** Adds a blob to the record, and gives the number that stands for it in the JSON. */
export type AddBlob = (content: Content) => number;

export interface Codec<T, Schema extends v.GenericSchema = v.GenericSchema> {
  /** The first part of each record's key, such as "board" in `["board", id]`. */
  readonly name: string;
  readonly schema: Schema;
  /**
   * For short-lived records, such as an invitation's code: the milliseconds from the last write
   * until the record expires. Without this, `LIFE_KEEP_DAYS` decides.
   */
  readonly lifetime?: number;
  /** The value of a record that is not in the database, such as an empty board. */
  initial(id: string): T;
  encode(value: NonNullable<T>, addBlob: AddBlob): v.InferInput<Schema>;
  decode(stored: v.InferOutput<Schema>, blobs: readonly Content[]): T;
}

export const DAMAGED = "its record is damaged";

export function parseStored<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T {
  const result = v.safeParse(schema, json);
  if (!result.success) throw new Unreadable(DAMAGED);
  return result.output;
}

/** Turns 7, 8, 9, 10 into 7, 1, 1, 1, which compresses far better. */
export function differences(numbers: readonly number[]): number[] {
  return numbers.map((number, i) => number - (numbers[i - 1] ?? 0));
}

/** Reverses `differences`. */
export function sums(steps: readonly number[]): number[] {
  let sum = 0;
  return steps.map((step) => sum += step);
}
