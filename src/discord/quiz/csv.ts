import { toCsv } from "../../decks/csv.ts";
import { inLanguage } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { gapsFor } from "../../engine/quiz/state.ts";
import type { Translator } from "../../locales/translator.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { ranking, sheetMarker, sheetsOf } from "../../tables/quiz/ranking.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import type { File } from "../messages/message.ts";
import { dateText } from "../screens/parts/cards.ts";

type Marks = readonly (number | undefined)[];

const answered = (marks: Marks): number => marks.filter((points) => points !== undefined).length;
const right = (marks: Marks): number => marks.filter(Boolean).length;

/** One row a person, and one row a card. Only cards that were revealed to all are in them. */
export async function resultFiles(t: Translator, loaded: LoadedTable): Promise<File[]> {
  const { placed } = quiz.view(quizOf(loaded).state, "spectator", loaded.pool);
  const mark = sheetMarker(loaded);
  const people: { rank: number; score: number; name: string; marks: Marks }[] = [];
  for await (const { rank, score, sheet } of sheetsOf(loaded, await ranking(loaded)))
    people.push({ rank, score, name: sheet?.name ?? t("someone"), marks: mark(sheet) });
  const heads = (...columns: string[]): string[] => columns.map((column) => t(`quiz-csv-${column}`));
  const perPerson = [
    [
      ...heads("rank", "name", "points", "answered", "right"),
      ...placed.map((_, index) => `${t("quiz-csv-card")} ${index + 1}`),
    ],
    ...people.map(({ rank, name, score, marks }) => [
      ...[rank, name, score, answered(marks), right(marks)],
      ...marks.map((points) => points ?? ""),
    ]),
  ];
  const perCard = [
    heads("card", "event", "date", "points", "answered", "right"),
    ...placed.map((card, index) => {
      const marks = people.map((person) => person.marks[index]);
      const text = inLanguage(card.text, t.language);
      return [index + 1, text, dateText(t, card), gapsFor(index + 1), answered(marks), right(marks)];
    }),
  ];
  return [
    { name: "quiz-people.csv", data: Buffer.from(toCsv(perPerson)) },
    { name: "quiz-cards.csv", data: Buffer.from(toCsv(perCard)) },
  ];
}
