import { importFromDisk } from "../../decks/import/from-disk.ts";
import { type ColumnChoice, readingText } from "../../decks/import/imported.ts";
import { problemText } from "../../decks/import/problems.ts";
import { formatDate } from "../../locales/dates.ts";
import { translator } from "../../locales/translator.ts";
import { printJson, printLines } from "./output.ts";

const COLUMN_HINT = "Choose columns with --front, --date and --note.";

/** Prints how a file reads as a deck. The exit code is 1 when there is an error. */
export async function deckCheck(file: string, json: boolean, choice?: ColumnChoice): Promise<number> {
  const t = translator("en");
  const { cards, problems: found, reading } = await importFromDisk(file, choice);
  const problems = found.map((each) => ({ line: each.line, severity: each.severity, message: problemText(t, each) }));
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (json) await printJson({ cards, problems, reading });
  else {
    await printLines([
      ...readingText(t, reading),
      ...reading.dates.map(({ text, span, note }) =>
        [`Card: ${text}`, formatDate(t, span), note].filter(Boolean).join(" | "),
      ),
      ...problems.map(({ line, severity, message }) => `${file}${line ? `:${line}` : ""}: ${severity}: ${message}`),
      ...(found.some(({ key }) => /-column$|-elsewhere$/.test(key)) ? [COLUMN_HINT] : []),
      t("import-summary", { cards: cards.length, errors, warnings: problems.length - errors }),
    ]);
  }
  return errors > 0 ? 1 : 0;
}
