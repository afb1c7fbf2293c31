#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { load } from "./load.js";

/**
 * V8 sizes its heap by the machine, and would let garbage grow to several times all that is in use. Its own
 * `--optimize-for-size` saves little more, and collects so often that a move takes half as much time again.
 */
function keepHeapSmall() {
  for (const flag of ["--heap-growing-percent=40", "--semi-space-growth-factor=1", "--no-parallel-scavenge"])
    setFlagsFromString(flag);
}

// The only WebAssembly here is small parsers, such as undici's for HTTP, and optimising them would take 20 MB.
setFlagsFromString("--no-wasm-dynamic-tiering");
setFlagsFromString("--no-wasm-tier-up");
// In every lull V8 would drop the shapes of short-lived objects, and with them the code that it had optimised.
setFlagsFromString("--no-memory-reducer");
setFlagsFromString("--retain-maps-for-n-gc=1000");
// Each thread that starts puts the growth factor back.
keepHeapSmall();
process.on("worker", (worker) => worker.once("online", keepHeapSmall));
await load(new URL("../src/main.ts", import.meta.url));
