#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { load } from "./load.js";

/** V8 sizes its heap by the machine, and would let garbage grow to several times all that is in use. */
function keepHeapSmall() {
  for (const flag of ["--optimize-for-size", "--semi-space-growth-factor=1", "--no-parallel-scavenge"])
    setFlagsFromString(flag);
}

// Each thread that starts puts the growth factor back.
keepHeapSmall();
process.on("worker", (worker) => worker.once("online", keepHeapSmall));
await load(new URL("../src/main.ts", import.meta.url));
