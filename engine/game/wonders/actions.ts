/** Opening a wonder, and switching a gate's input. */
import { quote, Refusal } from "../../refusal.ts";
import { isSameRule, LIFE } from "../../rules/rule.ts";
import type { World } from "../../rules/world.ts";
import { isOn } from "../../wonders/switches.ts";
import { type Switch, type Wonder, worldOf } from "../../wonders/wonder.ts";
import { wonderOf } from "../../wonders/wonders.ts";
import { edited } from "../actions/history.ts";
import { openRunning } from "../actions/starters.ts";
import type { Game, Outcome } from "../game.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { fitted, MAX_ZOOM, type Screen, type View } from "../view/view.ts";

export function viewOfWonder({ view }: Wonder, screen: Screen): View {
  return fitted(view, screen, MAX_ZOOM);
}

export function openWonder(game: Game, wonder: Wonder): Outcome {
  const world = worldOf(wonder);
  const viewer = {
    ...game.viewer,
    following: wonder.follows ?? false,
    signal: null,
    selecting: false,
  };
  const view = viewOfWonder(wonder, game.screen);
  return openRunning({ ...game, viewer }, world, view, wonder.speed);
}

/**
 * The Follow that a wonder has switched on leaves the board with it, and comes back with it on
 * Undo. Otherwise a gun that is opened next would shrink away behind its gliders.
 */
export function withFollowOfWonder<Changes extends Outcome>(game: Game, changes: Changes): Changes {
  if (!changes.board) return changes;
  const [before, after] = [game.board, changes.board].map(({ now }) => wonderOf(now.about));
  if (before === after || !before?.follows && !after?.follows) return changes;
  const viewer = { ...changes.viewer ?? game.viewer, following: after?.follows ?? false };
  return { ...changes, viewer };
}

/** A gate has switches only while its rule is Life. */
export function switchesOf({ about, rule }: World): readonly Switch[] {
  return isSameRule(rule, LIFE) && wonderOf(about)?.switches || [];
}

export async function switchInput(game: Game, jobs: Jobs, name: string): Promise<Outcome> {
  const { now } = game.board;
  const input = switchesOf(now).find((input) => input.name === name);
  if (!input) throw new Refusal(`This board has no input ${quote(name)} to switch.`);
  const world = await jobs.run("flipSwitch", now, input);
  const message = `Switched ${name} ${isOn(input, world.universe) ? "on" : "off"}.`;
  return { ...edited(game, world, message), isQuiet: true };
}
