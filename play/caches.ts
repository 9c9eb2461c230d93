import type { Mutex } from "async-mutex";
import { LRUCache } from "lru-cache";
import type { FrameId } from "../engine/game/pace.ts";
import type { SearchedSoups } from "../engine/library/soup_search.ts";
import { Cache, type MemoryBudget } from "../store/kv/cache.ts";
import type { SharedEvolution } from "./links/shared_evolution.ts";
import type { LongJob } from "./long_job.ts";
import type { PresenceNotes } from "./people/presence.ts";
import type { Playback } from "./playback.ts";

/** What an instance keeps beside the records, by the id of a board or link. Any may be lost. */
export function createCaches(memoryBudget: MemoryBudget) {
  return {
    playbacks: new Cache<Playback>(memoryBudget),
    checkpoints: { underWay: 0 },
    links: new Cache<SharedEvolution>(memoryBudget),
    presence: new Cache<PresenceNotes>(memoryBudget),
    soupSearches: new Cache<LongJob<SearchedSoups>>(memoryBudget),
    turns: new Cache<Mutex>(memoryBudget),
    /** How far boards have run beyond what is stored. These are small, and outlast playbacks. */
    unsavedFrames: new LRUCache<string, FrameId>({ max: 10_000 }),
  };
}

export type Caches = ReturnType<typeof createCaches>;
