import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { readPattern } from "../../engine/formats/read.ts";
import { Refusal } from "../../engine/refusal.ts";
import { cellsOf, drawn } from "../support/cells.js";

const CELLS = drawn(".O./..O/OOO", 9, -4);
const table = (heading, spell) => [heading, ...CELLS.map(([x, y], n) => spell(x, y, n))].join("\n");

Deno.test("named x and y columns are found among others", () => {
  const texts = [
    table("x,y,note", (x, y, n) => `${x},${y},${n % 2 ? "" : '"nose, left (2 o)"'}`),
    table("x,y,note", (x, y) => `${x},${y}`),
    table("id;Y;X", (x, y, n) => `${n};${y};${x}`),
    table(",x,y", (x, y, n) => `${n},${x}.0,${y}.0`),
    table("name\trow\tcol\tage", (x, y) => `a cell\t${y}\t${x}\t7`),
    table("My cells\n\n# x y age", (x, y) => `  ${x}  ${y} 3`),
    table("gen,x,y", (x, y) => `4,${x},${y}`) + "\n,,\nThat is all",
    table("x,y,alive\n0,0,0\n1,1,FALSE", (x, y, n) => `${x},${y},${n % 2 ? "true" : 1}`),
    table("the cells as x y pairs", (x, y) => `${x} ${y}`),
  ];
  for (const text of texts) assertEquals(cellsOf(readPattern(text).universe), CELLS, text);
  assertMatch(readPattern(texts[0]).notes[0], /“note” was passed over/);
});

Deno.test("a line that does not suit the heading is refused", () => {
  const causes = [
    ["x,y,note\n1,2,a\nn/a,3,b", "Line 3: “n/a” under “x” is not a whole number"],
    ["x,y,note\n1,2,a\none,two,b", "Line 3: “one” under “x”"],
    ["x,y,note\n1,2,a\n4,,b", "Line 3: An empty value under “y”"],
    ["x,y,note\n1.5,2,a\n4,4,b", "Line 2: “1.5” under “x”"],
    ["x,y,note\n1,2,a\n#N/A,4,b", "Line 3"],
    ["x,y,state\n1,2,1\n1,3,2", "Line 3: “2” under “state” is neither live nor dead"],
    ["x,y,z\n1,2,0\n1,3,1", "Line 3: “1” under “z” starts another pattern"],
    ["note,x,y\na,1,2\nb,3,1,2", "Line 3: “b,3,1,2” has 4 values"],
    ["x y age\n1 4 5 7", "Line 2: “1,4,5,7” has 4 values"],
    ["id,x,y\n1,4,5\nTotal,4,5", "Line 3: “Total” under “id” starts a row of sums"],
    ["7,7\nx,y,note\n1,2,a", "Line 1"],
  ];
  for (const [text, cause] of causes) assertThrows(() => readPattern(text), Refusal, cause);
});

Deno.test("comments that name an X and a Y are no heading", () => {
  for (const comments of ["#C [[ X 2 Y 3 ]]\n#C [[ 1 2 3 4 ]]", "#C x y z\n#C 1 2 3"]) {
    assertEquals(readPattern(`${comments}\nx = 3, y = 1\n3o!`).universe.population, 3);
  }
});
