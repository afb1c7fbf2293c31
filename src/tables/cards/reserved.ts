import { ownDecks } from "../../community/decks/stored-decks.ts";
import { wholeIdOf } from "../../decks/categories.ts";
import type { Deck } from "../../decks/deck.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, ofHome } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { OPEN_TABLES, refText } from "../keys.ts";
import type { Actor, Table } from "../table.ts";

/*
 * D4: any game shows its cards' dates, so a game of one's own would give away the answers to a teacher's quiz. A
 * server's deck is therefore closed to the others while such a quiz runs, and for good once it is reserved.
 */

type Decks = readonly Pick<Deck, "id" | "origin">[];

/** A sorted set of the running quizzes that hold a deck, each as `<table>:<deck>`. */
const holdsAddress = (home: string): Address => ofHome(home, "held-decks");

/** A category counts as its deck. */
const ownAmong = (decks: Decks): string[] => [
  ...new Set(decks.flatMap(({ id, origin }) => (origin === "server" && wholeIdOf(id)) || [])),
];

export const holdDecks = ({ home, id, decks }: Table): Write[] =>
  ownAmong(decks).map((deck) => ({ op: "add", key: holdsAddress(home).key, member: `${id}:${deck}`, score: 0 }));

export const releaseDecks = ({ home, id, decks }: Table): Write[] =>
  ownAmong(decks).map((deck) => ({ op: "remove", key: holdsAddress(home).key, member: `${id}:${deck}` }));

/** A quiz that was set aside as unreadable never released its decks, so each is looked up. */
async function isHeld(store: Store, home: string, deck: string): Promise<boolean> {
  const { partition, key } = holdsAddress(home);
  for (const { member } of await store.range(partition, key)) {
    const [id = "", held] = member.split(":");
    if (held === deck && (await store.score(partition, OPEN_TABLES, refText({ home, id }))) !== undefined) return true;
  }
  return false;
}

/** Why this person may not play these decks, if they may not. Without a person, as for the daily, nobody may. */
export async function refuseIfReserved(
  store: Store,
  home: string,
  decks: Decks,
  person?: Pick<Actor, "isCurator">,
): Promise<Refusal | undefined> {
  const own = ownAmong(decks);
  if (own.length === 0 || (await person?.isCurator?.())) return undefined;
  for (const { id, name, reserved } of await ownDecks(store, home)) {
    if (!own.includes(id)) continue;
    if (reserved) return refuse("deck-reserved", { name });
    if (await isHeld(store, home, id)) return refuse("deck-in-quiz", { name });
  }
  return undefined;
}
