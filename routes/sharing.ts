/** Share links. Opening one only shows it; taking a copy is an edit, which can be undone. */
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { open } from "../engine/game/edits.ts";
import { centredOn, centreOfView, type Screen, type View } from "../engine/game/view.ts";
import type { Shares, Snapshot } from "../store/shares.ts";
import type { AssetUrls } from "../views/document.tsx";
import { renderShareLink, renderSharePage } from "../views/share.tsx";
import { readFields } from "./body.ts";
import { type Env, isHtmx } from "./context.ts";
import { screenOf, type Visits } from "./visit.ts";

export function sharingRoutes(visits: Visits, shares: Shares, assets: AssetUrls): Hono<Env> {
  const routes = new Hono<Env>();
  const find = async (id: string) => {
    const snapshot = await shares.find(id);
    if (snapshot) return snapshot;
    throw new HTTPException(404, { message: "This link is mistyped, or has expired." });
  };

  routes.post("/share", async (c) => {
    visits.charge(c, "heavy");
    visits.charge(c, "newRecord");
    return visits.open(c, await readFields(c), async ({ playback, screen }) => {
      const { now, view } = await playback.current();
      const path = `/s/${await shares.add({ world: now, view, screen })}`;
      if (!isHtmx(c)) return c.redirect(path, 303);
      // Behind a proxy, only the browser knows the public address.
      const link = URL.parse(path, c.req.header("Origin")) ?? new URL(path, c.req.url);
      return c.html(renderShareLink(link.href));
    });
  });

  routes.get("/s/:id", async (c) => {
    visits.charge(c, "heavy");
    const snapshot = await find(c.req.param("id")), screen = screenOf(c, await readFields(c));
    const view = viewOn(screen, snapshot);
    return c.html(renderSharePage({ assets, world: snapshot.world, view, screen }));
  });

  routes.post("/s/:id", (c) =>
    visits.action(async (game, { screen }) => {
      const snapshot = await find(c.req.param("id"));
      return open(game, snapshot.world, viewOn(screen, snapshot));
    }, "heavy")(c));

  return routes;
}

/** The sender's view, around the same middle on a screen of another size. */
function viewOn(screen: Screen, { view, screen: senders }: Snapshot): View {
  return centredOn(centreOfView(view, senders), view.zoom, screen);
}
