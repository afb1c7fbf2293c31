import type { LoggedRequest } from "../../playground/stand-in/index.ts";
import { type Figure, figure, type Section } from "../figures.ts";
import { ALL_LIMITS, type Product, withProduct } from "../rig/bots.ts";
import { BY_DM, BY_MY_HAND, CHRONOLOGY, isTurning, Party, type Style } from "../rig/party.ts";
import { times } from "../rig/work.ts";

const GAMES = 2;
const PLAYERS = 5;

interface Calls {
  /** Of each move that turned no row over. */
  readonly ofMoves: readonly number[];
  readonly moves: number;
  /** From the command to the result. */
  readonly ofGame: number;
}

async function play(product: Product, style: Style): Promise<Calls> {
  const { requests } = product.discord;
  const party = new Party(product, { ...style, players: PLAYERS });
  const { channels } = party;
  const callsSince = (first: number): LoggedRequest[] =>
    requests.slice(first).filter(({ counted, params }) => counted && channels.includes(params.channel_id ?? ""));
  const ofMoves: number[] = [];
  let moves = 0;
  for (await party.begin(); party.isPlaying; moves++) {
    const first = requests.length;
    const { board } = await party.move();
    await party.settle();
    if (!isTurning(board)) ofMoves.push(callsSince(first).length);
  }
  // Each player's DM was opened too.
  return { ofMoves, moves, ofGame: callsSince(0).length + (style.game === "chronology" ? 0 : PLAYERS) };
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const calls: Section = () =>
  withProduct(ALL_LIMITS, async (product) => {
    async function count(key: string, name: string, style: Style, atMost: number): Promise<Figure[]> {
      const games = await Promise.all(times(GAMES, () => play(product, style)));
      const ofMoves = games.flatMap((game) => game.ofMoves);
      const overall = sum(games.map(({ ofGame }) => ofGame)) / sum(games.map(({ moves }) => moves));
      return [
        figure(`callsPerMove${key}`, `Rate-limited calls per move, ${name}`, sum(ofMoves) / ofMoves.length, { atMost }),
        figure(`callsOverall${key}`, "With the lobby, the deal and the reveals, cut short", overall),
      ];
    }
    const figures = await Promise.all([
      count("Chronology", "Chronology", CHRONOLOGY, 1),
      count("AnnoDominiByDm", "Anno Domini from DMs", BY_DM, 4),
      count("AnnoDominiByMyHand", 'Anno Domini from "My hand"', BY_MY_HAND, 4),
    ]);
    const foretold = product.discord.requests.filter((request) => request.foretold).length;
    return [
      ...figures.flat(),
      figure("callsForetold429s", "Answers of 429 that the headers foretold", foretold, { atMost: 0 }),
    ];
  });
