/** Snapshots behind share links. Nothing in one leads back to the board that it was taken from. */
import type { Screen, View } from "../engine/game/view.ts";
import type { World } from "../engine/rules/world.ts";
import { StoreUnavailable } from "./errors.ts";
import { isId, randomId } from "./format.ts";
import { Gate } from "./gate.ts";
import { load, needsRenewal, save } from "./records.ts";

export interface Snapshot {
  readonly world: World;
  readonly view: View;
  readonly screen: Screen;
}

export class Shares {
  #kv: Deno.Kv;
  /** A snapshot can be as large as a board, and a popular link is opened by many at once. */
  #readers = new Gate(4);

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async add(snapshot: Snapshot): Promise<string> {
    const id = randomId();
    if (await save(this.#kv, ["shares", id], snapshot, null)) return id;
    throw new StoreUnavailable("the snapshot was cleared away while it was being written");
  }

  async find(id: string): Promise<Snapshot | null> {
    if (!isId(id)) return null;
    return await this.#readers.run(async () => {
      const saved = await load<Snapshot>(this.#kv, ["shares", id]);
      if (saved && needsRenewal(saved)) await save(this.#kv, ["shares", id], saved.value, saved);
      return saved?.value ?? null;
    });
  }
}
