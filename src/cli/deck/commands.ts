import { Command } from "commander";

interface Options {
  readonly json: boolean;
}

interface CheckOptions extends Options {
  readonly front?: string;
  readonly date?: string;
  readonly note?: string | false;
}

/** None needs a token. Each loads its code only when it runs, so that the other commands start quickly. */
export function deckCommands(): Command {
  const deck = new Command("deck").description("List, export and check decks, and read reports");
  const subcommand = (usage: string, description: string): Command =>
    deck.command(usage).description(description).option("--json", "print one JSON value", false);

  subcommand("list", "List the bundled decks and those in DECKS_DIR").action(async ({ json }: Options) =>
    (await import("./library.ts")).deckList(json),
  );
  subcommand("themes", "List the themes of the bundled cards").action(async ({ json }: Options) =>
    (await import("./library.ts")).deckThemes(json),
  );
  subcommand("export <id>", "Print a deck or a theme as CSV, with its dates").action(
    async (id: string, { json }: Options) => (await import("./library.ts")).deckExport(id, json),
  );
  subcommand("check <file>", "Show how a file reads as a deck. Exits with 1 when there is an error")
    .option("--front <column>", "the column with the cards' text, by its header or letter")
    .option("--date <column>", "the column with the dates")
    .option("--note <column>", "the column with the notes")
    .option("--no-note", "take no column as the note")
    .action(async (file: string, { json, front, date, note }: CheckOptions) => {
      const choice = { front, date, note: note === false ? null : note };
      process.exitCode = await (await import("./check.ts")).deckCheck(file, json, choice);
    });
  subcommand("reports", "Print players' reports of wrong cards").action(async ({ json }: Options) =>
    (await import("./library.ts")).deckReports(json),
  );
  return deck;
}
