import { expect, it } from "vitest";
import { dated, read, troubles } from "./files.ts";

const [moon, wall] = [
  { title: "Moon", year: 1969 },
  { title: "Wall", year: "1989" },
];
const both = [
  ["Moon", 1969],
  ["Wall", 1989],
];

it.each([
  [[moon, wall]],
  [{ name: "Deck", date: "2024-01-01", authors: ["A", "B", "C"], cards: [moon, wall] }],
  [{ data: { timeline: { list: [moon, wall] } } }],
  [{ version: 2, data: { a1: moon, b2: wall } }],
  [{ title: "Deck", dates: [moon, wall] }],
  [{ title: "Deck", years: { 1969: "Moon", 1989: "Wall" } }],
  [
    [
      { id: 1, data: moon },
      { id: 2, data: wall },
    ],
  ],
  [
    [
      { id: 1, fields: moon },
      { id: 2, fields: wall },
    ],
  ],
  [
    [
      { ...moon, sources: [{ title: "A book", year: 2001 }] },
      { name: "Wall", date: "1989-11-09" },
    ],
  ],
  [{ Moon: 1969, Wall: "9 November 1989" }],
  [{ 1969: "Moon", 1989: ["Wall"] }],
  [{ Moon: { year: 1969 }, Wall: { year: 1989 } }],
  [
    [
      { year: 1969, events: ["Moon"] },
      { year: 1989, events: [{ title: "Wall" }] },
    ],
  ],
  [
    [
      ["Event", "Year"],
      ["Moon", 1969],
      ["Wall", 1989],
    ],
  ],
  [["1969 - Moon", "1989 - Wall"]],
  [
    [
      { front: "Moon", back: "1969" },
      { front: "Wall", back: "1989" },
    ],
  ],
  [
    [
      { content: "Moon", start: "1969-07-20", end: null },
      { content: "Wall", start: [1989, 11, 9] },
    ],
  ],
])("finds the cards in the JSON %j", async (value) => {
  const deck = await read("deck.json", JSON.stringify(value));
  expect([dated(deck), troubles(deck)]).toEqual([both, []]);
});

it.each([
  ["a.jsonl", `${JSON.stringify(moon)}\n${JSON.stringify(wall)}\n`],
  ["a.json", `// mine\n[${JSON.stringify(moon)}, ${JSON.stringify(wall)},]`],
  ["a.js", "const cards = [{ title: 'Moon', year: 1969 }, { title: 'Wall', year: 1989 }];"],
  ["download", JSON.stringify([moon, wall])],
  ["a.yml", "cards:\n  - event: Moon\n    date: 1969-07-20\n  - event: Wall\n    date: 1989"],
  ["a.yaml", "- 1969: Moon\n- 1989: Wall"],
  ["a.yaml", "---\nevent: Moon\nyear: 1969\n---\nevent: Wall\nyear: 1989\n"],
  ["a.yaml", "- &a { event: Moon, year: 1969 }\n- { <<: *a, event: Wall, year: 1989 }"],
])("reads %s: %j", async (name, content) => {
  expect(dated(await read(name, content))).toEqual(both);
});

it("takes categories from the groups that hold the cards", async () => {
  for (const value of [
    { Space: [moon], Politics: [wall] },
    {
      categories: [
        { name: "Space", events: [moon] },
        { name: "Politics", events: [wall] },
      ],
    },
  ]) {
    expect((await read("a.json", JSON.stringify(value))).cards.map(({ category }) => category)).toEqual([
      "Space",
      "Politics",
    ]);
  }
});

it("reads TimelineJS", async () => {
  const slide = {
    start_date: { year: "1976", month: "1", day: "21" },
    end_date: { year: 2003 },
    text: { headline: "Concorde", text: "<p>Fast</p>" },
    media: { credit: "Me" },
    group: "Air",
  };
  const eras = [{ start_date: { year: 1950 }, end_date: { year: 2000 }, text: { headline: "Jet age" } }];
  const deck = await read("a.json", JSON.stringify({ title: { text: { headline: "Flight" } }, events: [slide], eras }));
  expect(deck.cards).toEqual([{ text: "Concorde", from: 1976, to: 2003, fromDay: 121, note: "Fast", category: "Air" }]);
  expect(troubles(deck)).toEqual(["1 warning part-skipped"]);
  const old = {
    timeline: { headline: "Flight", startDate: "1900", date: [{ startDate: "1976,1,21", headline: "Concorde" }] },
  };
  expect(dated(await read("a.json", JSON.stringify(old)))).toEqual([["Concorde", 1976]]);
});

it("keeps the translations of a text", async () => {
  const { cards } = await read(
    "a.json",
    JSON.stringify([{ title: { de: "Mond", en: "Moon", es: "Luna" }, year: 1969 }]),
  );
  expect(cards).toEqual([{ text: "Moon", from: 1969, to: 1969, translatedText: { de: "Mond" } }]);
});

it("keeps 007 and No as text, and reports a card by its line", async () => {
  const deck = await read("a.yaml", "- title: 007\n  year: 1962\n- title: No\n  year: 1.492\n- title: Undated\n- {}\n");
  expect(dated(deck)).toEqual([
    ["007", 1962],
    ["No", 1492],
  ]);
  expect(troubles(deck)).toEqual(["5 error date-missing", "6 error no-text"]);
});

it("names the line of a syntax error", async () => {
  expect(troubles(await read("a.json", '[\n{"title": "Moon",\n"year" 1969}]'))).toEqual(["3 error syntax"]);
  expect(troubles(await read("a.yaml", "- title: Moon\n  year: 1969\n- title: a: b\n"))).toEqual(["3 error syntax"]);
});

it("refuses YAML whose aliases multiply or loop, and JSON that nests without end", async () => {
  const laughs = Array.from({ length: 9 }, (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`);
  expect(troubles(await read("a.yaml", ["l0: &l0 ha", ...laughs].join("\n")))).toEqual(["0 error too-complex"]);
  expect(troubles(await read("a.yaml", "&a [*a]"))).toEqual(["0 error too-complex"]);
  expect(troubles(await read("a.json", "[".repeat(100_000)))).toEqual(["0 error too-complex"]);
});

it("reads YAML whose closing bracket is not indented", async () => {
  const content = "cards: [\n  {event: Moon, year: 1969},\n  {event: Wall, year: 1989}\n]\n";
  expect(dated(await read("a.yaml", content))).toEqual(both);
});
