import { stringify } from "yaml";
import { toCsv } from "../../src/decks/csv.ts";
import { ods, xlsx, zip } from "../decks/import/files.ts";

const table = (cards) => [["Event", "Date"], ...cards.map(({ text, date }) => [text, date])];
const objects = (cards) => cards.map(({ text, date }) => ({ event: text, date }));
const each =
  (line, between = "\n") =>
  (cards) =>
    cards.map(line).join(between);
const xml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const odsRow = (cells) =>
  `<table:table-row>${cells.map((cell) => `<table:table-cell><text:p>${xml(cell)}</text:p></table:table-cell>`).join("")}</table:table-row>`;

/** Ways to save cards, each a `text` and a `date` as written, by the name of the file. */
export const TEXT_LAYOUTS = {
  "quoted.csv": (cards) => toCsv(table(cards)),
  "semicolons.csv": (cards) =>
    toCsv(
      table(cards).map((row) => row.toReversed()),
      ";",
    ),
  "sideways.csv": (cards) => toCsv([0, 1].map((at) => table(cards).map((row) => row[at]))),
  "no-header.tsv": each(({ text, date }) => `${text}\t${date}`),
  "anki.txt": (cards) =>
    `#separator:tab\n#html:true\n${each(({ text, date }) => `<b>${xml(text)}</b>\t${date}`)(cards)}`,
  "cloze.txt": each(({ text, date }) => `{{c1::${date}}} ${text}`),
  "date-first.txt": each(({ text, date }) => `${date} - ${text}`),
  "date-last.txt": each(({ text, date }) => `${text} – ${date}`),
  "colon.txt": each(({ text, date }) => `${text}: ${date}`),
  "brackets.txt": each(({ text, date }) => `${text} (${date})`),
  "numbered.txt": each(({ text, date }, at) => `${at + 1}. ${date}: ${text}`),
  "pairs.txt": each(({ text, date }) => `Q: ${text}\nA: ${date}`, "\n\n"),
  "list.md": each(({ text, date }) => `- **${date}**: ${text}`),
  "headings.md": each(({ text, date }) => `## ${date}\n\n- ${text}\n`),
  "sections.md": each(
    ({ text, date }, at) =>
      `${at % 3 ? "" : `\n## ${at / 3 + 1}. ${["Early", "Middle", "Later times"][at / 3]}\n\n`}- ${date}: ${text}`,
  ),
  "appendix.md": (cards) => `${TEXT_LAYOUTS["headings.md"](cards)}\n## 1. Early\n\n- A card without a date`,
  "table.md": (cards) =>
    `# Deck\n\n| Event | Date |\n| --- | --- |\n${each(({ text, date }) => `| ${text} | ${date} |`)(cards)}`,
  "list.json": (cards) => JSON.stringify({ cards: objects(cards) }, null, 1),
  "rows.json": (cards) => JSON.stringify(table(cards), null, 1),
  "series.json": (cards) =>
    JSON.stringify({ event: cards.map(({ text }) => text), date: cards.map(({ date }) => date) }, null, 1),
  "lines.jsonl": (cards) =>
    objects(cards)
      .map((card) => JSON.stringify(card))
      .join("\n"),
  "list.yaml": (cards) => stringify(objects(cards)),
  "pairs.yaml": (cards) => stringify(new Map(cards.map(({ text, date }) => [text, date]))),
};

export const ZIPPED_LAYOUTS = {
  "book.xlsx": (cards) => xlsx({ Cards: table(cards) }),
  "book.ods": (cards) => ods(table(cards).map(odsRow).join("")),
  "bundle.zip": (cards) => zip({ "deck.csv": toCsv(table(cards)) }),
};
