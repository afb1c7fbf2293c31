import { looksLikeDate, readDate, strangeMonthIn } from "../dates/read-date.ts";

export interface Split {
  readonly text: string;
  readonly date: string;
  readonly note?: string;
  /** Whether more than a space stood between the two. */
  readonly hasSeparator: boolean;
  /** A number beside the date could belong to it as well as to the text. */
  readonly isDoubtful?: boolean;
}

const LONGEST_DATE = 50;
const LONGEST_LINE = 2000;
/** Any colon but a clock time's, and a dash unless it joins two numbers. */
const SEPARATOR =
  /:? +(?:-+|[–—|/~]|=>|->|→) +|\.{4,}|_{3,}|::|(?<!\d):|:(?!\d\d\b)|[\t#=](?!>)|[–—-](?<=\d.)(?= ?\p{L})|(?<=[\p{L})])[–—](?= ?\d)| {2,}(?![ :–—])/gu;
/** "[1789] …", "(1815) …", "1969. …" and "In 1990, …". */
const LEADING =
  /^(?:\[([^\]]+)\]|\(([^)]+)\)|(\d{4})[.)]|(?:In|On|En|Le|Nel|Il|Im Jahre?|Am) (.{3,25}?\d{3}|\d{3,4}),) +(\D.*)$/;
const BRACKETED = /^(.*\S) \(([^()]+)\)\.?$/;
/** "The Crusades (1096–1291): a series of wars". */
const EXPLAINED = /^([^():]+) \(([^()]+)\)(?: ?:| [-–—]) (.+)$/;
/** Text pasted from Wikipedia ends in "[1][2]". */
const FOOTNOTES = /(?<=[\p{L}.,)])(?:\[\d{1,3}\])+(?= |$)/gu;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;

/** Each way to cut the line at one of the marks into a text and what may be a date, the longest date first. */
function splitsAt(line: string, marks: RegExp): { text: string; date: string }[] {
  return [...line.matchAll(marks)]
    .flatMap(({ 0: mark, index }) => {
      const [left, right] = [line.slice(0, index).trim(), line.slice(index + mark.length).trim()];
      return [
        { date: left, text: right },
        { date: right, text: left },
      ];
    })
    .filter(({ date, text }) => date.length <= LONGEST_DATE && text !== "" && /[\dIVX]/.test(date))
    .filter(({ date }) => date.includes("(") === date.includes(")"))
    .sort((a, b) => b.date.length - a.date.length);
}

/** Words such as "the" or "fall" may be part of a date, but at its edge they belong to the event. */
const BARE_DATE =
  /^(?:-?\d|[A-Z][a-z]+\.? \d\d?\b.*\d{3}|ca?\. |(?:AD|[Uu]m|[Vv]ers|[Cc]irca) ).*(?:\d|\ds|B\.?C\.?E?\.?|A\.?D\.?|Chr\.|C\.)$/;

const BARE_CENTURY =
  /^[\dIVX]+\S{0,3} (?:[Cc]entury|Jh\.|Jahrhundert|siècle|secolo)(?: BCE?| v\. ?Chr\.| av\. J\.-C\.| a\.C\.)?$/;

/** "The Sixties" is a date, but can be an event too. */
const isFigure = (text: string): boolean => /\d/.test(text) && looksLikeDate(text);

/** Anki's "The Wall falls in {{c1::1989}}" keeps a gap where the date stood. */
function splitCloze(line: string): Split | undefined {
  const date = [...line.matchAll(CLOZE)].map(([, hidden = ""]) => hidden).find(looksLikeDate);
  if (date === undefined) return undefined;
  const text = line.replace(CLOZE, (_, hidden: string) => (hidden === date ? "…" : hidden));
  return { text: text.replace(/^…[\s:–-]*/, ""), date, hasSeparator: true };
}

/** Also without a heading's "#", and without Wikipedia's bold type, links and footnotes. */
export const withoutBullet = (line: string): string =>
  line
    .slice(0, LONGEST_LINE)
    .replace(/[^\S\t]/g, " ")
    .trim()
    .replace(/^(?:[-*•]|#+) +/, "")
    .replace(/'{3}([^']+)'{3}|\[\[(?:[^[\]|]+\|)?([^[\]|]+)\]\]/g, "$1$2")
    .replace(FOOTNOTES, "");

/** What makes a number a year without doubt. */
const FULL_YEAR = /\d{3}|\b(?:B\.?C|A\.?D|Chr|J\.-C|[ad]\.C)/;
const SPAN_OPENER = /[ ,:–—-]+(?:from|between|von|vom|zwischen|de|du|entre|dal|tra)$/i;
const LONGEST_USUAL_SPAN = 150;

/** In "Hundred Years' War 1337 – 1453" the dash is the span's. In "Boeing 747 – 1969" it is not. */
function withWholeSpan(line: string, found: Split): Split {
  if (!/\d/.test(found.text)) return found;
  const trails = line.endsWith(found.date);
  for (const whole of splitsAt(line, /[,:]? /g)) {
    // What the span adds to the date that was found: "1337 – ".
    const rest = trails ? whole.date.slice(0, -found.date.length) : whole.date.slice(found.date.length);
    const extendsDate = whole.date === (trails ? rest + found.date : found.date + rest) && /[-–—]/.test(rest);
    const { span, doubt } = extendsDate && BARE_DATE.test(whole.date) ? readDate(whole.date) : {};
    if (!span || doubt || !/\p{L}/u.test(whole.text)) continue;
    const hasWords = /\p{L}/u.test(rest);
    if (span.fromDay ? !hasWords && !FULL_YEAR.test(rest) : span.from === span.to || !FULL_YEAR.test(rest)) continue;
    const isUsual = span.to - span.from <= LONGEST_USUAL_SPAN;
    const isOpened = hasWords || SPAN_OPENER.test(whole.text) || /^[,:]/.test(line.slice(whole.text.length));
    // Games, albums and cups carry a year in their name, as "Battlefield 1942" does, and so does the "War of 1812".
    const isRecent = span.to >= 1950 && found.date.length === 4;
    const isWord = !whole.text.includes(" ");
    const mayBeName = isRecent || isWord || / (?:of|in)$/.test(whole.text);
    if (trails && (isOpened || (isUsual && !mayBeName))) return { ...whole, hasSeparator: true };
    // A text often starts with a number: "1588 – 1700 sailors drown".
    const isLikely = trails
      ? (span.from >= 1000 || span.to < 1000) && !(isRecent && isWord)
      : isUsual && /^\p{Lu}/u.test(whole.text);
    return { ...(isLikely ? whole : found), hasSeparator: true, isDoubtful: true };
  }
  return found;
}

/** "Apollo 11 lands (1969)", or the brackets followed by a note, or a date that opens the sentence. */
function splitByShape(line: string): Split | undefined {
  const [, before, inBrackets] = BRACKETED.exec(line) ?? [];
  if (before && inBrackets && looksLikeDate(inBrackets)) return { text: before, date: inBrackets, hasSeparator: true };
  const [, title, titleDate, note] = EXPLAINED.exec(line) ?? [];
  if (title && titleDate && looksLikeDate(titleDate)) return { text: title, date: titleDate, note, hasSeparator: true };
  const [date, text] = LEADING.exec(line)?.slice(1).filter(Boolean) ?? [];
  return date && text && !/^\d\d?$/.test(date) && looksLikeDate(date) ? { text, date, hasSeparator: false } : undefined;
}

/** "1969 Apollo 11 lands". A short number such as "60-61" counts only where nothing else could be the date. */
function splitAtSpace(line: string, hasOtherDate: boolean): Split | undefined {
  const found = splitsAt(line, /,? /g).find(({ date }) => {
    const isYear = BARE_DATE.test(date) && !/^\d\d?$/.test(date) && (FULL_YEAR.test(date) || !hasOtherDate);
    const { span, doubt } = isYear || BARE_CENTURY.test(date) ? readDate(date) : {};
    return span !== undefined && doubt !== "several" && doubt !== "future";
  });
  return found && !isFigure(found.text) ? { ...found, hasSeparator: false } : undefined;
}

/** Tries the surest ways first. */
function splitAnyhow(line: string): Split | undefined {
  const unnumbered = line.replace(/^\d{1,3}[.)] +(?=\d{3}|\D+ [-–—] )/, "");
  const candidates = [...splitsAt(line, SEPARATOR), ...(unnumbered === line ? [] : splitsAt(unnumbered, SEPARATOR))];
  const found = candidates.find(({ date }) => looksLikeDate(date));
  // A date with a month that we do not know is passed on whole, or its days would be read as years.
  const opening = found ? [] : splitsAt(line, / /g).filter(({ date }) => /^\d/.test(date) && line.startsWith(date));
  const [, text = "", date = ""] = BRACKETED.exec(unnumbered) ?? [];
  const strange = [...candidates, { text, date }, ...opening].find((each) => strangeMonthIn(each.date));
  const hasDay = strange !== undefined && /\d.*\D\d{3}/.test(strange.date);
  if (hasDay && !FULL_YEAR.test(found?.date ?? "")) return { ...strange, hasSeparator: true };
  if (found && !isFigure(found.text)) return withWholeSpan(unnumbered, { ...found, hasSeparator: true });
  return (
    splitByShape(unnumbered) ??
    splitAtSpace(unnumbered, candidates.length > 0 || /\d{3}/.test(line)) ??
    (strange && { ...strange, hasSeparator: false })
  );
}

/** "1969 - Apollo 11 lands", "Apollo 11 lands: 1969", "Apollo 11 lands (1969)" or "1969 Apollo 11 lands". */
export function splitLine(written: string): Split | undefined {
  const line = withoutBullet(written);
  const split = line.includes("{{c") ? splitCloze(line) : splitAnyhow(line);
  if (!split) return undefined;
  const text = split.text.replace(/^[:–—-](?: +|(?=\p{Lu}))| +[:–—-]$/gu, "");
  const closesSpan = line.endsWith(split.date) && /\d\D+\d{3}/.test(split.date);
  return { ...split, text: closesSpan ? text.replace(SPAN_OPENER, "") : text };
}
