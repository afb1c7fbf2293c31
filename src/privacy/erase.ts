import type { Logger } from "pino";
import { isSeasonStandings, liveStandingsDue } from "../community/seasons/seasons.ts";
import { CONFLICT, FromNewerRelease, untilCommitted } from "../store/documents.ts";
import { indexKey } from "../store/person-index.ts";
import { partitionOf, type Write } from "../store/store.ts";
import { unseat } from "../tables/actions/seats.ts";
import type { Delivery } from "../tables/delivery/delivery.ts";
import type { Presenter } from "../tables/delivery/presenter.ts";
import { gamesIndexOf } from "../tables/games-index.ts";
import { unnameGuesser } from "../tables/guesses/count.ts";
import { tableOfGuesses } from "../tables/guesses/stored.ts";
import { keyBeside, quarantineAddress, tableIdIn } from "../tables/keys.ts";
import type { LoadedTable } from "../tables/loaded-table.ts";
import { eraseFromSchedules } from "../tables/quiz/schedules.ts";
import { markAsPlayed, quizOfSheet } from "../tables/quiz/second-tries.ts";
import { quizOfVotes } from "../tables/quiz/sheets.ts";
import { quarantine } from "../tables/storage/quarantine.ts";
import { UnreadableTable } from "../tables/table.ts";
import type { Tables } from "../tables/tables.ts";
import { completeIndex } from "./build-index.ts";
import { forgetOwnChat } from "./private-chats.ts";
import { type Indexes, indexesOf, isQuarantined, isTable, ownEntries, type Trace, tracesOf } from "./traces.ts";

export interface Eraser {
  readonly tables: Tables;
  readonly delivery: Delivery;
  readonly presenter: Presenter;
  readonly log: Logger;
}

/** Leaves only what the game needs of them, and gives their places in the roster. */
function blank({ table, delivered }: LoadedTable, user: string): number[] {
  const places = [...table.people.entries()].filter(([, person]) => person.user === user);
  for (const [index, { team, seat, left }] of places) {
    table.people[index] = { user: "", name: "", team, seat, left };
    delete delivered.hands[index];
    delete delivered.screens?.kept[index];
  }
  return places.map(([index]) => index);
}

/** Takes them out of a game. False if they were not in it: their id may only have been part of someone's display name. */
async function leaveTable(eraser: Eraser, { home, name }: Trace, user: string): Promise<boolean> {
  const { tables, delivery, presenter, log } = eraser;
  const ref = { home, id: tableIdIn(name) ?? "" };
  let wasThere = false;
  try {
    await tables.amend(ref, async (loaded) => {
      // They are blanked first, so that a game which ends by their leaving records nothing of them.
      const places = blank(loaded, user);
      if (loaded.table.stage !== "over") loaded.table.revision++;
      for (const index of places) {
        if (loaded.table.stage === "over" || loaded.rules.playedBy === "crowd" || loaded.person(index).left) continue;
        await unseat(loaded, index, "left", false);
      }
      // A damaged record of deliveries may have been kept aside, with the ids of their DMs.
      loaded.writes.push({ op: "delete", key: keyBeside(quarantineAddress(ref).key, "delivered") });
      wasThere = unnameGuesser(loaded.table, user) || places.length > 0;
      return wasThere;
    });
  } catch (error) {
    if (!(error instanceof UnreadableTable)) throw error;
    await quarantine(tables, presenter, log, error);
    return true;
  }
  await delivery.deliver(ref);
  return wasThere;
}

function unlessUnreadable(error: unknown): void {
  if (!(error instanceof UnreadableTable)) throw error;
}

/**
 * A count of votes or guesses that is under way may have read theirs, and would store a new score for them. Its commit
 * checks the table's version, so changing the table makes it start again. A game with sides counts its last guesses
 * after its end, so it is changed even then.
 */
async function restartCount({ tables }: Eraser, { home, name }: Trace): Promise<void> {
  const id = quizOfVotes(name) ?? tableOfGuesses(name);
  if (!id) return;
  await tables
    .amend({ home, id }, ({ table, rules }) => (table.stage !== "over" || !!rules.sides) && ++table.revision > 0)
    .catch(unlessUnreadable);
}

async function barSecondTry({ tables }: Eraser, { home, name }: Trace, user: string): Promise<void> {
  const id = quizOfSheet(name);
  if (id) await markAsPlayed(tables, { home, id }, user).catch(unlessUnreadable);
}

function removalsOf(trace: Trace, user: string): Write[] {
  const { key } = trace.entry;
  if (trace.isTheirs) return [{ op: "delete", key }];
  // Nobody can tell which parts of an unreadable game are theirs, so it goes whole.
  if (isQuarantined(trace))
    return [key, keyBeside(key, "delivered"), keyBeside(key, "log")].map((each) => ({ op: "delete", key: each }));
  return "members" in trace.entry ? [{ op: "remove", key, member: user }] : [];
}

/** Erases all that the indexes lead to, and says whether that was possible. */
async function eraseListed(eraser: Eraser, user: string, indexes: Indexes): Promise<boolean> {
  const { store } = eraser.tables;
  const leftToNewer = new Set<string>();
  const unlessNewer = <T>({ entry }: Trace, work: Promise<T>): Promise<T | undefined> =>
    work.catch((error: unknown) => {
      if (!(error instanceof FromNewerRelease)) throw error;
      leftToNewer.add(entry.key);
      return undefined;
    });
  // A game or a quiz may record its result meanwhile, so only a look that finds nothing is the last.
  await untilCommitted(async () => {
    const traces = (await tracesOf(store, user, indexes)).filter(({ entry }) => !leftToNewer.has(entry.key));
    let hasErased = false;
    for (const trace of traces) {
      if (isTable(trace) && (await unlessNewer(trace, leaveTable(eraser, trace, user)))) hasErased = true;
      await unlessNewer(trace, barSecondTry(eraser, trace, user));
      if (trace.name === "schedules") await unlessNewer(trace, eraseFromSchedules(store, trace.home, user));
    }
    for (const home of new Set(traces.map((trace) => trace.home))) {
      const here = traces.filter((trace) => trace.home === home);
      const writes = here.flatMap((trace) => removalsOf(trace, user));
      // Standings that keep themselves up to date may show the name.
      if (here.some(({ name }) => isSeasonStandings(name))) writes.push(liveStandingsDue(home, store.now()));
      if (writes.length > 0) hasErased = await store.commit(partitionOf(home), [], writes);
    }
    for (const trace of traces) await unlessNewer(trace, restartCount(eraser, trace));
    return hasErased ? CONFLICT : undefined;
  });
  const own = (await ownEntries(store, user, indexes)).map(({ key }): Write => ({ op: "delete", key }));
  if (own.length > 0) await store.commit(partitionOf(user), [], own);
  return leftToNewer.size === 0;
}

/** Removes only the entries that were read, since newer ones may lead to data that is not erased yet. */
const removalsFrom = ({ games, index }: Indexes, user: string): Write[] => [
  ...games.map(({ member }): Write => ({ op: "remove", key: gamesIndexOf(user).key, member })),
  ...index.map(({ member }): Write => ({ op: "remove", key: indexKey(user), member })),
];

/** False when a newer release has written something that only it may change. It is safe to run again. */
export async function erasePerson(eraser: Eraser, user: string): Promise<boolean> {
  const { store } = eraser.tables;
  await completeIndex(store);
  await forgetOwnChat(store, user);
  return untilCommitted(async () => {
    const indexes = await indexesOf(store, user);
    if (!(await eraseListed(eraser, user, indexes))) return false;
    const removals = removalsFrom(indexes, user);
    if (removals.length === 0) return true;
    await store.commit(partitionOf(user), [], removals);
    // A write that came between the last look and this removal has lost its entry, so only another look can find it.
    return (await eraseListed(eraser, user, indexes)) && CONFLICT;
  });
}
