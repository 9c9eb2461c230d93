/** Importing a pattern. */
import { Hono } from "hono";
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import { importPattern, type Use } from "../../engine/game/patterns/import.ts";
import { ruleTablesIn } from "../../engine/game/patterns/rules.ts";
import { Refusal } from "../../engine/refusal.ts";
import { act } from "../../play/act.ts";
import type { Tables } from "../../play/patterns/reading.ts";
import { ImportForm, RefusedImport, renderChooser } from "../../views/patterns/files.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, form, settings, use } from "../http/schemas.ts";
import { readUpload } from "../middleware/forms.ts";
import { loadGameForAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const patternRoutes = new Hono<Env>();

/** So many of a zip's patterns are named in a refusal. */
const MAX_NAMED = 50;

const importForm = form({
  as: use,
  settings,
  pasted: anyText,
  file: anyText,
  pattern: anyText,
  entry: anyText,
});

const offerRetry = defineMiddleware<Env>(async (c, next) => {
  c.set("retryForm", <RefusedImport text={`${(await c.req.formData()).get("pattern") ?? ""}`} />);
  await next();
});
const upload = every(limit("heavy"), readUpload, offerRetry, loadGameForAction);

patternRoutes.post("/import", upload, importForm, async (c) => {
  const { file, pattern, entry, ...fields } = c.req.valid("form");
  const { files, scheduler, source } = c.var;
  // A form sends a file without a name when none is chosen.
  const uploads = (files.get("file") ?? (file ? undefined : files.get("pattern")) ?? [])
    .filter(({ name, bytes }) => name || bytes.byteLength);
  const readUnder = async (tables: Tables) => {
    if (uploads.length === 0) {
      return { ...await scheduler.run("readPattern", file || pattern, tables), fileName: "" };
    }
    // A job uses its uploads up, and may have to run again with a collection's table.
    const given = tables.offered.length > 0 ? structuredClone(uploads) : uploads;
    return await scheduler.run("readFiles", given, tables, entry);
  };
  const tables = await c.var.services.collections.tables();
  const read = await tables.supply(readUnder, ruleTablesIn(source.game.board));
  if ("entries" in read) return askWhich(c, read.entries, fields);
  return answer(c, await act(c.var, (game) => importPattern(game, scheduler, read, fields)));
});

/** The server keeps no upload, so the player's choice comes with the files again. */
function askWhich(c: Context, entries: string[], { as }: Use): Response {
  if (isHtmx(c)) return c.html(renderChooser(entries, as), 400);
  c.set("retryForm", <ImportForm entries={entries} />);
  const more = entries.length > MAX_NAMED ? ` and ${entries.length - MAX_NAMED} more` : "";
  const names = entries.slice(0, MAX_NAMED).join(", ");
  throw new Refusal(`Send the file again, with the entry to open: ${names}${more}.`);
}
