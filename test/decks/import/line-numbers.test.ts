import { expect, it } from "vitest";
import { read } from "./files.ts";

it("reports a row whose cells hold line breaks at the line on which it starts", async () => {
  const lines = [
    "Event,Year,Note",
    "Moon landing,1969,",
    '"The Wall',
    'falls",someday,"In',
    'Berlin"',
    "Battle of Hastings,never,",
    "Magna Carta,1215,",
    "Storming of the Bastille,1789,",
    "Battle of Waterloo,1815,",
  ];
  const { problems } = await read("deck.csv", lines.join("\n"));
  expect(problems.map(({ line }) => line)).toEqual([3, 6]);
});
