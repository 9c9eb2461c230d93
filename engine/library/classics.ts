/**
 * The classic patterns, by group. tests/engine/library_test.js proves every period and lifespan.
 */

export interface Classic {
  readonly name: string;
  /** What else players call it. */
  readonly alias?: string;
  /** Left out where no discoverer is on record. */
  readonly discoverer?: string;
  readonly description: string;
  /** Of the pattern itself, or for guns and growth, of what it adds. */
  readonly period?: number;
  readonly speed?: string;
  /** The generation from which nothing is left but still lifes, oscillators and gliders. */
  readonly lifespan?: number;
  readonly runs: string;
}

export const CLASSICS: Record<string, Classic[]> = {
  "Still lifes": [
    {
      name: "Block",
      discoverer: "John Conway",
      description: "Four cells that hold each other in place; the commonest thing left by a soup.",
      period: 1,
      runs: "2o$2o!",
    },
    {
      name: "Beehive",
      discoverer: "John Conway",
      description: "A ring of six, which often turns up in fours.",
      period: 1,
      runs: "b2o$o2bo$b2o!",
    },
    {
      name: "Loaf",
      discoverer: "Conway's group",
      description: "A beehive with one more cell, and a lopsided look.",
      period: 1,
      runs: "b2o$o2bo$bobo$2bo!",
    },
    {
      name: "Boat",
      discoverer: "Conway's group",
      description: "Five cells, with a square stern and a pointed bow.",
      period: 1,
      runs: "2o$obo$bo!",
    },
    {
      name: "Tub",
      discoverer: "Conway's group",
      description: "Four cells around a hole that stays empty.",
      period: 1,
      runs: "bo$obo$bo!",
    },
    {
      name: "Pond",
      discoverer: "Conway's group",
      description: "A ring of eight that two gliders can make.",
      period: 1,
      runs: "b2o$o2bo$o2bo$b2o!",
    },
    {
      name: "Eater",
      alias: "fishhook",
      discoverer: "Bill Gosper",
      description: "A hook that swallows a glider and mends itself.",
      period: 1,
      runs: "2o$obo$2bo$2b2o!",
    },
  ],
  "Oscillators": [
    {
      name: "Blinker",
      discoverer: "John Conway",
      description: "A row of three that swings between lying and standing.",
      period: 2,
      runs: "3o!",
    },
    {
      name: "Toad",
      discoverer: "Simon Norton",
      description: "Two offset rows that puff out and draw back.",
      period: 2,
      runs: "b3o$3o!",
    },
    {
      name: "Beacon",
      discoverer: "John Conway",
      description: "Two blocks whose touching corners flash.",
      period: 2,
      runs: "2o$o$3bo$2b2o!",
    },
    {
      name: "Pulsar",
      discoverer: "John Conway",
      description: "Large and fourfold, yet it arises by chance.",
      period: 3,
      runs: "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o" +
        "4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    },
    {
      name: "Mold",
      discoverer: "Achim Flammenkamp",
      description: "A loaf with a flicker along its rim.",
      period: 4,
      runs: "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!",
    },
    {
      name: "Octagon 2",
      discoverer: "Sol Goodman and Arthur Taber",
      description: "An eight-sided ring that breathes.",
      period: 5,
      runs: "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
    },
    {
      name: "Kok's galaxy",
      discoverer: "Jan Kok",
      description: "Four arms that seem to wheel around the centre.",
      period: 8,
      runs: "2bo2bobo$2obob3o$bo6bo$2o5bo2$bo5b2o$o6bo$b3obob2o$bobo2bo!",
    },
    {
      name: "Pentadecathlon",
      alias: "PD",
      discoverer: "John Conway",
      description: "A bar that swells, throws sparks and shrinks back.",
      period: 15,
      runs: "2bo4bo$2ob4ob2o$2bo4bo!",
    },
    {
      name: "Queen bee shuttle",
      discoverer: "Bill Gosper",
      description: "A bee flies between two blocks, which clear away its hives.",
      period: 30,
      runs: "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
    },
  ],
  "Spaceships": [
    {
      name: "Glider",
      discoverer: "Richard K. Guy",
      description: "The smallest traveller, and the signal in most Life machines.",
      period: 4,
      speed: "c/4",
      runs: "bo$2bo$3o!",
    },
    {
      name: "Lightweight spaceship",
      alias: "LWSS",
      discoverer: "John Conway",
      description: "Flies straight, as fast as any Life spaceship can.",
      period: 4,
      speed: "c/2",
      runs: "bo2bo$o$o3bo$4o!",
    },
    {
      name: "Middleweight spaceship",
      alias: "MWSS",
      discoverer: "John Conway",
      description: "One cell longer, with a spark at its side.",
      period: 4,
      speed: "c/2",
      runs: "3bo$bo3bo$o$o4bo$5o!",
    },
    {
      name: "Heavyweight spaceship",
      alias: "HWSS",
      discoverer: "John Conway",
      description: "The longest of the family that flies without an escort.",
      period: 4,
      speed: "c/2",
      runs: "3b2o$bo4bo$o$o5bo$6o!",
    },
    {
      name: "Canada goose",
      discoverer: "Jason Summers",
      description: "A glider for a head, towing a body on the diagonal.",
      period: 4,
      speed: "c/4",
      runs: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b" +
        "2o$2b2o$2b2o!",
    },
    {
      name: "Loafer",
      discoverer: "Josh Ball",
      description: "Twenty cells that nudge a loaf along.",
      period: 7,
      speed: "c/7",
      runs: "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
    },
    {
      name: "Weekender",
      discoverer: "David Eppstein",
      description: "Two tall horns, flying at an unusual speed.",
      period: 7,
      speed: "2c/7",
      runs: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo" + "$5b2o2b2o!",
    },
    {
      name: "Copperhead",
      discoverer: "zdr",
      description: "Small and slow, and overlooked until 2016.",
      period: 10,
      speed: "c/10",
      runs: "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
    },
  ],
  "Guns": [
    {
      name: "Gosper glider gun",
      discoverer: "Bill Gosper",
      description: "Two queen bees make a glider each time they meet.",
      period: 30,
      runs: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4b" +
        "obo$10bo5bo7bo$11bo3bo$12b2o!",
    },
    {
      name: "New gun",
      discoverer: "Bill Gosper",
      description: "Two pairs of twin bees, working at right angles.",
      period: 46,
      runs: "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o" +
        "5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$" + "17bo!",
    },
    {
      name: "Bi-gun",
      discoverer: "Bill Gosper",
      description: "Fires two streams in opposite directions.",
      period: 46,
      runs: "11bo$10b2o$9b2o$10b2o2b2o$38bo$38b2o8b2o$39b2o7b2o$10b2o2b2o18b2o2b2o$" +
        "2o7b2o$2o8b2o$11bo$34b2o2b2o$39b2o$38b2o$38bo!",
    },
    {
      name: "Simkin glider gun",
      discoverer: "Michael Simkin",
      description: "Few cells and a slow rate of fire.",
      period: 120,
      runs: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$" +
        "26bo4$20b2o$20bo$21b3o$23bo!",
    },
  ],
  "Methuselahs": [
    {
      name: "R-pentomino",
      discoverer: "John Conway",
      description: "Five cells that make a mess and send off six gliders.",
      lifespan: 1103,
      runs: "b2o$2o$bo!",
    },
    {
      name: "Diehard",
      description: "Struggles on, then leaves nothing at all.",
      lifespan: 130,
      runs: "6bo$2o$bo3b3o!",
    },
    {
      name: "Thunderbird",
      description: "Two bars that unfold in mirror image.",
      lifespan: 243,
      runs: "3o2$bo$bo$bo!",
    },
    {
      name: "Acorn",
      discoverer: "Charles Corderman",
      description: "Seven cells that grow into 633.",
      lifespan: 5206,
      runs: "bo$3bo$2o2b3o!",
    },
    {
      name: "Rabbits",
      discoverer: "Andrew Trevorrow",
      description: "Nine cells that breed for a very long time.",
      lifespan: 17331,
      runs: "o3b3o$3o2bo$bo!",
    },
    {
      name: "Lidka",
      discoverer: "Andrzej Okrasinski and David Bell",
      description: "Thirteen cells; try it at top speed.",
      lifespan: 29055,
      runs: "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
    },
  ],
  "Growth": [
    {
      name: "Puffer 1",
      discoverer: "Bill Gosper",
      description: "A ship that leaves a trail of wreckage for ever.",
      period: 128,
      runs: "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo" +
        "2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!",
    },
    {
      name: "Backrake 1",
      discoverer: "Jason Summers",
      description: "Flies north and sends a stream of gliders back the way it came.",
      period: 8,
      runs: "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob" +
        "2ob2obo4bob2o$o4bo3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b" +
        "3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bob" + "o!",
    },
    {
      name: "Space rake",
      description: "A flying gun, which drops gliders as it goes.",
      period: 20,
      runs: "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b" +
        "5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b" + "4o!",
    },
    {
      name: "Ten-cell growth",
      alias: "switch engine",
      discoverer: "Paul Callahan",
      description: "Becomes an engine that lays blocks along a diagonal.",
      period: 288,
      runs: "6bo$4bob2o$4bobo$4bo$2bo$obo!",
    },
    {
      name: "Noah's ark",
      discoverer: "Charles Corderman",
      description: "Two engines side by side, leaving their debris in pairs.",
      period: 1344,
      runs: "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!",
    },
    {
      name: "Max",
      alias: "spacefiller",
      discoverer: "Tim Coe",
      description: "Fills the plane with stripes in all four directions.",
      period: 4,
      runs: "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$" +
        "12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo" +
        "2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5b" +
        "o$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b" +
        "2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo" +
        "4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!",
    },
  ],
};
