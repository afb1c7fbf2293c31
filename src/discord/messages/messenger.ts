import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  MessageFlags,
  type REST,
  type RequestData,
  Routes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { z } from "zod";
import type { Library } from "../../community/decks/library.ts";
import type { Painted, Painter } from "../../pictures/drawing.ts";
import { type FollowUp, TOKEN_LIFE, type Token, Undeliverable } from "../../tables/delivery/presenter.ts";
import { MINUTE } from "../../time.ts";
import { URGENCY_HEADER, type Urgency } from "../connection/budget.ts";
import { isDrawing, type Message } from "./message.ts";
import { asEdit, asPlain, type Rendered, render, renderAlert, withFlags } from "./render.ts";
import { againIfCutOff, codeOf, hasCode } from "./rest-errors.ts";
import { withBody } from "./upload.ts";

/** After a channel has refused files, none is tried there for this long. */
const WITHOUT_PICTURES = 10 * MINUTE;
/** Discord allows a channel about 30. The rest is left for answers that have no other way. */
const FOLLOW_UPS_A_MINUTE = 10;
const NO_FILES_HERE = [Code.MissingPermissions, Code.AccessToFileUploadsHasBeenLimitedForThisGuild];
const REFUSED_PICTURE = [
  ...NO_FILES_HERE,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Code.RequestEntityTooLarge,
];
const DEAD_TOKEN = [Code.UnknownWebhook, Code.InvalidWebhookToken, Code.GeneralError];

export const sentMessageSchema = z.object({ id: z.string(), flags: z.int().default(0) });

/** Where a message goes, and how. */
export interface Destination {
  readonly channel: string;
  /** Whose uploaded photos the message may show. */
  readonly home?: string;
  readonly urgency?: Urgency;
  /** Once it is aborted, no more is sent. */
  readonly signal?: AbortSignal;
}

interface Tools {
  readonly painter: Painter;
  readonly library: Library;
  readonly log: Logger;
  readonly now: () => number;
}

/** A 400 does not always name its cause, and Discord has answered a sound edit with one because it held a picture. */
const mayBlamePicture = (error: unknown): boolean =>
  hasCode(error, ...REFUSED_PICTURE) ||
  (error instanceof DiscordAPIError && error.status === 400 && !hasCode(error, Code.InvalidActionOnArchivedThread));

export const routeOf = ({ application, token, message = "@original" }: Token): `/${string}` =>
  Routes.webhookMessage(application, token, message);

type Call = (route: `/${string}`, how: RequestData) => Promise<unknown>;

/** One way to send a new message, and to change it afterwards. */
interface Sender {
  create(rendered: Rendered): Promise<string>;
  edit(id: string): Promise<void>;
  remove(id: string): Promise<void>;
}

const asBot = ({ urgency = "usual", signal }: Destination): RequestData => ({
  headers: { [URGENCY_HEADER]: urgency },
  signal,
});

/** Sends messages over REST alone, without discord.js's caches, so that any process can serve any channel. */
export class Messenger {
  readonly rest: REST;
  readonly #tools: Tools;
  readonly #tokens = new LRUCache<string, Token & { until: number }>({ max: 5000 });
  readonly #privateScreens = new LRUCache<string, Token & { until: number }>({ max: 5000 });
  readonly #refusesFilesUntil = new LRUCache<string, number>({ max: 1000 });
  readonly #followUps = new LRUCache<string, number[]>({ max: 1000 });

  constructor(rest: REST, tools: Tools) {
    this.rest = rest;
    this.#tools = tools;
  }

  /** A click's token can edit and delete the clicked message, and such calls do not count against the global limit. */
  rememberToken(message: string, token: Token): void {
    this.#tokens.set(message, { ...token, until: this.#tools.now() + TOKEN_LIFE });
  }

  /** Notes the token of a private screen, or that there is none now, and gives the last one that still works. */
  swapPrivateScreen(key: string, token: Token | undefined): Token | undefined {
    const now = this.#tools.now();
    const last = this.#privateScreens.get(key);
    if (token) this.#privateScreens.set(key, { ...token, until: now + TOKEN_LIFE });
    else this.#privateScreens.delete(key);
    return last && last.until > now ? last : undefined;
  }

  /** Says whether the channel has a follow-up to spare, and counts it. */
  takeFollowUp(channel: string): boolean {
    const now = this.#tools.now();
    const recent = (this.#followUps.get(channel) ?? []).filter((at) => at > now - MINUTE);
    if (recent.length >= FOLLOW_UPS_A_MINUTE) return false;
    this.#followUps.set(channel, [...recent, now]);
    return true;
  }

  post(destination: Destination, message: Message, nonce: string): Promise<string> {
    const route = Routes.channelMessages(destination.channel);
    return this.#send(destination, message, {
      create: async ({ body, files }) => {
        const request = withBody(asBot(destination), { ...body, nonce, enforce_nonce: true }, files);
        return sentMessageSchema.parse(await againIfCutOff(() => this.rest.post(route, request))).id;
      },
      edit: (id) => this.edit(destination, id, message),
      remove: (id) => this.remove(destination, id),
    });
  }

  /** Posts for all to see with an interaction's token. Where Discord makes the message private, it is taken back. */
  async followUp(destination: Destination, token: Token, message: Message): Promise<FollowUp> {
    const route = Routes.webhook(token.application, token.token);
    const remove = (id: string): Promise<void> => this.removeByToken({ ...token, message: id });
    let unfinished: unknown;
    const id = await this.#send(destination, message, {
      create: async ({ body, files }) => {
        const request = withBody({ auth: false }, body, files);
        const { id, flags } = sentMessageSchema.parse(await againIfCutOff(() => this.rest.post(route, request)));
        if (!(flags & MessageFlags.Ephemeral)) return id;
        await Promise.allSettled([remove(id)]);
        throw new Undeliverable("madePrivate");
      },
      edit: (id) =>
        this.editByToken(destination, { ...token, message: id }, message).catch((error: unknown) => {
          if (codeOf(error)) throw error;
          unfinished = error;
        }),
      remove,
    });
    return { id, unfinished };
  }

  /**
   * A phone's notification shows nothing of Components V2. So a message without an alert is silent, and one with an
   * alert goes out plain: whole where that is allowed and fits, and otherwise as its alert, to be edited into the rest.
   */
  async #send(destination: Destination, message: Message, { create, edit, remove }: Sender): Promise<string> {
    const plain = message.alert && message.mayBePlain ? asPlain(message) : undefined;
    if (message.alert && !plain) {
      const id = await create(renderAlert(message));
      await edit(id).catch(async (error: unknown) => {
        // After a refusal the alert would stay, and call people to a message that is not there.
        if (codeOf(error)) await Promise.allSettled([remove(id)]);
        throw error;
      });
      return id;
    }
    return this.withPicture(destination, message, (painted) =>
      create(plain?.(painted) ?? withFlags(render(message, painted), MessageFlags.SuppressNotifications)),
    );
  }

  edit(destination: Destination, id: string, message: Message): Promise<void> {
    return this.#edit(destination, message, (call) => this.#byTokenOrBot(destination, id, call));
  }

  editByToken(destination: Destination, token: Token, message: Message): Promise<void> {
    return this.#edit(destination, message, (call) =>
      call(routeOf(token), { auth: false, signal: destination.signal }),
    );
  }

  async #edit(destination: Destination, message: Message, reach: (call: Call) => Promise<unknown>): Promise<void> {
    await this.withPicture(destination, message, (painted) => {
      const { body, files } = render(message, painted);
      return againIfCutOff(() => reach((route, how) => this.rest.patch(route, withBody(how, asEdit(body), files))));
    });
  }

  async removeByToken(token: Token): Promise<void> {
    await this.rest.delete(routeOf(token), { auth: false }).catch((error: unknown) => {
      if (!hasCode(error, Code.UnknownMessage)) throw error;
    });
  }

  async remove(destination: Destination, id: string): Promise<void> {
    await this.#byTokenOrBot(destination, id, (route, how) => this.rest.delete(route, how));
    this.#tokens.delete(id);
  }

  /** Text can stand in for any picture, so a message whose picture is refused goes without it. */
  async withPicture<T>(
    { channel, home = "" }: Destination,
    message: Message,
    send: (painted?: Painted) => Promise<T>,
  ): Promise<T> {
    const { painter, library, log, now } = this.#tools;
    const picture = message.blocks.find(isDrawing);
    const mayAttach = (this.#refusesFilesUntil.get(channel) ?? 0) <= now();
    const painted = picture && mayAttach && (await painter.paint(picture.drawing, (hash) => library.photo(home, hash)));
    if (!painted) return send();
    try {
      return await send(painted);
    } catch (err) {
      if (!mayBlamePicture(err)) throw err;
      const sent = await send();
      log.warn({ err, channel }, "Discord refused a picture, so the message went without it");
      if (hasCode(err, ...NO_FILES_HERE)) this.#refusesFilesUntil.set(channel, now() + WITHOUT_PICTURES);
      return sent;
    }
  }

  async #byTokenOrBot(destination: Destination, id: string, call: Call): Promise<unknown> {
    const known = this.#tokens.get(id);
    if (known && known.until > this.#tools.now()) {
      try {
        return await call(routeOf(known), { auth: false, signal: destination.signal });
      } catch (error) {
        // Discord documents stricter rules for an edit by token, so a body that it refuses there is tried as the bot.
        if (!hasCode(error, ...DEAD_TOKEN, Code.InvalidFormBodyOrContentType)) throw error;
        this.#tokens.delete(id);
      }
    }
    return call(Routes.channelMessage(destination.channel, id), asBot(destination));
  }
}
