import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { optionsSchema, stateSchema } from "../../src/engine/annodomini/state.ts";
import { at } from "../../src/engine/cards.ts";
import { figure, median, type Section } from "../figures.ts";
import { annodominiPeer, type G } from "../peers/annodomini.ts";
import { loadBoardgameIo } from "../peers/boardgame-io.ts";
import { type Dealt, deal, move } from "../rig/dealt.ts";
import { PLAYERS, type Turn, withTables } from "../rig/tables.ts";
import { inFlight, times } from "../rig/work.ts";

const IN_FLIGHT = 50;
const GAMES_A_ROUND = 100;
const ROUNDS = 3;

type Mover = (game: Dealt, turn: Turn, index: number) => Promise<unknown[]>;

/** Sets up the same deals in boardgame.io's Master, with its in-memory storage. */
function peerFor(games: readonly Dealt[]): Mover {
  const library = loadBoardgameIo();
  const { table } = at(games, 0).opening;
  const pools = games.map(({ opening }) => opening.pool);
  const game = library.ProcessGameConfig(
    annodominiPeer(pools, optionsSchema.parse(table.options), library.INVALID_MOVE),
  );
  const storage = library.inMemory(game);
  for (const [pool, { ref, opening }] of games.entries()) {
    const { pile, hands, row, toAct } = structuredClone(stateSchema.parse(opening.table.state));
    const setupData: G = { pool, pile, hands, row, discards: [], drawn: [], lastPlacer: null, first: toAct };
    storage.createMatch(ref.id, library.createMatch({ game, numPlayers: PLAYERS, setupData, unlisted: true }));
  }
  const players = times(PLAYERS, String);
  const filter = library.getFilterPlayerView(game);
  const views = new Map<string, unknown[]>();
  const master = new library.Master(game, storage, {
    send: () => assert.fail("Nobody asked to be synchronised"),
    sendAll: (update) =>
      views.set(
        update.args[0],
        players.map((player) => filter(player, update).args[1].G),
      ),
  });
  return async ({ ref }, { seat, move: [type, ...args] }, index) => {
    const playerID = at(players, seat);
    await master.onUpdate({ type: "MAKE_MOVE", payload: { type, args, playerID } }, index, ref.id, playerID);
    return views.get(ref.id) ?? [];
  };
}

/** Gives the moves a second, and the views in the middle and at the end of each game. */
async function playOut(games: readonly Dealt[], mover: Mover): Promise<{ rate: number; views: Map<string, unknown> }> {
  const views = new Map<string, unknown>();
  const seconds = await inFlight(IN_FLIGHT, games, async (game) => {
    const last = game.turns.length - 1;
    for (const [index, turn] of game.turns.entries()) {
      const seen = await mover(game, turn, index);
      if (index === last || index === last >> 1) views.set(`${game.ref.id} ${index}`, seen);
    }
  });
  return { rate: games.reduce((sum, { turns }) => sum + turns.length, 0) / seconds, views };
}

export const moves: Section = () =>
  withTables(async (tables) => {
    const rounds: { ours: number; theirs: number }[] = [];
    // Round 0 is the warm-up.
    for (let round = 0; round <= ROUNDS; round++) {
      const games: Dealt[] = [];
      while (games.length < GAMES_A_ROUND) games.push(await deal(tables, "annodomini"));
      const peer = peerFor(games);
      const earlier = round % 2 === 0 && (await playOut(games, peer));
      const ours = await playOut(games, (game, turn) => move(tables, game, turn));
      const theirs = earlier || (await playOut(games, peer));
      assert(isDeepStrictEqual(theirs.views, ours.views), "The peer did not play the same game");
      if (round > 0) rounds.push({ ours: ours.rate, theirs: theirs.rate });
    }
    const ratio = median(rounds.map(({ ours, theirs }) => ours / theirs));
    return [
      figure("movesPerSecond", "Moves a second, committed to Redis", median(rounds.map(({ ours }) => ours))),
      figure("boardgameIoMovesPerSecond", "boardgame.io's, in memory", median(rounds.map(({ theirs }) => theirs))),
      figure("movesVsBoardgameIo", "Moves a second, against boardgame.io (×)", ratio, { atLeast: 3 }),
    ];
  });
