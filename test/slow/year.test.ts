import { expect, it } from "vitest";
import { NOTHING, sum } from "../year/census.ts";
import { GROUPS, groupOf, leaksIn } from "../year/leaks.ts";
import { type Month, simulate } from "../year/simulate.ts";

const ROUNDS = Number(process.env.YEAR_ROUNDS ?? 1);

/** A row for each group and each kind, a column for each month, and keys/members/bytes in each cell. */
function figuresOf(months: Month[]) {
  const kinds = [...new Set(months.flatMap(({ census }) => [...census.keys()]))].sort();
  const row = (name: string, some: string[]) => [
    name,
    ...months.map(({ census }) => Object.values(sum(some.map((kind) => census.get(kind) ?? NOTHING))).join("/")),
  ];
  const kindsIn = (group: string) => kinds.filter((kind) => groupOf(kind) === group);
  return [
    ["month", ...months.slice(0, -1).map((_, at) => at + 1), "silent"],
    ["file", ...months.map(({ fileBytes }) => fileBytes)],
    ...GROUPS.map((group) => row(group.toUpperCase(), kindsIn(group))),
    ...kinds.map((kind) => row(kind, [kind])),
  ]
    .map((cells) => cells.join("\t"))
    .join("\n");
}

it("stops growing within 21 months of play, apart from standings, decks and people's settings", async () => {
  const { busy, silent } = await simulate(ROUNDS);
  if (process.env.YEAR_ROUNDS) console.log(figuresOf([...busy, silent]));
  const censuses = busy.map(({ census }) => census);
  expect(leaksIn(censuses, silent.census)).toEqual([]);
  const played = ["results", "guesses scores", "quiz sheet", "reports", "card-results", "season", "private chat"];
  expect(censuses.flatMap((census) => [...census.keys()])).toEqual(expect.arrayContaining(played));
});
