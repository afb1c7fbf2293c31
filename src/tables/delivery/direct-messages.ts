import type { Logger } from "pino";
import { dmChannelOf, forgetDmChannel, rememberDmChannel } from "../../community/settings/dm-channels.ts";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { backOff, HOUR, SECOND } from "../../time.ts";
import { type DeliveryAttempt, logFailure } from "./attempt.ts";
import type { HandMessage } from "./delivery-state.ts";
import { type MessageSpec, obstacleOf } from "./presenter.ts";

const RETRY = { first: 5 * SECOND, longest: HOUR };
/** By then the retries have taken over five hours. */
const MOST_FAILURES_WHEN_OVER = 15;

/** `unanswered`: Discord may or may not have taken the message. */
type DmOutcome = "sent" | "unwanted" | "refused" | "unanswered";

/** One person's DM channel, and their one message of this game in it. */
interface Dm {
  readonly hand: HandMessage;
  readonly channel: string;
  readonly textOnly: boolean;
  post(spec: MessageSpec, occasion: string): Promise<string>;
  /** Posts a message in the old one's place. */
  replace(spec: MessageSpec, occasion: string): Promise<void>;
}

/** The DMs of one delivery attempt. A failed DM concerns only its reader, so it never fails the attempt. */
export class DirectMessages {
  /** People whose accounts no longer exist. */
  readonly gone: number[] = [];
  readonly #attempt: DeliveryAttempt;
  readonly #log: Logger;

  constructor(attempt: DeliveryAttempt, log: Logger) {
    this.#attempt = attempt;
    this.#log = log;
  }

  /** Closed DMs are not tried again in this game. After any other failure, the hand notes when to try again. */
  async send(person: number, use: (dm: Dm) => Promise<unknown>): Promise<DmOutcome> {
    const attempt = this.#attempt;
    const { loaded, delivered } = attempt;
    const { user, unasked } = loaded.person(person);
    if (!user || unasked) return "unwanted";
    const hand = delivered.hands[person] ?? {};
    delivered.hands[person] = hand;
    if (hand.closed) return "refused";
    try {
      const { notices, textOnly = false } = await playerSettings(loaded.store, user);
      const isWanted = notices === "dm";
      if (isWanted) await use(this.#dm(hand, await this.#channelOf(user, hand), textOnly));
      // A hand that is no longer kept up to date would mislead.
      else if (hand.message && hand.channel) await attempt.remove(hand.message, hand.channel);
      Object.assign(hand, { failures: undefined, retryAt: undefined }, !isWanted && { message: undefined });
      return isWanted ? "sent" : "unwanted";
    } catch (error) {
      await this.#noteFailure(person, hand, error);
      return obstacleOf(error) ? "refused" : "unanswered";
    }
  }

  async #channelOf(user: string, hand: HandMessage): Promise<string> {
    const { loaded, presenter } = this.#attempt;
    hand.channel ??= await dmChannelOf(loaded.store, user);
    if (!hand.channel) {
      hand.channel = await presenter.openDm(user);
      await rememberDmChannel(loaded.store, user, hand.channel);
    }
    return hand.channel;
  }

  #dm(hand: HandMessage, channel: string, textOnly: boolean): Dm {
    const attempt = this.#attempt;
    const post: Dm["post"] = (spec, occasion) =>
      attempt.post(spec, channel, occasion, attempt.isRetry || !!hand.failures);
    async function replace(spec: MessageSpec, occasion: string): Promise<void> {
      const message = await post(spec, occasion);
      if (hand.message && hand.message !== message) await attempt.remove(hand.message, channel);
      hand.message = message;
    }
    return { hand, channel, textOnly, post, replace };
  }

  async #noteFailure(person: number, hand: HandMessage, error: unknown): Promise<void> {
    const { loaded } = this.#attempt;
    const obstacle = obstacleOf(error);
    const failures = (hand.failures ?? 0) + 1;
    const isGivenUp = loaded.table.stage === "over" && failures >= MOST_FAILURES_WHEN_OVER;
    if (obstacle === "userGone") this.gone.push(person);
    if (obstacle === "userGone" || obstacle === "dmClosed" || isGivenUp) {
      hand.closed = true;
      return;
    }
    if (failures === 1) logFailure(this.#log, error, loaded.table, "A DM was not sent and will be tried again");
    const retryAt = loaded.store.now() + backOff(failures, RETRY.first, RETRY.longest);
    Object.assign(hand, { failures, retryAt, fingerprint: undefined });
    if (obstacle !== "access") return;
    // The channel may have been opened by another bot that used this store.
    Object.assign(hand, { channel: undefined, message: undefined });
    await forgetDmChannel(loaded.store, loaded.person(person).user);
  }
}
