import type { Moment } from "../../engine/rules.ts";
import { SECOND } from "../../time.ts";
import { isPrivateChat } from "../chat.ts";
import type { TableRecords } from "../storage/stored-table.ts";
import { isSlow, newsCount, type Table, type TableMoment } from "../table.ts";

// A moment is a reveal or a miss that the channel watches before the game goes on: cards turn over, then it waits.

/** A channel takes about five edits in five seconds. */
const TURN_EVERY = 1.2 * SECOND;
/** A longer row turns several cards at a time, so that no reveal takes much over 10 seconds. */
const MOST_TURNS = 8;
/** After a game's last reveal, only its result is waiting. */
const WAIT_AT_THE_END = 4 * SECOND;

const turnsNeeded = ({ cards }: Moment): number => Math.min(cards, MOST_TURNS);

export const isTurning = (moment: TableMoment | undefined): boolean => !!moment && moment.turns < turnsNeeded(moment);

export const cardsTurned = (moment: TableMoment): number =>
  isTurning(moment) ? Math.floor((moment.turns * moment.cards) / turnsNeeded(moment)) : moment.cards;

/** Has the next board posted as a new message. Not in a private chat, which has too few posts for that. */
function postAnew(table: Table): void {
  if (!isPrivateChat(table)) table.reposts++;
}

/** Begins the moment of the latest news. A slow game gets all its cards at once. */
export function beginMoment(table: Table, moment: Moment, now: number): void {
  // Chat may have pushed the board out of sight, and cards must not turn over unseen. An earlier moment's message stays.
  if (moment.cards > 0 || table.moment) postAnew(table);
  table.moment = { ...moment, news: newsCount(table) - 1, since: now, turns: isSlow(table) ? turnsNeeded(moment) : 0 };
}

/** The next board is a new message, so that the moment's stays in the chat. */
export function endMoment(table: Table): void {
  if (!table.moment) return;
  table.moment = undefined;
  postAnew(table);
}

/** A moment goes on only once its last change has been shown, so nothing of it is lost to an outage. */
export function momentDueAt({ table, delivered }: TableRecords): number | undefined {
  const { moment, revision, stage } = table;
  if (!moment || delivered.revision < revision) return undefined;
  if (isTurning(moment)) return moment.since + (moment.turns + 1) * TURN_EVERY;
  return delivered.at + (stage === "over" ? Math.min(moment.wait, WAIT_AT_THE_END) : moment.wait);
}

/** Turns the next card or ends the wait, if that is due. After a delay it catches up. */
export function advanceMoment(records: TableRecords, now: number): boolean {
  const { table } = records;
  const { moment } = table;
  if (!moment || (momentDueAt(records) ?? Infinity) > now) return false;
  if (isTurning(moment)) table.moment = { ...moment, turns: Math.floor((now - moment.since) / TURN_EVERY) };
  else endMoment(table);
  table.revision++;
  return true;
}
