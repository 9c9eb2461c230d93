import type { Classic } from "../classics.ts";

export const OSCILLATORS: Classic[] = [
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
];
