/** The stored form of each record. A change to what these write needs a new stored format. */
import type { Box } from "../engine/cells/geometry.ts";
import { EMPTY, type Universe } from "../engine/cells/universe.ts";
import { type Board, NEW_BOARD, worldsOf } from "../engine/game/board.ts";
import type { Screen, View } from "../engine/game/view.ts";
import { NEW_VIEWER, type ShapeId, type Viewer } from "../engine/game/viewer.ts";
import { numberOf, ORIENTATIONS } from "../engine/library/shapes.ts";
import { parseRule, spellRule } from "../engine/rules/rule.ts";
import type { About, World } from "../engine/rules/world.ts";
import type { Content } from "./parts.ts";
import { differences, type Form, sums } from "./record.ts";

/** Whoever holds the secret in a `life` cookie. */
export interface Player {
  readonly boards: readonly string[];
  readonly current: string;
}

/** What a share link shows. Its cells are a record of their own, which equal links have in common. */
export interface Link extends Omit<World, "universe"> {
  readonly cells: string;
  readonly view: View;
  readonly screen: Screen;
  /** The player who may delete it. */
  readonly owner: string | null;
}

export interface SharedCells {
  readonly universe: Universe;
  readonly links: number;
}

type StoredView = readonly [x: number, y: number, zoom: number];

const viewToStored = ({ x, y, zoom }: View): StoredView => [x, y, zoom];
const viewFromStored = ([x, y, zoom]: StoredView): View => ({ x, y, zoom });

/** A list of worlds, by columns. */
interface StoredWorlds {
  readonly cells: number[];
  readonly abouts: number[];
  readonly generations: number[];
  readonly rules: string[];
}

function worldsToStored(worlds: World[], number: (content: Content) => number): StoredWorlds {
  return {
    cells: differences(worlds.map((world) => number(world.universe))),
    abouts: differences(worlds.map((world) => number(world.about))),
    generations: differences(worlds.map((world) => world.generation)),
    rules: worlds.map((world) => spellRule(world.rule)),
  };
}

function worldsFromStored(stored: StoredWorlds, contents: readonly Content[]): World[] {
  const abouts = sums(stored.abouts), generations = sums(stored.generations);
  const rules = new Map([...new Set(stored.rules)].map((text) => [text, parseRule(text)]));
  return sums(stored.cells).map((cells, i) => ({
    universe: contents[cells] as Universe,
    about: contents[abouts[i]] as About,
    generation: generations[i],
    rule: rules.get(stored.rules[i])!,
  }));
}

interface StoredEntry {
  readonly view?: StoredView;
  readonly selection?: Box | null;
}

interface StoredBoard extends Omit<Board, "origin" | "now" | "undo" | "redo" | "checkpoints"> {
  /** Two for each undo entry, for the board itself and for each redo entry; then the checkpoints. */
  readonly worlds: StoredWorlds;
  readonly undo: StoredEntry[];
  readonly redo: StoredEntry[];
}

export const BOARD: Form<Board, StoredBoard> = {
  name: "board",
  initial: NEW_BOARD,
  toStored(board, number) {
    const { revision, paused, speed, target, settlesAt, obstacle } = board;
    const worlds = [...worldsOf([...board.undo, board, ...board.redo]), ...board.checkpoints];
    const [undo, redo] = [board.undo, board.redo].map((entries) =>
      entries.map(({ view, selection }) => ({ ...view && { view: viewToStored(view) }, selection }))
    );
    const time = { paused, speed, target, settlesAt, obstacle };
    return { revision, ...time, undo, redo, worlds: worldsToStored(worlds, number) };
  },
  fromStored({ worlds: list, ...stored }, contents) {
    const worlds = worldsFromStored(list, contents);
    const takeSpan = () => ({ origin: worlds.shift()!, now: worlds.shift()! });
    const takeEntry = (entry: StoredEntry) => ({
      ...entry,
      ...takeSpan(),
      view: entry.view ? viewFromStored(entry.view) : null,
    });
    const undo = stored.undo.map(takeEntry), span = takeSpan(), redo = stored.redo.map(takeEntry);
    return { ...stored, undo, ...span, redo, checkpoints: worlds };
  },
};

interface StoredViewer extends Omit<Viewer, "view" | "orientations" | "pattern" | "found"> {
  readonly view: StoredView;
  readonly orientations: [ShapeId, number][];
  /** One world or none. */
  readonly pattern: StoredWorlds;
  readonly found: { readonly revision: number; readonly cells: number } | null;
}

export const VIEWER: Form<Viewer, StoredViewer> = {
  name: "viewer",
  initial: NEW_VIEWER,
  toStored: ({ view, orientations, pattern, found, ...plain }, number) => ({
    ...plain,
    found: found && { ...found, cells: number(found.cells) },
    view: viewToStored(view),
    orientations: Object.entries(orientations).map(([id, way]) => [id as ShapeId, numberOf(way)]),
    pattern: worldsToStored(pattern ? [pattern] : [], number),
  }),
  fromStored: ({ view, orientations, pattern, found, ...plain }, contents) => ({
    ...NEW_VIEWER,
    ...plain,
    found: found ? { ...found, cells: contents[found.cells] as Universe } : null,
    view: viewFromStored(view),
    orientations: Object.fromEntries(orientations.map(([id, way]) => [id, ORIENTATIONS[way]])),
    pattern: worldsFromStored(pattern, contents)[0] ?? null,
  }),
};

export const PLAYER: Form<Player | null, { boards: readonly string[]; current: string }> = {
  name: "player",
  initial: null,
  toStored: (player) => ({ boards: player!.boards, current: player!.current }),
  fromStored: ({ boards, current }) => ({ boards, current }),
};

interface StoredLink extends Pick<Link, "cells" | "generation" | "screen" | "owner"> {
  readonly rule: string;
  readonly about: number;
  readonly view: StoredView;
}

export const LINK: Form<Link | null, StoredLink> = {
  name: "link",
  initial: null,
  toStored(link, number) {
    const { cells, generation, screen, owner, rule, about, view } = link!;
    const plain = { cells, generation, screen, owner };
    return { ...plain, rule: spellRule(rule), about: number(about), view: viewToStored(view) };
  },
  fromStored: ({ rule, about, view, ...plain }, contents) => ({
    ...plain,
    rule: parseRule(rule),
    about: contents[about] as About,
    view: viewFromStored(view),
  }),
};

export const SHARED_CELLS: Form<SharedCells, { universe: number; links: number }> = {
  name: "cells",
  initial: { universe: EMPTY, links: 0 },
  toStored: ({ universe, links }, number) => ({ universe: number(universe), links }),
  fromStored: ({ universe, links }, parts) => ({ universe: parts[universe] as Universe, links }),
};
