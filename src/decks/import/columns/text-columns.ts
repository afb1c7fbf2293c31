import { isDate } from "../dates/read-date.ts";
import { DETAIL, isBookkeeping, wordsOf } from "../headers/meaning.ts";
import { RANK } from "../headers/names.ts";
import { type Column, countsUp, isCalled, named, rankOf, share } from "./column.ts";

/** Whether a cell holds words, and no address, file name, code or date. */
export const isWordy = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/^https?:|\.(jpe?g|png)$|^[^\s\d]*\d\S*$/i.test(cell) && !isDate(cell);

/** The first column of words that mostly differ; categories repeat, and addresses are no words. */
function guessText(columns: readonly Column[]): Column | undefined {
  const scores = columns.map((column) => new Set(column.sample).size * (share(column, isWordy) + 0.01));
  const best = Math.max(0, ...scores);
  return best > 0 ? columns[scores.findIndex((score) => score >= best * 0.8)] : undefined;
}

const TOPIC = /^(topic|theme|thema|tema|argomento)$/;

const distinct = (column?: Column): number => new Set(column?.sample).size;
const variety = (column: Column): number => distinct(column) / Math.max(column.sample.length, 1);
/** A query's results may repeat each subject with its date. Such a column varies little, but as much as the dates. */
const repeatsWith = (column: Column, date?: Column): boolean =>
  distinct(column) > 1 && distinct(column) >= distinct(date);
const isUnnamed = (column: Column): boolean =>
  !column.meaning && !isBookkeeping(column.name) && !isCalled(column, DETAIL);

/** Under "Card" or "Item" may stand a row number or an address. A film called "300" does not count up. */
const holdsIds = (column: Column): boolean =>
  (column.sample.length > 1 && countsUp(column)) || column.sample.every((cell) => /^https?:/.test(cell));

/** A first name and a surname, where the text is one of the two. */
export function findFullName(all: readonly Column[], text: Column | undefined): Column[] {
  const given = all.find((column) => isCalled(column, /^(firstname|givenname|vorname|prenom|nome)$/));
  const family = all.find((column) => isCalled(column, /^(lastname|surname|familyname|nachname|name|nom|cognome)$/));
  return given && family && (text === given || text === family) ? [given, family] : [];
}

/** Beside a headline, a column called "Text" is the note; alone, a description is the card's text. */
export function findTexts(free: readonly Column[], date?: Column, chosen?: Column): { text: Column[]; note: Column[] } {
  const [texts, notes] = [named(free, "text").filter((column) => !holdsIds(column)), named(free, "note")];
  const unnamed = free.filter(isUnnamed);
  // "Battle, Year, Description" leads with its subject, and a "Topic" that never repeats is no category.
  const subjects = free.filter((column) => (unnamed.includes(column) && column.index === 0) || isCalled(column, TOPIC));
  const text =
    chosen ??
    texts.find((column) => variety(column) > 0.4 || repeatsWith(column, date)) ??
    texts[0] ??
    subjects.find((column) => variety(column) >= 0.9 && share(column, isWordy) >= 0.8) ??
    notes.find(({ meaning }) => meaning?.rank === RANK.description) ??
    guessText(unnamed) ??
    notes[0] ??
    guessText(free);
  if (!text) return { text: [], note: [] };
  const isTranslation = ({ meaning }: Column): boolean =>
    meaning?.language !== undefined && meaning.role === text.meaning?.role && meaning.rank === text.meaning.rank;
  const isNote = (column: Column): boolean =>
    !isTranslation(column) && (notes.includes(column) || rankOf(column) >= RANK.bodyText);
  // A "Card #" cannot stand in for a missing text.
  const others = texts.filter((column) => isTranslation(column) || column.sample.some(isWordy));
  const rest = [...notes, ...others].filter((column) => column !== text);
  const standIns = rest.filter((column) => (chosen ? isTranslation(column) : !isNote(column)));
  return { text: [text, ...standIns], note: rest.filter(isNote) };
}

/** Among the columns that have no other use, one that could be the front about as well. */
export function rivalOf(text: Column, spare: readonly Column[], date?: Column): Column | undefined {
  const { role, rank = 0, language } = text.meaning ?? {};
  const isSubject = (column: Column): boolean => variety(column) >= 0.9 || repeatsWith(column, date);
  return spare.find((column) => {
    if (column === text || share(column, isWordy) < 0.8 || column.sample.length * 2 < text.sample.length) return false;
    if (role !== "text") return (!role || role === "note") && isUnnamed(column) && isSubject(column);
    return !language && column.meaning?.role === "text" && !column.meaning.language && column.meaning.rank <= rank + 1;
  });
}

/** Whether the front comes from a column whose name says that it holds something else, such as "Event location". */
export const isMisused = (text: Column): boolean =>
  (["category", "source", "picture"].includes(text.meaning?.role ?? "") && !isCalled(text, TOPIC)) ||
  (text.meaning?.loose === true && wordsOf(text.name).some((word) => DETAIL.test(word)));

/** Without a header, sentences after the text are its note, and addresses its source. */
export function guessExtras(free: readonly Column[], text: Column): { note: Column[]; source: Column[] } {
  const isSentence = (cell: string): boolean => cell.split(" ", 5).length === 5 || /\p{L}\.$/u.test(cell);
  const isAddress = (cell: string): boolean => /^https?:\S+$/.test(cell) && !/\.(jpe?g|png|gif|webp)$/i.test(cell);
  const note = free.filter((column) => column.index > text.index && share(column, isSentence) > 0.5);
  return { note: note.slice(0, 1), source: free.filter((column) => share(column, isAddress) > 0.5).slice(0, 1) };
}
