/** What all routes on a player's board share: who is asking, from which frame, and the answer. */
import type { Game } from "../engine/game/game.ts";
import { MAX_GENERATION } from "../engine/limits.ts";
import { type Screen, SCREENS } from "../engine/game/view.ts";
import type { Work } from "../play/jobs.ts";
import { Playback, type Seen } from "../play/playback.ts";
import { Runner } from "../play/runner.ts";
import type { Games } from "../store/games.ts";
import { renderAnswer } from "../views/fragments.tsx";
import { addressOf } from "./address.ts";
import { readFields } from "./body.ts";
import { type Context, isHtmx } from "./context.ts";
import { type Player, playerOf, setBoardCookie, setFrameCookie } from "./cookies.ts";
import type { Fields } from "./fields.ts";
import type { Cost, RateLimits } from "./rate_limits.ts";

export interface Visit {
  readonly fields: Fields;
  readonly screen: Screen;
  readonly player: Player;
  readonly playback: Playback;
}

export type Action = (game: Game, visit: Visit) => Game | Promise<Game>;

export class Visits {
  #runner: Runner;

  constructor(
    readonly games: Games,
    readonly work: Work,
    readonly limits: RateLimits | null,
    readonly proxies: number,
  ) {
    this.#runner = new Runner(work);
  }

  /** The handler of a POST that applies an action and answers with the result. */
  action(action: Action, cost: Cost = "edit"): (c: Context) => Promise<Response> {
    return async (c) => {
      this.charge(c, cost);
      return await this.act(c, await readFields(c), action);
    };
  }

  act(c: Context, fields: Fields, action: Action): Promise<Response> {
    return this.change(c, fields, (visit) => visit.playback.act((game) => action(game, visit)));
  }

  /** Runs something that stores the game. The answer is fragments for htmx, else a redirect. */
  change(c: Context, fields: Fields, run: (visit: Visit) => Promise<Game>): Promise<Response> {
    return this.open(c, fields, async (visit) => {
      if (visit.playback.board.game.revision === 0) this.charge(c, "newRecord");
      const game = await run(visit);
      setFrameCookie(c, game);
      return isHtmx(c) ? c.html(renderAnswer(game, visit.screen)) : c.redirect("/", 303);
    });
  }

  /**
   * Opens the board that the cookie names. No other board can be reached. With `trustCache`, a
   * recent copy in memory will do while the browser has seen nothing newer.
   */
  open<T>(
    c: Context,
    fields: Fields,
    use: (visit: Visit) => Promise<T>,
    { trustCache = false } = {},
  ): Promise<T> {
    const player = playerOf(c), screen = screenOf(c, fields), tab = seenBy(fields);
    if (player.isNew) setBoardCookie(c, player);
    const latest = Math.max(tab?.revision ?? -1, player.seen?.revision ?? -1);
    return this.games.visit(player.id, trustCache ? latest : undefined, (board) => {
      const playback = new Playback(this.#runner, board, { tab, browser: player.seen });
      return use({ fields, screen, player, playback });
    });
  }

  charge(c: Context, cost: Cost): void {
    this.limits?.spend(cost, playerOf(c).id, addressOf(c, this.proxies));
  }
}

function seenBy(fields: Fields): Seen | undefined {
  if (!fields.has("revision")) return undefined;
  return {
    revision: fields.integer("revision", 0, Number.MAX_SAFE_INTEGER),
    generation: fields.integer("generation", 0, MAX_GENERATION),
  };
}

/** The page's script reports its width. Before it has, and without it, the browser's name tells. */
export function screenOf(c: Context, fields: Fields): Screen {
  if (fields.has("screen")) return fields.choice("screen", Object.keys(SCREENS) as Screen[]);
  return c.req.header("User-Agent")?.includes("Mobi") ? "phone" : "desktop";
}
