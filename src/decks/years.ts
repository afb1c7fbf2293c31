import { z } from "zod";
import type { Span } from "../engine/dates.ts";
import { type Refusal, refuse } from "../engine/rules.ts";
import { readDate } from "./import/dates/read-date.ts";
import { eraNamed } from "./import/dates/words.ts";
import { fold } from "./import/text.ts";

/** The first and the last year, BC negative. An end that is left out is open. */
export const yearsSchema = z.object({ from: z.int().optional(), to: z.int().optional() });
export type Years = z.infer<typeof yearsSchema>;

export const liesWithin = (date: Span, { from = -Infinity, to = Infinity }: Years): boolean =>
  date.from >= from && date.to <= to;

/** There is no year 0. */
const yearAfter = (year: number): number => year + 1 || 1;
const yearBefore = (year: number): number => year - 1 || -1;

const ALL = /^(?:all|any|alle|tou(?:s|tes)|tutti)(?: (?:years|jahre|les annees|gli anni))?$/;
const TWO_ENDS = /\d.*(?:[-–]| (?:to|until|bis|a|au|al|jusqu'\S+) ).*\d/;

const OPEN_ENDS: readonly (readonly [words: RegExp, years: (date: Span) => Years])[] = [
  [/^(?:until |till |up to |to |bis (?:zum )?|jusqu'(?:en|au|a) |fino a|<=|≤|\.\.)(?:l |ll')?/, ({ to }) => ({ to })],
  [/^(?:before |pre[ -]|vor |avant |prima |<)/, ({ from }) => ({ to: yearBefore(from) })],
  [
    /^(?:since |from |ab |seit |depuis |des |a partire? d\S+ |dal |dall'(?!\d)|>=|≥)|(?:[-–+]|\.\.| onwards| and later)$/,
    ({ from }) => ({ from }),
  ],
  [/^(?:after |post[ -]|nach |apres |dopo |>)/, ({ to }) => ({ from: yearAfter(to) })],
];

/** "1900-1950", "1960s", "19th century", "before 1500", "since 1945" or "all", in any of our languages. */
export function readYears(typed: string): Years | Refusal {
  const text = fold(typed)
    .trim()
    .replaceAll("’", "'")
    .replace(/^(\d+) +(\d+)$/, "$1–$2")
    .replace(/(?<![\d.,'])0(?!\d)/, "AD 1");
  if (ALL.test(text)) return {};
  const era = eraNamed(text);
  if (era) return era === "bc" ? { to: -1 } : { from: 1 };
  const [words, open] = (!TWO_ENDS.test(text) && OPEN_ENDS.find(([pattern]) => pattern.test(text))) || [];
  const { span, fault = "unknown" } = readDate(words ? text.replace(words, "") : text);
  if (!span || span.fromDay || span.toDay) return refuse("years-unreadable", { typed, fault });
  return open ? open(span) : { from: span.from, to: span.to };
}
