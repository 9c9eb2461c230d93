/** Fields that several kinds of record have, in stored format 2. */
import * as v from "valibot";
import type { Span, UndoEntry } from "../../engine/game/board.ts";
import { isScreen, type Screen } from "../../engine/game/view/screen.ts";
import type { View } from "../../engine/game/view/view.ts";
import { ruleTableOf } from "../../engine/rules/law.ts";
import { parseRule, type Rule, spellRule } from "../../engine/rules/rule.ts";
import type { World } from "../../engine/rules/world.ts";
import { aboutAt, type Content, ruleTableAt, universeAt } from "../kv/blobs.ts";
import { type AddBlob, differences, sums } from "../kv/codec.ts";

export const BOX = v.object({
  left: v.number(),
  top: v.number(),
  right: v.number(),
  bottom: v.number(),
});
export const SPEED = v.union([v.number(), v.literal("doubling")]);
export const SCREEN = v.custom<Screen>((text) => typeof text === "string" && isScreen(text));

export const VIEW = v.pipe(
  v.tuple([v.number(), v.number(), v.number()]),
  v.transform(([x, y, zoom]): View => ({ x, y, zoom })),
);

export function encodeView({ x, y, zoom }: View): [number, number, number] {
  return [x, y, zoom];
}

/** Older records also have a `subject`, which is ignored. */
export const FRAMING = v.object({
  view: v.object({ x: v.number(), y: v.number(), zoom: v.number() }),
  screen: SCREEN,
});

/**
 * An entry of the history, without its worlds and its author. Older records may also have
 * `isBeforeLesson`. It is ignored, so their lesson is an edit and the work is one Undo before it.
 */
export const UNDO_ENTRY = v.object({
  view: v.nullish(VIEW, null),
  screen: v.optional(SCREEN),
  framing: v.optional(FRAMING),
  selection: v.nullish(BOX),
  speed: v.optional(SPEED),
  paused: v.optional(v.boolean()),
  /** A replacement always has a `selection`. This marks an entry that has one for another reason. */
  keepsPattern: v.optional(v.boolean()),
  isRewound: v.optional(v.boolean()),
});

export function encodeEntry(entry: UndoEntry): v.InferInput<typeof UNDO_ENTRY> {
  const { screen, framing, selection, speed, paused, isReplacement, isRewound } = entry;
  const view = entry.view ? encodeView(entry.view) : undefined;
  const keepsPattern = selection !== undefined && !isReplacement || undefined;
  return { view, screen, framing, selection, speed, paused, keepsPattern, isRewound };
}

export function decodeEntry(
  { keepsPattern, ...same }: v.InferOutput<typeof UNDO_ENTRY>,
): Omit<UndoEntry, keyof Span | "author"> {
  return { ...same, isReplacement: same.selection !== undefined && !keepsPattern };
}

/** A list of worlds, as an array for each field. `cells` and `abouts` are the numbers of blobs. */
export const WORLDS = v.object({
  cells: v.array(v.number()),
  abouts: v.array(v.number()),
  generations: v.array(v.number()),
  rules: v.array(v.string()),
  /** The blob of each world's rule table, or null. It is left out if none has one. */
  tables: v.optional(v.array(v.nullable(v.number()))),
});

type StoredWorlds = v.InferOutput<typeof WORLDS>;

export function encodeWorlds(worlds: readonly World[], addBlob: AddBlob): StoredWorlds {
  return {
    cells: differences(worlds.map((world) => addBlob(world.universe))),
    abouts: differences(worlds.map((world) => addBlob(world.about))),
    generations: differences(worlds.map((world) => world.generation)),
    rules: worlds.map((world) => spellRule(world.rule)),
    tables: worlds.some(({ rule }) => ruleTableOf(rule))
      ? worlds.map(({ rule }) => addRuleTable(rule, addBlob))
      : undefined,
  };
}

export function decodeWorlds(stored: StoredWorlds, blobs: readonly Content[]): World[] {
  const abouts = sums(stored.abouts);
  const generations = sums(stored.generations);
  // Worlds share their rule, which is slow to parse and takes much memory.
  const rules = new Map<string, Rule>();
  const ruleAt = (i: number) => {
    const key = `${stored.rules[i]} ${stored.tables?.[i]}`;
    const rule = rules.get(key) ?? decodeRule(stored.rules[i], stored.tables?.[i], blobs);
    rules.set(key, rule);
    return rule;
  };
  return sums(stored.cells).map((cells, i) => ({
    universe: universeAt(blobs, cells),
    about: aboutAt(blobs, abouts[i]),
    generation: generations[i],
    rule: ruleAt(i),
  }));
}

export function addRuleTable(rule: Rule, addBlob: AddBlob): number | null {
  const ruleTable = ruleTableOf(rule);
  return ruleTable ? addBlob(ruleTable) : null;
}

export function decodeRule(
  spelling: string,
  blob: number | null | undefined,
  blobs: readonly Content[],
): Rule {
  return parseRule(spelling, typeof blob === "number" ? [ruleTableAt(blobs, blob)] : []);
}
