import { randomBytes } from "node:crypto";
import { type Choice, worthKeeping } from "../../community/decks/choice.ts";
import type { Language } from "../../engine/cards.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, CONFLICT, untilCommitted } from "../../store/documents.ts";
import type { CardSupply } from "../cards/draw.ts";
import { holdDecks, refuseIfReserved } from "../cards/reserved.ts";
import type { Chat } from "../chat.ts";
import { otherGameEntry, renewalDue, runningGameEntry, tidyIndexes } from "../games-index.ts";
import { claimAddress, claimDocuments, OPEN_TABLES, refText, tableAddress, tableId } from "../keys.ts";
import { LoadedTable } from "../loaded-table.ts";
import { unsaved } from "../storage/stored-table.ts";
import { type Actor, isSlow, type Lobby, type Person, type Table, type TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { deal } from "./start.ts";

export interface Opening extends Chat, CardSupply {
  /** What calls for the game, such as an interaction's id. One occasion opens one game, however often it is tried. */
  readonly occasion: string;
  /** Whether it is the channel's one game, which `/game` acts on. */
  readonly holdsChannel: boolean;
  /** For a game that does not hold its channel: a key of the home that only one running game may have. */
  readonly claim?: Address;
  readonly game: string;
  readonly options: unknown;
  readonly choice?: Choice;
  readonly clock: number | null;
  readonly language: Language;
  readonly pictures: boolean;
  /** The host comes first. */
  readonly people: readonly Person[];
  /** The home's document from which the people were copied. Whoever has been erased from it since is left out. */
  readonly copiedFrom?: Address;
  readonly lobby?: Lobby;
  /** Reserved decks are refused unless this person looks after the server's decks. */
  readonly opener?: Pick<Actor, "isCurator">;
}

/** `busy`: the channel or the claim has another game, which `ref` names. */
type Opened = { readonly ref: TableRef; readonly busy: boolean } | Refusal;

function newTable(opening: Opening, id: string, { decks, draw }: Pick<Table, "decks" | "draw">, now: number): Table {
  const { home, channel, holdsChannel, game, options, clock, language, pictures } = opening;
  return {
    id,
    home,
    channel,
    holdsChannel,
    game,
    decks,
    choice: worthKeeping(opening.choice),
    draw,
    options,
    clock,
    language,
    pictures,
    host: 0,
    people: structuredClone([...opening.people]),
    lobby: opening.lobby ?? { teams: 0, computers: [] },
    sides: [],
    stage: "lobby",
    salt: randomBytes(9).toString("base64url"),
    paused: false,
    activeAt: now,
    prompt: -1,
    news: [],
    firstNews: 0,
    steps: 0,
    log: [],
    interactions: [],
    revision: 1,
    reposts: 0,
  };
}

/**
 * Someone may be erased between being copied from the source and this commit. The commit checks the source, so either
 * they are left out here, or the erasure comes later and finds the new game.
 */
async function leaveOutErased(
  { store, table, rules, checks }: LoadedTable,
  { partition, key }: Address,
): Promise<void> {
  const source = await store.get(partition, key);
  checks.push({ key, version: source?.version ?? 0 });
  for (const [index, { user }] of table.people.entries()) {
    const isHost = index === table.host;
    // A lobby's host has just asked for it. A quiz goes on without its host.
    if (source?.body.includes(user) || (isHost && rules.playedBy === "sides")) continue;
    table.people[index] = { user: "", name: "", left: isHost ? undefined : "left" };
  }
}

/** Opens a lobby, or starts at once a game that a crowd plays. */
export async function open(tables: Tables, opening: Opening): Promise<Opened> {
  const { store, dealer } = tables;
  const { home, channel } = opening;
  const ref = { home, id: tableId(opening.occasion) };
  const game = tables.game(opening.game);
  const options = game.rules.options.parse(opening.options);
  const reserved = await refuseIfReserved(store, home, opening.decks, opening.opener);
  if (reserved) return reserved;
  const [empty] = opening.decks;
  if (empty && opening.decks.every(({ cards }) => cards.length === 0))
    return refuse("deck-empty", { name: empty.name });
  const holdsDecks = game.holdsDecks && (await opening.opener?.isCurator?.());
  const drawn = await dealer.draw(home, opening, game.rules.cardsWanted(options));
  const claimed = channel && opening.holdsChannel ? claimAddress(home, channel) : opening.claim;
  const hasLobby = game.rules.playedBy === "sides";
  await Promise.all(opening.people.map(({ user }) => tidyIndexes(store, user)));
  return untilCommitted<Opened>(async () => {
    const { partition, key } = tableAddress(ref);
    if (await store.get(partition, key)) return { ref, busy: false };
    const table = newTable({ ...opening, options }, ref.id, drawn, store.now());
    const loaded = new LoadedTable(store, unsaved(table), game, drawn.cards);
    // Every member can have a game without a channel, as in Streak. Those would swamp the list, so their claims find them.
    if (channel || !claimed)
      loaded.writes.push({ op: "add", key: OPEN_TABLES, member: refText(ref), score: loaded.now });
    if (holdsDecks) loaded.writes.push(...holdDecks(table));
    if (opening.rotation) loaded.writes.push(opening.rotation.record(loaded.pool));
    if (opening.copiedFrom) await leaveOutErased(loaded, opening.copiedFrom);
    for (const { user } of loaded.table.people)
      if (user) loaded.indexWrites.push((hasLobby ? runningGameEntry : otherGameEntry)(user, ref, loaded.now));
    if (hasLobby && isSlow(table)) loaded.writes.push(renewalDue(ref, loaded.now));
    if (claimed) {
      const claim = await claimDocuments.load(store, claimed);
      const holder = claim.value && (await tables.load({ home, id: claim.value.table }));
      if (holder && holder.table.stage !== "over")
        return { ref: { home, id: holder.table.id }, busy: holder.table.id !== ref.id };
      loaded.checks.push(claim.check);
      loaded.writes.push(claimDocuments.put(claim.check, { table: ref.id }));
    }
    const refusal = hasLobby ? undefined : deal(loaded, { preferences: [] });
    if (refusal) return refusal;
    return (await tables.commit(loaded)) ? { ref, busy: false } : CONFLICT;
  });
}
