import { HASHLIFE_BYTES } from "../../limits.ts";
import { collect } from "./collect.ts";
import { Records } from "./records.ts";

/** Lists the records that a board cannot do without. It also identifies the board as a tenant. */
export type Roots = () => number[];

/** Shares one set of records, and so one budget, among boards. Without boards it frees them. */
export class Heap {
  #records?: Records;
  /** The records that each tenant held at the last collection. */
  #tenants = new Map<Roots, number>();

  constructor(readonly budget: number) {}

  join(tenant: Roots): Records {
    this.#tenants.set(tenant, 0);
    return this.#records ??= new Records(this.budget);
  }

  leave(tenant: Roots): void {
    this.#tenants.delete(tenant);
    if (this.#tenants.size > 0) return;
    this.#records?.release();
    this.#records = undefined;
  }

  /** Says whether `wanted` records now fit. It may free any record that no tenant's roots reach. */
  makeRoom(wanted: number): boolean {
    const records = this.#records!;
    while (records.room < wanted) {
      if (records.grow()) continue;
      this.collect();
      break;
    }
    return records.room >= wanted;
  }

  collect(): void {
    const tenants = [...this.#tenants.keys()];
    const held = collect(this.#records!, tenants.map((roots) => roots()));
    tenants.forEach((tenant, i) => this.#tenants.set(tenant, held[i]));
  }

  /**
   * A tenant may hold at most as many records as no tenant holds. That leaves it room to work, and
   * stops the largest boards first.
   */
  isOverShare(tenant: Roots): boolean {
    let unheld = this.#records!.limit;
    for (const held of this.#tenants.values()) unheld -= held;
    return this.#tenants.get(tenant)! > unheld;
  }
}

export const THREAD_HEAP: Heap = new Heap(HASHLIFE_BYTES);
