import type { Classic } from "../classics.ts";

export const METHUSELAHS: Classic[] = [
  {
    name: "R-pentomino",
    discoverer: "John Conway",
    description: "Five cells that make a mess and send off six gliders.",
    lifespan: 1103,
    runs: "b2o$2o$bo!",
  },
  {
    name: "Herschel",
    discoverer: "Conway's group",
    description:
      "Seven cells that conduits pass along as a signal. Left alone, it lets two gliders go.",
    lifespan: 128,
    runs: "o$3o$obo$2bo!",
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
];
