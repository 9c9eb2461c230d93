import { findListing, type Listing } from "../../engine/library/catalogue.ts";
import type { Context } from "../context.ts";

/** What has this id in the Library or in a collection. */
export async function listingWithId(c: Context, id: string): Promise<Listing | undefined> {
  const { scheduler, services: { collections } } = c.var;
  return await collections.open(id, scheduler) ?? findListing(id);
}
