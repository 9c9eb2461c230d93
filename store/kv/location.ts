/**
 * Where the database file is. `deno task start` also runs this module as a script, and lets the
 * server write only to the path that it prints.
 */

/**
 * `LIFE_DB`, or else life.db in the working folder. Deno's own default is a file in its cache,
 * where `deno clean` would delete every board.
 */
export function locationOf(database: string | undefined): string {
  const path = database || "life.db";
  // Deno 2.5.0 cannot create a file that is named without a folder.
  return /[/\\:]/.test(path) ? path : `./${path}`;
}

if (import.meta.main) {
  // A permission flag splits its paths at commas. So for `data/a,b/life.db` this prints `data/`.
  console.log(locationOf(Deno.env.get("LIFE_DB")).replace(/[^/\\]*,.*/s, "") || ".");
}
