import { randomBytes } from "node:crypto";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { type Refusal, refuse, type Setup } from "../../engine/rules.ts";
import { refuseIfReserved } from "../cards/reserved.ts";
import { offsetOf } from "../clocks/quiet-hours.ts";
import { joinEvening } from "../evening.ts";
import type { Action, LoadedTable } from "../loaded-table.ts";
import { startLog } from "../storage/move-log.ts";
import { isSlow, peopleAt } from "../table.ts";
import { type Entrant, entrantsOf, hostOnlyInLobby } from "./lobby.ts";

/** Further west than any real zone. */
const UNKNOWN_OFFSET = -24 * 60;

/** Starts the game by its rules. There are as many sides as preferences. */
export function deal(loaded: LoadedTable, seats: Pick<Setup<unknown>, "first" | "preferences">): Refusal | undefined {
  const { table, rules, pool } = loaded;
  const sides = seats.preferences.length;
  const needed = rules.cardsNeeded(table.options, sides);
  if (pool.length < needed) return refuse("too-few-cards", { needed, cards: pool.length });
  const setup: Setup<unknown> = {
    ...seats,
    version: rules.version,
    sides,
    options: table.options,
    seed: randomBytes(16).toString("hex"),
    slow: isSlow(table),
    isShuffled: table.draw !== undefined,
  };
  const { state, events } = rules.start(setup, pool);
  table.stage = "playing";
  table.state = state;
  table.news.push(...events.map((game) => ({ game, step: 0 })));
  loaded.writes.push(startLog(table, setup));
  return undefined;
}

/** Sorts a slow game's sides by time zone, so that its turns follow the sun and a lap can fit in a day. */
async function eastToWest(loaded: LoadedTable, entrants: readonly Entrant[]): Promise<Entrant[]> {
  const placed = await Promise.all(
    entrants.map(async (entrant) => {
      const settings = await Promise.all(
        entrant.people.map((person) => playerSettings(loaded.store, loaded.person(person).user)),
      );
      const offsets = settings.flatMap(({ timeZone }) => (timeZone ? offsetOf(timeZone, loaded.now) : []));
      return { entrant, offset: Math.max(UNKNOWN_OFFSET, ...offsets) };
    }),
  );
  return placed.sort((a, b) => b.offset - a.offset).map(({ entrant }) => entrant);
}

export const start: Action = async (loaded, actor) => {
  const { table, rules } = loaded;
  // A deck may have been reserved since the lobby was opened.
  const refusal =
    hostOnlyInLobby(loaded, actor) ?? (await refuseIfReserved(loaded.store, table.home, table.decks, actor));
  if (refusal) return refusal;
  const entrants = isSlow(table) ? await eastToWest(loaded, entrantsOf(table)) : entrantsOf(table);
  if (entrants.length < (rules.sides?.min ?? 0))
    return peopleAt(table).length > 1 ? refuse("one-team") : refuse("too-few-sides");
  const first = entrants.findIndex((entrant) => entrant.isFirst);
  const preferences = entrants.map(
    ({ people }) => people.flatMap((person) => loaded.person(person).preference ?? [])[0] ?? null,
  );
  const tooFewCards = deal(loaded, { first: first < 0 ? undefined : first, preferences });
  if (tooFewCards) return tooFewCards;
  table.sides = entrants.map(({ team, computer, computerNumber }) => ({ team, computer, computerNumber, strikes: [] }));
  for (const [seat, { people }] of entrants.entries()) for (const person of people) loaded.person(person).seat = seat;
  table.awards = {};
  await joinEvening(loaded);
  return undefined;
};
