/** The page and the poll. */
import { Hono } from "hono";
import type { Game } from "../engine/game/game.ts";
import { MAX_GENERATION } from "../engine/limits.ts";
import { placeOf } from "../play/playback.ts";
import type { AssetUrls } from "../views/document.tsx";
import { renderFrame } from "../views/fragments.tsx";
import { renderPage } from "../views/page.tsx";
import { readFields } from "./body.ts";
import { compressedHtml } from "./compress.ts";
import type { Env } from "./context.ts";
import { newPlayer, setBoardCookie, setFrameCookie } from "./cookies.ts";
import type { Visit, Visits } from "./visit.ts";

export function watchingRoutes(visits: Visits, assets: AssetUrls): Hono<Env> {
  const routes = new Hono<Env>();

  // Without JavaScript, the page polls by loading itself with the generation that it shows.
  routes.get("/", async (c) =>
    visits.open(c, await readFields(c), async (visit) => {
      const { fields, screen, player, playback } = visit;
      const game = await (fields.has("generation") ? tick(visit) : playback.current());
      if (!player.isNew) {
        setBoardCookie(c, player);
        setFrameCookie(c, game);
      }
      return c.html(renderPage({ assets, game, screen, query: c.req.query("q") ?? "" }));
    }));

  routes.get("/tick", async (c) =>
    visits.open(c, await readFields(c), async (visit) => {
      const game = await tick(visit), { tab } = visit.playback.sight;
      // A long replay takes several polls. The tab keeps its frame meanwhile.
      if ((placeOf(game, tab) ?? 0) > game.now.generation) return c.body(null, 204);
      setFrameCookie(c, game);
      const withControls = tab !== undefined && tab.revision !== game.revision;
      return compressedHtml(
        c,
        renderFrame(game, visit.screen, withControls, c.req.query("picture")),
      );
    }, { trustCache: true }));

  // Brings a tab up to date without moving time.
  routes.get(
    "/frame",
    async (c) =>
      visits.open(c, await readFields(c), async ({ playback, screen }) => {
        return c.html(renderFrame(await playback.current(), screen, true));
      }),
  );

  // The way out of a board that cannot be read.
  routes.post("/new", (c) => {
    setBoardCookie(c, newPlayer());
    return c.redirect("/", 303);
  });

  return routes;
}

function tick({ playback, fields }: Visit): Promise<Game> {
  return playback.tick(fields.integer("generation", 0, MAX_GENERATION));
}
