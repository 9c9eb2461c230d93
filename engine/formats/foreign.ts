/** Refuses files that hold cells in a form that cannot be read, and says what to do instead. */
import { Refusal } from "../refusal.ts";

const COPY_OUT = "Copy the pattern's text out of it, and paste that.";
const RUN_IT = "This is a script, and only running it gives its cells and their rule. " +
  "Run it in the program that it is for, and save the result as RLE.";

const KINDS = [
  {
    sign: /^[ \t]{0,99}\[M1\]/im,
    cause: "This is a macrocell file of the first kind, [M1], which is not supported. " +
      "Save it as RLE in the program that made it.",
  },
  {
    sign: /^#I[ \t]{1,9}(?::\S|\S{1,99}[ \t]{1,9}-?\d+[ \t]{1,9}-?\d)/m,
    cause: "This Xlife file includes further patterns with #I, which is not supported. " +
      "Save it as RLE in the program that made it.",
  },
  {
    // Wire, heads and tails. Among RLE, such a line would only be an ornament in a comment.
    sign: /^[ .#~@]{0,999}(?:~@|@~)[ .#~@]{0,999}$/m,
    unless: /[$!]/,
    cause: "This looks like WireWorld drawn with #, @ and ~, which is not supported. " +
      "Save it as RLE in the program that made it.",
  },
  {
    sign: /^[ \t]{0,99}(?:3D version ?=|x ?= ?\d+,? ?y ?= ?\d+,? ?z ?= ?\d)/im,
    cause: "This is a pattern in three dimensions, and a board has two. Golly's 3D.lua runs it.",
  },
  { sign: /^%PDF-/, cause: `This is a PDF document. ${COPY_OUT}` },
  { sign: /^\{\\rtf/, cause: `This is a rich-text (RTF) document. ${COPY_OUT}` },
  {
    sign: /^[ \t]{0,99}(?:import (?:\w+, ?){0,9}|from )(?:golly|glife|lifelib)\b/m,
    cause: RUN_IT,
  },
  {
    sign: /^[ \t]{0,99}(?:local )?\w{1,20} {0,20}= ?(?:golly\(\)|require[ (']+gplus)/m,
    cause: RUN_IT,
  },
  {
    sign: /^(?![ \t]{0,99}[#!]).{0,99}\bg(?:olly)?[._](?:new|parse|putcells|setcell|setrule) ?\(/m,
    cause: RUN_IT,
  },
];

export function refuseForeign(text: string): null {
  const kind = KINDS.find(({ sign, unless }) => sign.test(text) && !unless?.test(text));
  if (kind) throw new Refusal(kind.cause);
  return null;
}
