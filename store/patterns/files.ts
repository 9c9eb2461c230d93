/**
 * Lists the files of the folders and zips that an operator names. A request can only pick a file
 * from this list, so nothing that it sends, and no name in a zip, ever becomes a path on disk.
 */
import { basename, join } from "node:path";
import { DiskFile, inMemory, type Source } from "./source.ts";
import { entriesOfZip } from "./zip.ts";

export interface CollectionFile {
  /** From the collection's name on, as in `golly/Rules/Codd.rule`. A zip counts as a folder. */
  readonly path: string;
  readonly content: { read(): Promise<Uint8Array<ArrayBuffer>> };
}

/** Is told of a file or a folder that cannot be used. */
export type LeaveOut = (path: string, error: Error) => void;

const ZIP = /\.zip$/i;
/** Hidden files, and what macOS leaves beside a person's own. */
const HIDDEN = /(?:^|\/)(?:__MACOSX(?:\/|$)|\.[^./])/;

/** Throws at a path that does not exist, which is a mistake in the setting. */
export function checkPaths(paths: readonly string[]): void {
  for (const path of paths) {
    try {
      if (Deno.statSync(path).isDirectory || ZIP.test(path)) continue;
    } catch {
      // The error below says what to do.
    }
    throw new Error(`LIFE_PATTERNS names "${path}", but there is no such folder or zip.`);
  }
}

/** Each collection is named after its folder or zip, with a number if that name is taken. */
export async function* filesOfCollections(
  paths: readonly string[],
  leaveOut: LeaveOut,
): AsyncGenerator<CollectionFile> {
  const names: string[] = [];
  for (const path of paths) {
    const realPath = await Deno.realPath(path);
    const name = basename(/^\.*$/.test(basename(path)) ? realPath : path);
    names.push(name);
    const count = names.filter((other) => other === name).length;
    yield* filesOnDisk(path, realPath, count > 1 ? `${name} ${count}` : name, leaveOut);
  }
}

async function* filesOnDisk(
  location: string,
  realPath: string,
  path: string,
  leaveOut: LeaveOut,
): AsyncGenerator<CollectionFile> {
  try {
    const { isFile, isDirectory, size } = await Deno.stat(location);
    const source = new DiskFile(location, realPath, size);
    if (isFile && ZIP.test(location)) yield* filesInZip(source, path, leaveOut);
    else if (isFile) yield { path, content: source };
    if (!isDirectory) return;
    for (const { name, isSymlink } of await Array.fromAsync(Deno.readDir(location))) {
      if (HIDDEN.test(name)) continue;
      const inner = `${path}/${name}`;
      if (isSymlink) leaveOut(inner, new Error("It is a symbolic link."));
      else yield* filesOnDisk(join(location, name), join(realPath, name), inner, leaveOut);
    }
  } catch (error) {
    leaveOut(path, error as Error);
  }
}

/** A zip within a zip is kept in memory, and zips within that are passed over. */
async function* filesInZip(
  zip: Source,
  zipPath: string,
  leaveOut: LeaveOut,
  isInner = false,
): AsyncGenerator<CollectionFile> {
  for (const entry of await entriesOfZip(zip)) {
    const name = entry.name.replace(/^\.\//, "");
    const path = `${zipPath}/${name}`;
    if (!name || name.endsWith("/") || HIDDEN.test(name)) continue;
    try {
      if (/(?:^|\/)\.{0,2}\//.test(name)) throw new Error("Its name leads out of the zip.");
      if (!ZIP.test(name)) yield { path, content: entry };
      else if (!isInner) yield* filesInZip(inMemory(await entry.read()), path, leaveOut, true);
    } catch (error) {
      leaveOut(path, error as Error);
    }
  }
}
