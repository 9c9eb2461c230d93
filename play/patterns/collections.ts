/**
 * The folders and zips of `LIFE_PATTERNS`. They are indexed while the server already answers, by
 * short jobs that take their turns like any player's. Only summaries and thumbnails stay in memory.
 */
import { type Listing, listingOfFile } from "../../engine/library/catalogue.ts";
import { HEAD_BYTES } from "../../engine/library/head.ts";
import { PatternIndex } from "../../engine/library/pattern_index.ts";
import { idOf } from "../../engine/library/summary.ts";
import { Missing, quote, Refusal } from "../../engine/refusal.ts";
import { bytesOf } from "../../engine/rules/world.ts";
import { Cache, type MemoryBudget } from "../../store/kv/cache.ts";
import { type CollectionFile, filesOfCollections } from "../../store/patterns/files.ts";
import { shrinkHeap } from "../workers/garbage.ts";
import type { Pool } from "../workers/pool.ts";
import { Scheduler } from "../workers/scheduler.ts";
import { CollectionTables } from "./collection_tables.ts";
import type { Summarized, Tables } from "./reading.ts";

const PATTERN = /\.(?:rle|mc|lif|life|l|cells|mcl)(?:\.gz)?$/i;
const TABLE = /\.(?:rule|table|tree)$/i;
/** So many files are under way at a time, so that the worker need not wait for the disk. */
const READERS = 3;
const MANY_FILES = 1000;

export class Collections {
  readonly index = new PatternIndex();
  /** Resolves when every pattern is in the index or left out. */
  readonly indexed: Promise<void>;
  /** Resolves when the files are listed. From then on, each can be opened. */
  readonly #listed: Promise<void>;
  readonly #scheduler: Scheduler;
  readonly #tables: CollectionTables;
  /** These three go by a pattern's id. */
  readonly #files = new Map<string, CollectionFile>();
  readonly #thumbnails = new Map<string, string>();
  readonly #opened: Cache<Listing>;

  constructor(paths: readonly string[], pool: Pool, memoryBudget: MemoryBudget) {
    this.#scheduler = new Scheduler(pool, { address: "collections", player: "collections" });
    this.#tables = new CollectionTables(this.#scheduler, logLeftOut);
    this.#opened = new Cache(memoryBudget);
    this.index.isGrowing = paths.length > 0;
    this.#listed = this.#list(paths);
    this.indexed = this.#listed.then(() => this.#indexAll());
  }

  async tables(): Promise<CollectionTables> {
    await this.#listed;
    return this.#tables;
  }

  /** The pattern with this id, if there is one. It is read in the turn of whoever asks. */
  async open(id: string, scheduler: Scheduler): Promise<Listing | undefined> {
    await this.#listed;
    const file = this.#files.get(id);
    const cached = this.#opened.get(id);
    if (!file || cached) return cached;
    const pattern = await this.#read(file, async (bytes, tables) => {
      await scheduler.reserveMemory(bytes.length);
      return await scheduler.run("readPattern", bytes, tables);
    });
    const listing = listingOfFile(file.path, pattern);
    this.#opened.set(id, listing, bytesOf([listing.world]));
    return listing;
  }

  /** A large pattern gets its thumbnail when somebody first wants it. */
  async thumbnailOf(id: string, scheduler: Scheduler): Promise<string | undefined> {
    await this.#listed;
    const file = this.#files.get(id);
    if (file && !this.#thumbnails.has(id)) this.#add(await this.#summarize(file, scheduler));
    return this.#thumbnails.get(id);
  }

  async #list(paths: readonly string[]): Promise<void> {
    for await (const file of filesOfCollections(paths, logLeftOut)) {
      if (PATTERN.test(file.path)) this.#files.set(idOf(file.path), file);
      else if (TABLE.test(file.path)) this.#tables.add(file);
    }
  }

  async #indexAll(): Promise<void> {
    const files = this.#files.values();
    await Promise.all(Array.from({ length: READERS }, async () => {
      for (const file of files) {
        await this.#indexOne(file).catch((error) => this.#leaveOut(file, error));
      }
    }));
    // Reading thousands of files leaves a far larger heap than their index needs.
    if (this.#files.size > MANY_FILES) shrinkHeap();
    this.index.isGrowing = false;
  }

  async #indexOne(file: CollectionFile): Promise<void> {
    const skimmed = await this.#read(
      file,
      (bytes, tables) => this.#scheduler.run("skim", file.path, bytes.slice(0, HEAD_BYTES), tables),
    );
    this.#add(skimmed ?? await this.#summarize(file, this.#scheduler));
  }

  #summarize(file: CollectionFile, scheduler: Scheduler): Promise<Summarized> {
    return this.#read(
      file,
      (bytes, tables) => scheduler.run("summarize", file.path, bytes, tables),
    );
  }

  #add({ summary, thumbnail }: Summarized): void {
    if (thumbnail) this.#thumbnails.set(summary.id, thumbnail);
    this.index.add({ ...summary, hasThumbnail: this.#thumbnails.has(summary.id) });
  }

  /** Gives a file to a job. A file that cannot be read, or that the job refuses, is left out. */
  async #read<T>(
    file: CollectionFile,
    job: (bytes: Uint8Array, tables: Tables) => Promise<T>,
  ): Promise<T> {
    const fail = (error: Error): never => {
      this.#leaveOut(file, error);
      // The error itself may name a path on the server.
      throw new Missing(`The file of ${quote(idOf(file.path))} cannot be read.`);
    };
    const bytes = await file.content.read().catch(fail);
    try {
      return await this.#tables.supply((tables) => job(bytes, tables), [], file.path);
    } catch (error) {
      if (error instanceof Refusal) fail(error);
      throw error;
    }
  }

  #leaveOut({ path }: CollectionFile, error: Error): void {
    if (this.#files.delete(idOf(path))) logLeftOut(path, error);
    this.index.remove(idOf(path));
  }
}

function logLeftOut(path: string, { message }: Error): void {
  console.error(`Left out ${path}: ${message}`.replace(/[\s\p{Cc}]+/gu, " "));
}
