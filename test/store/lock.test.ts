import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { StoreLock } from "../../src/store/lmdb/lock.ts";
import { scratchFolder } from "../support/processes/process.ts";

function twoLocks() {
  const path = join(scratchFolder(), "store");
  const locks = [new StoreLock(path), new StoreLock(path)];
  onTestFinished(() => Promise.all(locks.map((lock) => lock.close())));
  return locks;
}

test("a holder that always has more work lets a waiting one in next, and never both at once", async () => {
  const [busy, other] = twoLocks();
  const steps = [];
  const work = (name) => async () => {
    steps.push(`${name} in`);
    await tick();
    steps.push(`${name} out`);
  };
  const waiting = [];
  await busy.hold(() => {
    waiting.push(other.hold(work("other")));
    return work("busy")();
  });
  await Promise.all([busy.hold(work("busy")), ...waiting]);
  expect(steps).toEqual(["busy in", "busy out", "other in", "other out", "busy in", "busy out"]);
});

test("work that fails spares the rest of its turn, and frees the lock", async () => {
  const [lock, other] = twoLocks();
  const failing = lock.hold(() => JSON.parse("{"));
  const sound = lock.hold(() => "sound");
  await expect(failing).rejects.toThrow(SyntaxError);
  expect([await sound, await other.hold(() => "free")]).toEqual(["sound", "free"]);
});
