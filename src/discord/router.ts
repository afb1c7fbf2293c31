import {
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type Interaction,
  InteractionContextType,
  MessageFlags,
  PermissionFlagsBits,
  InteractionResponseType as ResponseType,
} from "discord.js";
import { LRUCache } from "lru-cache";
import { languageOf, type Translator, translator } from "../locales/translator.ts";
import type { Metrics } from "../metrics.ts";
import { FromNewerRelease, TooManyConflicts } from "../store/documents.ts";
import { StoreUnavailable } from "../store/store.ts";
import { isPrivateChat, ownHome, privateHome } from "../tables/chat.ts";
import { quarantine } from "../tables/storage/quarantine.ts";
import { type Actor, UnreadableTable } from "../tables/table.ts";
import { within } from "../within.ts";
import type { Command, Component, ComponentContext, Context, Services, Suggestion } from "./command.ts";
import { isCurator } from "./community/curators.ts";
import { parseCustomId } from "./custom-id.ts";
import { isDiscordsTrouble } from "./messages/rest-errors.ts";
import { clip } from "./messages/text.ts";
import { type Origin, Reply } from "./reply.ts";
import { Responder } from "./responder.ts";

/** Half of the 3 seconds that Discord allows. The rest is for the ways there and back. */
const DEFER_AFTER_MS = 1500;
const SUGGESTION_TIMEOUT_MS = 2000;

const translatorFor = ({ locale, guildLocale }: Interaction): Translator =>
  translator(languageOf(locale) ?? languageOf(guildLocale) ?? "en");

function actorOf({ user, member, locale, memberPermissions }: Interaction): Actor {
  const nickname = member && ("nickname" in member ? member.nickname : member.nick);
  return {
    user: user.id,
    name: nickname ?? user.displayName,
    language: languageOf(locale),
    mayManage: memberPermissions?.any(PermissionFlagsBits.ManageChannels | PermissionFlagsBits.ManageGuild) ?? false,
  };
}

function homeOf(interaction: Interaction, { servers }: Services): string {
  const { guildId, channelId, context, user, authorizingIntegrationOwners: owners } = interaction;
  if (guildId && (servers.has(guildId) || !owners[ApplicationIntegrationType.UserInstall])) return guildId;
  return context === InteractionContextType.BotDM ? ownHome(user.id) : privateHome(channelId ?? "0", guildId);
}

/** A DM that the bot has sent, such as a hand. What is posted with an interaction's token comes from a webhook. */
const isOnBotsDm = (interaction: Interaction): boolean =>
  interaction.isMessageComponent() && !interaction.guildId && !interaction.message.webhookId;

/** Error text never reaches chat: it could hold a hidden date. */
function errorMessageKeyOf(error: unknown): string | undefined {
  if (error instanceof StoreUnavailable) return error.outcomeUnknown ? "trouble-unknown" : "trouble-store";
  if (error instanceof TooManyConflicts) return "trouble-busy";
  if (error instanceof FromNewerRelease) return "trouble-newer";
  return error instanceof UnreadableTable ? "trouble-unreadable" : undefined;
}

/** Finds each interaction's handler, defers the answer when that is slow, and is the one boundary for errors. */
export class Router {
  readonly #services: Services;
  readonly #metrics: Metrics;
  readonly #commands: Map<string, Command>;
  readonly #components: Map<string, Component>;
  readonly #seen = new LRUCache<string, true>({ max: 2000 });

  constructor(services: Services, commands: readonly Command[], metrics: Metrics) {
    this.#services = services;
    this.#metrics = metrics;
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#components = new Map(commands.flatMap(({ components = {} }) => Object.entries(components)));
  }

  async route(interaction: Interaction): Promise<void> {
    // The gateway may repeat an event. Stored ids catch the repeats that reach another process.
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    if (interaction.isChatInputCommand()) {
      const command = this.#commands.get(interaction.commandName);
      return this.#handle(interaction, "command", command?.run);
    }
    if (interaction.isMessageComponent() || interaction.isModalSubmit()) return this.#routeComponent(interaction);
  }

  async #routeComponent(interaction: ComponentContext["interaction"] & Interaction): Promise<void> {
    const { handler, args } = parseCustomId(interaction.customId);
    const component = this.#components.get(handler);
    const parsed = component?.args.safeParse(interaction.isAnySelectMenu() ? [...args, ...interaction.values] : args);
    const run =
      component && parsed?.success
        ? (context: Context<typeof interaction>) => component.run(context, parsed.data)
        : undefined;
    if (interaction.isModalSubmit())
      return this.#handle(
        interaction,
        interaction.message?.flags.has(MessageFlags.Ephemeral) ? "privateMessage" : "command",
        run,
      );
    const isPrivate = isOnBotsDm(interaction) || interaction.message.flags.has(MessageFlags.Ephemeral);
    return this.#handle(interaction, isPrivate ? "privateMessage" : "publicMessage", run);
  }

  #contextOf<I extends Interaction>(interaction: I): Omit<Context<I>, "reply"> {
    const chat = { home: homeOf(interaction, this.#services), channel: interaction.channelId ?? "" };
    const server = isPrivateChat(chat) ? undefined : chat.home;
    if (server) this.#services.servers.noteUse(server);
    const { store } = this.#services;
    const actor = { ...actorOf(interaction), isCurator: () => isCurator({ store, interaction, server }) };
    return { ...this.#services, interaction, actor, chat, server, t: translatorFor(interaction) };
  }

  #responderFor(interaction: Interaction): Responder {
    return new Responder(interaction, this.#services.messenger, this.#services.log, this.#metrics);
  }

  async #handle<I extends Context["interaction"] & Interaction>(
    interaction: I,
    origin: Origin,
    run: ((context: Context<I>) => Promise<void>) | undefined,
  ): Promise<void> {
    const { messenger, log } = this.#services;
    const context = this.#contextOf(interaction);
    const { chat, t } = context;
    const destination = isOnBotsDm(interaction) ? { channel: chat.channel } : chat;
    const reply = new Reply(this.#responderFor(interaction), messenger, destination, origin, t);
    const deferral = setTimeout(() => reply.deferIfUnanswered(), DEFER_AFTER_MS);
    try {
      if (run) await run({ ...context, reply });
      else await reply.say(t("trouble-unknown-button"));
    } catch (err) {
      await this.#report(err, interaction.id, reply, t);
    } finally {
      clearTimeout(deferral);
      await reply.finish().catch((err: unknown) => log.warn({ err }, "A placeholder was not removed"));
    }
  }

  async #report(err: unknown, interaction: string, reply: Reply, t: Translator): Promise<void> {
    const { tables, presenter, log } = this.#services;
    const known = errorMessageKeyOf(err);
    const level = known || isDiscordsTrouble(err) ? "warn" : "error";
    log[level]({ err, interaction }, "An interaction failed");
    const told = reply.say(t(known ?? "trouble-fault", { reference: interaction })).catch((failure: unknown) => {
      if (!isDiscordsTrouble(failure)) throw failure;
    });
    await Promise.all([told, err instanceof UnreadableTable && quarantine(tables, presenter, log, err)]);
  }

  /** Suggestions cannot be deferred, so they are left out when they take too long. */
  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const responder = this.#responderFor(interaction);
    const context = this.#contextOf(interaction);
    const find = async (): Promise<readonly Suggestion[]> =>
      (await this.#commands.get(interaction.commandName)?.autocomplete?.(context)) ?? [];
    const found = await within(SUGGESTION_TIMEOUT_MS, find()).catch((err: unknown) => {
      this.#services.log.warn({ err }, "Suggestions failed");
      return [];
    });
    const choices = (found ?? [])
      .filter(({ value }) => value.length <= 100)
      .map(({ name, value }) => ({ name: clip(name, 100), value }));
    const body = { choices: choices.slice(0, 25) };
    await responder.callBack(ResponseType.ApplicationCommandAutocompleteResult, { body, files: [] });
  }
}
