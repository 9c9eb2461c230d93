/** The pupil's side of a set. */
import { Hono } from "hono";
import * as v from "valibot";
import { MAX_PERSON_NAME } from "../../engine/limits.ts";
import { nameItems } from "../../play/tasks/items.ts";
import { leaveSet, pupilIn, startTask } from "../../play/tasks/pupils.ts";
import { isId } from "../../store/kv/ids.ts";
import { nameOf } from "../../store/players.ts";
import { loadSet } from "../../store/sets.ts";
import { PupilPage } from "../../views/tasks/pupil.tsx";
import type { Env } from "../context.ts";
import { redirectTo } from "../http/answer.ts";
import { anyText, form, words } from "../http/schemas.ts";
import { playerAction } from "../middleware/game.ts";
import { pageFields } from "../middleware/page_fields.ts";
import { limit, spend } from "../middleware/rate_limits.ts";

export const pupilRoutes = new Hono<Env>();

// A new visitor gets their cookie here, or a double click on Start would make two pupils.
pupilRoutes.get("/sets/:id/start", limit("heavy"), pageFields, async (c) => {
  const stored = await loadSet(c.var, c.req.param("id"));
  const { id, title, player } = stored;
  const pupil = pupilIn(stored);
  return c.render(
    <PupilPage
      assets={c.var.services.assets}
      path={`/sets/${id}`}
      items={await nameItems(c.var, stored.items)}
      name={pupil?.name ?? nameOf(player)}
      {...{ title, pupil }}
    />,
    { title },
  );
});

const startForm = form({
  name: v.exactOptional(words("The name", MAX_PERSON_NAME)),
  item: anyText,
  after: anyText,
});

pupilRoutes.post("/sets/:id/start", limit("heavy"), playerAction, startForm, async (c) => {
  const onNewBoard = () => spend(c, "record");
  const board = await startTask(c.var, c.req.param("id"), c.req.valid("form"), onNewBoard);
  return redirectTo(c, board ? `/b/${board}` : c.req.path);
});

pupilRoutes.post("/sets/:id/leave", limit("heavy"), playerAction, async (c) => {
  const id = c.req.param("id");
  if (isId(id)) await leaveSet(c.var, id);
  return redirectTo(c, "/boards", "Left the set. Its boards are among the deleted ones below.");
});
