import type { Classic } from "../classics.ts";

export const REFLECTORS: Classic[] = [
  {
    name: "Snark",
    discoverer: "Mike Playle",
    description:
      "Still lifes that turn a glider by a right angle. It comes with one, to mark the lane.",
    repeatTime: 43,
    runs: "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo" +
      "7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$2bobo8b3o$4bo10bo!",
  },
];
