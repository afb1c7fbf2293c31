import type { SlashCommandStringOption } from "@discordjs/builders";
import {
  type Asked,
  type Choice,
  type Chosen,
  LEVELS,
  withDefaults,
  wouldAllTie,
} from "../../../community/decks/choice.ts";
import type { Library } from "../../../community/decks/library.ts";
import { namesIn, withoutCount } from "../../../decks/names.ts";
import { readYears } from "../../../decks/years.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { choices, named } from "../../definitions.ts";

const LONGEST_TYPED = 200;

/** A command or a subcommand. */
interface TakesOptions {
  addStringOption(build: (option: SlashCommandStringOption) => SlashCommandStringOption): unknown;
}

/** The options that choose the cards. `/setup` describes them in its own words. */
export function withCardOptions<Builder extends TakesOptions>(
  command: Builder,
  wording: "option" | "setup" = "option",
): Builder {
  command.addStringOption((option) => named(option, `${wording}-decks`).setAutocomplete(true));
  for (const name of ["theme", "years"])
    command.addStringOption((option) =>
      named(option, `${wording}-${name}`).setAutocomplete(true).setMaxLength(LONGEST_TYPED),
    );
  command.addStringOption((option) => named(option, `${wording}-difficulty`).addChoices(choices("difficulty", LEVELS)));
  return command;
}

function listIn(typed: string | null): string[] | undefined {
  const names = namesIn(typed ?? "").filter(Boolean);
  return names.length > 0 ? names : undefined;
}

export function readChoice(options: { getString(name: string): string | null }): Asked | Refusal {
  const typedYears = options.getString("years")?.trim();
  const years = typedYears ? readYears(withoutCount(typedYears)) : undefined;
  if (isRefusal(years)) return years;
  const decks = listIn(options.getString("decks"));
  return {
    decks,
    isTyped: decks !== undefined,
    themes: listIn(options.getString("theme")),
    years,
    difficulty: LEVELS.find((level) => level === options.getString("difficulty")),
  };
}

/** The cards that someone asked for, with the server's settings for the rest, unless they would make no game. */
export async function chooseCards(
  library: Library,
  home: string | undefined,
  asked: Asked,
  server: Choice,
  gamesDecks: readonly string[],
): Promise<Chosen | Refusal> {
  const chosen = await library.choose(home, withDefaults(asked, server, gamesDecks));
  if (isRefusal(chosen)) return chosen;
  if (!chosen.choice.difficulty && (asked.difficulty ?? "any") !== "any") return refuse("no-difficulties");
  return wouldAllTie(chosen) ? refuse("one-year") : chosen;
}
