import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, vi } from "vitest";
import { cachedPack } from "../../src/decks/pack-cache.ts";
import { scratchFolder } from "../support/processes/process.ts";

it("reads a pack once, and again when one of its files has changed, come or gone", () => {
  const folder = scratchFolder();
  const [first, second] = ["a.yaml", "b.yaml"].map((name) => pathToFileURL(join(folder, name)));
  const load = vi.fn(() => ({ id: "pack", name: `Reading ${load.mock.calls.length}`, cards: [] }));
  for (const file of [first, second]) writeFileSync(file, "date: 1637");
  const names = [[first], [first], [first, second], [second]].map((inputs) => cachedPack(inputs, load).name);
  expect(names).toEqual(["Reading 1", "Reading 1", "Reading 2", "Reading 3"]);
  writeFileSync(first, "date: 1638");
  expect(cachedPack([first], load).name).toBe("Reading 4");
});
