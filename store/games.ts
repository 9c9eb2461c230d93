/** Games in KV, behind a cache that also holds the generations run since they were saved. */
import { type Game, NEW_GAME } from "../engine/game/game.ts";
import { NO_TREND, observe } from "../engine/analysis/trend.ts";
import { bytesOf } from "../engine/rules/world.ts";
import { Cache, LARGE_BOARD_BYTES } from "./cache.ts";
import { StoreUnavailable } from "./errors.ts";
import { collectBuffers } from "./garbage.ts";
import { Gate, Locks } from "./gate.ts";
import { pause } from "./kv.ts";
import { load, needsRenewal, readHead, save, type Saved, type StampedHead } from "./records.ts";

const CHECKPOINT_INTERVAL = 60_000;
const TRUST_INTERVAL = 2000;
const CONFLICT_PATIENCE = 10_000;

type StoredGame = Omit<Game, "earlier" | "trend">;

interface Entry {
  readonly game: Game;
  /** Null until the player changes something. */
  readonly saved: Saved<StoredGame> | null;
  readonly checkedAt: number;
}

/** One player's game, for the length of a request. */
export interface Board {
  readonly game: Game;
  /** Applies an action and stores the result. After a lost race it applies the action anew. */
  update(action: (game: Game) => Game | Promise<Game>): Promise<Game>;
  /** Notes that time has passed, unless an action or another poll came first. */
  progress(game: Game): Promise<Game>;
}

export class Games {
  #kv: Deno.Kv;
  #cache = new Cache<Entry>();
  #locks = new Locks();
  /** Requests hold their game in memory, so only a few may work on large boards. */
  #large = new Gate(2);

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  /** Hands a board to `use`. A cached copy of the `revision` given is believed for a moment. */
  async visit<T>(
    id: string,
    revision: number | undefined,
    use: (board: Board) => Promise<T>,
  ): Promise<T> {
    const cached = this.#cache.get(id);
    const trusted = cached !== undefined && cached.game.revision === revision &&
      Date.now() - cached.checkedAt < TRUST_INTERVAL;
    const latest = trusted ? cached.saved : await readHead(this.#kv, keyOf(id));
    const enter = async () => {
      let entry = this.#cache.get(id);
      if (!entry || entry.saved?.versionstamp !== latest?.versionstamp) {
        entry = await this.#locks.run(id, () => this.#reload(id));
      } else if (!trusted) entry = this.#keep(id, { ...entry, checkedAt: Date.now() });
      if (entry.saved && needsRenewal(entry.saved)) entry = await this.#checkpoint(id, entry);
      return await use(this.#board(id, entry));
    };
    const bytes = storedBytes(latest) + (cached?.game.now.universe.words.byteLength ?? 0);
    return await (bytes >= LARGE_BOARD_BYTES
      ? this.#large.run(enter).finally(collectBuffers)
      : enter());
  }

  #board(id: string, opened: Entry): Board {
    const current = () => this.#cache.get(id) ?? opened;
    return {
      game: opened.game,
      update: (action) => this.#locks.run(id, () => this.#update(id, current(), action)),
      progress: async (game) => {
        const entry = current();
        const isNews = game.revision === entry.game.revision &&
          game.now.generation > entry.game.now.generation;
        if (!isNews) return entry.game;
        const next = this.#keep(id, { ...entry, game });
        return (isCheckpointDue(next) ? await this.#checkpoint(id, next) : next).game;
      },
    };
  }

  async #update(id: string, entry: Entry, action: Parameters<Board["update"]>[0]): Promise<Game> {
    for (const deadline = Date.now() + CONFLICT_PATIENCE; Date.now() < deadline;) {
      const changed = await action(entry.game);
      if (changed === entry.game) return changed;
      const game = { ...changed, revision: entry.game.revision + 1 };
      const saved = await save(this.#kv, keyOf(id), toStored(game), entry.saved);
      if (saved) return this.#keep(id, { game, saved, checkedAt: Date.now() }).game;
      await pause(2);
      entry = await this.#reload(id);
    }
    throw new StoreUnavailable("other writers kept changing the board");
  }

  #checkpoint(id: string, seen: Entry): Promise<Entry> {
    return this.#locks.run(id, async () => {
      const entry = this.#cache.get(id) ?? seen;
      if (entry.saved !== seen.saved) return entry;
      const saved = await save(this.#kv, keyOf(id), toStored(entry.game), entry.saved);
      if (!saved) return await this.#reload(id);
      return this.#keep(id, { ...this.#cache.get(id) ?? entry, saved, checkedAt: Date.now() });
    });
  }

  async #reload(id: string): Promise<Entry> {
    const saved = await load(this.#kv, keyOf(id), this.#cache.get(id)?.saved);
    const stored = saved?.value ?? NEW_GAME, mine = this.#cache.get(id)?.game;
    // Another instance's checkpoint changes nothing, and this one may have run further.
    const game = mine?.revision === stored.revision && mine.now.generation >= stored.now.generation
      ? { ...stored, now: mine.now, earlier: mine.earlier, trend: mine.trend }
      : { ...stored, earlier: [], trend: observe(NO_TREND, stored.now) };
    return this.#keep(id, { game, saved, checkedAt: Date.now() });
  }

  #keep(id: string, entry: Entry): Entry {
    this.#cache.set(id, entry, weigh(entry));
    return entry;
  }
}

function keyOf(id: string): Deno.KvKey {
  return ["games", id];
}

function toStored({ earlier: _earlier, trend: _trend, ...stored }: Game): StoredGame {
  return stored;
}

function isCheckpointDue({ saved }: Entry): boolean {
  return saved !== null && Date.now() - saved.head.savedAt >= CHECKPOINT_INTERVAL;
}

function storedBytes(stamped: StampedHead | null): number {
  return stamped?.head.parts.reduce((sum, part) => sum + part.bytes + 1000, 0) ?? 0;
}

/** The memory that an entry holds, with rough allowances for the objects around the cells. */
function weigh({ game, saved }: Entry): number {
  const unsaved = [game.now, ...game.earlier].filter((world) => !saved?.worlds.includes(world));
  return 2500 + storedBytes(saved) + bytesOf(unsaved) + 64 * game.trend.samples.length;
}
