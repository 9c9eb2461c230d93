/** Questions about the board, or about the selection if there is one. Each is work for the pool. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import * as v from "valibot";
import {
  actOnKind,
  CENSUS_COMMANDS,
  censusOf,
  subjectOf,
} from "../../engine/game/analysis/census.ts";
import { runUntilSettled } from "../../engine/game/analysis/settling.ts";
import type { Game } from "../../engine/game/game.ts";
import { keysOf } from "../../engine/keys.ts";
import { populationOf, type World } from "../../engine/rules/world.ts";
import { act } from "../../play/act.ts";
import { currentGame } from "../../play/poll.ts";
import { LargeChart } from "../../views/analysis/chart.tsx";
import {
  CensusReport,
  EmptySelectionReport,
  IdentityReport,
} from "../../views/analysis/reports.tsx";
import { PlainPage } from "../../views/components/document.tsx";
import { Partial } from "../../views/components/fragments.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { answer } from "../http/answer.ts";
import { anyText, choice, form } from "../http/schemas.ts";
import { heavyAction, loadGame } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";

export const analysisRoutes = new Hono<Env>();

analysisRoutes.get("/identify", limit("heavy"), loadGame, async (c) => {
  const { scheduler } = c.var;
  const game = await currentGame(c.var);
  const world = await subjectOf(game, scheduler);
  if (isEmptySelection(game, world)) return report(c, "report", <EmptySelectionReport />);
  const identity = await scheduler.run("identify", world);
  return report(c, "report", <IdentityReport game={game} identity={identity} />);
});

analysisRoutes.get("/census", limit("heavy"), loadGame, async (c) => {
  const { scheduler } = c.var;
  const game = await currentGame(c.var);
  const world = await subjectOf(game, scheduler);
  if (isEmptySelection(game, world)) return report(c, "report", <EmptySelectionReport />);
  const census = await censusOf(game, scheduler, world);
  return report(c, "report", <CensusReport game={game} census={census} />);
});

const rowForm = form({
  code: anyText,
  do: v.optional(choice("The command", keysOf(CENSUS_COMMANDS)), "mark"),
});

analysisRoutes.post("/census", heavyAction, rowForm, async (c) => {
  const { code, do: command } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => actOnKind(game, c.var.scheduler, code, command)));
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

function isEmptySelection({ viewer }: Game, subject: World): boolean {
  return viewer.selection !== null && populationOf(subject) === 0n;
}

/** For htmx, the contents of the element with this id. Otherwise a page of its own. */
function report(c: Context, id: string, contents: Child): Response | Promise<Response> {
  if (isHtmx(c)) return c.html(<Partial id={id}>{contents}</Partial>);
  return c.render(
    <PlainPage assets={c.var.services.assets} board={c.var.source.stored.id}>{contents}</PlainPage>,
  );
}
