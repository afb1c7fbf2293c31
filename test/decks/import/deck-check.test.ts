import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it, vi } from "vitest";
import { deckCheck } from "../../../src/cli/deck/check.ts";
import { importDeckIsolated } from "../../../src/decks/import/isolated.ts";
import { launch } from "../../support/processes/process.ts";
import { read, troubles } from "./files.ts";

const folder = mkdtempSync(join(tmpdir(), "deck-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function check(name, content, json) {
  if (content) writeFileSync(join(folder, name), content);
  let output = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
    output += text;
    done();
  });
  const code = await deckCheck(join(folder, name), json).finally(() => write.mockRestore());
  return { code, output };
}

it("prints the good cards and the problems as JSON, and exits with 1 for an error", async () => {
  const { code, output } = await check("a.csv", "event,year\nIdes,44 BC\nNever,0", true);
  expect(code).toBe(1);
  expect(JSON.parse(output)).toMatchObject({
    cards: [{ text: "Ides", from: -44, to: -44 }],
    problems: [{ line: 3, severity: "error", message: "There is no year 0. Write 1 BC or AD 1." }],
  });
});

it("exits with 0 when there are only warnings", async () => {
  const { code, output } = await check("b.csv", "event,year\nSteam,1800s", false);
  expect(code).toBe(0);
  expect(output).toMatch(/b\.csv:2: warning: "1800s" was read as a century.*\nCards: 1\. Errors: 0\. Warnings: 1\.\n$/);
});

it("takes the columns from its flags, by header or by letter", async () => {
  const file = join(folder, "c.csv");
  writeFileSync(file, "Coast,Tower,Lit,Closed,Note\nDevon,Eddystone,1759,1877,On a reef");
  const run = (...flags) => launch(["deck", "check", file, ...flags]).ended;
  expect((await run()).stdout).toMatch(/Card: Devon \| 1759 \| On a reef\n[\s\S]*could both be[\s\S]*with --front/);
  const chosen = await run("--front", "tower", "--date", "D", "--note", "Coast");
  expect(chosen.stdout).toContain("Card: Eddystone | 1877 | Devon\nCards: 1. Errors: 0. Warnings: 0.");
  expect(JSON.parse((await run("--no-note", "--json")).stdout).cards).toEqual([
    { text: "Devon", from: 1759, to: 1759 },
  ]);
  expect(await run("--date", "Built")).toMatchObject({ code: 1, stdout: expect.stringContaining('no column "Built"') });
});

it("reports a file that is not there", async () => {
  const { code, output } = await check("none.csv", undefined, true);
  expect([code, JSON.parse(output).problems[0].message]).toEqual([1, expect.stringContaining("ENOENT")]);
});

it("stops an import that passes its time", async () => {
  const file = { name: "a.csv", data: Buffer.from("Moon,1969") };
  expect(troubles(await importDeckIsolated(file, { seconds: 0.001 }))).toEqual(["0 error too-slow"]);
});

it("takes 5,000 cards and refuses one more, or a file past 10 MB", async () => {
  const deck = (count) =>
    `event,year\n${Array.from({ length: count }, (_, at) => `Event x${at},${1 + (at % 2000)}`).join("\n")}`;
  expect((await read("a.csv", deck(5000))).cards).toHaveLength(5000);
  expect(troubles(await read("a.csv", deck(5001)))).toEqual(["0 error too-many-cards"]);
  expect(troubles(await read("a.csv", Buffer.alloc(10 * 2 ** 20 + 1)))).toEqual(["0 error too-large"]);
});
