import { availableParallelism, cpus } from "node:os";
import { Command, Option } from "commander";
import { hasRedis } from "../test/support/processes/redis.ts";
import { type Figure, lineOf, type Section } from "./figures.ts";
import { calls } from "./sections/calls.ts";
import { coins } from "./sections/coins.ts";
import { decks } from "./sections/decks.ts";
import { latency } from "./sections/latency.ts";
import { lateness } from "./sections/lateness.ts";
import { memory } from "./sections/memory.ts";
import { moves } from "./sections/moves.ts";
import { privacy } from "./sections/privacy.ts";
import { quiz } from "./sections/quiz.ts";
import { scale } from "./sections/scale.ts";
import { servers } from "./sections/servers.ts";
import { storage } from "./sections/storage.ts";
import { wholeMove } from "./sections/whole-move.ts";

// Those that time the stand-in come first, while this process's heap is small. The last takes what time is left.
const SECTIONS: Record<string, Section> = {
  latency,
  quiz,
  coins,
  moves,
  calls,
  storage,
  servers,
  lateness,
  decks,
  scale,
  privacy,
  "whole-move": wholeMove,
  memory,
};
/** These time nothing, and `calls` mostly waits for Discord's limits, so a whole run goes on beside them. */
const UNTIMED = ["calls", "storage", "servers"];
/** Leaves a whole run time to end within 5 minutes. */
const DEADLINE_MS = 280_000;

const { json, only } = new Command("npm run bench --")
  .description("Measures Whenabouts beside its peers. A missed target is printed, and is not a failure.")
  .option("--json", "print one flat object of numbers")
  .addOption(new Option("--only <sections...>", "run only these").choices(Object.keys(SECTIONS)))
  .parse()
  .opts<{ json?: boolean; only?: string[] }>();

if (!hasRedis) {
  console.error("The benchmark starts a Redis of its own, and needs `redis-server` on the PATH.");
  process.exit(1);
}

// Without it boardgame.io checks every state for a developer's mistakes. The bots inherit it.
process.env.NODE_ENV = "production";
// So that the exit handlers end the servers and bots.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

const print = json ? console.error : console.log;
print(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model ?? process.arch}`);

const figures: Figure[] = [];

async function run(name: string, section: Section): Promise<void> {
  const start = performance.now();
  const found = await section(only ? Infinity : DEADLINE_MS);
  print(`\n${name} (${Math.round((performance.now() - start) / 1000)} s)`);
  for (const figure of found) print(lineOf(figure));
  figures.push(...found);
}

const beside: Promise<void>[] = [];
for (const [name, section] of Object.entries(SECTIONS).filter(([name]) => only?.includes(name) ?? true)) {
  if (!only && UNTIMED.includes(name)) beside.push(run(name, section));
  else await run(name, section);
}
await Promise.all(beside);
if (json) console.log(JSON.stringify(Object.fromEntries(figures.map(({ key, value }) => [key, value])), undefined, 2));
