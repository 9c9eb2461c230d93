/**
 * Keeps track of a followed object during one span, by running the board a second time without it.
 * Like a playback, it can be lost at any time, and made again from the viewer's `signal`.
 */
import { longerSideOf } from "../engine/analysis/signal.ts";
import { type Box, encloses, grown } from "../engine/cells/geometry.ts";
import { NEW_BOARD } from "../engine/game/board.ts";
import { thinned } from "../engine/game/checkpoints.ts";
import type { Place } from "../engine/game/viewer.ts";
import type { World } from "../engine/rules/world.ts";
import { BUDGET } from "./budget.ts";
import { Evolution } from "./evolution.ts";
import type { Scheduler } from "./workers/scheduler.ts";

/** `arrival` is when the object came to about this place. */
interface Sighting extends Place {
  readonly arrival: Place;
}

/** Enough for the frames that a window has been sent and not yet shown. */
const MAX_SIGHTINGS = 200;
/** An object that keeps within so many cells for so many generations has crashed, or never moved. */
const REST = { cells: 3, generations: 200 };

export class Tracker {
  /** The board without the object, and a few of its latest generations. */
  #without: Evolution;
  #recent: World[] = [];
  #sightings: Sighting[] = [];

  /** `origin` is that of the board's span, and `start` is where the object is taken from. */
  constructor(readonly origin: World, readonly start: Place, without: World) {
    this.#without = new Evolution({ ...NEW_BOARD, origin: without, now: without });
  }

  get bytes(): number {
    const worlds = [this.#without.origin, ...this.#recent];
    const own = worlds.reduce((sum, { universe }) => sum + universe.bytes, 150 * MAX_SIGHTINGS);
    return own + this.#without.bytesBeside([]);
  }

  /** Where the object was seen at the generation that is nearest to this one. */
  nearest(generation: number): Sighting {
    const distance = (place: Place) => Math.abs(place.generation - generation);
    return this.#sightings.reduce(
      (best, one) => distance(one) < distance(best) ? one : best,
      { ...this.start, arrival: this.start },
    );
  }

  /** Null if it is lost. A new tracker, as after a restart, looks first at the `selection`. */
  async find(world: World, selection: Box, scheduler: Scheduler): Promise<Box | null> {
    const { generation } = world;
    const seen = this.nearest(generation);
    if (seen.generation === generation) return seen.box;

    const without = await this.#without.reach(this.#recent, generation, BUDGET.replay, scheduler);
    if (without.generation < generation) return null;
    this.#recent = thinned([...this.#recent, without], generation + 1);
    const box = await scheduler.run("findSignal", world, without, {
      last: this.#sightings.length > 0 ? seen.box : selection,
      generations: Math.abs(generation - seen.generation),
      size: longerSideOf(this.start.box),
    });
    if (!box) return null;

    const hasStayed = encloses(grown(seen.arrival.box, REST.cells), box);
    const arrival = hasStayed ? seen.arrival : { generation, box };
    if (generation - arrival.generation >= REST.generations) return null;
    this.#sightings = [...this.#sightings.slice(1 - MAX_SIGHTINGS), { generation, box, arrival }];
    return box;
  }
}
