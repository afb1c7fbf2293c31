import { expect, it, vi } from "vitest";
import { simulateCommand } from "../../src/cli/simulate.ts";

async function run(args) {
  const [out, error] = ["log", "error"].map((stream) =>
    vi
      .spyOn(console, stream)
      .mockClear()
      .mockImplementation(() => {}),
  );
  const code = await simulateCommand({ json: false, ...args });
  return { code, out: out.mock.calls.join("\n"), error: error.mock.calls.join("\n") };
}

it.each(["chronology", "annodomini"])("in %s each strength beats the one below in 60 of 100 games", async (game) => {
  const { code, out } = await run({ game, games: 100, json: true });
  const [medium, hard] = JSON.parse(out).results;
  expect([code, medium, hard]).toMatchObject([
    0,
    { game, strength: "medium", against: "easy" },
    { game, strength: "hard", against: "medium" },
  ]);
  expect(Math.min(medium.winRate, hard.winRate)).toBeGreaterThanOrEqual(0.6);
});

it("prints win rates and game lengths, the same for the same seed", async () => {
  const { out } = await run({ games: 3, sides: 4, seed: "one" });
  expect(
    out.match(/^(chronology|annodomini) +\w+ against \w+ +wins +[\d.]+% +median \d+ turns, \d+ decisions$/gm),
  ).toHaveLength(6);
  expect((await run({ games: 3, sides: 4, seed: "one" })).out).toBe(out);
  expect((await run({ games: 3, sides: 4, seed: "two" })).out).not.toBe(out);
});

it.each([
  [{ game: "chess" }, "--game must be one of chronology, party, annodomini."],
  [{ games: 0 }, "--games must be a whole number, 1 or more."],
  [{ games: Number.NaN }, "--games must be a whole number, 1 or more."],
  [{ sides: 9 }, "--sides must be a whole number from 2 to 8 for chronology."],
  [{ game: "annodomini", sides: 1 }, "--sides must be a whole number from 2 to 10 for annodomini."],
])("refuses %j and says why", async (args, error) => {
  expect(await run(args)).toEqual({ code: 1, out: "", error });
  expect(JSON.parse((await run({ ...args, json: true })).out)).toEqual({ error });
});
