import { RESTJSONErrorCodes as Code, RateLimitError, Routes } from "discord.js";
import { z } from "zod";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { translator } from "../../locales/translator.ts";
import type { Store } from "../../store/store.ts";
import { type MessageSpec, type Obstacle, type Presenter, Undeliverable } from "../../tables/delivery/presenter.ts";
import type { TableView } from "../../tables/table-view.ts";
import { SECOND } from "../../time.ts";
import type { Budget } from "../connection/budget.ts";
import { Headroom } from "../connection/headroom.ts";
import { EditLimits } from "../connection/rate-limits.ts";
import { hasRecap } from "../screens/recap.ts";
import { type Game, screensOf } from "../screens/screens.ts";
import { messageFor } from "../screens/table-messages.ts";
import { type Message, oneLine } from "./message.ts";
import type { Destination, Messenger } from "./messenger.ts";
import { codeOf, hasCode } from "./rest-errors.ts";
import { withTimeout } from "./timeout.ts";

/** A game's other DMs or private screens wait for this one, so it is given up after this long and tried again later. */
const PRIVATE_TIMEOUT = 5 * SECOND;
const PAUSE_WHEN_THROTTLED = 10 * SECOND;

const OBSTACLES = new Map<number, Obstacle>([
  [Code.UnknownMessage, "messageGone"],
  [Code.UnknownWebhook, "messageGone"],
  [Code.InvalidWebhookToken, "messageGone"],
  // An archived thread refuses edits, but a new post reopens it, so the channel is not lost.
  [Code.InvalidActionOnArchivedThread, "cannotEdit"],
  [Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages, "noToken"],
  [Code.UnknownChannel, "access"],
  [Code.UnknownGuild, "access"],
  [Code.MissingAccess, "access"],
  [Code.MissingPermissions, "access"],
  [Code.ThreadLocked, "access"],
  [Code.MessageWasBlockedByAutomaticModeration, "blocked"],
  [Code.MessageBlockedByHarmfulLinksFilter, "blocked"],
  [Code.CannotSendMessagesToThisUser, "dmClosed"],
  [Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds, "dmClosed"],
  [Code.ExplicitContentCannotBeSentToTheDesiredRecipient, "dmClosed"],
  [Code.UnknownUser, "userGone"],
  [Code.UnknownMember, "userGone"],
  [Code.CannotSendAnEmptyMessage, "malformed"],
  [Code.InvalidFormBodyOrContentType, "malformed"],
]);

const withObstacle = <T>(call: Promise<T>): Promise<T> =>
  call.catch((cause: unknown) => {
    const code = codeOf(cause);
    // Code 0 names no reason, and comes with Discord's own hiccups too.
    throw code || cause instanceof RateLimitError
      ? new Undeliverable(OBSTACLES.get(code ?? 0) ?? "other", { cause })
      : cause;
  });

function sendTo<T>(
  tableView: TableView,
  channel: string,
  call: (destination: Destination) => Promise<T>,
  isPrivate = channel !== tableView.channel,
): Promise<T> {
  const destination: Destination = { channel, home: tableView.home, urgency: tableView.slow ? "usual" : "live" };
  return withObstacle(
    isPrivate ? withTimeout(PRIVATE_TIMEOUT, (signal) => call({ ...destination, signal })) : call(destination),
  );
}

export function createPresenter(
  messenger: Messenger,
  budget: Budget,
  games: readonly Game[],
  store: Store,
  headroom = new Headroom(budget),
): Presenter {
  const messageOf = (tableView: TableView, spec: MessageSpec): Message =>
    messageFor(screensOf(games, tableView), tableView, spec);
  const editLimits = new EditLimits(messenger.rest);
  let dmsThrottledUntil = 0;

  /** The throttle holds for the whole bot, so after one refusal nobody's DM is opened for a while. */
  async function openDm(user: string): Promise<string> {
    if (store.now() < dmsThrottledUntil) throw new Undeliverable("other");
    try {
      const body = { recipient_id: user };
      const channel = await withTimeout(PRIVATE_TIMEOUT, (signal) =>
        messenger.rest.post(Routes.userChannels(), { body, signal }),
      );
      return z.object({ id: z.string() }).parse(channel).id;
    } catch (error) {
      if (error instanceof RateLimitError) dmsThrottledUntil = store.now() + error.retryAfter;
      if (hasCode(error, Code.OpeningDirectMessagesTooFast)) dmsThrottledUntil = store.now() + PAUSE_WHEN_THROTTLED;
      throw error;
    }
  }

  return {
    post: (tableView, spec, channel, nonce) =>
      sendTo(tableView, channel, (destination) => messenger.post(destination, messageOf(tableView, spec), nonce)),
    edit: (tableView, spec, channel, message) =>
      sendTo(tableView, channel, (destination) => messenger.edit(destination, message, messageOf(tableView, spec))),
    remove: (tableView, channel, message) =>
      sendTo(tableView, channel, (destination) => messenger.remove(destination, message)),
    followUp: (tableView, spec, token) =>
      sendTo(tableView, tableView.channel ?? "", (destination) =>
        messenger.followUp(destination, token, messageOf(tableView, spec)),
      ),
    editByToken: (tableView, spec, token) =>
      sendTo(
        tableView,
        tableView.channel ?? "",
        (destination) => messenger.editByToken(destination, token, messageOf(tableView, spec)),
        spec.kind === "screen",
      ),
    removeByToken: (token) => withObstacle(messenger.removeByToken(token)),
    openDm: (user) => withObstacle(openDm(user)),
    hasEditToSpare: (channel) => !budget.hasQueue && editLimits.hasEditToSpare(channel),
    takeSpareRequest: () => headroom.takeSpareRequest(),
    hasRecap: (tableView, from) => hasRecap(screensOf(games, tableView), tableView, from),
    async postUnreadableNotice(home, channel, nonce) {
      const { language = "en" } = await serverSettings(store, home);
      await withObstacle(messenger.post({ channel }, oneLine(translator(language)("trouble-unreadable")), nonce));
    },
  };
}
