import { z } from "zod";
import { FromNewerRelease, isSecret, ofPerson, Unreadable } from "../store/documents.ts";
import type { Entry, Store } from "../store/store.ts";
import { tableOfGuesses } from "../tables/guesses/stored.ts";
import { deliveryAddress, keyBeside, tableIdIn } from "../tables/keys.ts";
import { schedulesOf } from "../tables/quiz/schedules.ts";
import { readLog } from "../tables/storage/move-log.ts";
import { tableDocuments } from "../tables/storage/stored-table.ts";
import { completeIndex } from "./build-index.ts";
import { indexesOf, isQuarantined, isTable, ownEntries, type Trace, tracesOf } from "./traces.ts";

/** As little as a game must have for its roster to be read, since a game that was set aside fits no schema. */
const rosterSchema = z.object({
  game: z.unknown().optional(),
  channel: z.unknown().optional(),
  stage: z.unknown().optional(),
  host: z.unknown().optional(),
  people: z.array(z.record(z.string(), z.unknown())),
  /** Format 1 kept the delivery record inside the game. */
  shown: z.unknown().optional(),
});

const handsSchema = z
  .object({
    hands: z.record(
      z.string(),
      z.object({ channel: z.unknown().optional(), message: z.unknown().optional(), closed: z.unknown().optional() }),
    ),
  })
  .catch({ hands: {} });

function jsonOf(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return { unreadable: true };
  }
}

const parsedContentOf = (entry: Entry): unknown => ("members" in entry ? entry.members : jsonOf(entry.document.body));

/** A team's moves are left out: the log does not say which member made them. */
async function movesOf(store: Store, body: string, person: number): Promise<string[] | undefined> {
  try {
    const table = tableDocuments.parse(body);
    const { seat, team, left } = table.people[person] ?? {};
    if (seat === undefined || team !== undefined || (left && table.sides[seat]?.computer)) return undefined;
    const { entries } = await readLog(store, table);
    return entries.flatMap(({ step }) => (step[0] === "play" && step[1] === seat ? step.slice(2).join(" ") : []));
  } catch (error) {
    if (error instanceof Unreadable || error instanceof FromNewerRelease) return undefined;
    throw error;
  }
}

async function deliveredOf(store: Store, { home, name, entry }: Trace): Promise<unknown> {
  const id = tableIdIn(name);
  const stored = await store.get(
    entry.partition,
    id ? deliveryAddress({ home, id }).key : keyBeside(entry.key, "delivered"),
  );
  return stored && jsonOf(stored.body);
}

async function partIn(store: Store, trace: Trace, body: string, user: string): Promise<object> {
  const roster = rosterSchema.safeParse(jsonOf(body));
  if (!roster.success) return { unreadable: true };
  const { people, shown, host, ...game } = roster.data;
  const { hands } = handsSchema.parse(shown ?? (await deliveredOf(store, trace)));
  const places = [...people.entries()].filter(([, person]) => person.user === user);
  const you = places.map(async ([index, { tally, ...person }]) => ({
    ...person,
    isHost: host === index,
    // A miss is counted under its card's era, while that card may still be hidden.
    tally: game.stage === "over" ? tally : undefined,
    directMessage: hands[index],
    moves: await movesOf(store, body, index),
  }));
  return { ...game, you: await Promise.all(you) };
}

/** Their own part of an entry, which others may share. */
async function shareOf(store: Store, trace: Trace, user: string): Promise<unknown> {
  const { entry, home, name } = trace;
  if (isSecret(entry.key)) return { secret: true };
  if (trace.isTheirs) return parsedContentOf(entry);
  // Its score says whether the guess was right, while that card may still be hidden.
  if (tableOfGuesses(name)) return {};
  if ("members" in entry) return { score: entry.members.find(({ member }) => member === user)?.score };
  if (isTable(trace) || isQuarantined(trace)) return partIn(store, trace, entry.document.body, user);
  return name === "schedules" ? schedulesOf(store, home, user) : undefined;
}

/** The person's own keys lie beside these fields. */
interface Exported {
  readonly user: string;
  readonly exportedAt: string;
  readonly servers: Record<string, Record<string, unknown>>;
}

/** All that is stored about one person, under the names by which it is stored. */
export async function exportPerson(store: Store, user: string): Promise<Exported> {
  await completeIndex(store);
  const indexes = await indexesOf(store, user);
  const { games, index } = indexes;
  const own: Record<string, unknown> = {};
  const prefix = ofPerson(user, "").key;
  for (const entry of await ownEntries(store, user, indexes))
    own[entry.key.slice(prefix.length)] = parsedContentOf(entry);
  if (games.length > 0) own.games = games.map(({ member, score }) => ({ member, score: Math.abs(score) }));
  if (index.length > 0) own.index = index;
  const servers: Record<string, Record<string, unknown>> = {};
  for (const trace of await tracesOf(store, user, indexes)) {
    servers[trace.home] = { ...servers[trace.home], [trace.name]: await shareOf(store, trace, user) };
  }
  return { user, exportedAt: new Date(store.now()).toISOString(), ...own, servers };
}
