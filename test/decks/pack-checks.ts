// Each check returns what a contributor has to mend, a sentence a fault. docs/cards.md lists the rules.

import type { PackCard, packTranslations } from "../../src/decks/packs.ts";
import { THEMES } from "../../src/decks/themes.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";

export interface Pack {
  id: string;
  cards: PackCard[];
  translations: ReturnType<typeof packTranslations>;
}

const SIZES: Record<string, Record<string, number>> = {
  chronology: { art: 150, history: 150, inventions: 150, sports: 150 },
  coins: { picture: 280, text: 56 },
  crime: { text: 336 },
  lifestyle: { text: 336 },
  nature: { text: 336 },
};
/** Their subjects have too little before 1700 to fill a fifth of a pack. */
const MODERN_PACKS = ["music", "screen", "sport"];
const BY_DAY_THEMES = THEMES.flatMap(({ id, byDay }) => (byDay ? id : []));
const PREHISTORY = -3000;
const CONTINENTS = ["europe", "north-america", "latin-america", "africa", "asia", "oceania"];

const from = ({ date }: PackCard) => (typeof date === "number" ? date : date[0]);
const to = ({ date }: PackCard) => (typeof date === "number" ? date : date[1]);
const place = (pack: Pack, card: PackCard) => `decks/${pack.id}/cards/${card.file}.yaml, ${card.id}`;
const unless = (fine: unknown, fault: string) => (fine ? [] : [fault]);

function tally(keys: (string | number)[]) {
  const counts = new Map<string | number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function grouped<Item, Key>(items: Item[], keysOf: (item: Item) => Iterable<Key>) {
  const groups = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  return groups;
}

/** Every card in every language that it has. */
const wordings = (pack: Pack) =>
  pack.cards.flatMap((card) => [
    { card, where: place(pack, card), text: card.text, note: card.note, english: true },
    ...pack.translations.flatMap(([language, { [card.id]: words }]) =>
      words
        ? [{ card, where: `decks/${pack.id}/translations/*${language}.yaml, ${card.id}`, ...words, english: false }]
        : [],
    ),
  ]);

export function counts(pack: Pack) {
  const wanted = SIZES[pack.id];
  if (!wanted) return [];
  const found = tally(
    pack.cards.map((card) => (pack.id === "chronology" ? card.file : card.coin ? "picture" : "text")),
  );
  return [...new Set([...Object.keys(wanted), ...found.keys()])].flatMap((kind) => {
    const [has, needs] = [found.get(kind) ?? 0, (wanted as Record<string, number>)[kind] ?? 0];
    return unless(has === needs, `${pack.id} has ${has} ${kind} cards and needs ${needs}: a new card replaces one`);
  });
}

export function ids(pack: Pack) {
  const uses = tally(pack.cards.map((card) => card.id));
  return pack.cards.flatMap((card) => [
    ...unless(uses.get(card.id) === 1, `${place(pack, card)}: another card has this id; choose a new one`),
    ...unless(/^[a-z]+(-[a-z]+)*$/.test(card.id), `${place(pack, card)}: write the id in a-z and hyphens only`),
  ]);
}

export const lengths = (pack: Pack) =>
  wordings(pack).flatMap(({ card, where, text, note, english }) =>
    Object.entries({
      text: { value: text, most: english ? 140 : 200 },
      note: { value: note, most: english ? 220 : 400 },
      ...(english && { source: { value: card.source, most: 200 } }),
    }).flatMap(([field, { value, most }]) =>
      unless(
        value.trim() && value.length <= most,
        `${where}: the ${field} needs 1 to ${most} characters, not ${value.length}`,
      ),
    ),
  );

export function spread({ id, cards }: Pack) {
  const atLeast = (share: number, what: string, among: PackCard[], test: (card: PackCard) => unknown) => {
    const [has, needs] = [among.filter(test).length, Math.ceil(among.length * share)];
    return unless(has >= needs, `${id} needs ${needs} cards ${what} and has ${has}`);
  };
  const atMost = (share: number, years: number, among: PackCard[]) =>
    [...tally(among.map((card) => Math.floor(from(card) / years) * years))].flatMap(([start, has]) =>
      unless(has <= among.length * share, `${id} has too many cards (${has}) in the ${years} years from ${start}`),
    );
  const leastCompared = id === "chronology" ? 1 / 2 : id in SIZES ? 1 / 4 : 0.6;
  const coins = cards.filter((card) => card.coin);
  const events = cards.filter((card) => !card.coin && from(card) > PREHISTORY);
  return [
    ...atLeast(MODERN_PACKS.includes(id) ? 0 : 1 / 5, "before 1700", cards, (card) => to(card) < 1700),
    ...atLeast(1 / 3, "set outside Europe and North America", cards, (card) => !/europe|north|world/.test(card.region)),
    ...atLeast(0.85, "with a single year", events, (card) => from(card) === to(card)),
    ...atLeast(leastCompared, "compared with an outside source", cards, (card) => card.compared),
    ...atMost(1 / 8, 10, cards),
    ...atMost(1 / 6, 100, coins),
    ...CONTINENTS.flatMap((region) =>
      unless(coins.length === 0 || coins.some((card) => card.region === region), `${id} needs a coin from ${region}`),
    ),
  ];
}

export const labels = (pack: Pack, themes: string[]) =>
  pack.cards.flatMap((card) => [
    ...unless(card.difficulty && card.themes, `${place(pack, card)}: give its difficulty and its themes`),
    ...(card.themes ?? []).flatMap((theme) =>
      unless(themes.includes(theme), `${place(pack, card)}: decks/themes.yaml has no theme ${theme}`),
    ),
    ...unless(!card.day || from(card) === to(card), `${place(pack, card)}: a day needs a single year`),
  ]);

/** Within one war, years alone would nearly all tie. */
export const days = (packs: Pack[]) =>
  BY_DAY_THEMES.flatMap((theme) => {
    const cards = packs.flatMap((pack) => pack.cards).filter((card) => card.themes?.includes(theme));
    const has = cards.filter((card) => card.day).length;
    return unless(has >= cards.length * 0.75, `only ${has} of the ${cards.length} ${theme} cards have a day`);
  });

export const spans = (pack: Pack) =>
  pack.cards.flatMap((card) =>
    unless(
      from(card) <= PREHISTORY || to(card) - from(card) <= 50,
      `${place(pack, card)}: the span is over 50 years; word the front so that it means a shorter time`,
    ),
  );

const numbers = (text: string) => (text.match(/\d+(?:[,.\u00a0\u202f]\d{3})*/g) ?? []).filter((n) => /^\d+$/.test(n));
const ERA = /\d\s*(BCE?|AD|CE|[vn]\. ?Chr|a[vp]r?\. J|[ad]\. ?C)\b|\bAD \d/;
const PERIODS = [
  /\b\d0['’]?(s|er)\b|\b(twen|thir|for|fif|six|seven|eigh|nine)ties\b/i,
  /\b(\w+(th|st)|second|third|\d+[nr]d)[ -](century|millennium)/i,
  /\b(\w+th|second|third|\d+(st|[nr]d)) (Olympics|Olympiad|Olympic Games|World Cup)/i,
  /(\d\.|\w+[st]ten?) Jahr(hundert|tausend)|(zig|ßig)er[ -]?jahre/i,
  /\b([IVX]+|\d+)(e|ᵉ|er) siècle|ième siècle|\bannées (\d|vingt|trente|\w+ante)/,
  /\b[IVX]+ secolo|esimo secolo| (Due|Tre|Quattro|Cinque|Sei|Sette|Otto|Nove)cento\b|['’]Ottocento|\banni (['’]?\d|Venti|[A-Z]\w+nta)/,
];
const LEGEND_DATE = /\p{Nd}{3,}|\bM[CD][CDLXVI]{2,}\b|年|سنة/u;

/** Any number from 1000 to 2099 reads as a year; a smaller one does when it is the card's own. */
function dateIn(text: string, card: PackCard) {
  const own = (n: number) => n >= 10 && [n, -n].some((year) => from(card) <= year && year <= to(card));
  return (
    numbers(text).find((n) => (Number(n) >= 1000 && Number(n) < 2100) || own(Number(n))) ??
    [ERA, ...PERIODS].map((pattern) => text.match(pattern)?.[0]).find(Boolean)
  );
}

export const fronts = (pack: Pack) =>
  wordings(pack).flatMap(({ card, where, text }) => {
    const date = dateIn(text, card);
    return unless(!date, `${where}: "${date}" reads as a date; take it off the front`);
  });

export const legends = (pack: Pack) =>
  pack.cards.flatMap((card) => {
    const { legend, under, lines, left, right, column, cash } = card.coin ?? {};
    const words = [legend, under, lines, left, right, column, cash].join(" ");
    const date = dateIn(words, card) ?? words.match(LEGEND_DATE)?.[0];
    return unless(!date, `${place(pack, card)}: "${date}" reads as a date; leave it off the coin`);
  });

/** A number under 1000 is taken for an amount, unless "in" or an era makes it a year. */
export function notes(packs: Pack[]) {
  const byYear = grouped(
    packs.flatMap((pack) => pack.cards),
    (card) => [from(card), to(card)].map(Math.abs),
  );
  return packs.flatMap(wordings).flatMap(({ card, where, note }) =>
    numbers(note)
      .filter((n) => n.length >= 4 || ERA.test(note) || new RegExp(`\\b(in|en|nel|Jahre?) ${n}[.,]`, "i").test(note))
      .flatMap((n) => {
        const other = byYear.get(Number(n))?.find((it) => it !== card);
        return unless(!other, `${where}: ${n} is the year of ${other?.id}; take it out of the note`);
      }),
  );
}

const stems = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.map((word) => word.slice(0, 5)),
  );

/**
 * Words count by their rarity, and cards of one date need less in common. Cards with the same source and date are one
 * event whatever their words, unless their days differ.
 */
export function duplicates(packs: Pack[]) {
  const all = packs.flatMap((pack) => pack.cards.map((card) => ({ pack, card, words: stems(card.text) })));
  const byWord = grouped(all, ({ words }) => words);
  const bySource = grouped(all, ({ card }) => [card.source.toLowerCase()]);
  const weight = (word: string) => Math.log(all.length / (byWord.get(word)?.length ?? 1));
  const totals = new Map(all.map((it) => [it, [...it.words].reduce((sum, word) => sum + weight(word), 0)]));
  const done = new Set<unknown>();
  return all.flatMap((a) => {
    done.add(a);
    const shared = new Map(bySource.get(a.card.source.toLowerCase())?.map((b) => [b, 0]));
    for (const word of a.words) {
      const worth = weight(word);
      for (const b of byWord.get(word) ?? []) shared.set(b, (shared.get(b) ?? 0) + worth);
    }
    return [...shared].flatMap(([b, common]) => {
      if (done.has(b)) return [];
      const [one, other] = [a.card, b.card];
      const onOtherDays = one.day && other.day && one.day !== other.day;
      const together = !onOtherDays && from(one) <= to(other) + 1 && from(other) <= to(one) + 1;
      const sameSource = one.source.toLowerCase() === other.source.toLowerCase();
      const sameDate = from(one) === from(other) && to(one) === to(other);
      const limit = !together ? 0.8 : !sameSource ? 0.45 : sameDate ? 0 : 0.25;
      const alike = common && (2 * common) / ((totals.get(a) ?? 0) + (totals.get(b) ?? 0));
      return unless(alike < limit, `${place(a.pack, one)} and ${place(b.pack, other)} read as one event: replace one`);
    });
  });
}

export function translations(pack: Pack) {
  const known = new Set(pack.cards.map((card) => card.id));
  const found = new Map(pack.translations);
  return LANGUAGES.filter((language) => language !== "en").flatMap((language) => {
    const [path, words] = [`decks/${pack.id}/translations/*${language}.yaml`, found.get(language) ?? {}];
    return [
      ...[...known].flatMap((id) => unless(words[id], `${path}: add the text and note of ${id}`)),
      ...Object.keys(words).flatMap((id) =>
        unless(known.has(id), `${path}: no card has the id ${id}; remove or rename it`),
      ),
    ];
  });
}

export function documented({ id, cards }: Pack, page: string) {
  const figures = `| ${cards.length} | ${cards.filter((card) => card.compared).length} |`;
  const rows = page
    .replace(/ +/g, " ")
    .split("\n")
    .filter((line) => line.startsWith(`| \`${id}\` |`));
  return unless(
    rows.length === 1 && rows[0]?.includes(figures),
    `docs/cards.md needs one row for ${id}, with ${figures}`,
  );
}
