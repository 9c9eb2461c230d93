/** A share link and the cells that it shows, in stored format 2. */
import * as v from "valibot";
import { EMPTY, type Universe } from "../../engine/cells/universe.ts";
import type { SharedSnapshot } from "../../engine/game/snapshot.ts";
import { spellRule } from "../../engine/rules/rule.ts";
import type { World } from "../../engine/rules/world.ts";
import { aboutAt, universeAt } from "../kv/blobs.ts";
import type { Codec } from "../kv/codec.ts";
import { addRuleTable, decodeRule, encodeView, SCREEN, SPEED, VIEW } from "./fields.ts";
import { STORED_GOAL } from "./task.ts";

export interface Link extends Omit<SharedSnapshot, "world">, Omit<World, "universe"> {
  /** The id of its cells, a record of their own that equal links have in common. */
  readonly cells: string;
  /** A deleted link is closed to everybody, and keeps all else so that it can be restored. */
  readonly isDeleted?: boolean;
}

const STORED_LINK = v.object({
  cells: v.string(),
  generation: v.number(),
  rule: v.string(),
  table: v.nullish(v.number()),
  about: v.number(),
  view: VIEW,
  screen: SCREEN,
  paused: v.boolean(),
  speed: SPEED,
  title: v.string(),
  task: v.string(),
  goal: v.optional(STORED_GOAL),
  owner: v.nullable(v.string()),
  isDeleted: v.optional(v.boolean()),
});

export const LINK: Codec<Link | null, typeof STORED_LINK> = {
  name: "link",
  schema: STORED_LINK,
  initial: () => null,
  encode: ({ rule, about, view, ...same }, addBlob) => (
    {
      ...same,
      rule: spellRule(rule),
      table: addRuleTable(rule, addBlob),
      about: addBlob(about),
      view: encodeView(view),
    }
  ),
  decode: ({ rule, table, about, ...same }, blobs) => (
    { ...same, rule: decodeRule(rule, table, blobs), about: aboutAt(blobs, about) }
  ),
};

const STORED_CELLS = v.object({ universe: v.number(), links: v.number() });

export const SHARED_CELLS: Codec<{ universe: Universe; links: number }, typeof STORED_CELLS> = {
  name: "cells",
  schema: STORED_CELLS,
  initial: () => ({ universe: EMPTY, links: 0 }),
  encode: ({ universe, links }, addBlob) => ({ universe: addBlob(universe), links }),
  decode: ({ universe, links }, blobs) => ({ universe: universeAt(blobs, universe), links }),
};

/** The ids of the links that a player has made. Those last made, restored or deleted come first. */
export interface LinkIds {
  readonly inUse: readonly string[];
  readonly deleted: readonly string[];
}

const STORED_LINK_LIST = v.object({
  ids: v.array(v.string()),
  deleted: v.optional(v.array(v.string()), []),
});

/** Under the id of the player. */
export const LINK_LIST: Codec<LinkIds, typeof STORED_LINK_LIST> = {
  name: "links",
  schema: STORED_LINK_LIST,
  initial: () => ({ inUse: [], deleted: [] }),
  encode: ({ inUse, deleted }) => ({ ids: [...inUse], deleted: [...deleted] }),
  decode: ({ ids, deleted }) => ({ inUse: ids, deleted }),
};
