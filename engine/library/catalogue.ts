/** All that the Library offers: the wonders, and then the classic patterns. */
import type { Pattern } from "../formats/metadata.ts";
import type { Script } from "../formats/script.ts";
import { type Wonder, worldOf } from "../wonders/wonder.ts";
import { WONDERS, wonderWithId } from "../wonders/wonders.ts";
import { type Entry, LIBRARY } from "./library.ts";
import { folderOf, idOf, nameOf } from "./summary.ts";

/** An entry of either kind, or a pattern of a collection. */
export interface Listing extends Omit<Entry, "cells"> {
  readonly wonder?: Wonder;
  /** What a collection's file has beside its world. */
  readonly file?: { readonly notes: readonly string[]; readonly script: Script };
}

const SHELF = WONDERS.map(listingOf);

export const CATALOGUE: readonly Listing[] = [...LIBRARY, ...SHELF];

/** What a newcomer most enjoys. */
const FAVOURITES = [
  ...["gosper-glider-gun", "pulsar", "acorn", "copperhead", "koks-galaxy", "max"],
  ...["space-rake", "pentadecathlon", "r-pentomino"],
];

/** Every entry once, for browsing. The favourites leave their own groups, and come early. */
export const GROUPS = new Map<string, readonly Listing[]>([
  ["Wonders", SHELF],
  ["Favourites", FAVOURITES.flatMap((id) => LIBRARY.filter((entry) => entry.id === id))],
  ...Map.groupBy(LIBRARY.filter(({ id }) => !FAVOURITES.includes(id)), ({ group }) => group),
]);

export const [FIRST_GROUP, ...OTHER_GROUPS] = GROUPS.keys();

/** It also finds what is on no list, such as the message `message-HI`. */
export function findListing(id: string): Listing | undefined {
  const wonder = wonderWithId(id);
  return wonder ? listingOf(wonder) : LIBRARY.find((entry) => entry.id === id);
}

export function listingOfFile(path: string, pattern: Pattern & { script: Script }): Listing {
  const { universe, rule, generation, about, notes, script } = pattern;
  const name = nameOf(path, about);
  return {
    ...{ id: idOf(path), name, group: folderOf(path), description: "", claim: "" },
    world: { universe, rule, generation, about: { ...about, name } },
    file: { notes, script },
  };
}

function listingOf(wonder: Wonder): Listing {
  const { id, name, aliases, description } = wonder;
  return {
    ...{ id, name, aliases, description, wonder },
    group: "Wonders",
    claim: "",
    get world() {
      return worldOf(wonder);
    },
  };
}
