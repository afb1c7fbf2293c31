// A thread of its own, since a regular expression that runs away lets nothing else run in its thread.
import { writeSync } from "node:fs";
import { parentPort } from "node:worker_threads";

/** Buffers lie outside the heap and its cap. */
const MOST_MEGABYTES = 1000;
/** Processor time is not stretched by a busy machine, but does not pass while a promise waits for ever. */
const LONGEST_WAIT_SECONDS = 120;

function stop(cause) {
  writeSync(2, cause);
  process.kill(process.pid, "SIGKILL");
}

let timer;
parentPort.on("message", (attempt) => {
  clearInterval(timer);
  if (!attempt) return;
  const end = performance.now() + (LONGEST_WAIT_SECONDS + 10 * attempt.seconds) * 1000;
  timer = setInterval(() => {
    const { user, system } = process.cpuUsage(attempt.before);
    if (user + system > attempt.seconds * 1e6) stop(`It took more than ${attempt.seconds} s of processor time`);
    if (process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20) stop(`It took more than ${MOST_MEGABYTES} MB`);
    if (performance.now() > end) stop("It never finished");
  }, 50);
});
