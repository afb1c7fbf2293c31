import { playerSettings } from "../../community/settings/player-settings.ts";
import { afterWakingTime } from "../clocks/quiet-hours.ts";
import { isRunning } from "../clocks/timer.ts";
import type { Sitting } from "../loaded-table.ts";
import { isSlow, type Notice, peopleAt } from "../table.ts";
import { allDone, type Showing } from "./attempt.ts";
import type { DirectMessages } from "./direct-messages.ts";
import { handShows } from "./hands.ts";
import { obstacleOf } from "./presenter.ts";

/** A DM without an answer may have arrived, so it is tried this often before the channel gets a second ping. */
const UNANSWERED_DMS = 3;

/** A notice goes with its decision. A live warning counts down by itself, which is untrue while the clock stands still. */
const areOutdated = (sitting: Sitting): boolean =>
  sitting.table.shown.prompt !== sitting.decision?.prompt || (!isSlow(sitting.table) && !isRunning(sitting));

const hasTurnPassed = ({ table }: Sitting): boolean =>
  isSlow(table) && table.sides.length > 0 && table.shown.turnsPassed !== table.shown.people.turnsPassed;

/** The turn or decision whose reminder or warning is due now. */
function warningDue(sitting: Sitting): string | undefined {
  const { table, decision } = sitting;
  if (!decision || !isRunning(sitting)) return undefined;
  const occasion = isSlow(table) ? decision.turn : String(decision.prompt);
  const isDue = table.timer?.stage === "warned" || table.recalled === decision.turn;
  return isDue && table.shown.warned !== occasion ? occasion : undefined;
}

/** When there is next a notice or a warning to plan, send or remove. */
export function noticesDueAt(sitting: Sitting): number {
  const { extras, notices } = sitting.table.shown;
  const hasOld = areOutdated(sitting) && (extras.length > 0 || notices.some(({ kind }) => kind === "reminder"));
  if (hasOld || hasTurnPassed(sitting) || warningDue(sitting) !== undefined) return 0;
  return isRunning(sitting) ? Math.min(...notices.map(({ at }) => at)) : Infinity;
}

export async function removeOldNotices(showing: Showing): Promise<void> {
  const { shown, sitting } = showing;
  if (!areOutdated(sitting)) return;
  // A reminder belongs to one decision, and a turn's notice to all the decisions of the turn.
  shown.notices = shown.notices.filter(({ kind }) => kind === "turn");
  for (const message of shown.extras) await showing.remove(message);
  shown.extras = [];
  shown.prompt = sitting.decision?.prompt;
}

/** A slow turn brings one notice and at most one reminder. A live decision brings one warning. */
export async function planNotices(showing: Showing): Promise<void> {
  const { shown, sitting, scene, channel } = showing;
  const { decision, table, now } = sitting;
  const people = decision?.seat === undefined ? [] : peopleAt(table, decision.seat);
  if (hasTurnPassed(sitting)) shown.notices = people.map((person) => ({ person, kind: "turn", at: now }));
  shown.people.turnsPassed = shown.turnsPassed;
  shown.notices = shown.notices.filter(({ person }) => people.includes(person));
  const occasion = warningDue(sitting);
  if (occasion === undefined) return;
  if (scene.slow) {
    const told = people.filter((person) => !shown.notices.some((notice) => notice.person === person));
    shown.notices.push(...told.map((person): Notice => ({ person, kind: "reminder", at: now })));
  } else shown.extras.push(await showing.post({ kind: "warning" }, channel, occasion));
  shown.warned = occasion;
}

/** AutoMod may stop a notice for the cards and names in it, and its player must still hear of their turn. */
function mention(showing: Showing, { person, kind: notice }: Notice, occasion: string): Promise<string> {
  return showing
    .post({ kind: "notice", person, notice, byDm: false }, showing.channel, occasion)
    .catch((error: unknown) => {
      if (obstacleOf(error) !== "blocked") throw error;
      return showing.post({ kind: "ping", person, notice }, showing.channel, occasion);
    });
}

async function sendNotice(showing: Showing, dms: DirectMessages, notice: Notice): Promise<void> {
  const { shown, sitting } = showing;
  const { person, kind } = notice;
  notice.at = afterWakingTime(sitting.now, 0, await playerSettings(sitting.store, sitting.person(person).user));
  if (notice.at > sitting.now) return;
  const occasion = `${person} ${kind} ${sitting.decision?.turn}`;
  const outcome = await dms.send(person, async ({ hand, replace }) => {
    // The notice holds the hand, and is the message to keep up to date from here on.
    await replace({ kind: "notice", person, notice: kind, byDm: true }, occasion);
    hand.shows = handShows(sitting, person);
  });
  const { failures = 0, retryAt = 0 } = shown.hands[person] ?? {};
  if (outcome === "unanswered" && failures < UNANSWERED_DMS) {
    notice.at = retryAt;
    return;
  }
  if (outcome !== "sent") shown.extras.push(await mention(showing, notice, occasion));
  shown.notices = shown.notices.filter((other) => other !== notice);
}

/** A notice that falls in quiet hours waits for their end. */
export async function sendNotices(showing: Showing, dms: DirectMessages): Promise<void> {
  const { shown, sitting } = showing;
  if (!isRunning(sitting)) return;
  await allDone(shown.notices.filter(({ at }) => at <= sitting.now).map((notice) => sendNotice(showing, dms, notice)));
}
