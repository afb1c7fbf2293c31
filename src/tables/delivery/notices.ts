import { playerSettings } from "../../community/settings/player-settings.ts";
import { isPrivateChat } from "../chat.ts";
import { afterWakingTime } from "../clocks/quiet-hours.ts";
import { isRunning } from "../clocks/timer.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { isSlow, peopleToAct } from "../table.ts";
import { allDone, type DeliveryAttempt } from "./attempt.ts";
import type { Notice } from "./delivery-state.ts";
import type { DirectMessages } from "./direct-messages.ts";
import { handFingerprint } from "./hands.ts";
import { obstacleOf } from "./presenter.ts";

/*
 * A slow game tells each person of their turn with a notice, and later with a reminder: by DM, or else by a mention in the
 * channel. A live game posts one warning in the channel when time runs low.
 */

/** A DM without an answer may have arrived, so it is tried this often before the channel gets a second ping. */
const UNANSWERED_DMS = 3;

/**
 * Notices are outdated once their decision is over. A live warning shows a countdown that Discord keeps running, so
 * it is also outdated while the clock is stopped.
 */
const areOutdated = (loaded: LoadedTable): boolean =>
  loaded.delivered.prompt !== loaded.decision?.prompt || (!isSlow(loaded.table) && !isRunning(loaded));

/** In a private chat the board itself calls people, and no token lives long enough for a reminder. */
const hasNotices = ({ table }: LoadedTable): boolean => !isPrivateChat(table);

const needsTurnNotices = ({ table, delivered }: LoadedTable): boolean =>
  isSlow(table) && table.sides.length > 0 && delivered.turnsPassed !== delivered.people.turnsPassed;

/** The turn or decision whose reminder or warning is due now. */
function warningDue(loaded: LoadedTable): string | undefined {
  const { table, decision } = loaded;
  if (!decision || !isRunning(loaded)) return undefined;
  const occasion = isSlow(table) ? decision.turn : String(decision.prompt);
  const isDue = table.timer?.stage === "warned" || table.recalled === decision.turn;
  return isDue && loaded.delivered.warned !== occasion ? occasion : undefined;
}

/** When there is next a notice or a warning to plan, send or remove. */
export function noticesDueAt(loaded: LoadedTable): number {
  if (!hasNotices(loaded)) return Infinity;
  const { extras, notices } = loaded.delivered;
  const hasOld = areOutdated(loaded) && (extras.length > 0 || notices.some(({ kind }) => kind === "reminder"));
  if (hasOld || needsTurnNotices(loaded) || warningDue(loaded) !== undefined) return 0;
  return isRunning(loaded) ? Math.min(...notices.map(({ at }) => at)) : Infinity;
}

export async function removeOldNotices(attempt: DeliveryAttempt): Promise<void> {
  const { delivered, loaded } = attempt;
  if (!areOutdated(loaded)) return;
  // A reminder belongs to one decision, and a turn's notice to all the decisions of the turn.
  delivered.notices = delivered.notices.filter(({ kind }) => kind === "turn");
  for (const message of delivered.extras) await attempt.remove(message);
  delivered.extras = [];
  delivered.prompt = loaded.decision?.prompt;
}

/** Queues a slow turn's notices or reminders for `sendNotices`. A live warning is posted at once. */
export async function planNotices(attempt: DeliveryAttempt): Promise<void> {
  const { delivered, loaded, tableView, channel } = attempt;
  const { decision, table, now } = loaded;
  if (!hasNotices(loaded)) return;
  const people = peopleToAct(table, decision);
  if (needsTurnNotices(loaded)) delivered.notices = people.map((person) => ({ person, kind: "turn", at: now }));
  delivered.people.turnsPassed = delivered.turnsPassed;
  delivered.notices = delivered.notices.filter(({ person }) => people.includes(person));
  const occasion = warningDue(loaded);
  if (occasion === undefined) return;
  if (tableView.slow) {
    const untold = people.filter((person) => !delivered.notices.some((notice) => notice.person === person));
    delivered.notices.push(...untold.map((person): Notice => ({ person, kind: "reminder", at: now })));
  } else delivered.extras.push(await attempt.post({ kind: "warning" }, channel, occasion));
  delivered.warned = occasion;
}

/** AutoMod may stop a notice for the cards and names in it, and its player must still hear of their turn. */
function mention(attempt: DeliveryAttempt, { person, kind: notice }: Notice, occasion: string): Promise<string> {
  return attempt
    .post({ kind: "notice", person, notice, byDm: false }, attempt.channel, occasion)
    .catch((error: unknown) => {
      if (obstacleOf(error) !== "blocked") throw error;
      return attempt.post({ kind: "ping", person, notice }, attempt.channel, occasion);
    });
}

async function sendNotice(attempt: DeliveryAttempt, dms: DirectMessages, notice: Notice): Promise<void> {
  const { delivered, loaded } = attempt;
  const { person, kind } = notice;
  notice.at = afterWakingTime(loaded.now, 0, await playerSettings(loaded.store, loaded.person(person).user));
  if (notice.at > loaded.now) return;
  const occasion = `${person} ${kind} ${loaded.decision?.turn}`;
  const outcome = await dms.send(person, async ({ hand, textOnly, replace }) => {
    // The notice holds the hand, and is the message to keep up to date from here on.
    await replace({ kind: "notice", person, notice: kind, byDm: true, textOnly }, occasion);
    hand.fingerprint = handFingerprint(loaded, person);
  });
  const { failures = 0, retryAt = 0 } = delivered.hands[person] ?? {};
  if (outcome === "unanswered" && failures < UNANSWERED_DMS) {
    notice.at = retryAt;
    return;
  }
  if (outcome !== "sent") delivered.extras.push(await mention(attempt, notice, occasion));
  delivered.notices = delivered.notices.filter((other) => other !== notice);
}

/** A notice that falls in quiet hours waits for their end. */
export async function sendNotices(attempt: DeliveryAttempt, dms: DirectMessages): Promise<void> {
  const { delivered, loaded } = attempt;
  if (!isRunning(loaded)) return;
  await allDone(
    delivered.notices.filter(({ at }) => at <= loaded.now).map((notice) => sendNotice(attempt, dms, notice)),
  );
}
