/** A library entry or a wonder, played as a share link is: by GET alone, with nothing stored. */
import { isDeepStrictEqual } from "node:util";
import { pause } from "../../engine/game/actions/time.ts";
import { controlsOf, type Frame } from "../../engine/game/frame.ts";
import { MOVES } from "../../engine/game/links/moves.ts";
import { frameIdOf } from "../../engine/game/pace.ts";
import { snapshotOfListing } from "../../engine/game/patterns/listings.ts";
import type { SharedSnapshot } from "../../engine/game/snapshot.ts";
import type { Screen } from "../../engine/game/view/view.ts";
import type { Listing } from "../../engine/library/catalogue.ts";
import { act } from "../../play/act.ts";
import { openLink, type Place, type UnsavedGame } from "../../play/links/unsaved_game.ts";
import { poll } from "../../play/poll.ts";
import { isTooSlow } from "../../play/too_slow.ts";
import { withFollow } from "../../play/wonders/follow.ts";
import { randomId } from "../../store/kv/ids.ts";
import type { Visit } from "../../views/links/share_page.tsx";
import { addressOf } from "../../views/patterns/address.ts";
import type { Context } from "../context.ts";
import type { Fields } from "../links/visit.ts";
import { guessScreen } from "../middleware/page_fields.ts";

/** The entry as a game, at the visitor's place in it. */
export async function openListing(
  c: Context,
  listing: Listing,
  place: Place,
  screen: Screen,
): Promise<{ snapshot: SharedSnapshot; source: UnsavedGame }> {
  const snapshot = await snapshotOfListing(listing, screen, c.var.scheduler);
  // A share link's page sends its requests to `/s/` and its id. This id leads them on to `/p/`.
  const id = `..${addressOf(listing)}`;
  // A visitor who has not moved the view gets the one that suits their window's new size.
  const { before, x, y, zoom } = place;
  const home = before && (await snapshotOfListing(listing, before, c.var.scheduler)).view;
  const isAtHome = home && isDeepStrictEqual(home, { x, y, zoom });
  const there = isAtHome ? { ...place, ...snapshot.view, before: screen } : place;
  return { snapshot, source: await openLink(c.var, id, snapshot, there, screen) };
}

/** Makes the visitor's move. Gives null if that leaves nothing new to show. */
export async function visitListing(
  c: Context,
  listing: Listing,
  { screen = guessScreen(c), visitor = randomId(), ...fields }: Fields,
  isPage: boolean,
): Promise<Visit | null> {
  const start = performance.now();
  const { scheduler, services: { windows, settings: { restAfter } } } = c.var;
  const { do: move } = fields;
  const { snapshot, source: opened } = await openListing(c, listing, fields, screen);
  const source = move === "tick" && listing.wonder?.follows ? withFollow(opened) : opened;
  const { game } = source;

  const key = `${game.id} ${visitor}`;
  const shown = {
    ...frameIdOf(game.board),
    ...fields.generation && { generation: fields.generation },
  };
  const asked = isPage ? windows.fresh(key) : windows.read(key, c.req.query(), shown);
  const window = asked.picture ? { ...asked, controls: controlsOf(game) } : asked;
  const context = { source, window, seen: { shown }, scheduler };
  const isIdle = restAfter > 0 && fields.idle >= restAfter * 60_000;
  const frames = move !== "tick"
    ? await act(context, (game) => MOVES[move](game, { ...fields, home: snapshot.view }))
    : await (isIdle ? act(context, pause) : poll(context, shown.generation));
  const frame = frames.at(-1);
  if (!frame) return null;
  windows.remember(window, frame);
  const idle = move === "tick" ? fields.idle + timePlayed(shown.generation, frame) : 0;
  const isSlow = move === "tick" && isTooSlow(context, shown.generation, frames, start);
  return { snapshot, window, frames, frame, visitor, idle, isSlow };
}

/** The milliseconds from one generation to a frame. A run that doubles counts a second a frame. */
function timePlayed(from: number, { board: { speed, now } }: Frame): number {
  if (speed === "doubling") return 1000;
  return Math.max(0, Math.round(1000 * (now.generation - from) / speed));
}
