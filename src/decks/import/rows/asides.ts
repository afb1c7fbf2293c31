import type { Span } from "../../../engine/dates.ts";
import { eraNamed } from "../dates/words.ts";
import { filled, type Row } from "../grid.ts";
import { fold } from "../text.ts";

const TOTAL = /^(?:(?:grand )?total|sum|count|summe|gesamt|anzahl|totale)(?: ?:)?$/;
const STAMP =
  /^(?:exported|printed|(?:last )?updated|stand|exportiert|mis a jour|aggiornato)(?: (?:on|at|am|le|il))?(?: ?:)?$/;

/**
 * Whether a row is the sheet's total or its day of export. The firm Total and the song "Stand" are cards, so the date
 * counts too: a total comes last and is no likely year, and an export has a recent day.
 */
export function isAside(text: string, { from, fromDay }: Span, isLast: boolean): boolean {
  if (isLast && (from < 1800 || from > 2100)) return TOTAL.test(fold(text));
  return from >= 2000 && fromDay !== undefined && STAMP.test(fold(text));
}

function eraHeaded({ cells }: Row): string | undefined {
  const [only = "", other] = filled(cells);
  return other === undefined && !/\d/.test(only) ? eraNamed(only) : undefined;
}

/** Rows that only say "BC" and "AD" give their era to those below. One alone would not say where it ends. */
export function eraSections(rows: readonly Row[]): { headings: Set<Row>; byLine: Map<number, string> } {
  const [headings, byLine] = [new Set<Row>(), new Map<number, string>()];
  const eras = rows.map(eraHeaded);
  if (!eras.includes("bc") || !eras.includes("ad")) return { headings, byLine };
  let current: string | undefined;
  for (const [at, row] of rows.entries()) {
    current = eras[at] ?? current;
    if (eras[at]) headings.add(row);
    else if (current) byLine.set(row.line, current);
  }
  return { headings, byLine };
}
