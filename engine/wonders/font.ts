/** Capitals, digits and a few signs, each five dots high. */

/** Each strip draws its characters side by side, with spaces between them. */
const STRIPS = {
  "ABCDEFGHIJKLM": `
    .O. OO. .OO OO. OOO OOO .OOO O.O OOO ..O O..O O.. O...O
    O.O O.O O.. O.O O.. O.. O... O.O .O. ..O O.O. O.. OO.OO
    OOO OO. O.. O.O OO. OO. O.OO OOO .O. ..O OO.. O.. O.O.O
    O.O O.O O.. O.O O.. O.. O..O O.O .O. O.O O.O. O.. O...O
    O.O OO. .OO OO. OOO O.. .OO. O.O OOO .O. O..O OOO O...O`,
  "NOPQRSTUVWXYZ": `
    O..O .OO. OO. .OO. OO. .OO OOO O.O O...O O...O O.O O.O OOO
    OO.O O..O O.O O..O O.O O.. .O. O.O O...O O...O O.O O.O ..O
    O.OO O..O OO. O..O OO. .O. .O. O.O .O.O. O.O.O .O. .O. .O.
    O..O O..O O.. O.O. O.O ..O .O. O.O .O.O. OO.OO O.O .O. O..
    O..O .OO. O.. .O.O O.O OO. .O. OOO ..O.. O...O O.O .O. OOO`,
  "0123456789": `
    OOO .O. OO. OO. O.O OOO .OO OOO OOO OOO
    O.O OO. ..O ..O O.O O.. O.. ..O O.O O.O
    O.O .O. .O. .O. OOO OO. OOO .O. OOO OOO
    O.O .O. O.. ..O ..O ..O O.O .O. O.O ..O
    OOO OOO OOO OO. ..O OO. OOO .O. OOO OO.`,
  " .,!?'-+:♥": `
    .. . .. O OO. O ... ... . .O.O.
    .. . .. O ..O O ... .O. O OOOOO
    .. . .. O .O. . OOO OOO . OOOOO
    .. . .O . ... . ... .O. O .OOO.
    .. O O. O .O. . ... ... . ..O..`,
};

export const FONT_HEIGHT = 5;

/** The rows of each character. */
export const FONT: ReadonlyMap<string, string[]> = new Map(
  Object.entries(STRIPS).flatMap(([characters, strip]) => {
    const rows = strip.trim().split("\n").map((row) => row.trim().split(" "));
    return [...characters].map((character, i) => [character, rows.map((row) => row[i])]);
  }),
);
