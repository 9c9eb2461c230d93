/** What a newcomer is offered: something lively to watch. */
import { type Box, boxAround, boxAt, centreOf } from "../../cells/geometry.ts";
import { LIBRARY } from "../../library/library.ts";
import { soup, usualRecipe } from "../../library/soup.ts";
import { EMPTY_WORLD, NAMELESS, type World } from "../../rules/world.ts";
import type { Speed } from "../board.ts";
import type { Game, Outcome } from "../game.ts";
import { FURTHEST_TABLE_ZOOM } from "../view/screen.ts";
import {
  centredOn,
  fitted,
  HOME,
  MAX_ZOOM,
  type Screen,
  type View,
  viewportOf,
} from "../view/view.ts";
import { open } from "./edits.ts";
import { resume } from "./time.ts";

interface Starter {
  readonly name: string;
  readonly speed: Speed;
  /** The world, and the cells that are worth watching. */
  make(screen: Screen): [World, Box];
}

const classic = (id: string, room: Box) => (): [World, Box] => [
  LIBRARY.find((entry) => entry.id === id)!.world,
  room,
];

export const STARTERS = {
  gun: {
    name: "Glider gun",
    speed: 10,
    make: classic("gosper-glider-gun", boxAt([-2, -2], 42, 29)),
  },
  soup: {
    name: "Soup",
    speed: 5,
    make(screen) {
      const { box } = viewportOf(HOME, screen);
      const comments = ["Cells scattered by chance. See what they settle into."];
      const about = { ...NAMELESS, name: "Random soup", comments };
      return [{ ...EMPTY_WORLD, universe: soup(box, usualRecipe()), about }, box];
    },
  },
  pulsar: { name: "Pulsar", speed: 2, make: classic("pulsar", boxAt([-2, -2], 17, 17)) },
  acorn: { name: "Acorn", speed: 25, make: classic("acorn", boxAround([-10, 5], 100, 80)) },
} satisfies Record<string, Starter>;

export function start(game: Game, id: keyof typeof STARTERS): Outcome {
  const { screen } = game;
  const { make, speed }: Starter = STARTERS[id];
  const [world, room] = make(screen);
  const zoom = Math.max(FURTHEST_TABLE_ZOOM, fitted(room, screen, MAX_ZOOM).zoom);
  const view = centredOn(centreOf(room), zoom, screen);
  return openRunning(game, world, view, speed);
}

export function openRunning(game: Game, world: World, view: View, speed: Speed): Outcome {
  const opened = open(game, world, view, speed);
  return { ...resume({ ...game, ...opened }), message: opened.message, isQuiet: opened.isQuiet };
}
