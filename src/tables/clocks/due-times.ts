import { due } from "../../store/due/due-work.ts";
import type { Write } from "../../store/store.ts";
import { backOff, HOUR, MINUTE, SECOND } from "../../time.ts";
import { lossOf, staleHands } from "../delivery/hands.ts";
import { screensDueAt } from "../delivery/kept-screens.ts";
import { noticesDueAt } from "../delivery/notices.ts";
import { obstacleOf } from "../delivery/presenter.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { canShowAt } from "../private-chats/tokens.ts";
import type { TableRef } from "../table.ts";
import { momentDueAt } from "./moment.ts";
import { idleEndsAt, mayClockRun, timerDueAt } from "./timer.ts";

export const TABLE_JOB = "table";

/** The process that commits a move shows it at once. Only if it has not done so by then is that due work. */
const HEAD_START = 2 * SECOND;

const AT_ONCE = 0;

const earliest = (...times: (number | undefined)[]): number => Math.min(...times.map((time) => time ?? Infinity));

/** A private chat can be shown something only while its last click's token works. Anything later waits for a click. */
const ifItCanBeShown = (loaded: LoadedTable, at = Infinity): number =>
  canShowAt(loaded, Math.max(at, loaded.now)) ? at : Infinity;

export const clockDueAt = (loaded: LoadedTable): number =>
  earliest(idleEndsAt(loaded), ifItCanBeShown(loaded, timerDueAt(loaded)));

/** Discord's refusal is unlikely to pass soon, so it is retried more slowly than a request that got no answer. */
export function retryDelay(error: unknown, attempts: number): number {
  const [first, longest] = obstacleOf(error) ? [MINUTE, 6 * HOUR] : [SECOND, 5 * MINUTE];
  return backOff(attempts, first, longest);
}

/** Even a refresh that sends nothing costs several calls to the store. After two of those, they come at a third of the pace. */
const refreshDelay = (refresh: number, idle = 0): number => refresh * (idle >= 2 ? 3 : 1);

/** When the board is next to be sent. While another process has the lease, that is not before the lease ends. */
export function boardDueAt(loaded: LoadedTable): number {
  const { delivered } = loaded;
  const { revision } = loaded.table;
  const { refresh, waitsFor } = loaded.decision ?? {};
  // A crowd's answers are kept outside the table, so only a look can tell whether there are new ones.
  const mayBeBehind = refresh !== undefined && (waitsFor === "crowd" || delivered.count !== JSON.stringify(waitsFor));
  const wanted = earliest(
    delivered.revision < revision || delivered.attempts > 0 ? AT_ONCE : undefined,
    mayBeBehind && mayClockRun(loaded) ? delivered.at + refreshDelay(refresh, delivered.idleRefreshes) : undefined,
  );
  // A new revision means that someone has acted, which is reason enough to try again.
  const failure = delivered.failure?.revision === revision ? delivered.failure : undefined;
  const retryAt = failure?.awaitsClick ? Infinity : (failure?.retryAt ?? AT_ONCE);
  return ifItCanBeShown(loaded, Math.max(wanted, retryAt, delivered.lease?.until ?? AT_ONCE));
}

/** When hands and notices are next to be sent. They state the deadline, so they wait for the board, which sets it. */
export function handsAndNoticesDueAt(loaded: LoadedTable): number {
  const { delivered } = loaded;
  const { revision, channel } = loaded.table;
  const { attempts, lease, retry, toldOfLoss = false, areHandsInDoubt } = delivered.people;
  if (!channel || (delivered.revision < revision && !delivered.failure?.lost)) return Infinity;
  const hasLossChanged = (lossOf(loaded) !== undefined) !== toldOfLoss;
  const retryAt = retry?.turnsPassed === delivered.turnsPassed ? retry.at : AT_ONCE;
  const wanted = earliest(
    lease || areHandsInDoubt || hasLossChanged ? AT_ONCE : undefined,
    attempts > 0 ? retryAt : noticesDueAt(loaded),
    ...staleHands(loaded).map(({ at }) => at),
  );
  return Math.max(wanted, lease?.until ?? AT_ONCE);
}

export const tableDue = ({ home, id }: TableRef, at: number | undefined): Write =>
  due({ kind: TABLE_JOB, home, id }, at);

/** A table has one entry of due work, and every commit sets it from the game and its deliveries. */
export function nextDue(loaded: LoadedTable): Write {
  const deliveryAt = Math.min(boardDueAt(loaded), handsAndNoticesDueAt(loaded), screensDueAt(loaded));
  const at = earliest(
    clockDueAt(loaded),
    ifItCanBeShown(loaded, momentDueAt(loaded)),
    deliveryAt === AT_ONCE ? loaded.now + HEAD_START : deliveryAt,
  );
  return tableDue(loaded.table, at === Infinity ? undefined : at);
}
