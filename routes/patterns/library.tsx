/** Browsing and searching the library, and taking a pattern from it. */
import { Hono } from "hono";
import * as v from "valibot";
import { takeListing } from "../../engine/game/patterns/listings.ts";
import { GROUPS } from "../../engine/library/catalogue.ts";
import { act } from "../../play/act.ts";
import { Groups, SearchResults } from "../../views/patterns/library_entries.tsx";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { anyText, choice, field, form, query, settings, skipped, use } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";
import { listingWithId } from "./listing.ts";

export const libraryRoutes = new Hono<Env>();

const group = v.exactOptional(choice("The library's group", [...GROUPS.keys()]));

libraryRoutes.get("/library", query({ q: anyText, from: skipped, group }), (c) => {
  const { q, from, group } = c.req.valid("query");
  const { index } = c.var.services.collections;
  if (q.trim()) return compressedHtml(c, `${<SearchResults {...{ index, from }} query={q} />}`);
  return compressedHtml(c, `${<Groups index={index} only={group} />}`);
});

libraryRoutes.post("/library", action, form({ as: use, settings, entry: anyText }), async (c) => {
  const { entry, ...fields } = c.req.valid("form");
  const found = await listingWithId(c, entry.trim());
  // There are too many ids for a refusal to list them.
  const allowed = "the id of one, such as gosper-glider-gun";
  const listing = v.parse(field("The library's entry", allowed, () => found), entry);
  return answer(c, await act(c.var, (game) => takeListing(game, c.var.scheduler, listing, fields)));
});
