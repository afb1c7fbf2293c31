import { markSeen } from "../../community/decks/seen-cards.ts";
import { type GameResult, type Recording, recordResult } from "../../community/standings/results.ts";
import { addTallies, NO_DEEDS } from "../../community/standings/tally.ts";
import type { Outcome } from "../../engine/rules.ts";
import { due } from "../../store/due/due-work.ts";
import { indexWritesOf } from "../../store/person-index.ts";
import { releaseDecks } from "../cards/reserved.ts";
import { endMoment } from "../clocks/moment.ts";
import { scoreEvening } from "../evening.ts";
import { renewalDue } from "../games-index.ts";
import { fileGuessResults } from "../guesses/results.ts";
import { claimAddress, OPEN_TABLES, refText } from "../keys.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { flushLog } from "../storage/move-log.ts";
import { FINISHED_GAME_LIFE } from "../storage/stored-table.ts";
import { decksOfResult, type Person, type Table } from "../table.ts";

/** Counts the placings of a server's own cards. That takes a replay, which would hold up the commit that ends the game. */
export const CARD_RESULTS_JOB = "card-results";

/** Someone who left and came back is in the roster twice, and counts where they ended. Erased people have no id. */
function playersOf({ people }: Table): Person[] {
  const players = new Map<string, Person>();
  for (const person of people.filter(({ user, seat }) => user && seat !== undefined)) {
    const tally = addTallies(players.get(person.user)?.tally ?? NO_DEEDS, person.tally ?? NO_DEEDS);
    players.set(person.user, { ...person, tally });
  }
  return [...players.values()];
}

/** A game is ranked if people played on opposing sides, under the default rules, with the bundled packs, to the end. */
export function isRanked({ table, rules }: LoadedTable, outcome: Outcome): boolean {
  const seats = new Set(playersOf(table).map(({ seat }) => seat));
  const isStandard = !!rules.sides?.isStandard(table.options) && table.decks.every((deck) => deck.origin === "bundled");
  return isStandard && seats.size >= 2 && !outcome.byDefault;
}

function resultOf(loaded: LoadedTable, outcome: Outcome): GameResult {
  const { table, rules } = loaded;
  const host = table.people[table.host]?.user;
  const players = playersOf(table);
  const side = (place: number, won: boolean, people: readonly Person[]): GameResult["sides"][number] => ({
    place,
    people: people.map(({ user, name, left, tally = NO_DEEDS }) => ({
      user,
      name,
      won,
      tally,
      left: !!left,
      hosted: user === host,
    })),
  });
  const stayed = outcome.places.map((place, seat) =>
    side(
      place,
      outcome.winners.includes(seat),
      players.filter((person) => person.seat === seat && !person.left),
    ),
  );
  // Whoever left comes last, however well their team or the computer in their seat went on to do.
  const gone = players.filter(({ left }) => left).map((person) => side(table.sides.length + 1, false, [person]));
  return {
    home: table.home,
    table: table.id,
    game: table.game,
    // Later than the load if Discord was slow to acknowledge the move, and a season may have ended in between.
    at: loaded.store.now(),
    ending: outcome.byDefault ? "default" : (table.ending ?? "played"),
    decks: decksOfResult(table),
    variant: !rules.sides?.isStandard(table.options),
    ranked: isRanked(loaded, outcome),
    sides: [...stayed, ...gone].filter(({ people }) => people.length > 0),
  };
}

export function addRecording(loaded: LoadedTable, { checks, writes }: Recording): void {
  loaded.checks.push(...checks);
  loaded.writes.push(...writes);
  loaded.indexWrites.push(...indexWritesOf(writes, loaded.now));
}

/** Frees the channel and records the result, in the commit of the move that ended the game. */
export async function end(loaded: LoadedTable, ending: NonNullable<Table["ending"]>): Promise<void> {
  const { table, store, rules, pool, writes } = loaded;
  Object.assign(table, {
    stage: "over",
    ending,
    timer: undefined,
    paused: false,
    expiresAt: loaded.now + FINISHED_GAME_LIFE,
  });
  loaded.delivered.countdown = undefined;
  if (ending !== "played") endMoment(table);
  writes.push({ op: "remove", key: OPEN_TABLES, member: refText(table) }, renewalDue(table, undefined));
  if (table.channel && table.holdsChannel)
    writes.push({ op: "delete", key: claimAddress(table.home, table.channel).key });
  if (table.state === undefined) return;
  writes.push(await flushLog(store, table), await markSeen(store, table.home, pool, rules.met(table.state, pool)));
  const outcome = rules.playedBy === "sides" && rules.outcome(table.state);
  if (outcome) {
    addRecording(loaded, await recordResult(store, resultOf(loaded, outcome)));
    if (!outcome.byDefault) await scoreEvening(loaded, outcome);
  }
  if (table.decks.some(({ origin }) => origin === "server"))
    writes.push(due({ kind: CARD_RESULTS_JOB, home: table.home, id: table.id }, loaded.now), ...releaseDecks(table));
  await fileGuessResults(loaded);
  await loaded.game.finish?.(loaded);
}
