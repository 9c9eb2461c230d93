import { HASHLIFE_BYTES } from "../../limits.ts";
import { collect } from "./collect.ts";
import { Records } from "./records.ts";

/** Names the records that a board cannot do without. */
export type Roots = () => number[];

/** Shares one store, and so one budget, among boards. It holds no memory while it has none. */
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

  /** Says whether it could. No record but a tenant's roots may be in use. */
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
   * A tenant may hold as many records as are held by nobody. That leaves it room to work, and stops
   * the largest boards first.
   */
  isOverShare(tenant: Roots): boolean {
    let unheld = this.#records!.limit;
    for (const held of this.#tenants.values()) unheld -= held;
    return this.#tenants.get(tenant)! > unheld;
  }
}

export const THREAD_HEAP: Heap = new Heap(HASHLIFE_BYTES);
