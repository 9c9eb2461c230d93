/** The page, and what it needs without scripts. */
import { Hono } from "hono";
import { createFactory } from "hono/factory";
import * as v from "valibot";
import { makeCurrent, skipClosedBoards } from "../play/people/boards.ts";
import { currentFrames, currentGame, poll } from "../play/poll.ts";
import { randomId } from "../store/kv/ids.ts";
import { HelpPage } from "../views/controls/help.tsx";
import { Page, PageHead } from "../views/page.tsx";
import { News, stateOf } from "../views/pages/news.tsx";
import { controlHashesOf } from "../views/render.tsx";
import type { Context, Env } from "./context.ts";
import { panelOf, redirectTo } from "./http/answer.ts";
import { compressedHtml } from "./http/compress.ts";
import { rememberFrame, rememberSecret, SECRET, takeMessage } from "./http/cookies.ts";
import { anyText, boardId, generation, query, skipped, whole } from "./http/schemas.ts";
import { loadGame } from "./middleware/game.ts";

export const pageRoutes = new Hono<Env>();

const reloads = v.optional(whole("The count of reloads", 0, Number.MAX_SAFE_INTEGER), "0");
const pageQuery = query({
  generation: v.exactOptional(generation),
  reloads,
  q: anyText,
  from: skipped,
});

// The board last used may have been deleted since, or its owner may have removed this guest.
pageRoutes.get("/", async (c, next) => {
  const isNew = c.var.cookies[SECRET] !== c.var.secret;
  const reason = isNew || c.req.query("board") ? undefined : await skipClosedBoards(c.var);
  return reason ? redirectTo(c, "/", reason) : await next();
});

// Without JavaScript, the page polls by loading itself each second with the frame that it shows.
const page = createFactory<Env>().createHandlers(loadGame, pageQuery, async (c) => {
  const { generation, reloads, q: query, from } = c.req.valid("query");
  const panel = query ? "Library" : panelOf(c);
  const { source: { stored }, secret, services: { assets, collections, settings, windows } } =
    c.var;
  const context = { ...c.var, window: windows.fresh(stored.viewer.id) };
  if (generation === undefined) await makeCurrent(context, stored.id);
  const [frame] = generation === undefined
    ? await currentFrames(context, takeMessage(c))
    : await poll(context, generation);
  const isResting = isIdle(c, reloads);
  // A reload would take away the results of a search while they are being read.
  const mayReload = !isResting && !query;
  // A page that reloads itself has no script, and will not ask for the controls that change.
  windows.remember(context.window, frame, generation === undefined ? controlHashesOf(frame) : []);
  // A new player has just been given the cookie. Any other's is renewed.
  if (c.var.cookies[SECRET] === secret) {
    rememberSecret(c, secret);
    rememberFrame(c, frame);
  }
  const rendered = await c.render(
    <Page
      {...{ assets, frame, panel, isResting }}
      search={{ index: collections.index, query, from }}
      restAfter={settings.restAfter}
    />,
    {
      title: frame.board.name,
      head: (
        <PageHead
          assets={assets}
          frame={frame}
          panel={panel}
          reloads={mayReload ? reloads : null}
        />
      ),
    },
  );
  return compressedHtml(c, await rendered.text());
});
pageRoutes.get("/", ...page).get("/b/:board", ...page);

pageRoutes.get("/news", loadGame, query({ since: anyText, reloads }), async (c) => {
  const { since, reloads } = c.req.valid("query");
  const game = await currentGame(c.var);
  const { id } = game;
  if (since !== stateOf(game)) return c.render(<News id={id} text="The board has changed." />);
  if (isIdle(c, reloads)) return c.render(<News id={id} text="The board may have changed." />);
  const next = `?board=${id}&since=${since}&reloads=${reloads + 1}`;
  return c.render(<News id={id} text="" />, {
    head: <meta http-equiv="refresh" content={`1; url=${next}`} />,
  });
});

pageRoutes.get("/help", query({ board: v.exactOptional(boardId) }), (c) => {
  const { board } = c.req.valid("query");
  return c.render(<HelpPage assets={c.var.services.assets} board={board} />, { title: "Help" });
});

// The way out for a player whose own record cannot be read.
pageRoutes.post("/new", (c) => {
  rememberSecret(c, randomId());
  return c.redirect("/", 303);
});

function isIdle(c: Context, reloads: number): boolean {
  const { restAfter } = c.var.services.settings;
  return restAfter > 0 && reloads >= 60 * restAfter;
}
