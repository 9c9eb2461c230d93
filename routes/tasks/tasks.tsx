/** Working on a copy of a task, and the page on which its maker sees those that are handed in. */
import { Hono } from "hono";
import * as v from "valibot";
import { markDone, startAgain } from "../../engine/game/tasks/actions.ts";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { Forbidden, Missing } from "../../engine/refusal.ts";
import { act } from "../../play/act.ts";
import { handInCopy, takeBackCopy } from "../../play/tasks/hand_in.ts";
import { isId } from "../../store/kv/ids.ts";
import { correctLink, loadLink, NO_LINK } from "../../store/links.ts";
import { isPlayer, readPlayer } from "../../store/players.ts";
import { Scripts } from "../../views/components/document.tsx";
import { CorrectionPage } from "../../views/tasks/wording.tsx";
import type { Env } from "../context.ts";
import { answer, redirectTo } from "../http/answer.ts";
import { flag, form, words } from "../http/schemas.ts";
import { action, playerAction } from "../middleware/game.ts";
import { limit } from "../middleware/rate_limits.ts";
import { showCopies } from "./copies.tsx";
import { pictureOfGoal } from "./goal_picture.ts";
import { readWording, WORDING } from "./wording.ts";

export const taskRoutes = new Hono<Env>();

taskRoutes.post("/task/restart", action, async (c) => answer(c, await act(c.var, startAgain)));

taskRoutes.post("/task/done", action, form({ done: flag("Being done") }), async (c) => {
  const { done } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => markDone(game, done)));
});

const nameForm = form({ name: v.exactOptional(words("The name", MAX_PERSON_NAME)) });

taskRoutes.post("/task/hand-in", action, nameForm, async (c) => {
  return answer(c, await handInCopy(c.var, c.req.valid("form").name));
});

taskRoutes.post("/task/take-back", action, async (c) => answer(c, await takeBackCopy(c.var)));

taskRoutes.get("/s/:id/pattern.svg", limit("heavy"), async (c) => {
  return await pictureOfGoal(c, (await loadLink(c.var, c.req.param("id"))).goal);
});

taskRoutes.get("/s/:id/edit", limit("heavy"), async (c) => {
  const { assets } = c.var.services;
  const id = c.req.param("id");
  const [player, wording] = await Promise.all([readPlayer(c.var, 0), loadLink(c.var, id)]);
  if (!isPlayer(player, wording.owner)) {
    throw new Forbidden("Only the player who made a link can correct it.");
  }
  return c.render(<CorrectionPage assets={assets} path={`/s/${id}`} wording={wording} />, {
    title: "Correct the task",
    head: <Scripts assets={assets} next={null} />,
  });
});

taskRoutes.post("/s/:id/edit", limit("heavy"), playerAction, form(WORDING), async (c) => {
  const id = c.req.param("id");
  await loadLink(c.var, id);
  await correctLink(c.var, id, await readWording(c.req.valid("form"), c.var.scheduler));
  return redirectTo(c, `/s/${id}`);
});

taskRoutes.get("/s/:id/copies", limit("heavy"), (c) =>
  showCopies(c, async () => {
    const { store } = c.var;
    const id = c.req.param("id");
    const [player, link] = await Promise.all([
      readPlayer(c.var, 0),
      isId(id) && store.links.peek(id),
    ]);
    if (!link || !link.value || link.value.isDeleted) throw new Missing(NO_LINK);
    if (!isPlayer(player, link.value.owner)) {
      throw new Missing("Only the maker of this link can see the copies that are handed in.");
    }
    const { value: handIns } = await store.handIns.get(id);
    return {
      player,
      boards: handIns.map(({ board }) => board),
      isOfSet: false,
      heading: () => loadLink(c.var, id),
    };
  }));
