/** Importing a pattern. */
import { Hono } from "hono";
import { every } from "hono/combine";
import { defineMiddleware } from "hono/handler";
import type { Script } from "../../engine/formats/script.ts";
import { open } from "../../engine/game/actions/edits.ts";
import { openWithSettings } from "../../engine/game/actions/opening.ts";
import { usePattern } from "../../engine/game/actions/tools.ts";
import { ruleTablesIn } from "../../engine/game/board.ts";
import type { Game, Outcome } from "../../engine/game/game.ts";
import { ruleTableOf } from "../../engine/rules/law.ts";
import type { World } from "../../engine/rules/world.ts";
import { act } from "../../play/act.ts";
import { RefusedImport } from "../../views/panels/files.tsx";
import type { Context, Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, form, settings, use } from "../http/schemas.ts";
import { readUpload } from "../middleware/forms.ts";
import { loadGameForAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { applyRule } from "./rules.ts";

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
  const ruleTables = ruleTablesIn(c.var.source.game.board);
  const { notes, script, isRuleOnly, ...read } = await scheduler.run(
    "readPattern",
    input,
    ruleTables,
  );
  // A worker answers with a copy of a rule table, which would be stored and count against Undo again.
  const ruleTable = ruleTables.find(({ text }) => text === ruleTableOf(read.rule)?.text);
  const rule = ruleTable ? { ...read.rule, ruleTable } : read.rule;
  if (isRuleOnly && fields.as !== "tool") {
    return await applyRule(c, ({ topology }) => ({ ...rule, topology }));
  }
  const name = read.about.name || titleOf(chosen?.name ?? "");
  const take = await actionFor(
    c,
    { ...read, rule, about: { ...read.about, name } },
    fields,
    script,
  );
  const frame = await act(c.var, (game) => {
    const outcome = take(game);
    return { ...outcome, message: [outcome.message, ...notes].join(" ") };
  });
  return answer(c, frame);
});

/** A pattern replaces the board, unless the form asks for it as the tool. */
export async function actionFor(
  c: Context,
  world: World,
  fields: { as?: "board" | "tool"; settings?: "pattern" },
  script: Script = {},
): Promise<(game: Game) => Outcome> {
  if (fields.as === "tool") return (game) => usePattern(game, world);
  if (!fields.settings) return (game) => open(game, world);
  const forecast = await c.var.scheduler.run("forecast", world);
  return (game) => openWithSettings(game, world, script, forecast);
}

/** A file's name without its extensions. Programs that send bare bytes call them "blob". */
function titleOf(name: string): string {
  const title = name.slice(0, 200).replace(/(\.[a-z]\w{0,4})+$/i, "").replace(/\p{Cc}/gu, " ");
  return title === "blob" ? "" : title.toWellFormed();
}
