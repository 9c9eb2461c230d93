/** The page and the poll. */
import { Hono } from "hono";
import * as v from "valibot";
import { generationOf } from "../play/claims.ts";
import { randomId } from "../store/ids.ts";
import { renderFrame } from "../views/fragments.tsx";
import { News, stateOf } from "../views/news.tsx";
import { Page, PageHead } from "../views/page.tsx";
import { compressedHtml } from "./compress.ts";
import type { Context, Env } from "./context.ts";
import { rememberFrame, rememberSecret, SECRET, takeMessage } from "./cookies.ts";
import { session } from "./middleware/session.ts";
import { generation, query, whole } from "./schemas.ts";

export const watching = new Hono<Env>();

const reloads = v.optional(whole("The count of reloads", 0, Number.MAX_SAFE_INTEGER), "0");
const pageQuery = query({ generation: v.exactOptional(generation), reloads });

// Without JavaScript, the page polls by loading itself each second with the frame that it shows.
watching.get("/", session, pageQuery, async (c) => {
  const { generation, reloads } = c.req.valid("query");
  const { session, screen, secret, services: { assets, settings: { restAfter } } } = c.var;
  const shown =
    await (generation === undefined ? session.current() : session.tick(generation, 1000));
  const frame = { ...shown, message: takeMessage(c) };
  const isResting = isIdle(c, reloads);
  // A new player has just been given the cookie. Any other's is renewed.
  if (c.var.cookies[SECRET] === secret) {
    rememberSecret(c, secret);
    rememberFrame(c, frame);
  }
  return c.render(
    <Page {...{ assets, frame, screen, restAfter, isResting }} query={c.req.query("q") ?? ""} />,
    { head: <PageHead assets={assets} board={frame.board} reloads={isResting ? null : reloads} /> },
  );
});

watching.get("/news", session, query({ since: v.optional(v.string(), ""), reloads }), async (c) => {
  const { since, reloads } = c.req.valid("query"), state = stateOf(await c.var.session.current());
  if (since !== state) return c.render(<News text="The board has changed." />);
  if (isIdle(c, reloads)) return c.render(<News text="The board may have changed." />);
  const head = (
    <meta http-equiv="refresh" content={`1; url=?since=${state}&reloads=${reloads + 1}`} />
  );
  return c.render(<News text="" />, { head });
});

watching.get("/tick", session, query({ generation }), async (c) => {
  const { session, screen } = c.var,
    { shown } = session.claims,
    { picture, viewer } = c.req.query();
  const frame = await session.tick(c.req.valid("query").generation), { board } = frame;
  // A long replay takes several polls. The window keeps its frame meanwhile.
  if ((generationOf(board, shown) ?? 0) > board.now.generation) return c.body(null, 204);
  const isSameViewer = viewer === `${frame.viewer.revision}`;
  const isSameBoard = shown?.revision === board.revision;
  if (isSameBoard && isSameViewer && shown.generation === board.now.generation) {
    return c.body(null, 204);
  }
  rememberFrame(c, frame);
  const withControls = shown !== undefined && !(isSameBoard && (isSameViewer || !viewer));
  return compressedHtml(c, renderFrame(frame, screen, withControls, picture));
});

// Brings a window up to date without moving time.
watching.get("/frame", session, async (c) => {
  return c.html(renderFrame(await c.var.session.current(), c.var.screen, true));
});

// The way out of a board that cannot be read.
watching.post("/new", (c) => {
  rememberSecret(c, randomId());
  return c.redirect("/", 303);
});

function isIdle(c: Context, reloads: number): boolean {
  const { restAfter } = c.var.services.settings;
  return restAfter > 0 && reloads >= 60 * restAfter;
}
