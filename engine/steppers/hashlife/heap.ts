import { HASHLIFE_BYTES } from "../../limits.ts";
import { giveMemoryBack } from "../spare_memory.ts";
import { collect } from "./collect.ts";
import { Records } from "./records.ts";

/** Lists the records that a board cannot do without. It also identifies the board as a tenant. */
export type Roots = () => number[];

/** If a collection frees less than this share of the records, the next would come too soon. */
const LEAST_FREED = 0.3;

/** Shares one set of records, and so one budget, among boards. Without boards it frees them. */
export class Heap {
  #records?: Records;
  /** The records that each tenant held at the last collection. */
  #tenants = new Map<Roots, number>();

  constructor(readonly budget: number) {}

  get bytes(): number {
    return this.#records?.bytes ?? 0;
  }

  get records(): Records {
    return this.#records ??= new Records(this.budget);
  }

  join(tenant: Roots): void {
    this.#tenants.set(tenant, 0);
  }

  /** Small records are kept for the next board, since making them takes longer than a short run. */
  leave(tenant: Roots): void {
    this.#tenants.delete(tenant);
    if (this.#tenants.size > 0 || !this.#records?.hasGrown) return;
    this.#records = undefined;
    giveMemoryBack();
  }

  /** Says whether `wanted` records now fit. It may free any record that no tenant's roots reach. */
  makeRoom(wanted: number): boolean {
    const { records } = this;
    while (records.room < wanted && records.grow(false));
    if (records.room >= wanted) return true;
    this.collect();
    const enough = Math.max(wanted, LEAST_FREED * records.statuses.length);
    while (records.room < enough && records.grow(true));
    return records.room >= wanted;
  }

  collect(): void {
    const tenants = [...this.#tenants.keys()];
    const held = collect(this.records, tenants.map((roots) => roots()));
    tenants.forEach((tenant, i) => this.#tenants.set(tenant, held[i]));
  }

  /**
   * A tenant may hold at most as many records as no tenant holds. That leaves it room to work, and
   * stops the largest boards first.
   */
  isOverShare(tenant: Roots): boolean {
    let unheld = this.records.limit;
    for (const held of this.#tenants.values()) unheld -= held;
    return this.#tenants.get(tenant)! > unheld;
  }
}

export const THREAD_HEAP: Heap = new Heap(HASHLIFE_BYTES);
