import { expose } from "comlink";
import { jobsWithin } from "./jobs.ts";
import { SLICE } from "./policy.ts";

expose(jobsWithin(SLICE.worker));
