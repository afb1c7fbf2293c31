import type { TimelineDrawing } from "../drawing.ts";
import { INNER, sum } from "../shapes/surface.ts";
import { type Block, lineHeight, wrap } from "../shapes/text.ts";
import { byInterest } from "./excerpt.ts";
import { headHeight } from "./tile.ts";

/** A timeline wraps like a line of text. A band is one line of it, with its own stretch of the time lock. */
export interface Band {
  readonly from: number;
  readonly to: number;
  /** The heights of the cards above and below the lock; 0 where there are none. */
  readonly above: number;
  readonly below: number;
}

export interface Plan {
  readonly bands: readonly Band[];
  readonly columns: number;
  /** From the margin to the first gap, and from one gap to the next. */
  readonly indent: number;
  readonly pitch: number;
  readonly rail: number;
  /** One per gap, unless they are too long to be read between the cards. */
  readonly labels: readonly Block[] | undefined;
  readonly labelWidth: number;
  readonly height: number;
}

export const CARD_SPACING = 7;
export const RAIL_SPACING = 3;
export const BAND_SPACING = 12;
export const MORE_HEIGHT = 24;
const MOST = 24;
const TALLEST_BODY = 100;

/** By the number of columns: the widest labels that do not touch, and the indent that they need. */
const LABELLED: Record<number, readonly [width: number, indent: number]> = {
  1: [120, 92],
  2: [104, 36],
  3: [76, 10],
  4: [64, 24],
  5: [55, 27],
};

interface Attempt {
  readonly columns: number;
  readonly labelled: boolean;
  /** The least room below a card's date. */
  readonly body: number;
}

const attempts = (labelled: boolean, body: number, ...columns: number[]): Attempt[] =>
  columns.map((count) => ({ columns: count, labelled, body }));

/** As room runs out the cards' texts shrink, and then the gaps' labels go. The dates stay. */
const ATTEMPTS = [
  ...attempts(true, 56, 3, 4),
  ...attempts(true, 30, 3, 4),
  ...attempts(true, 17, 3, 4, 5),
  ...attempts(true, 8, 3, 4, 5),
  ...attempts(false, 30, 3, 4),
  ...attempts(false, 8, 4, 5),
  ...attempts(false, 3, 5),
];

/** A label takes the fewest lines that it can, squeezed a little if need be. */
const labelOf = (label: string, width: number): Block =>
  wrap(label, width > 100 ? 12 : 10.5, 700, (width - 4) * 1.12, 3 * lineHeight(10.5));

function plan(drawing: TimelineDrawing, from: number, to: number, room: number, attempt: Attempt): Plan | undefined {
  const { cards, gaps, lock } = drawing;
  const columns = Math.max(1, Math.min(attempt.columns, to - from));
  const [labelWidth, indent] = (attempt.labelled && gaps && LABELLED[columns]) || [0, columns === 1 ? 92 : 8];
  const labels = labelWidth > 0 ? gaps?.map(({ label }) => labelOf(label, labelWidth)) : undefined;
  const shownLabels = labels?.slice(from, to + 1) ?? [];
  if (shownLabels.some(({ cut }) => cut)) return undefined;
  const rail = Math.max(gaps || lock ? 16 : 4, ...shownLabels.map(({ height }) => height + 7));
  const pitch = (INNER - 2 * indent) / columns;

  const bands: Band[] = [];
  for (let start = from; start < to || bands.length === 0; start += columns) {
    const end = Math.min(to, start + columns);
    const tallest = (atRisk: boolean): number => {
      const side = cards.slice(start, end).filter((card) => Boolean(lock && card.atRisk) === atRisk);
      return Math.max(0, ...side.map((card) => headHeight(card, pitch - CARD_SPACING)));
    };
    bands.push({ from: start, to: end, above: tallest(true), below: tallest(false) });
  }
  const heads = bands.flatMap(({ above, below }) => [above, below]).filter((head) => head > 0);
  const stacks = (Number(from > 0) + Number(to < cards.length)) * MORE_HEIGHT;
  const least = sum(heads) + bands.length * (rail + 2 * RAIL_SPACING + BAND_SPACING) + stacks;
  const useful = columns < 5 ? TALLEST_BODY : 44;
  const body = Math.floor(Math.min(useful, (room - least) / Math.max(1, heads.length)));
  if (body < attempt.body) return undefined;
  const grown = (head: number): number => head && head + body;
  return {
    bands: bands.map((band) => ({ ...band, above: grown(band.above), below: grown(band.below) })),
    columns,
    indent,
    pitch,
    rail,
    labels,
    labelWidth,
    height: least + body * heads.length,
  };
}

/** The fullest arrangement that fits in a height: of all the cards, or else of those round the latest. */
export function planTimeline(drawing: TimelineDrawing, room: number): Plan {
  const { length } = drawing.cards;
  const [centre = 0] = byInterest(drawing.cards);
  for (let count = Math.min(length, MOST); count >= 0; count--) {
    const from = Math.max(0, Math.min(length - count, centre - Math.floor(count / 2)));
    for (const attempt of ATTEMPTS) {
      const found = plan(drawing, from, from + count, room, attempt);
      if (found) return found;
    }
  }
  throw new RangeError(`No timeline fits in a height of ${room}`);
}
