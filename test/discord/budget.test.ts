import { expect, onTestFinished, test } from "vitest";
import { Budget } from "../../src/discord/connection/budget.ts";
import { openStore } from "../../src/store/open.ts";
import { scratchFolder } from "../support/processes/process.ts";

/** When each of so many requests, made at once through each budget, was sent. */
async function sendTimes(...loads: [Budget, number][]) {
  const all = loads.flatMap(([budget, length]) => Array.from({ length }, () => budget.spend(async () => Date.now())));
  return (await Promise.all(all)).sort((a, b) => a - b);
}

const busiestSecond = (times: number[]) =>
  Math.max(...times.map((from) => times.filter((time) => time >= from && time < from + 1000).length));

async function sharing(now?: () => number) {
  const store = await openStore({ dataDir: scratchFolder(), now });
  onTestFinished(() => store.close());
  return { store, share: 0.5 };
}

test("processes keep to one limit together, one may use all of it, and without the store each keeps to its share", async () => {
  // No place comes free on a clock that stands still, so a process that kept to its share would wait for ever.
  const [both, one, down] = await Promise.all([sharing(), sharing(() => 1), sharing()]);
  await down.store.close();
  const [alone, together, withoutStore, all] = await Promise.all([
    sendTimes([new Budget(10), 15]),
    sendTimes([new Budget(10, both), 10], [new Budget(10, both), 10]),
    sendTimes([new Budget(10, down), 8]),
    sendTimes([new Budget(10, one), 10]),
  ]);
  expect([busiestSecond(alone), busiestSecond(withoutStore), all.length]).toEqual([10, 5, 10]);
  expect(busiestSecond(together)).toBeLessThanOrEqual(10);
});

test("a request that is given up while it waits is never sent", async () => {
  const budget = new Budget(1);
  const controller = new AbortController();
  const sent: string[] = [];
  await budget.spend(async () => sent.push("first"));
  const second = budget.spend(async () => sent.push("second"), controller.signal);
  controller.abort();
  await expect(second).rejects.toThrow(/aborted/);
  await budget.spend(async () => sent.push("third"));
  expect(sent).toEqual(["first", "third"]);
});

test("live games go first, and announcements leave them places that are free at once", async () => {
  const budget = new Budget(10);
  const sent: string[] = [];
  const send = (urgency, length) =>
    Array.from({ length }, () => budget.spend(async () => sent.push(urgency), undefined, urgency));
  const announcements = send("announcement", 12);
  await announcements[6];
  expect(budget.hasQueue).toBe(false);
  await Promise.all(send("live", 3));
  const rest = [...send("usual", 1), ...send("live", 1)];
  expect(budget.hasQueue).toBe(true);
  await Promise.all([...announcements, ...rest]);
  expect(sent.join(" ")).toMatch(/^(announcement ){7}(live ){4}usual( announcement){5}$/);
});
