import { once } from "node:events";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { seeded } from "../../src/engine/chance.ts";

const [file, folder] = process.argv.slice(2);
const { targets } = await import(file);
const watchdog = new Worker(new URL("./watchdog.js", import.meta.url), { execArgv: [] });
await once(watchdog, "online");

const send = (message) => new Promise((resolve) => process.send(message, resolve));

process.on("disconnect", () => process.exit());
process.on("message", async ({ target, seed, number }) => {
  const { make, check, seconds = () => 1 } = targets[target];
  const input = make(seeded(`${seed} ${target} ${number}`));
  // Sent first, since the check may be the end of this process.
  await send({ shown: inspect(input, { depth: 5, maxStringLength: 2000, breakLength: 120 }) });
  const before = process.cpuUsage();
  watchdog.postMessage({ before, seconds: seconds(input) });
  let outcome: { accepted?: boolean; fault?: string };
  try {
    outcome = { accepted: await check(input, folder) };
  } catch (error) {
    outcome = { fault: (error.code === "ERR_ASSERTION" ? error.message : inspect(error)).slice(0, 3000) };
  }
  watchdog.postMessage(undefined);
  const { user, system } = process.cpuUsage(before);
  await send({ ...outcome, ms: (user + system) / 1000 });
});
await send({ counts: Object.fromEntries(Object.entries(targets).map(([name, { count }]) => [name, count])) });
