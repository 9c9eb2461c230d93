/** Browsing and searching the library, and taking a pattern from it. */
import { Hono } from "hono";
import * as v from "valibot";
import { takeListing } from "../../engine/game/patterns/listings.ts";
import { findListing, GROUPS } from "../../engine/library/catalogue.ts";
import { act } from "../../play/act.ts";
import { AllGroups, Group, SearchResults } from "../../views/patterns/library_entries.tsx";
import type { Env } from "../context.ts";
import { answer } from "../http/answer.ts";
import { compressedHtml } from "../http/compress.ts";
import { anyText, choice, field, form, query, settings, use } from "../http/schemas.ts";
import { action } from "../middleware/game.ts";

export const libraryRoutes = new Hono<Env>();

const group = v.exactOptional(choice("The library's group", [...GROUPS.keys()]));

libraryRoutes.get("/library", query({ q: anyText, group }), (c) => {
  const { q, group } = c.req.valid("query");
  if (q.trim()) return compressedHtml(c, `${<SearchResults query={q} />}`);
  return compressedHtml(c, `${group ? <Group name={group} /> : <AllGroups />}`);
});

// There are too many ids for a refusal to list them.
const entry = field(
  "The library's entry",
  "the id of one, such as gosper-glider-gun",
  findListing,
);

libraryRoutes.post("/library", action, form({ as: use, settings, entry }), async (c) => {
  const { entry, ...fields } = c.req.valid("form");
  return answer(c, await act(c.var, (game) => takeListing(game, c.var.scheduler, entry, fields)));
});
