import type { Language } from "../../../engine/cards.ts";
import { MAX_CARD_TEXT, MAX_NOTE } from "../../card-text.ts";
import { unescapeFormula } from "../../csv.ts";
import type { DeckCard } from "../../deck.ts";
import { type Column, cellOf } from "../columns/column.ts";
import type { Layout } from "../columns/layout.ts";
import { isWordy } from "../columns/text-columns.ts";
import type { Grid, Row } from "../grid.ts";
import type { Table } from "../headers/find-header.ts";
import { isBookkeeping, wordsOf } from "../headers/meaning.ts";
import { MAX_CATEGORY, MAX_SOURCE } from "../limits.ts";
import { withoutPastedMarks } from "../lines/markdown.ts";
import { error, excerpt, type Problem, warning } from "../problems.ts";
import { fold, shorten, tidy, withoutHtml, withoutMarkup } from "../text.ts";
import { eraSections, isAside } from "./asides.ts";
import { mend, usualWidth } from "./mend-row.ts";
import { dateReader } from "./row-date.ts";

/** A card with what the later steps need to know of its row. */
export interface Entry {
  readonly line: number;
  readonly card: DeckCard;
  readonly writtenDate: string;
  readonly pictureName: string;
  readonly artist: string;
}

/** Beyond this a cell is too long for any use, whatever markup it holds. */
const LONGEST_CELL = 20_000;

type Cleaner = (cell: string) => string;
const asTyped: Cleaner = (cell) => cell;
const asText: Cleaner = (cell) => withoutMarkup(withoutPastedMarks(cell));
const asHtml: Cleaner = (cell) => withoutHtml(withoutPastedMarks(cell));

/** Turns each row into a card, a problem, or a skipped title. */
export function readRows(
  grid: Grid,
  { header, titles, body }: Table,
  layout: Layout,
): { entries: Entry[]; skipped: Row[]; problems: Problem[] } {
  const { roles, all } = layout;
  const entries: Entry[] = [];
  const skipped: Row[] = [];
  const problems: Problem[] = [];
  const readDate = dateReader(layout);
  const eras = eraSections([...titles, ...body]);
  const width = header.length || usualWidth(body);
  const isSlides = all.some(({ name }) => wordsOf(name).includes("headline"));
  const slideType = isSlides ? all.find(({ name }) => fold(name) === "type") : undefined;
  // TimelineJS and Anki store HTML, and Anki may say that it does not.
  const isHtml = grid.html ?? (isSlides || (header.length === 0 && grid.separator === "\t") || undefined);
  const asFront: Cleaner = isHtml === undefined ? asText : isHtml ? asHtml : asTyped;

  const textOf = (row: Row, column: Column | undefined, clean: Cleaner): string =>
    tidy(clean(unescapeFormula(cellOf(row, column).slice(0, LONGEST_CELL))));

  function within(line: number, text: string, limit: number, field: string): string {
    if (text.length > limit) problems.push(warning(line, `${field}-shortened`, { limit }));
    return shorten(text, limit);
  }

  function translations(
    row: Row,
    [, ...others]: readonly Column[],
    clean: Cleaner,
    limit: number,
  ): Partial<Record<Language, string>> | undefined {
    const pairs = others.flatMap((column) => {
      const text = column.meaning?.language ? textOf(row, column, clean) : "";
      return text ? [[column.meaning?.language, within(row.line, text, limit, "translation")]] : [];
    });
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  }

  function extrasOf(row: Row, note: string): Partial<DeckCard> {
    const source = textOf(row, roles.source[0], asTyped);
    if (source.length > MAX_SOURCE) problems.push(warning(row.line, "source-too-long", { limit: MAX_SOURCE }));
    const extras = {
      category: within(row.line, textOf(row, roles.category[0], asText), MAX_CATEGORY, "category"),
      note: within(row.line, note, MAX_NOTE, "note"),
      source: source.length > MAX_SOURCE ? "" : source,
      translatedText: translations(row, roles.text, asFront, MAX_CARD_TEXT),
      translatedNote: translations(row, roles.note, asHtml, MAX_NOTE),
    };
    return Object.fromEntries(Object.entries(extras).filter(([, value]) => value));
  }

  /** Where an "Event" runs to a paragraph, a "Name" or "Title" beside it can be the front. */
  const shortName = (row: Row): string | undefined =>
    roles.text
      .filter(({ meaning }) => meaning?.exact && !meaning.language)
      .map((column) => textOf(row, column, asFront))
      .find((text) => text !== "" && text.length <= MAX_CARD_TEXT);

  const used = Object.values(roles).flat();
  const unusedWith = (row: Row): Column | undefined =>
    all.find((column) => !used.includes(column) && !isBookkeeping(column.name) && isWordy(cellOf(row, column)));

  function readRow(row: Row): void {
    const { line } = row;
    const firstFilled = (columns: readonly Column[], clean: Cleaner): Column | undefined =>
      columns.find((column) => textOf(row, column, clean) !== "");
    const untranslatedNotes = roles.note.filter((column, at) => at === 0 || !column.meaning?.language);
    const person = tidy(layout.fullName.map((column) => textOf(row, column, asFront)).join(" "));
    const frontColumn = firstFilled(roles.text, asFront);
    const front = person || textOf(row, frontColumn, asFront);
    const back = textOf(row, firstFilled(untranslatedNotes, asHtml), asHtml);
    // A slide without a headline shows its text instead.
    const [whole, below] = front === "" && isSlides ? [back, ""] : [front, back];
    const name = whole.length > MAX_CARD_TEXT ? shortName(row) : undefined;
    const [text, note] = name ? [name, tidy(`${whole} ${below}`)] : [whole, below];
    const date = readDate(row, eras.byLine.get(line));
    if (text === "") {
      const isBlank = date.written === "" && note === "" && grid.header === undefined;
      const other = unusedWith(row)?.name;
      if (other) problems.push(error(line, "text-elsewhere", { name: roles.text[0]?.name ?? "", other }));
      else problems.push(isBlank ? warning(line, "row-empty") : error(line, "no-text"));
    } else if (date.span && isAside(text, date.span, line === body.at(-1)?.line)) {
      problems.push(warning(line, "row-aside", { text: excerpt(`${text} ${date.written}`) }));
    } else if (text.length > MAX_CARD_TEXT) {
      problems.push(error(line, "text-too-long", { text: excerpt(text), limit: MAX_CARD_TEXT }));
    } else {
      problems.push(
        ...date.problems.map((problem) => ({ ...problem, args: { ...problem.args, text: excerpt(text) } })),
      );
      if (!date.span) return;
      if (!person && frontColumn?.meaning?.loose && frontColumn !== roles.text[0] && !frontColumn.meaning.language)
        problems.push(warning(line, "text-stood-in", { text: excerpt(text), other: frontColumn.name }));
      if (name) problems.push(warning(line, "text-replaced", { text: excerpt(name), limit: MAX_CARD_TEXT }));
      if (/[,;\t]\d{3,4}\n/.test(cellOf(row, roles.text[0]))) problems.push(warning(line, "open-quote"));
      const embedded = /<img [^<>]*?src="([^"]+)"/.exec(isHtml ? cellOf(row, roles.text[0]) : "")?.[1];
      const pictureName = textOf(row, roles.picture[0], asTyped) || embedded || "";
      entries.push({
        line,
        card: { text, ...date.span, ...extrasOf(row, note) },
        writtenDate: date.written,
        pictureName,
        artist: textOf(row, roles.artist[0], asText),
      });
    }
  }

  const repeatsHeader = (row: Row): boolean =>
    header.length > 0 &&
    [roles.text[0], roles.date[0]].every((column) => column && cellOf(row, column) === header[column.index]?.trim());
  for (const row of body) {
    if (repeatsHeader(row) || eras.headings.has(row) || fold(cellOf(row, slideType)) === "title") skipped.push(row);
    else readRow(grid.separator ? mend(row, width, grid.separator, layout, problems) : row);
  }
  return { entries, skipped, problems };
}
