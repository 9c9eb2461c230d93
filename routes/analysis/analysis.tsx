/** Questions about the board, or about the selection if there is one. Each is work for the pool. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import * as v from "valibot";
import type { SoupOptions } from "../../engine/game/actions/soup.ts";
import {
  actOnKind,
  asWhole,
  CENSUS_COMMANDS,
  censusOf,
  subjectOf,
} from "../../engine/game/analysis/census.ts";
import { runUntilSettled } from "../../engine/game/analysis/settling.ts";
import { MAX_SOUPS, soupsToSearch } from "../../engine/game/analysis/soups.ts";
import type { Game } from "../../engine/game/game.ts";
import { keysOf } from "../../engine/keys.ts";
import { populationOf, type World } from "../../engine/rules/world.ts";
import { act } from "../../play/act.ts";
import { resumeSearch, searchedSoFar } from "../../play/analysis/soups.ts";
import { currentGame } from "../../play/poll.ts";
import { LargeChart } from "../../views/analysis/chart.tsx";
import { CensusReport, EmptySelection, IdentityReport } from "../../views/analysis/reports.tsx";
import { HaulReport } from "../../views/analysis/soups.tsx";
import { PlainPage } from "../../views/components/document.tsx";
import { BoardContext, boardContextOf } from "../../views/components/form.tsx";
import { Partial } from "../../views/components/fragments.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { answer } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { anyText, choice, flag, form, query, whole } from "../http/schemas.ts";
import { SOUP_FIELDS } from "../http/soup_fields.ts";
import { readForm } from "../middleware/forms.ts";
import { heavyAction, loadGame } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const analysisRoutes = new Hono<Env>();

const isWhole = v.optional(flag("Whether the whole board is meant"), "false");
const question = [limit("heavy"), loadGame, query({ whole: isWhole })] as const;

analysisRoutes.get("/identify", ...question, async (c) => {
  const { game, subject } = await askedAbout(c, c.req.valid("query").whole);
  if (isEmptySelection(game, subject)) {
    return report(c, "report", <EmptySelection path="/identify" />);
  }
  const identity = await c.var.scheduler.run("identify", subject);
  return report(c, "report", <IdentityReport {...{ game, subject, identity }} />);
});

analysisRoutes.get("/census", ...question, async (c) => {
  const { game, subject } = await askedAbout(c, c.req.valid("query").whole);
  if (isEmptySelection(game, subject)) {
    return report(c, "report", <EmptySelection path="/census" />);
  }
  const census = await censusOf(game, c.var.scheduler, subject);
  return report(c, "report", <CensusReport {...{ game, subject, census }} />);
});

const rowForm = form({
  code: anyText,
  do: v.optional(choice("The command", keysOf(CENSUS_COMMANDS)), "mark"),
  whole: isWhole,
});

analysisRoutes.post("/census", heavyAction, rowForm, async (c) => {
  const { code, do: command, whole } = c.req.valid("form");
  const { scheduler } = c.var;
  return answer(c, await act(c.var, (game) => actOnKind(game, scheduler, code, command, whole)));
});

const searchFields = {
  ...SOUP_FIELDS,
  count: whole("The number of soups", 1, MAX_SOUPS),
  stop: v.optional(flag("Whether to stop"), "false"),
};

analysisRoutes.post("/soups", limit("heavy"), readForm, loadGame, form(searchFields), (c) => {
  return search(c, c.req.valid("form"));
});

// The page goes on with a search by GET, since it sends its posts one at a time.
analysisRoutes.get("/soups", limit("heavy"), loadGame, query(searchFields), (c) => {
  return search(c, c.req.valid("query"));
});

analysisRoutes.post("/settle", heavyAction, async (c) => {
  return answer(c, await act(c.var, runUntilSettled));
});

analysisRoutes.get("/chart", limit("heavy"), loadGame, async (c) => {
  const { scheduler } = c.var;
  const { board: { origin, now } } = await currentGame(c.var);
  const counts = await scheduler.run("countsOver", origin, now);
  return report(c, "large-chart", <LargeChart counts={counts} last={now.generation} />);
});

async function search(
  c: Context,
  { count, stop, ...options }: SoupOptions & { count: number; stop: boolean },
): Promise<Response> {
  const soups = soupsToSearch(c.var.source.game, count, options);
  const searched = stop ? searchedSoFar(c.var, soups) : await resumeSearch(c.var, soups);
  // Without scripts, nothing but a button can ask for more.
  const contents = <HaulReport soups={soups} {...searched} isStopped={stop || !isHtmx(c)} />;
  // The report lies below its form, so a new one is scrolled into view.
  return report(c, "soups", contents, c.req.method === "POST" ? "innerHTML show:top" : undefined);
}

async function askedAbout(c: Context, isWhole: boolean): Promise<{ game: Game; subject: World }> {
  const current = await currentGame(c.var);
  const game = isWhole ? asWhole(current) : current;
  return { game, subject: await subjectOf(game, c.var.scheduler) };
}

function isEmptySelection({ viewer }: Game, subject: World): boolean {
  return viewer.selection !== null && populationOf(subject) === 0n;
}

/** For htmx, the contents of the element with this id. Otherwise a page of its own. */
function report(
  c: Context,
  id: string,
  contents: Child,
  swap?: string,
): Response | Promise<Response> {
  const board = boardContextOf(c.var.source.game);
  contents = <BoardContext.Provider value={board}>{contents}</BoardContext.Provider>;
  if (isHtmx(c)) return compressedHtml(c, `${<Partial id={id} swap={swap}>{contents}</Partial>}`);
  return c.render(
    <PlainPage assets={c.var.services.assets} board={c.var.source.stored.id}>{contents}</PlainPage>,
  );
}
