import {
  type APIModalInteractionResponseCallbackData,
  RESTJSONErrorCodes as Code,
  MessageFlags,
  InteractionResponseType as ResponseType,
} from "discord.js";
import type { Refusal } from "../engine/rules.ts";
import type { Translator } from "../locales/translator.ts";
import type { Token } from "../tables/delivery/presenter.ts";
import { SECOND } from "../time.ts";
import type { Message } from "./messages/message.ts";
import type { Destination, Messenger } from "./messages/messenger.ts";
import { type Rendered, render, withFlags } from "./messages/render.ts";
import { hasCode } from "./messages/rest-errors.ts";
import { clip, escaped, timestamp } from "./messages/text.ts";
import type { Responder, Sent } from "./responder.ts";

/** The interaction can no longer be answered, and trying again would be punished. */
const UNANSWERABLE = [
  Code.UnknownWebhook,
  Code.InvalidWebhookToken,
  Code.UnknownInteraction,
  Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages,
];
/** A larger upload might not arrive within the 3 seconds that the first answer has. */
const LARGEST_FIRST_ANSWER = 500_000;

/** The detail `retryAt` is a time, which the reader sees as "in 3 minutes". */
export function refusalText(t: Translator, { reason, details = {} }: Refusal): string {
  const args = Object.entries(details).map(([key, value]) => {
    if (typeof value === "string") return [key, escaped(clip(value, 600))];
    return [key, key === "retryAt" ? timestamp(Math.ceil(value / SECOND) * SECOND, "R") : value];
  });
  return t(`refused-${reason}`, Object.fromEntries(args));
}

/** What the person used. A form counts as the private message that opened it, or else as a command. */
export type Origin = "command" | "privateMessage" | "publicMessage";

/** Discord's name for the one message that an interaction's token edits. The first answer decides which that is. */
type Original =
  /** There has been no answer yet. */
  | "undecided"
  /** A private message that only says that the bot is working. */
  | "placeholder"
  /** A private message with content: our answer, or the one that was clicked. */
  | "private"
  /** A public or deleted message, so a private answer has to be a follow-up. */
  | "notEditable"
  /** Nothing more can be sent: Discord has given up on the interaction, or a form was its answer. */
  | "unreachable";

/**
 * Answers to one interaction. All are private but for `publish`. The first is the callback, which Discord does not
 * limit, and later ones edit it where they can, because a channel's follow-ups share one small limit.
 */
export class Reply {
  readonly #responder: Responder;
  readonly #messenger: Messenger;
  readonly #destination: Destination;
  readonly #origin: Origin;
  readonly #t: Translator;
  #original: Original = "undecided";
  /** The token edits the public message that was clicked. */
  #editsClicked = false;
  /** The private answer, where that had to be a follow-up. */
  #followUp: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(responder: Responder, messenger: Messenger, destination: Destination, origin: Origin, t: Translator) {
    this.#responder = responder;
    this.#messenger = messenger;
    this.#destination = destination;
    this.#origin = origin;
    this.#t = t;
  }

  /** Whether the person used a command or a private message. Unlike a click on a board, that needs an answer of its own. */
  get isPrivate(): boolean {
    return this.#origin !== "publicMessage";
  }

  /** Takes the place of the private message that was clicked, if there is one. `home` is for photos shown in a DM. */
  async show(message: Message | string, home = this.#destination.home): Promise<void> {
    await this.#send(message, home, (rendered) =>
      this.#replace(rendered).catch((error: unknown) => {
        if (!hasCode(error, Code.UnknownMessage)) throw error;
        if (this.#original !== "undecided") this.#original = "notEditable";
        return this.#add(rendered);
      }),
    );
  }

  /** As `show`, and deletes the private message that was last shown under this key, so that they do not pile up. */
  async showAsOnly(key: string, message: Message, home?: string): Promise<void> {
    await this.show(message, home);
    await this.makeOnly(key);
  }

  /** Notes the private message that was shown or clicked as the one of this key. */
  async makeOnly(key: string): Promise<void> {
    if (!this.privateToken) return;
    const last = this.#messenger.swapPrivateScreen(key, this.privateToken);
    // After a click on a private message, the last one is most likely the clicked one, which must stay. A failure to
    // delete is ignored, since a screen that stays does no harm.
    if (last && this.#origin !== "privateMessage") await Promise.allSettled([this.#messenger.removeByToken(last)]);
  }

  /** The token that edits the private message which was shown or clicked, if this answer has one. */
  get privateToken(): Token | undefined {
    const { token } = this.#responder;
    if (!this.#destination.home) return undefined;
    return this.#original === "private" ? token : this.#followUp ? { ...token, message: this.#followUp } : undefined;
  }

  /** Deletes the private message that was clicked. */
  async dismiss(key: string): Promise<void> {
    await this.acknowledge();
    this.#messenger.swapPrivateScreen(key, undefined);
    await this.#enqueue(async () => this.#original === "private" && this.#removeOriginal());
  }

  /** Leaves the clicked message as it is. */
  async say(message: Message | string, home = this.#destination.home): Promise<void> {
    await this.#send(message, home, (rendered) => this.#add(rendered));
  }

  refuse(refusal: Refusal): Promise<void> {
    return this.say(refusalText(this.#t, refusal));
  }

  /** Says whether the channel can see it. Where Discord makes it private, `ifPrivate` takes its place. */
  async publish(message: Message, ifPrivate: string): Promise<boolean> {
    const sent = await this.#send(message, this.#destination.home, async (rendered) => {
      const silent = withFlags(rendered, MessageFlags.SuppressNotifications);
      if (this.#original === "undecided")
        return this.#callBack(ResponseType.ChannelMessageWithSource, "notEditable", silent);
      await this.#readyForFollowUp();
      return this.#responder.followUp(silent);
    });
    const { privateId } = sent ?? {};
    if (privateId) await this.#enqueue(() => this.#responder.edit(render({ blocks: [ifPrivate] }), privateId));
    return !!sent && !privateId;
  }

  /** Discord takes a form only as the first answer, so a person whose click had to be deferred is asked to click again. */
  async form(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#enqueue(
      async () =>
        this.#original === "undecided" && this.#callBack(ResponseType.Modal, "unreachable", { body: modal, files: [] }),
    );
    await this.say(this.#t("trouble-form-late"));
  }

  /** Shows that a new private message is on its way. */
  async promise(): Promise<void> {
    await this.#enqueue(() => this.#defer("placeholder"));
  }

  /** Tells Discord that the interaction worked. False when the person has been told that it failed. */
  async acknowledge(): Promise<boolean> {
    const originals = { command: "placeholder", privateMessage: "private", publicMessage: "notEditable" } as const;
    await this.#enqueue(() => this.#defer(originals[this.#origin]));
    return this.#original !== "unreachable";
  }

  /** Acknowledges, and gives the token for others to post with. Nothing when the person was told that it failed. */
  async lend(): Promise<{ token: Token; editsClicked: boolean } | undefined> {
    await this.#enqueue(() => this.#readyForFollowUp());
    return (await this.acknowledge()) ? { token: this.#responder.token, editsClicked: this.#editsClicked } : undefined;
  }

  /** Meets Discord's deadline for a handler that has not answered yet, in the way that leaves a private answer an edit. */
  async deferIfUnanswered(): Promise<void> {
    await this.#enqueue(() => this.#defer(this.#origin === "privateMessage" ? "private" : "placeholder"));
  }

  /** After the handler: acknowledges if it had nothing to say, and removes a placeholder that is left. */
  async finish(): Promise<void> {
    await this.acknowledge();
    await this.#enqueue(async () => this.#original === "placeholder" && this.#removeOriginal());
  }

  async #replace(rendered: Rendered): Promise<unknown> {
    if (this.#origin === "privateMessage" && isLarge(rendered)) await this.#defer("private");
    if (this.#origin === "privateMessage" && this.#original === "undecided")
      return this.#callBack(ResponseType.UpdateMessage, "private", rendered);
    return this.#original === "private" ? this.#responder.edit(rendered) : this.#add(rendered);
  }

  async #add(rendered: Rendered): Promise<unknown> {
    if (isLarge(rendered)) await this.#defer("placeholder");
    const ephemeral = withFlags(rendered, MessageFlags.Ephemeral);
    if (this.#original === "unreachable") return undefined;
    if (this.#original === "undecided")
      return this.#callBack(ResponseType.ChannelMessageWithSource, "private", ephemeral);
    // With no follow-up to spare, the answer replaces the private message that was clicked.
    const isSpared = this.#original === "private" && this.#messenger.takeFollowUp(this.#destination.channel);
    if (isSpared || this.#original === "notEditable") {
      this.#followUp = (await this.#responder.followUp(ephemeral)).privateId;
      return undefined;
    }
    await this.#responder.edit(rendered);
    this.#original = "private";
    return undefined;
  }

  async #defer(original: "placeholder" | "private" | "notEditable"): Promise<void> {
    if (this.#original !== "undecided") return;
    const placeholder = { body: { flags: MessageFlags.Ephemeral }, files: [] };
    await (original === "placeholder"
      ? this.#callBack(ResponseType.DeferredChannelMessageWithSource, original, placeholder)
      : this.#callBack(ResponseType.DeferredMessageUpdate, original));
  }

  async #callBack(
    type: ResponseType,
    original: Original,
    data?: Parameters<Responder["callBack"]>[1],
  ): Promise<Sent | undefined> {
    const sent = await this.#responder.callBack(type, data, original === "notEditable" && !!data);
    // Another process may have answered in another way, and the token would then edit the public message.
    const isUnknown = sent?.wasAnswered && this.#origin === "publicMessage";
    this.#original = !sent ? "unreachable" : isUnknown && original !== "unreachable" ? "notEditable" : original;
    this.#editsClicked = type === ResponseType.DeferredMessageUpdate && original === "notEditable" && !isUnknown;
    return sent;
  }

  /**
   * While Discord's own "thinking" message stands, a follow-up goes into it and stays private, and after deleting that
   * message a follow-up can fail. So the placeholder is made a message of ours, which `finish` removes.
   */
  async #readyForFollowUp(): Promise<void> {
    const hourglass = render({ blocks: ["⏳"] });
    if (this.#original === "placeholder") await this.#responder.edit(hourglass);
    else if (this.#original === "undecided" && this.#origin === "command") {
      const ephemeral = withFlags(hourglass, MessageFlags.Ephemeral);
      await this.#callBack(ResponseType.ChannelMessageWithSource, "placeholder", ephemeral);
    }
  }

  async #removeOriginal(): Promise<void> {
    await this.#messenger.removeByToken(this.#responder.token);
    this.#original = "notEditable";
  }

  /** A picture is painted before the answer takes its turn, so that a slow painter cannot hold up a deferral. */
  async #send<T>(
    message: Message | string,
    home: string | undefined,
    request: (rendered: Rendered) => Promise<T>,
  ): Promise<T | undefined> {
    const whole = typeof message === "string" ? { blocks: [message] } : message;
    return this.#messenger.withPicture({ ...this.#destination, home }, whole, (painted) =>
      this.#enqueue(() => request(render(whole, painted))),
    );
  }

  /** One request at a time, since each depends on what the last one left. */
  #enqueue<T>(request: () => Promise<T>): Promise<T | undefined> {
    const turn = this.#queue.then(async () => {
      try {
        return this.#original === "unreachable" ? undefined : await request();
      } catch (error) {
        if (!hasCode(error, ...UNANSWERABLE)) throw error;
        this.#original = "unreachable";
        return undefined;
      }
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }
}

const isLarge = ({ files }: Rendered): boolean =>
  files.reduce((sum, { data }) => sum + data.length, 0) > LARGEST_FIRST_ANSWER;
