/** Importing a pattern. */
import { Hono } from "hono";
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import { importPattern } from "../../engine/game/patterns/import.ts";
import { ruleTablesIn } from "../../engine/game/patterns/rules.ts";
import { act } from "../../play/act.ts";
import { RefusedImport } from "../../views/patterns/files.tsx";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, form, settings, use } from "../http/schemas.ts";
import { readUpload } from "../middleware/forms.ts";
import { loadGameForAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const patternRoutes = new Hono<Env>();

const importForm = form({ as: use, settings, file: anyText, pattern: anyText });

const offerRetry = defineMiddleware<Env>(async (c, next) => {
  c.set("retryForm", <RefusedImport text={`${(await c.req.formData()).get("pattern") ?? ""}`} />);
  await next();
});
const upload = every(limit("heavy"), readUpload, offerRetry, loadGameForAction);

patternRoutes.post("/import", upload, importForm, async (c) => {
  const { file, pattern, ...fields } = c.req.valid("form");
  const { files, scheduler } = c.var;
  // A form sends a file without a name when none is chosen.
  const chosen = [files.get("file"), file ? undefined : files.get("pattern")]
    .find((one) => one?.name || one?.bytes.byteLength);
  const input = chosen?.bytes ?? (file || pattern);
  const read = await scheduler.run("readPattern", input, ruleTablesIn(c.var.source.game.board));
  const options = { ...fields, fileName: chosen?.name ?? "" };
  return answer(c, await act(c.var, (game) => importPattern(game, scheduler, read, options)));
});
