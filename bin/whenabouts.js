#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { load } from "./load.js";

/**
 * V8 sizes its heap by the machine, and would let garbage grow to several times all that is in use. Its own
 * `--optimize-for-size` saves little more, and collects so often that a move takes half as long again.
 */
function keepHeapSmall() {
  for (const flag of ["--heap-growing-percent=40", "--semi-space-growth-factor=1", "--no-parallel-scavenge"])
    setFlagsFromString(flag);
}

// Each thread that starts puts the growth factor back.
keepHeapSmall();
process.on("worker", (worker) => worker.once("online", keepHeapSmall));
await load(new URL("../src/main.ts", import.meta.url));
