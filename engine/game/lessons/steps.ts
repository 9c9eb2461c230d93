/** The steps of the lesson. `generations` is how many it takes to see what the text says. */
export const STEPS = [
  {
    rows: "OO",
    generations: 1,
    text:
      "Each square is a cell, live or dead. A number counts its live neighbours, out of eight. " +
      "With fewer than two, a live cell dies. Step forward to see it.",
  },
  {
    rows: "OO/OO",
    generations: 1,
    text:
      "With two or three, a live cell survives. So this block never changes. Point at any cell, " +
      "or tap it, for the reason.",
  },
  {
    rows: "OO/O.",
    generations: 1,
    text: "With exactly three, a dead cell is born, as the ring shows.",
  },
  {
    rows: ".O./OOO/.O.",
    generations: 1,
    text: "With four or more, a live cell dies, as the cross in the middle shows.",
  },
  {
    rows: "..O/O.O/.OO",
    generations: 4,
    text: "Those are all the rules. Step four times, and this glider has moved.",
  },
];
