import { type SharedNameAndDescription, SlashCommandBuilder } from "@discordjs/builders";
import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
} from "discord.js";
import { LANGUAGES } from "../engine/cards.ts";
import { translator } from "../locales/translator.ts";

const english = translator("en");

/** Discord's locales for our other languages are spelt as the languages are. */
const translations = (key: string): LocalizationMap =>
  Object.fromEntries(
    LANGUAGES.filter((language) => language !== "en").map((language) => [language, translator(language)(key)]),
  );

/** Describes a command or option by the message `cmd-<key>`, and names it by that message's `.name`. */
export function named<Builder extends SharedNameAndDescription>(builder: Builder, key: string): Builder {
  return builder
    .setName(english(`cmd-${key}.name`))
    .setNameLocalizations(translations(`cmd-${key}.name`))
    .setDescription(english(`cmd-${key}`))
    .setDescriptionLocalizations(translations(`cmd-${key}`));
}

export const slashCommand = (key: string, where: "servers" | "serversAndDms" = "serversAndDms"): SlashCommandBuilder =>
  named(new SlashCommandBuilder(), key)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild, ...(where === "servers" ? [] : [InteractionContextType.BotDM]));

export const choice = (value: string, key: string): APIApplicationCommandOptionChoice<string> => ({
  value,
  name: english(key),
  name_localizations: translations(key),
});

/** Each value is named by the message `<prefix>-<value>`. */
export const choices = (prefix: string, values: readonly string[]): APIApplicationCommandOptionChoice<string>[] =>
  values.map((value) => choice(value, `${prefix}-${value}`));
