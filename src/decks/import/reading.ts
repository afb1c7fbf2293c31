import type { Layout } from "./columns/layout.ts";
import { byLine, type Line } from "./grid.ts";
import type { Reading, Role } from "./imported.ts";
import { excerpt } from "./problems.ts";
import type { Entry } from "./rows/rows.ts";

const SHOWN_DATES = 5;

/** What the preview and `deck check` tell of how a file was read. */
export function readingOf(
  { all, roles }: Layout,
  entries: readonly Entry[],
  skipped: readonly Line[],
  byDay: boolean,
): Reading {
  const used = new Set(Object.values(roles).flat());
  const withCells = all.filter(({ sample }) => sample.length > 0);
  // The first card of each way to write a date.
  const shapes = new Map(
    entries.toReversed().map((entry) => [entry.writtenDate.replace(/\d+/g, "0").replace(/\p{L}{3,}/gu, "a"), entry]),
  );
  const examples = [...new Set([...shapes.values(), ...entries.slice(0, 3)])].sort(byLine).slice(0, SHOWN_DATES);
  return {
    columns: Object.entries(roles).flatMap(([role, list]) =>
      list.map(({ name, index }) => ({ role: role as Role, name, index })),
    ),
    unused: withCells.filter((column) => !used.has(column)).map(({ name }) => name),
    choices: withCells.map(({ index, name, sample }) => ({ index, name, example: excerpt(sample[0] ?? "") })),
    skipped: skipped.map(({ line, text }) => ({ line, text: excerpt(text) })).sort(byLine),
    dates: examples.map(({ line, writtenDate, card: { text, note, from, to, fromDay, toDay } }) => ({
      line,
      written: writtenDate,
      span: { from, to, fromDay, toDay },
      text,
      note,
    })),
    byDay,
  };
}
