import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { pino } from "pino";
import { games } from "../../commands/index.ts";
import type { Deck } from "../../src/decks/deck.ts";
import { bundledPack } from "../../src/decks/packs.ts";
import { CLOCK } from "../../src/discord/table/opening/game-options.ts";
import { at } from "../../src/engine/cards.ts";
import { isRefusal } from "../../src/engine/rules.ts";
import type { Eraser } from "../../src/privacy/erase.ts";
import { play } from "../../src/tables/actions/moves.ts";
import { open } from "../../src/tables/actions/opening.ts";
import { start } from "../../src/tables/actions/start.ts";
import { Delivery } from "../../src/tables/delivery/delivery.ts";
import type { Presenter } from "../../src/tables/delivery/presenter.ts";
import { gameNamed } from "../../src/tables/games.ts";
import type { Action, LoadedTable } from "../../src/tables/loaded-table.ts";
import { type Actor, newsCount, type TableRef } from "../../src/tables/table.ts";
import type { Tables } from "../../src/tables/tables.ts";
import { nextTurn, PLAYERS, type Turn } from "./tables.ts";
import { times } from "./work.ts";

let lastId = 1_400_000_000_000_000_000n;
/** Like Discord's ids, each some seconds after the last, so that they compress no better than real ones. */
export function snowflake(): string {
  lastId += BigInt(1 + randomInt(2 ** 36));
  return String(lastId);
}

/** Gives ids and sends nothing, so that a table holds all that it would after a real delivery. */
const unseen: Presenter = {
  post: async () => snowflake(),
  openDm: async () => snowflake(),
  edit: async () => {},
  followUp: async () => ({ id: snowflake() }),
  editByToken: async () => {},
  removeByToken: async () => {},
  remove: async () => {},
  postUnreadableNotice: async () => {},
  hasRecap: () => false,
  hasEditToSpare: () => true,
  takeSpareRequest: () => true,
};
const log = pino({ level: "warn" }, process.stderr);

export const servicesOf = (tables: Tables): Eraser => ({
  tables,
  delivery: new Delivery(tables, unseen, log),
  presenter: unseen,
  log,
});

export async function deliver(tables: Tables, ref: TableRef): Promise<void> {
  const { delivery } = servicesOf(tables);
  await delivery.deliver(ref);
  await delivery.idle();
}

/** A game without Discord, whose moves are chosen beforehand so that choosing them is not timed. */
export interface Dealt {
  readonly ref: TableRef;
  /** By seat. */
  readonly actors: readonly Actor[];
  readonly opening: LoadedTable;
  readonly turns: readonly Turn[];
}

function turnsToTheEnd(loaded: LoadedTable): Turn[] {
  const turns: Turn[] = [];
  let { state } = loaded.table;
  for (let turn = nextTurn(loaded, state); turn; turn = nextTurn(loaded, state)) {
    const played = loaded.rules.play(state, turn.seat, turn.move, loaded.pool);
    assert(!isRefusal(played));
    // From here the peer's own generator would deal other cards.
    if (played.events.some(({ kind }) => kind === "reshuffled")) break;
    turns.push(turn);
    state = played.state;
  }
  return turns;
}

export const newPlayers = (): Actor[] =>
  times(PLAYERS, (seat) => ({ user: snowflake(), name: `Player number ${seat}`, language: "en", mayManage: false }));

/** Four people, the default rules, packs and clock, and a server of its own. */
export async function deal(
  tables: Tables,
  game: string,
  decks?: readonly Deck[],
  actors = newPlayers(),
): Promise<Dealt> {
  const opened = await open(tables, {
    ...{ occasion: snowflake(), home: snowflake(), channel: snowflake(), holdsChannel: true, game, options: {} },
    decks: decks ?? gameNamed(games, game).defaultDecks.map(bundledPack),
    clock: CLOCK.standard,
    language: "en",
    pictures: true,
    people: actors.map(({ user, name, language }) => ({ user, name, language })),
  });
  assert(!isRefusal(opened));
  const { loaded, refusal } = await tables.act(opened.ref, at(actors, 0), snowflake(), start);
  assert(loaded && !refusal);
  await deliver(tables, opened.ref);
  return { ref: opened.ref, actors, opening: loaded, turns: turnsToTheEnd(loaded) };
}

/** Stands in for the delivery between two moves, without which a table would keep all its old news. */
const afterDelivery =
  (action: Action): Action =>
  (loaded, actor) => {
    const { table, delivered } = loaded;
    const told = newsCount(table);
    Object.assign(delivered, { boardFrom: told, newsFrom: delivered.newsTo, newsTo: told });
    return action(loaded, actor);
  };

/** Load, decide, commit, and every player's view. */
export async function move(tables: Tables, { ref, actors }: Dealt, turn: Turn): Promise<unknown[]> {
  const action = afterDelivery(play(turn.prompt, turn.move));
  const { loaded, refusal } = await tables.act(ref, at(actors, turn.seat), snowflake(), action);
  assert(loaded && !refusal, "A move was refused");
  return actors.map((_, seat) => loaded.rules.view(loaded.table.state, seat, loaded.pool));
}
