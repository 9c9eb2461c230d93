/** Questions about the board, or about the selection if there is one. Each is work for the pool. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import * as v from "valibot";
import type { Census } from "../../engine/analysis/census.ts";
import { highlight, showNext, takeAsTool } from "../../engine/game/actions/census.ts";
import { selected } from "../../engine/game/actions/selection.ts";
import type { Game } from "../../engine/game/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { populationOf, type World } from "../../engine/rules/world.ts";
import { act } from "../../play/act.ts";
import { currentGame } from "../../play/poll.ts";
import type { Scheduler } from "../../play/workers/scheduler.ts";
import { LargeChart } from "../../views/board/chart.tsx";
import { PlainPage } from "../../views/components/document.tsx";
import { Partial } from "../../views/components/fragments.tsx";
import { CensusReport, EmptySelectionReport, IdentityReport } from "../../views/panels/reports.tsx";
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
  const census = await censusOf(game, world, scheduler);
  return report(c, "report", <CensusReport game={game} census={census} />);
});

const rowForm = form({
  code: anyText,
  do: v.optional(choice("The command", ["mark", "visit", "tool"]), "mark"),
});

// The board may have moved on since its census was shown, so the objects are found anew.
analysisRoutes.post("/census", heavyAction, rowForm, async (c) => {
  const { code, do: what } = c.req.valid("form");
  const { scheduler } = c.var;
  const frame = await act(c.var, async (game) => {
    const { kinds } = await censusOf(game, await subjectOf(game, scheduler), scheduler);
    const kind = kinds.find((kind) => kind.code === code);
    if (!kind) throw new Refusal("There is no such object now. Take the census again.");
    return { mark: highlight, visit: showNext, tool: takeAsTool }[what](game, kind);
  });
  return answer(c, frame);
});

analysisRoutes.get("/chart", limit("heavy"), loadGame, async (c) => {
  const { scheduler } = c.var;
  const { board: { origin, now } } = await currentGame(c.var);
  const counts = await scheduler.run("countsOver", origin, now);
  return report(c, "large-chart", <LargeChart counts={counts} last={now.generation} />);
});

async function subjectOf(game: Game, scheduler: Scheduler): Promise<World> {
  return game.viewer.selection ? await selected(game, scheduler) : game.board.now;
}

function censusOf({ board, viewer }: Game, subject: World, scheduler: Scheduler): Promise<Census> {
  const isAsh = !viewer.selection && subject.generation >= (board.settlesAt ?? Infinity);
  return scheduler.run(isAsh ? "censusOfAsh" : "takeCensus", subject);
}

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
