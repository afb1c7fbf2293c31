import { zipSync } from "fflate";
import { LANGUAGES } from "../engine/cards.ts";
import type { Span } from "../engine/dates.ts";
import { formatDate } from "../locales/dates.ts";
import { type Translator, translator } from "../locales/translator.ts";
import { toCsv } from "./csv.ts";
import type { Deck, DeckCard } from "./deck.ts";
import type { DeckFile } from "./import/imported.ts";
import { MAX_FILE_BYTES } from "./import/limits.ts";
import { MARKED, withoutHtml, withoutMarkup } from "./import/text.ts";

type ExportColumn = readonly [header: string, cell: (card: DeckCard) => string | undefined];

const isoDay = (year: number, day: number): string => `${year}-${String(day).padStart(4, "0").replace(/\d\d/, "$&-")}`;

/** Days are written as ISO dates, which a spreadsheet saves again with the whole year. */
function dateCell({ from, to, fromDay, toDay }: Span): string {
  if (from < 1000 || !fromDay || !toDay) return formatDate(translator("en"), { from, to, fromDay, toDay });
  return [...new Set([isoDay(from, fromDay), isoDay(to, toDay)])].join(" – ");
}

/** The importer strips HTML and Markdown, so a text that only looks like them is escaped. */
const escapedFor =
  (strip: (text: string) => string) =>
  (text?: string): string | undefined =>
    text && (strip(text) !== text || MARKED.test(text))
      ? text.replace(/[&<*_`\]]/g, (sign) => `&#${sign.charCodeAt(0)};`)
      : text;
const [textCell, noteCell] = [escapedFor(withoutMarkup), escapedFor(withoutHtml)];

const fileName = (name: string): string =>
  name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "") || "deck";

/** A file that imports again to the same cards: CSV, or a ZIP of that and the pictures. */
export function exportDeck(
  deck: Pick<Deck, "name" | "cards"> & { readonly byDay?: boolean },
  pictures: ReadonlyMap<string, Uint8Array>,
): DeckFile {
  const members: Record<string, Uint8Array> = {};
  function pictureCell({ picture }: DeckCard): string | undefined {
    const data = picture?.kind === "photo" && pictures.get(picture.hash);
    if (!data) return undefined;
    const path = `pictures/${picture.hash}.webp`;
    members[path] = data;
    return path;
  }
  const hasDays = deck.byDay || deck.cards.some(({ fromDay }) => fromDay);
  const byDay = deck.byDay ? "yes" : "no";
  const optional: ExportColumn[] = [
    ["Picture", pictureCell],
    ...LANGUAGES.map(
      (language): ExportColumn => [`Event (${language})`, (card) => textCell(card.translatedText?.[language])],
    ),
    ...LANGUAGES.map(
      (language): ExportColumn => [`Note (${language})`, (card) => noteCell(card.translatedNote?.[language])],
    ),
    ["By day", () => (hasDays ? byDay : undefined)],
  ];
  const columns: ExportColumn[] = [
    ["Event", (card) => textCell(card.text)],
    ["Date", dateCell],
    ["Category", (card) => textCell(card.category)],
    ["Note", (card) => noteCell(card.note)],
    ["Source", (card) => card.source],
    ...optional.filter(([, cell]) => deck.cards.some(cell)),
  ];
  const rows = deck.cards.map((card) => columns.map(([, cell]) => cell(card) ?? ""));
  const sheet = Buffer.from(toCsv([columns.map(([header]) => header), ...rows]));
  const name = fileName(deck.name);
  if (Object.keys(members).length === 0 && sheet.length <= MAX_FILE_BYTES) return { name: `${name}.csv`, data: sheet };
  // Pictures are packed already.
  return { name: `${name}.zip`, data: zipSync({ "deck.csv": [sheet, { level: 4 }], ...members }, { level: 0 }) };
}

/** A small deck to type over. Each line of the message is a row, with bars between its cells. */
export function deckTemplate(t: Translator): DeckFile {
  const rows = t("import-template")
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));
  // Excel splits at semicolons where the comma is the decimal mark.
  return { name: `${t("import-template-name")}.csv`, data: Buffer.from(toCsv(rows, t.language === "en" ? "," : ";")) };
}
