import type { SlashCommandBooleanOption, SlashCommandStringOption } from "@discordjs/builders";
import type { ChatInputCommandInteraction } from "discord.js";
import { z } from "zod";
import { deckName } from "../../decks/pool.ts";
import { inLanguage, LANGUAGES } from "../../engine/cards.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { formatDuration, parseDuration } from "../../locales/durations.ts";
import type { Translator } from "../../locales/translator.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../time.ts";
import type { AutocompleteContext, Suggestion } from "../command.ts";
import { choices, named } from "../definitions.ts";

/** T1: the time for each decision. */
export const CLOCK = { min: 30 * SECOND, standard: 90 * SECOND, max: 7 * DAY } as const;

export const decksOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  named(option, "option-decks").setAutocomplete(true);

export const clockOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  named(option, "option-clock").setAutocomplete(true);

export const languageOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  named(option, "option-language").addChoices(choices("language", LANGUAGES));

export const picturesOption = (option: SlashCommandBooleanOption): SlashCommandBooleanOption =>
  named(option, "option-pictures");

/** A game as someone asked for it. What is missing comes from the server's settings. */
export const requestSchema = z.object({
  game: z.string(),
  options: z.unknown(),
  decks: z.array(z.string()).optional(),
  clock: z.int().nullable().optional(),
  language: z.enum(LANGUAGES).optional(),
  pictures: z.boolean().optional(),
});
export type GameRequest = z.infer<typeof requestSchema>;

const deckIds = (typed: string): string[] =>
  typed
    .split(",")
    .map((id) => id.trim())
    .filter(Boolean);

export function readClock(typed: string): number | null | Refusal {
  const clock = parseDuration(typed);
  if (clock === undefined) return refuse("clock-unreadable", { typed });
  return clock === null || (clock >= CLOCK.min && clock <= CLOCK.max) ? clock : refuse("clock-range", { typed });
}

/** The options that every game has. The clock is left to the caller, since its limits differ. */
export function commonOptions({
  options,
}: ChatInputCommandInteraction): Pick<GameRequest, "decks" | "language" | "pictures"> {
  const decks = deckIds(options.getString("decks") ?? "");
  return {
    decks: decks.length > 0 ? decks : undefined,
    language: LANGUAGES.find((language) => language === options.getString("language")),
    pictures: options.getBoolean("pictures") ?? undefined,
  };
}

/** Completes the last id of a list, or offers to add another when it is whole. */
export async function suggestDecks(
  { library, interaction, t }: AutocompleteContext,
  typed: string,
): Promise<Suggestion[]> {
  const listings = await library.list(interaction.guildId ?? undefined);
  const ids = typed.split(",").map((id) => id.trim());
  const whole = listings.find(({ id }) => id.toLowerCase() === ids.at(-1)?.toLowerCase());
  const partial = whole ? "" : (ids.pop() ?? "").toLowerCase();
  const chosen = listings.filter(({ id }) => ids.some((other) => other.toLowerCase() === id.toLowerCase()));
  const nameOf = (deck: (typeof listings)[number]): string => inLanguage(deckName(deck), t.language);
  const more = listings.filter(
    (deck) => !chosen.includes(deck) && `${deck.id} ${nameOf(deck)}`.toLowerCase().includes(partial),
  );
  // Discord may send a suggestion's name in place of its value, so the name is a list of decks too.
  return [...(whole ? [chosen] : []), ...more.map((deck) => [...chosen, deck])].map((decks) => ({
    name: decks.map(nameOf).join(", "),
    value: decks.map(({ id }) => id).join(","),
  }));
}

function suggestClocks(t: Translator, typed: string): Suggestion[] {
  const usual = [
    [CLOCK.standard, "90s"],
    [24 * HOUR, "24h"],
    [3 * MINUTE, "3m"],
    [10 * MINUTE, "10m"],
    [3 * DAY, "3d"],
  ] as const;
  const own = readClock(typed);
  return [
    ...(typeof own === "number" ? [{ name: formatDuration(t, own), value: typed }] : []),
    ...usual.filter(([clock]) => clock !== own).map(([clock, value]) => ({ name: formatDuration(t, clock), value })),
    { name: t("clock-none"), value: "none" },
  ];
}

export function suggestGameOptions(context: AutocompleteContext): Promise<Suggestion[]> | Suggestion[] {
  const { name, value } = context.interaction.options.getFocused(true);
  return name === "clock" ? suggestClocks(context.t, value) : suggestDecks(context, value);
}
