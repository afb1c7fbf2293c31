/** D1: years, BC negative, no year 0. The days, written month × 100 + day, count only in a by-day deck (D5). */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly fromDay?: number;
  readonly toDay?: number;
}

/** The tightest limits that a row puts on a gap. A missing one is the row's open end. */
export interface Bounds {
  readonly after?: Span;
  readonly before?: Span;
}

export const FIRST_EXACT_YEAR = 1700;

/** A span's two ends as numbers that sort like dates. */
const startKey = (span: Span): number => span.from * 10_000 + (span.fromDay ?? 101);
const endKey = (span: Span): number => span.to * 10_000 + (span.toDay ?? 1231);

const inYears = (year: number, day: number): number => year + ((Math.floor(day / 100) - 1) * 31 + (day % 100)) / 372;

/** A span's two ends as years with fractions: near enough for a computer's estimate, never used for judging. */
export const startInYears = (span: Span): number => inYears(span.from, (span.fromDay ?? 101) - 1);
export const endInYears = (span: Span): number => inYears(span.to, span.toDay ?? 1231);

export const certainlyLater = (span: Span, than: Span): boolean => startKey(span) > endKey(than);

/** D2: the first card that is certainly earlier than one before it, and that one. Not only neighbours count. */
export function findBreak(row: readonly Span[]): { readonly first: number; readonly second: number } | undefined {
  let latest: { index: number; span: Span } | undefined;
  for (const [index, span] of row.entries()) {
    if (latest && certainlyLater(latest.span, span)) return { first: latest.index, second: index };
    if (!latest || startKey(span) >= startKey(latest.span)) latest = { index, span };
  }
  return undefined;
}

/** How many of these cards can stay, in their order, so that they are in order. */
function mostInOrder(row: readonly Span[]): number {
  // `starts[n]`: of all ways to keep n of the cards so far in order, the one whose latest start is earliest has this start.
  const starts = [-Infinity];
  for (const span of row) {
    for (let length = starts.length - 1; length >= 0; length--) {
      const latest = starts[length] ?? Infinity;
      if (latest <= endKey(span))
        starts[length + 1] = Math.min(starts[length + 1] ?? Infinity, Math.max(latest, startKey(span)));
    }
  }
  return starts.length - 1;
}

/** The cards that are among the fewest whose removal leaves the row in order. Of two swapped cards either is, so both. */
export function outOfPlace(row: readonly Span[]): number[] {
  const most = mostInOrder(row);
  return [...row.keys()].filter((index) => mostInOrder(row.toSpliced(index, 1)) === most);
}

/** There is no year 0. */
export const yearsBetween = (earlier: number, later: number): number =>
  later - earlier - Number(earlier < 0 && later > 0);

/** Gap 0 lies before the first card. The row itself must be in order. */
export const fits = (row: readonly Span[], gap: number, card: Span): boolean =>
  row.every((other, index) => (index < gap ? !certainlyLater(other, card) : !certainlyLater(card, other)));

export const gapsOf = (row: readonly unknown[]): number[] => Array.from({ length: row.length + 1 }, (_, gap) => gap);

export const rightGaps = (row: readonly Span[], card: Span): number[] =>
  gapsOf(row).filter((gap) => fits(row, gap, card));

/** A card fits a gap when it reaches the latest start before it and the earliest end after it. */
export function boundsOf(row: readonly Span[], gap: number): Bounds {
  const after = row
    .slice(0, gap)
    .reduce<Span | undefined>((a, b) => (a && startKey(a) > startKey(b) ? a : b), undefined);
  const before = row.slice(gap).reduce<Span | undefined>((a, b) => (a && endKey(a) <= endKey(b) ? a : b), undefined);
  return { after, before };
}

/** Two gaps with the same bounds take exactly the same cards. */
export const sameBounds = (a: Bounds, b: Bounds): boolean =>
  (a.after && startKey(a.after)) === (b.after && startKey(b.after)) &&
  (a.before && endKey(a.before)) === (b.before && endKey(b.before));

/** The years of a decade as people name them: the 1210s, the 40s BC, and the 0s, which lack a year 0. */
export function decadeOf(year: number): Span {
  const base = Math.floor(Math.abs(year) / 10) * 10;
  const near = Math.max(base, 1);
  return year > 0 ? { from: near, to: base + 9 } : { from: -(base + 9), to: -near };
}

/** D3: each end before 1700 widens to its decade. */
export const widened = (span: Span): Span => ({
  from: span.from < FIRST_EXACT_YEAR ? decadeOf(span.from).from : span.from,
  to: span.to < FIRST_EXACT_YEAR ? decadeOf(span.to).to : span.to,
});
