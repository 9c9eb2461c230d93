/** Share links. Looking at one changes nothing; taking a copy is an edit, which can be undone. */
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import { open } from "../engine/game/edits.ts";
import { viewOfWorld } from "../engine/game/looking.ts";
import { draw } from "../engine/game/plane.ts";
import {
  centredOn,
  centreOfView,
  type Screen,
  type View,
  viewportOf,
} from "../engine/game/view.ts";
import { laneFor } from "../play/policy.ts";
import { digest, randomId } from "../store/ids.ts";
import { Links, type Snapshot } from "../store/links.ts";
import { LinkDeleted, ShareLink, SharePage } from "../views/share.tsx";
import { answer } from "./answer.ts";
import { type Context, type Env, isHtmx } from "./context.ts";
import { leaveMessage } from "./cookies.ts";
import { limit } from "./middleware/rate_limits.ts";
import { guessScreen, heavyAction } from "./middleware/session.ts";
import { query, screen } from "./schemas.ts";

export const sharing = new Hono<Env>();

sharing.post("/share", limit("record"), heavyAction, async (c) => {
  const { screen, session, ticket } = c.var, { receipt = randomId() } = session.terms;
  const { board: { now: world }, viewer: { view } } = await session.current();
  const cells = await ticket.run(laneFor(world.universe, 50), "nameCells", world.universe);
  // A repeat of the action makes the same link.
  const id = digest(receipt), path = `/s/${id}`, owner = ticket.client.player;
  await linksOf(c).add(id, { world, view, screen, owner }, cells, session.terms);
  if (!isHtmx(c)) return c.redirect(path, 303);
  // Behind a proxy, only the browser knows the public address.
  const link = URL.parse(path, c.req.header("Origin")) ?? new URL(path, c.req.url);
  return c.html(<ShareLink link={link} world={world} />);
});

sharing.get("/s/:id", limit("heavy"), query({ screen: v.exactOptional(screen) }), async (c) => {
  const snapshot = await find(c), { world, owner } = snapshot;
  const { screen = guessScreen(c) } = c.req.valid("query");
  const props = { world, screen, view: viewOn(screen, snapshot), path: c.req.path };
  return c.render(
    <SharePage
      {...props}
      assets={c.var.services.assets}
      isOwn={owner === c.var.ticket.client.player}
    />,
    {
      title: world.about.name || "A shared pattern",
      head: <meta name="robots" content="noindex" />,
    },
  );
});

sharing.post("/s/:id", heavyAction, async (c) => {
  const snapshot = await find(c), view = viewOn(c.var.screen, snapshot);
  return answer(c, await c.var.session.act((game) => open(game, snapshot.world, view)));
});

sharing.post("/s/:id/delete", limit("heavy"), async (c) => {
  const links = linksOf(c), id = c.req.param("id"), snapshot = await links.find(id);
  if (snapshot && snapshot.owner !== c.var.ticket.client.player) {
    throw new HTTPException(403, { message: "Only the browser that made a link can delete it." });
  }
  await links.delete(id);
  if (isHtmx(c)) return c.html(<LinkDeleted />);
  leaveMessage(c, "Deleted the link.");
  return c.redirect("/", 303);
});

function linksOf(c: Context): Links {
  return new Links(c.var.services.store, c.var.ticket.admit);
}

async function find(c: Context): Promise<Snapshot> {
  const snapshot = await linksOf(c).find(c.req.param("id")!);
  if (snapshot) return snapshot;
  throw new HTTPException(404, { message: "This link is mistyped, deleted or expired." });
}

/** The sender's view, unless that is blank or would show less of the pattern on this screen. */
function viewOn(screen: Screen, { world, view, screen: senders }: Snapshot): View {
  const same = centredOn(centreOfView(view, senders), view.zoom, screen);
  const cellsIn = (view: View, screen: Screen) => draw(world, viewportOf(view, screen)).cellsInView;
  const isAsGood = cellsIn(same, screen) >= Math.max(1, cellsIn(view, senders));
  return isAsGood ? same : viewOfWorld(world, screen);
}
