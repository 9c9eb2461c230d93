/** The page and the pictures of a library entry, a wonder or a pattern of a collection. */
import { Hono } from "hono";
import { isDeepStrictEqual } from "node:util";
import { picturedWorld, snapshotOfListing } from "../../engine/game/patterns/listings.ts";
import { boardFrom } from "../../engine/game/snapshot.ts";
import { withViewSaved } from "../../engine/game/view/own_view.ts";
import type { Listing } from "../../engine/library/catalogue.ts";
import { Missing, quote } from "../../engine/refusal.ts";
import { openLink } from "../../play/links/unsaved_game.ts";
import { addBoard } from "../../play/people/boards.ts";
import { renderPackedThumbnail, renderThumbnailFile } from "../../views/components/thumbnail.tsx";
import { renderVisit, type Visit } from "../../views/links/share_page.tsx";
import { addressOf } from "../../views/patterns/address.ts";
import { EntryThumbnail } from "../../views/patterns/collections.tsx";
import { EntryPage, EntryPageHead } from "../../views/patterns/entry_page.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { linkTo, redirectTo, send } from "../http/answer.ts";
import { renewSecret } from "../http/cookies.ts";
import { form, query } from "../http/schemas.ts";
import { type Fields, makeMove, PLACE, PLACE_AND_MOVE } from "../links/visit.ts";
import { playerAction } from "../middleware/game.ts";
import { guessScreen } from "../middleware/page_fields.ts";
import { limit } from "../middleware/rate_limits.ts";
import { listingWithId } from "./listing.ts";

export const entryPageRoutes = new Hono<Env>();

const CACHED = { "Cache-Control": "public, max-age=86400" };

async function listingIn(c: Context): Promise<Listing> {
  const id = c.req.param("entry") ?? "";
  const listing = await listingWithId(c, id);
  if (listing) return listing;
  throw new Missing(`The library has no entry ${quote(id)}.`);
}

async function visitListing(
  c: Context,
  listing: Listing,
  fields: Fields,
  isPage: boolean,
): Promise<Visit | null> {
  const { screen = guessScreen(c), before, x, y, zoom } = fields;
  const snapshot = await snapshotOfListing(listing, screen, c.var.scheduler);
  // A visitor who has not moved the view gets the one that suits their window's new size.
  const home = before && (await snapshotOfListing(listing, before, c.var.scheduler)).view;
  const isAtHome = home && isDeepStrictEqual(home, { x, y, zoom });
  const there = isAtHome ? { ...fields, ...snapshot.view, before: screen } : fields;
  const visited = { path: addressOf(listing), snapshot, follows: listing.wonder?.follows };
  return await makeMove(c, visited, there, isPage);
}

entryPageRoutes.get("/p/:entry", limit("edit"), query(PLACE_AND_MOVE), async (c) => {
  const { assets, latePolls } = c.var.services;
  const listing = await listingIn(c);
  const fields = c.req.valid("query");
  if (isHtmx(c) && fields.generation !== undefined) {
    const prepare = async () => {
      const visit = await visitListing(c, listing, fields, false);
      return { html: visit ? renderVisit(visit) : "" };
    };
    return send(c, await (fields.do === "tick" ? latePolls.wait(c, prepare) : prepare()));
  }

  const visit = await visitListing(c, listing, fields, true);
  if (!visit) return c.body(null, 204);
  renewSecret(c);
  const isEmbedded = c.req.header("Sec-Fetch-Dest") === "iframe";
  const link = linkTo(c, addressOf(listing));
  return c.render(<EntryPage {...{ assets, listing, visit, isEmbedded }} />, {
    title: listing.name,
    head: <EntryPageHead {...{ assets, listing, visit, link }} />,
  });
});

entryPageRoutes.post(
  "/p/:entry/copy",
  limit("record"),
  limit("heavy"),
  playerAction,
  form(PLACE),
  async (c) => {
    const { visitor, ...place } = c.req.valid("form");
    const listing = await listingIn(c);
    const { screen, scheduler } = c.var;
    const snapshot = await snapshotOfListing(listing, screen, scheduler);
    const { game } = await openLink(
      c.var,
      addressOf(listing),
      snapshot,
      visitor ? place : {},
      screen,
    );
    const { board: { now, paused, speed }, viewer } = game;
    const board = { ...boardFrom(snapshot), now, paused, speed };
    const own = { ...viewer, following: listing.wonder?.follows ?? false };
    const id = await addBoard(c.var, board, withViewSaved(own, screen, now));
    return redirectTo(c, `/b/${id}`, "This is your own copy.");
  },
);

entryPageRoutes.get("/p/:entry/picture.png", limit("heavy"), async (c) => {
  const { scheduler } = c.var;
  const png = await scheduler.run(
    "makePreview",
    await picturedWorld(await listingIn(c), scheduler),
  );
  return c.body(png, 200, { "Content-Type": "image/png", ...CACHED });
});

async function thumbnailIn(c: Context): Promise<string> {
  const { scheduler, services: { collections } } = c.var;
  const packed = await collections.thumbnailOf(c.req.param("entry") ?? "", scheduler);
  if (packed) return renderPackedThumbnail(packed);
  return renderThumbnailFile(await picturedWorld(await listingIn(c), scheduler));
}

entryPageRoutes.get("/p/:entry/thumbnail.svg", limit("edit"), async (c) => {
  return c.body(await thumbnailIn(c), 200, { "Content-Type": "image/svg+xml", ...CACHED });
});

// A list asks for this where the picture will take a while, and shows the picture once it is made.
entryPageRoutes.get("/p/:entry/thumbnail", limit("edit"), async (c) => {
  await thumbnailIn(c);
  return c.html(`${<EntryThumbnail id={c.req.param("entry")} />}`);
});

// A fragment of the page does not know the server's public address, so Copy link asks for it.
entryPageRoutes.get(
  "/p/:entry/link",
  limit("edit"),
  async (c) => c.text(linkTo(c, addressOf(await listingIn(c)))),
);
