import type { Logger } from "pino";
import { dmChannelOf, forgetDmChannel, rememberDmChannel } from "../../community/settings/dm-channels.ts";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { backOff, HOUR, SECOND } from "../../time.ts";
import type { Hand } from "../table.ts";
import { logFailure, type Showing } from "./attempt.ts";
import { obstacleOf, type Show } from "./presenter.ts";

const RETRY = { first: 5 * SECOND, longest: HOUR };
/** By then the retries have taken over five hours. */
const MOST_FAILURES_WHEN_OVER = 15;

/** `unanswered`: Discord may or may not have taken the message. */
export type DmOutcome = "sent" | "unwanted" | "refused" | "unanswered";

/** One person's DM channel, and their one message of this game in it. */
export interface Dm {
  readonly hand: Hand;
  readonly channel: string;
  post(show: Show, occasion: string): Promise<string>;
  /** Posts a message in the old one's place. */
  replace(show: Show, occasion: string): Promise<void>;
}

/** The DMs of one showing. No failure of a DM concerns anyone but its reader. */
export class DirectMessages {
  /** People whose accounts no longer exist. */
  readonly gone: number[] = [];
  readonly #showing: Showing;
  readonly #log: Logger;

  constructor(showing: Showing, log: Logger) {
    this.#showing = showing;
    this.#log = log;
  }

  /** Closed DMs are not tried again in this game. After any other failure, the hand notes when to try again. */
  async send(person: number, use: (dm: Dm) => Promise<unknown>): Promise<DmOutcome> {
    const showing = this.#showing;
    const { sitting, shown } = showing;
    const { user, unasked } = sitting.person(person);
    if (!user || unasked) return "unwanted";
    const hand = shown.hands[person] ?? {};
    shown.hands[person] = hand;
    if (hand.closed) return "refused";
    try {
      const isWanted = (await playerSettings(sitting.store, user)).notices === "dm";
      if (isWanted) await use(this.#dm(hand, await this.#channelOf(user, hand)));
      // A hand that is no longer kept up to date would mislead.
      else if (hand.message && hand.channel) await showing.remove(hand.message, hand.channel);
      Object.assign(hand, { failures: undefined, retryAt: undefined }, !isWanted && { message: undefined });
      return isWanted ? "sent" : "unwanted";
    } catch (error) {
      await this.#noteFailure(person, hand, error);
      return obstacleOf(error) ? "refused" : "unanswered";
    }
  }

  async #channelOf(user: string, hand: Hand): Promise<string> {
    const { sitting, presenter } = this.#showing;
    hand.channel ??= await dmChannelOf(sitting.store, user);
    if (!hand.channel) {
      hand.channel = await presenter.openDm(user);
      await rememberDmChannel(sitting.store, user, hand.channel);
    }
    return hand.channel;
  }

  #dm(hand: Hand, channel: string): Dm {
    const showing = this.#showing;
    const post: Dm["post"] = (show, occasion) =>
      showing.post(show, channel, occasion, showing.isRetry || !!hand.failures);
    async function replace(show: Show, occasion: string): Promise<void> {
      const message = await post(show, occasion);
      if (hand.message && hand.message !== message) await showing.remove(hand.message, channel);
      hand.message = message;
    }
    return { hand, channel, post, replace };
  }

  async #noteFailure(person: number, hand: Hand, error: unknown): Promise<void> {
    const { sitting } = this.#showing;
    const obstacle = obstacleOf(error);
    const failures = (hand.failures ?? 0) + 1;
    const isGivenUp = sitting.table.stage === "over" && failures >= MOST_FAILURES_WHEN_OVER;
    if (obstacle === "userGone") this.gone.push(person);
    if (obstacle === "userGone" || obstacle === "dmClosed" || isGivenUp) {
      hand.closed = true;
      return;
    }
    if (failures === 1) logFailure(this.#log, error, sitting.table, "A DM was not sent and will be tried again");
    const retryAt = sitting.store.now() + backOff(failures, RETRY.first, RETRY.longest);
    Object.assign(hand, { failures, retryAt, shows: undefined });
    if (obstacle !== "access") return;
    // The channel may have been opened by another bot that used this store.
    Object.assign(hand, { channel: undefined, message: undefined });
    await forgetDmChannel(sitting.store, sitting.person(person).user);
  }
}
