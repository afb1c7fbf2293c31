import { setImmediate as letOthersRun } from "node:timers/promises";
import type { OwnDeck } from "../../community/decks/editing/change-deck.ts";
import { type Imported, type Reading, readingText } from "../../decks/import/imported.ts";
import { type Problem, problemText } from "../../decks/import/problems.ts";
import { formatDate } from "../../locales/dates.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { bold, clip, escaped, lines, small } from "../messages/text.ts";
import { columnMenus } from "./column-menus.ts";
import { cancelButton, differenceBlocks, saveId } from "./differences.ts";

const SHOWN_PROBLEMS = 4;
const PROBLEM_ROOM = 1600;
const SHOWN_CARDS = 3;
const READING_ROOM = 400;
const PROBLEMS_AT_A_TIME = 250;

const problemLine = (t: Translator, problem: Problem): string =>
  t("deck-problem", {
    severity: problem.severity,
    where: problem.line > 0 ? "line" : "file",
    line: String(problem.line),
    text: problemText(t, problem),
  });

/** A file may have thousands of problems, and other games' clicks must get in between. */
async function problemFile(t: Translator, problems: readonly Problem[]): Promise<Block> {
  const texts: string[] = [];
  for (const problem of problems) {
    if (texts.push(problemLine(t, problem)) % PROBLEMS_AT_A_TIME === 0) await letOthersRun();
  }
  return { file: { name: `${t("deck-problems-name")}.txt`, data: Buffer.from(`\uFEFF${texts.join("\r\n")}\r\n`) } };
}

/** Errors before warnings. Of more than a few, the first of each kind, and all of them as a file. */
async function problemBlocks(t: Translator, problems: readonly Problem[]): Promise<Block[]> {
  const errors = problems.filter(({ severity }) => severity === "error");
  const ordered = [...errors, ...problems.filter(({ severity }) => severity === "warning")];
  const kinds = new Map<string, Problem>();
  for (const problem of ordered) if (!kinds.has(problem.key)) kinds.set(problem.key, problem);
  const shown = (ordered.length > SHOWN_PROBLEMS ? [...kinds.values()] : ordered)
    .slice(0, SHOWN_PROBLEMS)
    .map((problem) => `- ${escaped(problemLine(t, problem))}`);
  while (lines(...shown).length > PROBLEM_ROOM) shown.pop();
  const counts = { errors: errors.length, warnings: problems.length - errors.length };
  const isWhole = shown.length === problems.length;
  return [
    problems.length > 0 ? lines(!isWhole && t("deck-problems", counts), ...shown) : t("deck-no-problems"),
    !isWhole && t("deck-problems-in-file", { count: problems.length }),
    !isWhole && (await problemFile(t, problems)),
  ];
}

/** The date as it was written follows in small print, where it looks different. */
function cardLines(t: Translator, { text, span, written, note }: Reading["dates"][number]): string {
  const date = formatDate(t, span);
  const differs = written.replace(/\s/g, "") !== date.replace(/\s/g, "");
  const below = [differs && t("deck-written", { written: clip(written, 40) }), note && clip(note, 45)];
  const aside = below.filter(Boolean).join(" · ");
  return lines(`${bold(date)} ${escaped(clip(text, 80))}`, aside && small(escaped(aside)));
}

/** What the menus do not tell: further columns, and what was passed over. */
function readingBlock(t: Translator, reading: Reading): Block {
  const columns = reading.columns.filter(({ role }) => !["text", "date", "note"].includes(role));
  const read = readingText(t, { ...reading, columns, dates: [] }).map((line) => clip(line, 120));
  return read.length > 0 && small(clip(escaped(read.join(" · ")), READING_ROOM));
}

export const unusableMessage = async (t: Translator, imported: Imported, upload: string): Promise<Message> => ({
  blocks: [
    `### ${t("deck-unusable")}`,
    ...(await problemBlocks(t, imported.problems)),
    ...columnMenus(t, imported.reading, upload),
    small(t("deck-try-template")),
  ],
});

interface Held {
  readonly upload: string;
  readonly name: string;
  /** The deck that has this name already. */
  readonly existing: OwnDeck | undefined;
}

/** The button that saves also decides whether days count. The one that suits the file's dates comes first. */
export async function previewMessage(t: Translator, imported: Imported, held: Held): Promise<Message> {
  const { cards, pictures, problems, reading } = imported;
  const { upload, name, existing } = held;
  const hasErrors = problems.some(({ severity }) => severity === "error");
  const save = (byDay: boolean): Button => ({
    label: t(byDay ? "deck-button-save-by-day" : "deck-button-save"),
    id: saveId(upload, byDay, "new"),
    style: byDay === reading.byDay ? "success" : undefined,
  });
  const saving = [
    small(t("deck-by-day-offer")),
    { buttons: [save(reading.byDay), save(!reading.byDay), cancelButton(t, upload)] },
  ];
  return {
    blocks: [
      lines(
        `### ${t("deck-preview", { name: escaped(name) })}`,
        t("deck-size", { cards: cards.length, photos: pictures.size }),
      ),
      lines(...reading.dates.slice(0, SHOWN_CARDS).map((card) => cardLines(t, card))),
      ...columnMenus(t, reading, upload),
      readingBlock(t, reading),
      ...(await problemBlocks(t, problems)),
      hasErrors && small(t("deck-good-rows")),
      ...(existing ? differenceBlocks(t, existing, { upload, cards, byDay: reading.byDay }) : saving),
    ],
  };
}
