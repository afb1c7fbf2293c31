import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { dated, messages, read, troubles } from "./files.ts";

const ROWS = [
  ["Événement", "Année", "Catégorie"],
  ["Molière écrit; le roi rit, la cour aussi", "1664", "Théâtre"],
  ['Première de "Carmen" à Paris', "3 mars 1875", "Opéra"],
  ["Défaite à Alésia", "52 av. J.-C.", "Guerre"],
];
const saved = (separator = ",", end = "\n", rows = ROWS) =>
  rows
    .map(
      (cells) =>
        cells
          .map((cell) => (cell.includes(separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell))
          .join(separator) + end,
    )
    .join("");

describe("a sheet saved again", () => {
  const cards = [
    { text: ROWS[1][0], from: 1664, to: 1664, category: "Théâtre" },
    { text: ROWS[2][0], from: 1875, to: 1875, fromDay: 303, toDay: 303, category: "Opéra" },
    { text: ROWS[3][0], from: -52, to: -52, category: "Guerre" },
  ];
  it.each(
    Object.entries({
      commas: saved(),
      semicolons: saved(";", "\r\n"),
      tabs: saved("\t", "\r"),
      bars: saved("|"),
      "a sep= line": `sep=^\r\n${saved("^")}`,
      "a BOM": `\uFEFF${saved()}`,
      "UTF-16 with a BOM": iconv.encode(saved("\t"), "utf-16"),
      "UTF-16BE without one": iconv.encode(saved("\t"), "utf-16be"),
      "Windows-1252": iconv.encode(saved(";"), "windows-1252"),
      "Mac Roman": iconv.encode(saved(";", "\r"), "macintosh"),
      "the DOS code page": iconv.encode(saved(";"), "cp850"),
      "two encodings": Buffer.concat([
        Buffer.from(saved(";", "\n", ROWS.slice(0, 2))),
        iconv.encode(saved(";", "\n", ROWS.slice(2)), "windows-1252"),
      ]),
      "decomposed accents": saved().normalize("NFD"),
      "capitals in the header": saved(",", "\n", [ROWS[0].map((name) => ` ${name.toUpperCase()} `), ...ROWS.slice(1)]),
      "a title and empty rows": `Frise de l'année, 5e B;;\n;;\n${saved(";", "\n;;\n\n")}`,
      "other columns first": saved(
        ",",
        "\n",
        ROWS.map((cells, at) => ["", at ? String(at) : "N°", ...cells.toReversed()]),
      ),
      "a repeated header": saved(",", "\n", ROWS.toSpliced(2, 0, ROWS[0])),
      "a Markdown table": ROWS.toSpliced(1, 0, ["---", ":--", "---"])
        .map((cells) => `| ${cells.join(" | ")} |\n`)
        .join(""),
    }),
  )("with %s reads the same", async (_, content) => {
    expect(await read("deck.csv", content)).toMatchObject({ cards, problems: [] });
  });
});

describe("hand-written CSV", () => {
  it("loses no row to a stray quote", async () => {
    const deck = await read(
      "a.csv",
      'event,year\n"Jaws" opens,1975\n"Unclosed,1976\nThe 12" single,1977\n"Say "cheese", please",1978\n"Last",1979',
    );
    expect(dated(deck)).toEqual([
      ['"Jaws" opens', 1975],
      ['"Unclosed', 1976],
      ['The 12" single', 1977],
      ['Say "cheese", please', 1978],
      ["Last", 1979],
    ]);
  });

  it("joins what an unquoted comma split, and says so", async () => {
    const deck = await read(
      "a.csv",
      "event,date\nFarming,10,000 BC\nMoon,July 20, 1969\nVeni, vidi, vici,47 BC\nWall,1989,x",
    );
    expect(dated(deck)).toEqual([
      ["Farming", -10000],
      ["Moon", 1969],
      ["Veni, vidi, vici", -47],
      ["Wall", 1989],
    ]);
    expect(troubles(deck)).toEqual([
      "2 warning cells-joined",
      "3 warning cells-joined",
      "4 warning cells-joined",
      "5 warning cells-unused",
    ]);
  });

  it("counts lines across empty ones and cells of several lines", async () => {
    const deck = await read("a.csv", 'sep=,\r\nevent,year\r\n\r\n"Two\r\nlines",1900\r\nBad,soon\r\n');
    expect(dated(deck)).toEqual([["Two lines", 1900]]);
    expect(troubles(deck)).toEqual(["6 error date-unknown"]);
  });

  it("keeps text as text", async () => {
    const titles = ["007", "No", "1984", "true", "=1+1", "H&M", "<b> is a tag", "@everyone", "#1 hit", "null"];
    const deck = await read("a.csv", `title,year\n${titles.map((title, at) => `${title},${1801 + at}`).join("\n")}`);
    expect(deck.cards.map(({ text }) => text)).toEqual(titles);
  });
});

describe("flashcards", () => {
  const [wall, moon] = ["The Wall falls, at last", "Apollo 11 lands"];
  it.each([
    `${wall}\t1989\n${moon}\tJuly 20, 1969`,
    `1989\t${wall}\n1969\t${moon}`,
    `"${wall}"\t"1989"\n"${moon}"\t"1969"`,
    `${wall} - 1989\n${moon} - July 20, 1969`,
    `1989: ${wall}\n20.07.1969: ${moon}`,
    `- 1989 – ${wall}\n- 1969 – ${moon}`,
    `1. 1989 - ${wall}\n2. 1969 - ${moon}`,
    `1989 ${wall}\n20 July 1969 ${moon}`,
    `${wall} (1989)\n${moon} (1969)`,
    `${wall}\n1989\n\n${moon}\n1969`,
    `${wall}\t1989;${moon}\t1969;`,
    `#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\nab;cd\tHistory\tThe <b>Wall</b> falls,<br>at last\t<div>1989</div>\tx\nef,gh\tHistory\tApollo&nbsp;11 lands\t1969\t`,
    `#separator:Semicolon\n#columns:Front;Back\n${wall};1989\n${moon};1969`,
  ])("reads %j", async (content) => {
    const deck = await read("cards.txt", content);
    expect(dated(deck)).toEqual([
      [wall, 1989],
      [moon, 1969],
    ]);
    expect(troubles(deck)).toEqual([]);
  });

  it("mentions a line without a date, even the first", async () => {
    expect(troubles(await read("a.txt", "Dates to learn\n1989 - Wall\nMoon\n1914-18 - War"))).toEqual([
      "1 warning title-guessed",
      "3 error date-missing",
    ]);
    expect(troubles(await read("a.txt", "# From: me\t2024\nFilm night\t?\nWall\t1989"))).toContain(
      "2 warning header-guessed",
    );
    expect(troubles(await read("a.txt", "Moon\tsoon\nWall\t1989"))).toEqual(["1 warning header-guessed"]);
  });
});

it.each([
  ["", "0 error empty"],
  ["event,year\n", "0 error empty"],
  ["cat,Katze\ndog,Hund", "1 error no-date-column"],
  ["%PDF-1.7 1969", "0 error not-a-deck"],
  [Buffer.from("89504e470d0a1a0a0000000d49484452000001010000010108", "hex"), "0 error not-a-deck"],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), "0 error old-excel"],
  [Buffer.from("504b03041400", "hex"), "0 error damaged"],
])("names the cause when %j is no deck", async (content, trouble) => {
  expect(troubles(await read("deck.csv", content))).toEqual([trouble]);
});

it("warns of an encoding that it does not know", async () => {
  expect(troubles(await read("a.csv", iconv.encode("event,year\nГагарин,1961", "windows-1251")))).toEqual([
    "0 warning encoding",
  ]);
});

describe("a file with few letters beyond ASCII", () => {
  it.each([
    ["A loaf costs 1 €", "windows-1252"],
    ["Žižka wins at Vítkov", "windows-1252"],
    ["The £ floats", "windows-1252"],
    ["Cœur de Lion is freed", "windows-1252"],
    ["Velázquez paints the king", "windows-1252"],
    ["Temüjin is proclaimed khan", "windows-1252"],
    ["Die Römer gründen Köln", "macintosh"],
    ["Die Römer gründen Köln", "cp850"],
    ["Miró paints a farm", "cp850"],
    ["A loaf costs 1 € – once", "utf-16le"],
    ["Moon landing", "utf-32"],
    ["King’s Cross opens", "windows-1252"],
    ["François builds Chambord", "windows-1252"],
    ["Peace of Münster", "macintosh"],
    ["Pelé scores", "macintosh"],
    ["Pelé scores", "cp850"],
    ["Il fonde l’école", "macintosh"],
    ["First flight – twelve seconds", "macintosh"],
    ["Water boils at 100°C", "cp850"],
    ["Մաշտոց makes an alphabet", "utf-8"],
  ])("keeps %s in %s", async (text, encoding) => {
    const deck = await read("a.csv", iconv.encode(`event,year\n${text},1420\nThe Wall falls,1989`, encoding));
    expect([deck.cards[0].text, troubles(deck)]).toEqual([text, []]);
  });

  it.each([
    ["Bolívar crosses", "macintosh", "Bol’var crosses"],
    ["Škoda opens", "windows-1252", "äkoda opens"],
    ["Velázquez paints", "cp850", "Vel zquez paints"],
  ])("shows both readings of %s in %s", async (text, encoding, other) => {
    const deck = await read("a.csv", iconv.encode(`event,year\n${text},1819`, encoding));
    expect(troubles(deck)).toEqual(["0 warning encoding-unsure"]);
    for (const reading of [text, other]) expect(messages(deck)[0]).toContain(reading);
  });

  it.each(["utf-8", "windows-1252", "macintosh"])("finds them at the end of a long file in %s", async (encoding) => {
    const rows = Array.from({ length: 1000 }, (_, at) => `Card x${at},1900,${"A note. ".repeat(35)}`);
    const text = ["event,year,note", ...rows, "Molière écrit une comédie,1664,"].join("\n");
    expect(dated(await read("a.csv", iconv.encode(text, encoding))).at(-1)[0]).toBe("Molière écrit une comédie");
  });

  it("is read with a NUL as padding, and with terminal colours", async () => {
    const deck = await read("a.md", "- 1648: Münster\0\n\x1b[32m- 1815: Waterloo\x1b[0m");
    expect([deck.cards.map(({ text }) => text), troubles(deck)]).toEqual([["Münster", "Waterloo"], []]);
  });

  it("is text even if it starts like a picture", async () => {
    expect(dated(await read("a.csv", "BMW baut in München,1916"))).toEqual([["BMW baut in München", 1916]]);
  });
});

it("names the row of a cell of 10 MB of doubled quotes, and keeps the others", async () => {
  const deck = await read("a.csv", `event,year\n"${'""'.repeat(5e6)}",1900\nMoon,1969`);
  expect([dated(deck), troubles(deck)]).toEqual([[["Moon", 1969]], ["2 error text-too-long"]]);
});
