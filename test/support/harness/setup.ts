// Runs before each file. A test gets the same deals on every run, so a failure repeats; TEST_SEED gives it others.
import { beforeEach, vi } from "vitest";
import { reseed } from "./draws.ts";

vi.mock("node:crypto", async (original) => {
  const crypto = await original();
  const { nextDraw } = await import("./draws.ts");
  const randomBytes = (size: number) =>
    crypto.createHash("shake256", { outputLength: size }).update(nextDraw(size)).digest();
  return { ...crypto, randomBytes, randomUUID: () => randomBytes(18).toString("hex") };
});

// Waiting for the disk takes a third of the tests' time, and only a power cut could tell the difference.
vi.mock("lmdb", async (original) => {
  const lmdb = await original();
  return { ...lmdb, open: (options) => lmdb.open({ ...options, noSync: true }) };
});

beforeEach(({ task }) => reseed(`${process.env.TEST_SEED ?? ""}:${task.fullTestName}`));
