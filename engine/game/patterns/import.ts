/** Taking a pattern from a file or from the library. */
import type { PatternFile } from "../../formats/files.ts";
import type { Script } from "../../formats/script.ts";
import { ruleTableOf } from "../../rules/law.ts";
import type { World } from "../../rules/world.ts";
import { open } from "../actions/edits.ts";
import { usePattern } from "../actions/tools.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { openWithSettings } from "./opening.ts";
import { changeRule, ruleTablesIn } from "./rules.ts";

export interface Use {
  readonly as?: "board" | "tool";
  /** Asks for the view and speed that go with the pattern. */
  readonly settings?: "pattern";
}

/** A pattern replaces the board, unless it is wanted as the tool. */
export async function takePattern(
  game: Game,
  jobs: Jobs,
  world: World,
  { as, settings }: Use,
  script: Script = {},
): Promise<Outcome> {
  if (as === "tool") return usePattern(game, world);
  if (!settings) return open(game, world);
  return openWithSettings(game, world, script, await jobs.run("forecast", world));
}

/**
 * A file that has nothing but a rule table changes the board's rule. What is `pasted` on the page
 * becomes the tool, unless it brings a rule table that the board does not run.
 */
export async function importPattern(
  game: Game,
  jobs: Jobs,
  { notes, script, isRuleOnly, fileName, ...read }: PatternFile,
  { pasted, ...asked }: Use & { pasted?: string },
): Promise<Outcome> {
  const { board } = game;
  const text = ruleTableOf(read.rule)?.text;
  // A worker answers with a copy of a rule table, which would be stored a second time.
  const ruleTable = ruleTablesIn(board).find((known) => known.text === text);
  const rule = ruleTable ? { ...read.rule, ruleTable } : read.rule;
  if (isRuleOnly) {
    return await changeRule(game, jobs, { ...rule, topology: board.now.rule.topology });
  }
  const bringsTable = text !== undefined && text !== ruleTableOf(board.now.rule)?.text;
  const use: Use = pasted && bringsTable ? { settings: "pattern" } : asked;
  const about = { ...read.about, name: read.about.name || titleOf(fileName) };
  const outcome = await takePattern(game, jobs, { ...read, rule, about }, use, script);
  const message = [outcome.message, ...notes].join(" ");
  return { ...outcome, message, isQuiet: outcome.isQuiet && notes.length === 0 };
}

/** A file's name without its extensions. Programs that send bare bytes call them "blob". */
function titleOf(name: string): string {
  const title = name.slice(0, 200).replace(/(\.[a-z]\w{0,4})+$/i, "").replace(/\p{Cc}/gu, " ");
  return title === "blob" ? "" : title.toWellFormed();
}
