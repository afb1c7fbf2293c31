import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, it, onTestFinished, vi } from "vitest";
import { hasRoom } from "../../src/store/lmdb/write-guard.ts";

const fits = (characters: number) => hasRoom(".", [{ op: "put", key: "a", body: "x".repeat(characters) }]);

it("refuses a heartbeat and the probe whenever it refuses a move, so that health and the clocks know", () => {
  const disk = { bavail: 0, bsize: 4096 };
  const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue(disk);
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  const seen = new Set();
  for (disk.bavail = 2000; disk.bavail < 2200; disk.bavail++) {
    expect(fits(0), `${disk.bavail} blocks`).toBe(fits(100_000));
    seen.add(fits(0));
  }
  expect([seen.size, fits(10_000_000)]).toEqual([2, false]);
});
