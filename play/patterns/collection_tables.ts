/** The rule tables of the collections. As in Golly, each is found by the name of its file. */
import { LRUCache } from "lru-cache";
import { folderOf, stemOf } from "../../engine/library/summary.ts";
import type { RuleTable } from "../../engine/rules/law.ts";
import { isAlias, tryRule } from "../../engine/rules/rule.ts";
import type { CollectionFile, LeaveOut } from "../../store/patterns/files.ts";
import type { Scheduler } from "../workers/scheduler.ts";
import { TableNeeded, type Tables } from "./reading.ts";

export class CollectionTables {
  /** By their names in lower case. */
  #files = new Map<string, CollectionFile[]>();
  #broken = new Set<CollectionFile>();
  #recent = new LRUCache<CollectionFile, Promise<RuleTable | undefined>>({
    max: 16,
    memoMethod: (file) => this.#read(file),
  });

  constructor(readonly scheduler: Scheduler, readonly leaveOut: LeaveOut) {}

  /** Golly has a table named Life, but a built-in rule keeps its name. */
  add(file: CollectionFile): void {
    const name = stemOf(file.path).toLowerCase();
    if (tryRule(name) && !isAlias(name)) return;
    this.#files.set(name, [...this.#files.get(name) ?? [], file]);
  }

  /** `near` is the path of the pattern that names the table, if it is in a collection. */
  async find(name: string, near = ""): Promise<RuleTable | undefined> {
    const files = this.#files.get(name.toLowerCase()) ?? [];
    for (const file of files.toSorted((a, b) => rankOf(a.path, near) - rankOf(b.path, near))) {
      const table = !this.#broken.has(file) && await this.#recent.memo(file);
      if (table) return table;
    }
  }

  /** Runs a job that reads a pattern, and runs it again with each table that it asks for. */
  async supply<T>(job: (tables: Tables) => Promise<T>, known: RuleTable[], near = ""): Promise<T> {
    for (let offered = [...this.#files.keys()];;) {
      try {
        return await job({ known, offered });
      } catch (error) {
        if (!(error instanceof TableNeeded)) throw error;
        const table = await this.find(error.message, near);
        if (table) known = [...known, table];
        offered = offered.filter((name) => name !== error.message);
      }
    }
  }

  async #read(file: CollectionFile): Promise<RuleTable | undefined> {
    try {
      const bytes = await file.content.read();
      return await this.scheduler.run("readRuleTable", bytes, stemOf(file.path));
    } catch (error) {
      this.#broken.add(file);
      this.leaveOut(file.path, error as Error);
    }
  }
}

/**
 * The lowest rank is taken. First comes a table in the pattern's own folder or above it, as in a
 * zip that brings its own. Then comes the one that lies least deep, as those in Golly's Rules do,
 * in the pattern's own collection if there is one.
 */
function rankOf(table: string, pattern: string): number {
  const names = table.split("/");
  if (pattern.startsWith(folderOf(table))) return -names.length;
  return names.length + (pattern.startsWith(`${names[0]}/`) ? 0 : 1000);
}
