/** Snapshots behind share links. Equal cells are stored once, and go with their last link. */
import { toBytes } from "../engine/cells/encoding.ts";
import { canonical, type Universe } from "../engine/cells/universe.ts";
import type { Screen, View } from "../engine/game/view.ts";
import type { World } from "../engine/rules/world.ts";
import type { Change, Terms } from "./commit.ts";
import { readFormat1 } from "./format_1.ts";
import { LINK, type Link, SHARED_CELLS, type SharedCells } from "./forms.ts";
import { digest, isId } from "./ids.ts";
import { needsRenewal, refTo, type Stored } from "./record.ts";
import type { Admit, Store } from "./store.ts";

export interface Snapshot {
  readonly world: World;
  readonly view: View;
  readonly screen: Screen;
  /** The player who made it. Format 1 did not record that. */
  readonly owner: string | null;
}

/** The same for equal cells, however they came about. */
export function nameCells(universe: Universe): string {
  return digest(toBytes(canonical(universe)));
}

export class Links {
  constructor(readonly store: Store, readonly admit: Admit) {}

  /** `cells` is the result of `nameCells`. A link that is there already stays as it is. */
  async add(
    id: string,
    snapshot: Snapshot,
    cells: string,
    terms: Terms,
    ...more: Change[]
  ): Promise<void> {
    const { world: { universe, ...world }, view, screen, owner = null } = snapshot;
    for (;;) {
      const [link, shared] = await this.store.read(
        this.admit,
        refTo(LINK, id),
        refTo(SHARED_CELLS, cells),
      );
      if (link.value || terms.receipt && await this.store.hasReceipt(terms.receipt)) return;
      const { links } = shared.value;
      const changes: Change[] = [
        [link, { ...world, cells, view, screen, owner }],
        [shared, { universe: links ? shared.value.universe : universe, links: links + 1 }],
      ];
      if (await this.store.commit([...changes, ...more], terms)) return;
    }
  }

  async find(id: string): Promise<Snapshot | null> {
    const found = await this.#read(id);
    if (!found) return null;
    const { cells: _, view, screen, owner, ...world } = found.link.value!;
    const due = [found.link, found.shared].filter(needsRenewal);
    if (due.length > 0) await this.store.commit(due.map((record) => [record, record.value]));
    return { world: { ...world, universe: found.shared.value.universe }, view, screen, owner };
  }

  async delete(id: string): Promise<void> {
    for (let found; (found = await this.#read(id));) {
      const { link, shared } = found, links = shared.value.links - 1;
      await this.store.commit([[link, null], [shared, links ? { ...shared.value, links } : null]]);
    }
  }

  async #read(
    id: string,
  ): Promise<{ link: Stored<Link | null>; shared: Stored<SharedCells> } | null> {
    if (!isId(id)) return null;
    const { store, admit } = this;
    let [link] = await store.read(admit, refTo(LINK, id));
    if (!link.value) {
      const old = await readFormat1<Snapshot>(store, ["shares", id], admit);
      if (old) await this.add(id, old.value, nameCells(old.value.world.universe), {}, old.deletion);
      [link] = await store.read(admit, refTo(LINK, id));
    }
    if (!link.value) return null;
    const [again, shared] = await store.read(
      admit,
      refTo(LINK, id),
      refTo(SHARED_CELLS, link.value.cells),
    );
    return again.value && shared.value.links ? { link: again, shared } : null;
  }
}
