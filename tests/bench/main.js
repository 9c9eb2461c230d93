// `deno task bench` runs every benchmark; `deno task bench poll jump` runs those named.
// All load goes to servers that this program starts on the loopback address.
import { cpus } from "node:os";
import { abuse } from "./abuse.js";
import { analysis, periods } from "./analysis.js";
import { motion } from "./browser.js";
import { classroom } from "./classroom.js";
import { collections } from "./collections.js";
import { copies } from "./copies.js";
import { features } from "./features.js";
import { gif } from "./gif.js";
import { hour } from "./hour.js";
import { huge, jump } from "./jump.js";
import { costs, thirty } from "./large.js";
import { crowd, fairness } from "./load.js";
import { neighbours } from "./neighbours.js";
import { memory } from "./memory.js";
import { bytes, poll } from "./poll.js";
import { sample } from "./sample.js";
import { scale } from "./scale.js";
import { soups } from "./soups.js";

const BENCHMARKS = {
  poll,
  bytes,
  motion,
  sample,
  jump,
  huge,
  analysis,
  periods,
  soups,
  features,
  costs,
  thirty,
  crowd,
  fairness,
  neighbours,
  classroom,
  abuse,
  memory,
  gif,
  scale,
  hour,
  copies,
  collections,
};

console.log(`Deno ${Deno.version.deno} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of Deno.args.length ? Deno.args : Object.keys(BENCHMARKS)) {
  if (!BENCHMARKS[name]) throw new Error(`"${name}" is not one of: ${Object.keys(BENCHMARKS)}`);
  console.log(`\n${name}`);
  await BENCHMARKS[name]();
}
