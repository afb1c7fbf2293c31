import { z } from "zod";
import type { Outcome } from "../engine/rules.ts";
import { type Address, DocumentKind, ofHome } from "../store/documents.ts";
import { DAY, HOUR } from "../time.ts";
import { tableAddress } from "./keys.ts";
import type { LoadedTable } from "./loaded-table.ts";
import { tableDocuments, unlessUnreadable } from "./storage/stored-table.ts";
import { type EveningGame, eveningGameSchema, isSlow, peopleAt, type Table } from "./table.ts";

// An evening is a run of games in one channel, over which wins are added up.

/** The longest break between two games of one evening. */
const BREAK = { live: 6 * HOUR, slow: 7 * DAY };
const MOST_GAMES = 30;

/** It names nobody. Who won is read from the games themselves, so erasing a person erases their wins. */
const documents = new DocumentKind(1, z.object({ games: z.array(eveningGameSchema) }), { whenDamaged: { life: DAY } });

const eveningAddress = ({ home, channel }: Table): Address => ofHome(home, `evening:channel:${channel}`);

/** The evening's document may expire while a long game is being played, so a game copies it when it starts. */
export async function joinEvening({ store, table }: LoadedTable): Promise<void> {
  table.evening = (await documents.get(store, eveningAddress(table)))?.games;
}

/** Nothing, if that game is no longer kept. */
async function winnersOf({ store, table }: LoadedTable, game: EveningGame): Promise<string[] | undefined> {
  const { partition, key } = tableAddress({ home: table.home, id: game.table });
  const stored = await store.get(partition, key);
  try {
    const people = stored && tableDocuments.parse(stored.body).people;
    return people && game.people.flatMap((person) => people[person]?.user || []);
  } catch (error) {
    return unlessUnreadable(error);
  }
}

/** Adds a game that was played out to its channel's evening, and gives everyone in it their wins so far. */
export async function scoreEvening(loaded: LoadedTable, { winners }: Outcome): Promise<void> {
  const { table } = loaded;
  const earlier = await Promise.all(
    (table.evening ?? []).slice(1 - MOST_GAMES).map(async (game) => {
      const users = await winnersOf(loaded, game);
      return users ? [{ game, users }] : [];
    }),
  );
  const people = winners.flatMap((seat) => peopleAt(table, seat));
  const own = {
    table: table.id,
    people,
    computers: winners.flatMap((seat) => table.sides[seat]?.computerNumber ?? []),
  };
  const played = [...earlier.flat(), { game: own, users: people.map((person) => loaded.person(person).user) }];
  for (const person of peopleAt(table).map((index) => loaded.person(index)))
    person.wins = played.filter(({ users }) => users.includes(person.user)).length;
  for (const side of table.sides.filter(({ computer }) => computer))
    side.wins = played.filter(({ game }) => game.computers.includes(side.computerNumber ?? 0)).length;
  table.evening = played.map(({ game }) => game);
  const life = isSlow(table) ? BREAK.slow : BREAK.live;
  loaded.writes.push(documents.put(eveningAddress(table), { games: table.evening }, life));
}
