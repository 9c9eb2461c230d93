import type { Classic } from "./classics.ts";

/** Roughly from the commonest in ash to the rarest. */
export const STILL_LIFES: Classic[] = [
  {
    name: "Block",
    discoverer: "John Conway",
    description: "Four cells that hold each other in place; the commonest thing left by a soup.",
    cells: "xs4_33",
  },
  {
    name: "Beehive",
    aliases: ["hive"],
    discoverer: "John Conway",
    description: "A ring of six, which often turns up in fours.",
    cells: "b2o$o2bo$b2o!",
    apgcode: "xs6_696",
  },
  {
    name: "Loaf",
    discoverer: "Conway's group",
    description: "A beehive with one more cell, and a lopsided look.",
    cells: "xs7_2596",
  },
  {
    name: "Boat",
    discoverer: "Conway's group",
    description: "Five cells, with a square stern and a pointed bow.",
    cells: "2o$obo$bo!",
    apgcode: "xs5_253",
  },
  {
    name: "Ship",
    description: "A boat with a square stern at both ends. Despite its name, it stays where it is.",
    cells: "xs6_356",
  },
  {
    name: "Tub",
    discoverer: "Conway's group",
    description: "Four cells around a hole that stays empty.",
    cells: "xs4_252",
  },
  {
    name: "Pond",
    discoverer: "Conway's group",
    description: "A ring of eight that two gliders can make.",
    cells: "xs8_6996",
  },
  {
    name: "Honey farm",
    description: "Four beehives in a ring, which is what a row of seven cells turns into.",
    period: 1,
    cells: "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!",
  },
  {
    name: "Long boat",
    description: "A boat, stretched by two cells along its diagonal.",
    cells: "xs7_25ac",
  },
  {
    name: "Ship-tie",
    description: "Two ships, tip to tip.",
    cells: "xs12_g8o653z11",
  },
  {
    name: "Barge",
    description: "A tub, stretched by two cells along its diagonal.",
    cells: "xs6_25a4",
  },
  {
    name: "Half-bakery",
    aliases: ["bi-loaf"],
    description: "Two loaves, back to back. A whole bakery has four.",
    cells: "xs14_g88m952z121",
  },
  {
    name: "Mango",
    aliases: ["cigar"],
    description: "A slanting oval of eight cells.",
    cells: "xs8_69ic",
  },
  {
    id: "eater",
    name: "Eater 1",
    aliases: ["eater", "fishhook"],
    discoverer: "Bill Gosper",
    description: "A hook that swallows a glider and mends itself.",
    cells: "2o$obo$2bo$2b2o!",
    apgcode: "xs7_178c",
  },
  {
    name: "Long barge",
    description: "A tub, stretched twice.",
    cells: "xs8_25ak8",
  },
  {
    name: "Aircraft carrier",
    description: "Two corners of three cells, each of which would become a block alone.",
    cells: "xs6_39c",
  },
  {
    name: "Paperclip",
    description: "Fourteen cells that look the same upside down.",
    cells: "xs14_69bqic",
  },
  {
    name: "Long ship",
    description: "A ship, stretched by two cells along its diagonal.",
    cells: "xs8_35ac",
  },
  {
    name: "Integral sign",
    description: "A short stem with a hook at each end.",
    cells: "xs9_31ego",
  },
  {
    name: "Shillelagh",
    description: "Eight cells, named after a knobbly Irish stick.",
    cells: "xs8_3pm",
  },
  {
    name: "Boat-tie",
    description: "Two boats, tip to tip, like a bow tie.",
    cells: "xs10_g8o652z01",
  },
  {
    name: "Snake",
    description: "Six cells in a zigzag, which fit where little else does.",
    cells: "xs6_bd",
  },
  {
    name: "Big S",
    description: "Fourteen cells that wind like the letter.",
    cells: "xs14_g88b96z123",
  },
  {
    name: "Bi-pond",
    description: "Two ponds that meet at a corner.",
    cells: "xs16_g88m996z1221",
  },
  {
    name: "Trans-boat with tail",
    description: "A tail on one end of a boat, whose square corner points away from it.",
    cells: "xs9_178ko",
  },
  {
    name: "Boat-ship-tie",
    aliases: ["ship-tie-boat"],
    description: "A boat and a ship, tip to tip.",
    cells: "xs11_g8o652z11",
  },
  {
    name: "Hat",
    description: "Nine cells with a crown and a brim.",
    cells: "xs9_4aar",
  },
  {
    name: "Very long ship",
    description: "A ship, stretched twice.",
    cells: "xs10_35ako",
  },
  {
    name: "Very long boat",
    description: "A boat, stretched twice.",
    cells: "xs9_25ako",
  },
  {
    name: "Tub with tail",
    description: "A tub that trails a hook of four cells.",
    cells: "xs8_178k8",
  },
  {
    name: "Table on table",
    description: "Two tables, top to top, each of which steadies the other.",
    cells: "xs12_raar",
  },
  {
    name: "Dead spark coil",
    description: "The two halves of a coil, too close together for a spark.",
    cells: "xs18_rhe0ehr",
  },
  {
    name: "Canoe",
    description: "A thin diagonal hull with both ends turned up.",
    cells: "xs8_312ko",
  },
  {
    name: "Beehive on dock",
    description: "A beehive that steadies the long side of a dock.",
    cells: "xs16_j1u0696z11",
  },
  {
    name: "Cis-mirrored R-bee",
    description: "Two buns that face each other as in a mirror.",
    cells: "xs14_6970796",
  },
  {
    name: "Moose antlers",
    description: "Two hooks that branch from one cell.",
    cells: "xs15_354cgc453",
  },
  {
    name: "Block on table",
    description: "A block that steadies the top of a table.",
    cells: "xs10_32qr",
  },
  {
    name: "Block on dock",
    description: "A block that steadies the long side of a dock.",
    cells: "xs14_j1u066z11",
  },
  {
    name: "Scorpion",
    description: "Sixteen cells with a sting.",
    cells: "xs16_69egmiczx1",
  },
  {
    name: "Beehive with tail",
    description: "A beehive that trails a hook of four cells.",
    cells: "xs10_178kk8",
  },
  {
    name: "Twin hat",
    description: "Two hats that share a brim.",
    cells: "xs17_2ege1ege2",
  },
  {
    name: "Loop",
    description: "Ten cells, bent round until their ends meet.",
    cells: "xs10_69ar",
  },
  {
    name: "Long snake",
    aliases: ["python"],
    description: "A snake with one more cell in its middle.",
    cells: "xs7_3lo",
  },
  {
    name: "Fourteener",
    description: "Named for its number of cells, five of which are in a row.",
    cells: "xs14_69bo8a6",
  },
  {
    name: "Bookends",
    description: "Two hooks, back to back as in a mirror.",
    cells: "xs14_39e0e93",
  },
  {
    name: "Cis-boat with tail",
    description: "A tail on the side of a boat, next to its square corner.",
    cells: "xs9_178kc",
  },
  {
    name: "Cis-rotated hook",
    description: "Two hooks, one of them turned by half a circle.",
    cells: "xs14_6is079c",
  },
  {
    name: "Elevener",
    description: "Eleven cells, like two eaters that share a tail.",
    cells: "xs11_g0s453z11",
  },
  {
    name: "Mirrored dock",
    description: "Two docks, long side to long side.",
    cells: "xs20_3lkkl3z32w23",
  },
  {
    name: "Block and cap",
    description: "A block that steadies the flat side of a cap.",
    cells: "xs12_330f96",
  },
  {
    name: "Trans-loaf with tail",
    description: "A loaf that trails a hook of four cells.",
    cells: "xs11_ggm952z1",
  },
  {
    name: "Cis-shillelagh",
    description: "A shillelagh of ten cells, whose ends curl to the same side.",
    cells: "xs10_358gkc",
  },
  {
    name: "Trans-mirrored R-bee",
    description: "Two buns, side by side, that point opposite ways.",
    cells: "xs14_69e0eic",
  },
  {
    name: "Trans-block on long hook",
    description: "A block beside a long hook, at the end away from its barb.",
    cells: "xs12_330fho",
  },
  {
    name: "Integral with tub",
    description: "An integral sign with a tub in place of one hook.",
    cells: "xs10_g0s252z11",
  },
  {
    name: "Broken snake",
    description: "Ten cells in a zigzag, with a kink halfway.",
    cells: "xs10_0drz32",
  },
  {
    name: "Trans-hook and R-bee",
    description: "A hook and a bun, side by side, that point opposite ways.",
    cells: "xs14_39e0eic",
  },
  {
    name: "Eater head siamese eater tail",
    description: "Two eaters that share cells, the head of one with the tail of the other.",
    cells: "xs12_178c453",
  },
  {
    name: "Block and two tails",
    description: "Two joined tails, wrapped round a block.",
    cells: "xs12_178br",
  },
  {
    name: "Cis-boat on dock",
    description: "A boat that steadies the long side of a dock.",
    cells: "xs15_j1u06a4z11",
  },
  {
    name: "Cis-block on long hook",
    description: "A block beside a long hook, at the end with its barb.",
    cells: "xs12_3hu066",
  },
  {
    name: "Very long snake",
    description: "A snake with two more cells in its middle.",
    cells: "xs8_31248c",
  },
  {
    name: "Boat with long tail",
    description: "A boat whose tail has five cells.",
    cells: "xs10_3215ac",
  },
  {
    name: "Long shillelagh",
    description: "A shillelagh with one more cell in its handle.",
    cells: "xs9_312453",
  },
  {
    name: "Beehive at loaf",
    description: "A beehive and a loaf that touch along a diagonal.",
    cells: "xs13_g88m96z121",
  },
  {
    name: "Hook with tail",
    description: "A hook, and the tail that steadies it.",
    cells: "xs8_32qk",
  },
];
