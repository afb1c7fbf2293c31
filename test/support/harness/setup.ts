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

beforeEach(({ task }) => reseed(`${process.env.TEST_SEED ?? ""}:${task.fullTestName}`));
