import type { Classic } from "../classics.ts";

export const STILL_LIFES: Classic[] = [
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
];
