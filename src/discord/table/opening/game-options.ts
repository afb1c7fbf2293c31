import type { SlashCommandBooleanOption, SlashCommandStringOption } from "@discordjs/builders";
import type { ChatInputCommandInteraction } from "discord.js";
import { z } from "zod";
import { askedSchema } from "../../../community/decks/choice.ts";
import { LANGUAGES } from "../../../engine/cards.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { formatDuration, parseDuration } from "../../../locales/durations.ts";
import type { Translator } from "../../../locales/translator.ts";
import { isPrivateChat, ownerOfHome } from "../../../tables/chat.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../time.ts";
import type { AutocompleteContext, Suggestion } from "../../command.ts";
import { choices, named } from "../../definitions.ts";
import type { Game } from "../../screens/screens.ts";
import { readChoice } from "./card-options.ts";
import { suggestCards } from "./card-suggestions.ts";

/** T1: the time for each decision. */
export const CLOCK = { min: 30 * SECOND, standard: 90 * SECOND, max: 7 * DAY } as const;

export const usualClock = (game: Game): number => game.defaultClock ?? CLOCK.standard;

/** A private chat's clock is slow, since no token outlives a long wait. Alone with computers, nobody needs one. */
export function defaultClock(game: Game, home: string): number | null {
  if (ownerOfHome(home)) return null;
  return isPrivateChat({ home }) ? DAY : usualClock(game);
}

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
  ...askedSchema.shape,
  clock: z.int().nullable().optional(),
  language: z.enum(LANGUAGES).optional(),
  pictures: z.boolean().optional(),
  againstComputer: z.boolean().optional(),
});
export type GameRequest = z.infer<typeof requestSchema>;

export type CommonOptions = Omit<GameRequest, "game" | "options" | "clock" | "againstComputer">;

export function readClock(typed: string): number | null | Refusal {
  const clock = parseDuration(typed);
  if (clock === undefined) return refuse("clock-unreadable", { typed });
  return clock === null || (clock >= CLOCK.min && clock <= CLOCK.max) ? clock : refuse("clock-range", { typed });
}

/** The options that every game has. The clock is left to the caller, since its limits differ. */
export function commonOptions({ options }: ChatInputCommandInteraction): CommonOptions | Refusal {
  const choice = readChoice(options);
  if (isRefusal(choice)) return choice;
  return {
    ...choice,
    language: LANGUAGES.find((language) => language === options.getString("language")),
    pictures: options.getBoolean("pictures") ?? undefined,
  };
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
  return name === "clock" ? suggestClocks(context.t, value) : suggestCards(context);
}
