import { setTimeout as pause } from "node:timers/promises";
import { filesOf } from "../../playground/stand-in/index.ts";
import { at } from "../../src/engine/cards.ts";
import { type Figure, figure, median, type Section } from "../figures.ts";
import { NO_LIMIT, type Product, withProduct } from "../rig/bots.ts";
import { MIX, Party } from "../rig/party.ts";
import { hasCommit, withRelease } from "../rig/release.ts";
import { times } from "../rig/work.ts";

const RELEASE = "35d002a";
const PARTIES = 12;
const WARM_UP_MOVES = 1500;
const MOVES_A_ROUND = 200;
const ROUNDS = 3;
/** A move returns with its board, and the hands that follow belong to it. */
const LAST_HANDS_MS = 300;

interface Round {
  readonly processorMsPerMove: number;
  readonly movesPerSecond: number;
  readonly picturedPercent: number;
}

type Play = (moves: number) => Promise<Round>;

/** Gives a function that makes so many moves flat out. A game that ends is followed by another, which counts too. */
function roundsOf(product: Product, PartyOfVersion: typeof Party): Play {
  const parties = times(PARTIES, (index) => new PartyOfVersion(product, at(MIX, index % MIX.length)));
  return async (moves) => {
    let left = moves;
    let pictured = 0;
    const before = await product.processorMs();
    const start = performance.now();
    let end = start;
    await Promise.all(
      parties.map(async (party) => {
        while (left-- > 0) {
          if (!party.isPlaying) await party.begin();
          // Skipping a round's last reveal is not timed. The release has none to skip, and gives no time.
          const { board, shownAt = performance.now() } = await party.move();
          end = Math.max(end, shownAt);
          if (filesOf(board).length > 0) pictured++;
        }
      }),
    );
    const seconds = (end - start) / 1000;
    await pause(LAST_HANDS_MS);
    product.discord.requests.length = 0;
    return {
      processorMsPerMove: ((await product.processorMs()) - before) / moves,
      movesPerSecond: moves / seconds,
      picturedPercent: (100 * pictured) / moves,
    };
  };
}

/** Each one's rounds. They take turns to go first. */
async function inTurns(plays: readonly Play[]): Promise<Round[][]> {
  const sides = plays.map((play) => ({ play, rounds: [] as Round[] }));
  await Promise.all(plays.map((play) => play(WARM_UP_MOVES)));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { play, rounds } of round % 2 ? sides.toReversed() : sides) rounds.push(await play(MOVES_A_ROUND));
  }
  return sides.map(({ rounds }) => rounds);
}

/** Games get dearer as their rows grow, so every round counts. */
const mean = (rounds: readonly Round[], key: keyof Round): number =>
  rounds.reduce((sum, round) => sum + round[key], 0) / rounds.length;

const figuresOf = (key: string, whose: string, rounds: readonly Round[]): Figure[] => [
  figure(`${key}ProcessorMs`, `${whose} processor time for a whole move (ms)`, mean(rounds, "processorMsPerMove")),
  figure(`${key}sPerSecond`, "Its moves a second, flat out", median(rounds.map((round) => round.movesPerSecond))),
  figure(`${key}PicturesPercent`, "Its boards that had a picture (%)", mean(rounds, "picturedPercent")),
];

export const wholeMove: Section = () =>
  withProduct(NO_LIMIT, async (product) => {
    const play = roundsOf(product, Party);
    if (!hasCommit(RELEASE)) {
      console.error(
        `\nThis clone lacks release ${RELEASE}, so whole-move compares nothing. Try git fetch --unshallow.`,
      );
      return figuresOf("wholeMove", "The bot's", at(await inTurns([play]), 0));
    }
    const [ours = [], theirs = []] = await withRelease(RELEASE, (release) =>
      withProduct(NO_LIMIT, (old) => inTurns([play, roundsOf(old, release.Party)]), release),
    );
    const ratio = mean(ours, "processorMsPerMove") / mean(theirs, "processorMsPerMove");
    return [
      ...figuresOf("wholeMove", "The bot's", ours),
      ...figuresOf("releaseWholeMove", `Release ${RELEASE}'s`, theirs),
      figure("wholeMoveVsRelease", "Processor time for a whole move, against the release (×)", ratio, { atMost: 0.33 }),
    ];
  });
