/**
 * The folders and zips that `LIFE_PATTERNS` names. `deno task start` also runs this module as a
 * script, and adds what it prints to the paths that the server may read.
 */

/** Commas separate them, or what separates the folders of `PATH`. */
export function pathsIn(setting = ""): string[] {
  const separator = Deno.build.os === "windows" ? /[,;]/ : /[,:]/;
  return [...new Set(setting.split(separator).map((path) => path.trim()).filter(Boolean))];
}

if (import.meta.main) {
  console.log(pathsIn(Deno.env.get("LIFE_PATTERNS")).map((path) => `,${path}`).join(""));
}
