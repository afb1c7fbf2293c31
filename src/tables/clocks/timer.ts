import { playerSettings } from "../../community/settings/player-settings.ts";
import { DAY, MINUTE, SECOND } from "../../time.ts";
import type { Countdown } from "../delivery/delivery-state.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { isSlow, peopleToAct, type Timer } from "../table.ts";
import { afterWakingTime, type Sleeper, wakingTime } from "./quiet-hours.ts";
import type { Outage } from "./uptime.ts";

/*
 * A table's `clock` is its setting: the time allowed for a decision. Its `timer` is what the present decision has left.
 * While the timer runs, a `countdown` in the record of deliveries holds its deadline.
 */

/** Long enough for people to read what a computer is about to answer. */
const COMPUTER_PAUSE = 3 * SECOND;
/** The warning comes when this share of the clock is left. */
const WARNING_SHARE = 0.25;
/** Whoever was kept from answering has at least this long when the game goes on. */
const LEAST_AFTER_A_STOP = 10 * SECOND;

/** A person's clock, as against a computer's pause or a wait that the rules set. */
export const isPersonsClock = (loaded: LoadedTable): boolean =>
  loaded.decision?.wait === undefined && !loaded.isComputersTurn;

/** T7: the game is being played, and is neither paused, nor waiting for players, nor watching a reveal. */
export const mayClockRun = (loaded: LoadedTable): boolean =>
  loaded.table.stage === "playing" && !loaded.table.paused && !loaded.table.moment && !loaded.lacksPlayers;

/** As the game's people see it: a game that has lost its channel counts as paused. */
export const isRunning = (loaded: LoadedTable): boolean => mayClockRun(loaded) && !loaded.delivered.failure?.lost;

/** T1: sets the full time for the present decision, standing still until it has been shown. */
export function resetTimer(loaded: LoadedTable): void {
  const left = loaded.decision?.wait ?? (loaded.isComputersTurn ? COMPUTER_PAUSE : loaded.table.clock);
  loaded.table.timer = loaded.decision && left !== null ? { left, stage: "fresh" } : undefined;
  loaded.delivered.countdown = undefined;
}

/** Stands in where nobody's quiet hours count. */
const NEVER_ASLEEP: Sleeper = {};

/** T7: the people whose quiet hours stop the clock. A team has until its last member's time is up. */
async function sleepersOf(loaded: LoadedTable): Promise<Sleeper[]> {
  const { table, decision, store } = loaded;
  if (!isSlow(table) || !isPersonsClock(loaded)) return [NEVER_ASLEEP];
  const people = peopleToAct(table, decision).map((person) => playerSettings(store, loaded.person(person).user));
  return people.length > 0 ? Promise.all(people) : [NEVER_ASLEEP];
}

function countdownFrom(loaded: LoadedTable, { left }: Timer, since: number, sleepers: readonly Sleeper[]): Countdown {
  const after = (duration: number): number =>
    Math.max(...sleepers.map((sleeper) => afterWakingTime(since, Math.max(0, duration), sleeper)));
  const warnAt = isPersonsClock(loaded) ? after(left - (loaded.table.clock ?? 0) * WARNING_SHARE) : undefined;
  return { since, warnAt, endsAt: after(left) };
}

/** Takes the time from `since` to `until` off the timer. Outages and quiet hours do not count. */
function spend(
  timer: Timer,
  since: number,
  until: number,
  outages: readonly Outage[],
  sleepers: readonly Sleeper[],
): void {
  const spentBy = (sleeper: Sleeper): number =>
    outages.reduce(
      (spent, { from, to }) => spent - wakingTime(Math.max(from, since), Math.min(to, until), sleeper),
      wakingTime(since, until, sleeper),
    );
  timer.left = Math.max(0, timer.left - Math.min(...sleepers.map(spentBy)));
}

/** The timer as it goes on after a stop. An expired one goes back a stage, so that nobody times out at once. */
const afterStop = (loaded: LoadedTable, { left, stage, renewed }: Timer): Timer => ({
  left: isPersonsClock(loaded) ? Math.max(left, LEAST_AFTER_A_STOP) : left,
  stage: stage === "expired" ? "warned" : stage,
  renewed,
});

/** Lets the timer run from now, unless it runs already or may not. */
export async function startTimer(loaded: LoadedTable): Promise<void> {
  const { timer } = loaded.table;
  if (timer && !loaded.delivered.countdown && mayClockRun(loaded))
    loaded.delivered.countdown = countdownFrom(loaded, timer, loaded.now, await sleepersOf(loaded));
}

export async function stopTimer(loaded: LoadedTable, outages: readonly Outage[]): Promise<void> {
  const { table, delivered } = loaded;
  if (!table.timer || !delivered.countdown) return;
  spend(table.timer, delivered.countdown.since, loaded.now, outages, await sleepersOf(loaded));
  table.timer = afterStop(loaded, table.timer);
  delivered.countdown = undefined;
}

/** A person whose board was gone has the full time again, so that nobody times out unseen. */
export function renewTimer(loaded: LoadedTable): void {
  if (!isPersonsClock(loaded)) return;
  resetTimer(loaded);
  if (loaded.table.timer) loaded.table.timer.renewed = true;
}

/** T7: gives back downtime, and quiet hours that were set after the clock started. Says whether the deadline moved. */
export async function correctTimer(loaded: LoadedTable, outages: readonly Outage[]): Promise<boolean> {
  const { table, delivered } = loaded;
  const { countdown } = delivered;
  if (!table.timer || !countdown) return false;
  const sleepers = await sleepersOf(loaded);
  const since = Math.max(countdown.since, ...outages.map(({ to }) => to));
  const spent = { ...table.timer };
  spend(spent, countdown.since, since, outages, sleepers);
  const timer = afterStop(loaded, spent);
  const corrected = countdownFrom(loaded, timer, since, sleepers);
  if (corrected.endsAt <= countdown.endsAt) return false;
  table.timer = timer;
  delivered.countdown = corrected;
  return true;
}

/** T4: when a table at which nobody acts is closed. */
export function idleEndsAt(loaded: LoadedTable): number | undefined {
  const { table } = loaded;
  if (table.stage === "over") return undefined;
  const lacksPlayers = table.stage === "lobby" || (loaded.lacksPlayers && !table.paused);
  const idleSince = table.activeAt + (table.idleGrace ?? 0);
  if (lacksPlayers && !isSlow(table)) return idleSince + 15 * MINUTE;
  return idleSince + (table.stage === "lobby" ? 7 * DAY : 30 * DAY);
}

/** When the timer is next due. An expired one waits for the board's edit, which shows that the board still exists. */
export function timerDueAt({ table, delivered }: LoadedTable): number | undefined {
  const { timer, revision } = table;
  const { countdown } = delivered;
  if (timer?.stage === "expired" && delivered.revision < revision) return undefined;
  return timer?.stage === "fresh" ? (countdown?.warnAt ?? countdown?.endsAt) : countdown?.endsAt;
}
