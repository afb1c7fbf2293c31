import type { Logger } from "pino";
import { forgetDmChannel } from "../../community/settings/dm-channels.ts";
import { unseat } from "../actions/seats.ts";
import { handsAndNoticesDueAt, retryDelay } from "../clocks/due-times.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { copyOf } from "../storage/stored-table.ts";
import { tableViewOf } from "../table-view.ts";
import { DeliveryAttempt, logFailure, MOST_ATTEMPTS_AFTER_END } from "./attempt.ts";
import { handAndNoticeFields } from "./delivery-state.ts";
import { DirectMessages } from "./direct-messages.ts";
import { showHands, tellHostOfLoss } from "./hands.ts";
import type { DeliveryPart } from "./leased-delivery.ts";
import { planNotices, removeOldNotices, sendNotices } from "./notices.ts";
import { obstacleOf, type Presenter } from "./presenter.ts";

/** A notice may hold a hand, so the hands come after the notices. They are sent even if a notice fails. */
async function showAll(attempt: DeliveryAttempt, dms: DirectMessages): Promise<void> {
  try {
    await removeOldNotices(attempt);
    await planNotices(attempt);
    await sendNotices(attempt, dms);
  } finally {
    await showHands(attempt, dms);
    await tellHostOfLoss(attempt, dms);
  }
}

async function record(loaded: LoadedTable, copy: LoadedTable, dms: DirectMessages): Promise<void> {
  const { table, store } = loaded;
  // This delivery has settled the doubt that it began with, but not one that came up while it was sending.
  const isDoubtNew = loaded.delivered.people.areHandsInDoubt && !copy.delivered.people.areHandsInDoubt;
  Object.assign(loaded.delivered, handAndNoticeFields(copyOf(copy).delivered));
  loaded.delivered.people.areHandsInDoubt = isDoubtNew || undefined;
  // Someone may have been erased meanwhile, and their DM channel must not come back.
  for (const [person, { user }] of copy.table.people.entries()) {
    if (!user || table.people[person]?.user) continue;
    delete loaded.delivered.hands[person];
    await forgetDmChannel(store, user);
  }
  for (const person of dms.gone) {
    if (table.stage === "over" || loaded.person(person).left) continue;
    await unseat(loaded, person, "left", false);
    table.revision++;
  }
}

function doubtHands({ delivered }: LoadedTable): void {
  delivered.people.areHandsInDoubt = true;
}

/** Hands, turn notices and warnings. */
export const peopleDelivery = (presenter: Presenter, log: Logger): DeliveryPart => ({
  dueAt: handsAndNoticesDueAt,
  progressIn: ({ delivered }) => delivered.people,
  onAbandonedLease: doubtHands,
  onLeaseLost: doubtHands,
  async send(copy) {
    const { table, store } = copy;
    const { people, failure } = copy.delivered;
    if (people.areHandsInDoubt) for (const hand of Object.values(copy.delivered.hands)) hand.fingerprint = undefined;
    // To its people, a game that has lost its channel is paused.
    if (failure?.lost && table.stage === "playing") table.paused = true;
    const attempt = new DeliveryAttempt(
      copy,
      await tableViewOf(copy),
      table.channel ?? "",
      presenter,
      people.attempts > 1,
    );
    const dms = new DirectMessages(attempt, log);
    let hasLostChannel = false;
    try {
      await showAll(attempt, dms);
      Object.assign(people, { attempts: 0, retry: undefined });
    } catch (err) {
      logFailure(log, err, table, "A notice could not be shown");
      hasLostChannel = obstacleOf(err) === "access";
      people.retry = { at: store.now() + retryDelay(err, people.attempts), turnsPassed: copy.delivered.turnsPassed };
      if (table.stage === "over" && people.attempts >= MOST_ATTEMPTS_AFTER_END) {
        copy.delivered.extras = [];
        people.attempts = 0;
      }
    }
    return async (loaded) => {
      await record(loaded, copy, dms);
      if (!hasLostChannel || loaded.table.stage === "over") return;
      // Posting the board anew finds out whether the channel is lost, and stops the clock if it is.
      loaded.table.reposts++;
      loaded.table.revision++;
    };
  },
});
