import type { Classic } from "./classics.ts";

export const SPACESHIPS: Classic[] = [
  {
    name: "Glider",
    discoverer: "Richard K. Guy",
    description: "The smallest traveller, and the signal in most Life machines.",
    speed: "c/4",
    cells: "bo$2bo$3o!",
    apgcode: "xq4_153",
  },
  {
    name: "Lightweight spaceship",
    aliases: ["LWSS"],
    discoverer: "John Conway",
    description: "Flies straight, as fast as any Life spaceship can.",
    speed: "c/2",
    cells: "bo2bo$o$o3bo$4o!",
    apgcode: "xq4_6frc",
  },
  {
    name: "Middleweight spaceship",
    aliases: ["MWSS"],
    discoverer: "John Conway",
    description: "One cell longer, with a spark at its side.",
    speed: "c/2",
    cells: "3bo$bo3bo$o$o4bo$5o!",
    apgcode: "xq4_27dee6",
  },
  {
    name: "Heavyweight spaceship",
    aliases: ["HWSS"],
    discoverer: "John Conway",
    description: "The longest of the family that flies without an escort.",
    speed: "c/2",
    cells: "3b2o$bo4bo$o$o5bo$6o!",
    apgcode: "xq4_27deee6",
  },
  {
    name: "Schick engine",
    discoverer: "Paul Schick",
    description: "Two small ships tow a large puff of sparks, on which puffers are built.",
    speed: "c/2",
    cells: "xq12_fh1i0i1hfzw8sms8zxfjf",
  },
  {
    name: "Dart",
    discoverer: "David Bell",
    description: "An arrowhead that moves one cell in three generations.",
    speed: "c/3",
    cells: "xq3_mhqkzarahh0heezdhb5",
  },
  {
    name: "Canada goose",
    discoverer: "Jason Summers",
    description: "A glider for a head, towing a body on the diagonal.",
    period: 4,
    speed: "c/4",
    cells: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b" +
      "2o$2b2o$2b2o!",
  },
  {
    name: "Crab",
    aliases: ["quarter"],
    discoverer: "Jason Summers",
    description: "Scuttles along the diagonal, as fast as a glider.",
    speed: "c/4",
    cells: "xq4_go217z1b6koox84szy323",
  },
  {
    name: "Spider",
    discoverer: "David Bell",
    description: "Wide and flat, with sparks at its feet.",
    speed: "c/5",
    cells: "xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421",
  },
  {
    name: "Sir Robin",
    aliases: ["knightship"],
    discoverer: "Adam P. Goucher and Tomas Rokicki",
    description: "Moves as a knight does in chess, two cells one way and one the other.",
    period: 6,
    speed: "(2,1)c/6",
    cells: "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b" +
      "2o2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b" +
      "3o6bo$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o" +
      "2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b" +
      "5o$25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2b" +
      "o$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4o" +
      "b2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2o" +
      "bo2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!",
  },
  {
    name: "Loafer",
    discoverer: "Josh Ball",
    description: "Twenty cells that nudge a loaf along.",
    speed: "c/7",
    cells: "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
    apgcode: "xq7_3nw17862z6952",
  },
  {
    name: "Weekender",
    discoverer: "David Eppstein",
    description: "Two tall horns, flying at an unusual speed.",
    period: 7,
    speed: "2c/7",
    cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo" + "$5b2o2b2o!",
  },
  {
    name: "Copperhead",
    discoverer: "zdr",
    description: "Small and slow, and overlooked until 2016.",
    speed: "c/10",
    cells: "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
    apgcode: "xq10_o5995ozes88sezw33",
  },
  {
    name: "2-engine Cordership",
    discoverer: "Aidan F. Pierce",
    description: "Two switch engines that burn up each other's exhaust.",
    period: 96,
    speed: "c/12",
    cells: "12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b" +
      "3o21bo13b2o$2bo12b2o9b2o$3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b" +
      "2o$2bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$19bo$19b3o$20b2o$20bo2$18b2obo$" +
      "18b4o$20b2o!",
  },
];
