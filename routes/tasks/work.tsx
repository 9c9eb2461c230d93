/** A pupil's work, played as a share link is: by GET alone, so that their board stays as it is. */
import { Hono } from "hono";
import * as v from "valibot";
import { loadWork, workAfter } from "../../play/tasks/work.ts";
import { POLL_MAX_AGE } from "../../store/games.ts";
import { renderLinkGone, renderVisit, SharePageHead } from "../../views/links/share_page.tsx";
import { WorkPage } from "../../views/tasks/work.tsx";
import { type Env, isHtmx } from "../context.ts";
import { redirectTo, send } from "../http/answer.ts";
import { boardId, query } from "../http/schemas.ts";
import { makeMove, PLACE_AND_MOVE } from "../links/visit.ts";
import { limit } from "../middleware/rate_limits.ts";

export const workRoutes = new Hono<Env>();

// The address names the version of the cells, since what has been played of them is cached by it.
workRoutes.get("/work/:id/:version?", limit("edit"), query(PLACE_AND_MOVE), async (c) => {
  const { store, services: { assets, latePolls } } = c.var;
  const id = v.parse(boardId, c.req.param("id"));
  const fields = c.req.valid("query");
  const isTick = fields.do === "tick";
  c.set("renderGone", renderLinkGone);
  const { snapshot, task, version } = await loadWork(c.var, id, isTick ? POLL_MAX_AGE.shared : 0);
  const path = `/work/${id}/${version}`;
  const isMove = fields.generation !== undefined;
  // The pupil has made an edit since, so the teacher starts again from that.
  if (isMove && c.req.path !== path) return redirectTo(c, `/work/${id}`);
  const move = (isPage: boolean) => makeMove(c, { path, snapshot }, fields, isPage);
  if (isHtmx(c) && isMove) {
    const prepare = async () => {
      const visit = await move(false);
      return { html: visit ? renderVisit(visit) : "" };
    };
    return send(c, await (isTick ? latePolls.wait(c, prepare) : prepare()));
  }

  const [visit, next] = await Promise.all([move(true), workAfter(store, id, task)]);
  if (!visit) return c.body(null, 204);
  return c.render(<WorkPage {...{ assets, visit, id, task }} {...next} />, {
    title: snapshot.title,
    head: <SharePageHead assets={assets} visit={visit} />,
  });
});
