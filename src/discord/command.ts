import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Logger } from "pino";
import type { z } from "zod";
import type { Library } from "../community/decks/library.ts";
import type { Limits } from "../community/limits.ts";
import type { Translator } from "../locales/translator.ts";
import type { JobHandler } from "../store/due/due-work.ts";
import type { Store } from "../store/store.ts";
import type { Chat } from "../tables/chat.ts";
import type { Delivery } from "../tables/delivery/delivery.ts";
import type { Presenter } from "../tables/delivery/presenter.ts";
import type { Actor } from "../tables/table.ts";
import type { Tables } from "../tables/tables.ts";
import type { ServerWatch } from "./connection/server-watch.ts";
import type { FileQueue } from "./limits/file-queue.ts";
import type { Messenger } from "./messages/messenger.ts";
import type { Reply } from "./reply.ts";
import type { Game } from "./screens/screens.ts";

export interface Services {
  readonly store: Store;
  readonly library: Library;
  readonly tables: Tables;
  readonly delivery: Delivery;
  readonly presenter: Presenter;
  readonly messenger: Messenger;
  readonly servers: ServerWatch;
  readonly limits: Limits;
  readonly files: FileQueue;
  readonly games: readonly Game[];
  readonly log: Logger;
  /** Where the operator has published the privacy page. */
  readonly privacyUrl: string | undefined;
}

/** Answer through `reply`, never through the interaction's own methods. The router defers for a handler that is slow. */
export interface Context<
  Interaction = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction,
> extends Services {
  readonly interaction: Interaction;
  readonly actor: Actor;
  readonly chat: Required<Chat>;
  /** The chat's home if that is a server. A private chat has none, even inside a server that lacks the bot. */
  readonly server: string | undefined;
  /** In the actor's language. */
  readonly t: Translator;
  readonly reply: Reply;
}

export type CommandContext = Context<ChatInputCommandInteraction>;
export type ComponentContext = Context<MessageComponentInteraction | ModalSubmitInteraction>;
export type AutocompleteContext = Omit<Context<AutocompleteInteraction>, "reply">;
export type Suggestion = APIApplicationCommandOptionChoice<string>;

/** Handles the buttons, menus and modals whose custom ids start with one name. */
export interface Component<Args = unknown> {
  /** The id's other parts, followed by the value chosen in a menu. */
  readonly args: z.ZodType<Args>;
  run(context: ComponentContext, args: Args): Promise<void>;
}

export const component = <Args>(handler: Component<Args>): Component => handler;

export interface Command {
  readonly definition: { readonly name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  run(context: CommandContext): Promise<void>;
  autocomplete?(context: AutocompleteContext): Promise<readonly Suggestion[]> | readonly Suggestion[];
  /** By the names in their custom ids. */
  readonly components?: Readonly<Record<string, Component>>;
  /** The games that this command opens. */
  readonly games?: readonly Game[];
  /** Due work of its own, by kind. */
  jobs?(services: Services): Readonly<Record<string, JobHandler>>;
}
