import assert from "node:assert/strict";
import { filesOf } from "../../playground/stand-in/index.ts";
import { at } from "../../src/engine/cards.ts";
import { fraction, seeded } from "../../src/engine/chance.ts";
import { type Figure, figure, percentile, type Section } from "../figures.ts";
import { GLOBAL_LIMIT, type Product, type Running, withIdleBot, withProduct } from "../rig/bots.ts";
import { type Click, MIX, Party } from "../rig/party.ts";
import { inFlight, onSchedule, times } from "../rig/work.ts";

const MOVES_A_SECOND = 20;
const SECONDS_A_ROUND = 5;
/** In a whole run, p99 rests on the slowest three moves. */
const ROUNDS = { inWholeRun: 3, alone: 20 };
const PARTIES = 16;

interface Round {
  readonly clicks: readonly Click[];
  readonly moves: readonly Awaited<ReturnType<Party["move"]>>[];
}

/** Gives a function that plays one round. Moves come at random moments, as those of unrelated games do. */
async function roundsOf(product: Product): Promise<() => Promise<Round>> {
  const clicks: Click[] = [];
  const chance = seeded("latency");
  const free = times(
    PARTIES,
    (index) => new Party(product, at(MIX, index % MIX.length), (click) => clicks.push(click)),
  );
  await inFlight(4, free, (party) => party.begin());
  return async () => {
    clicks.length = 0;
    const moments = times(MOVES_A_SECOND * SECONDS_A_ROUND, () => ({
      atMs: fraction(chance) * SECONDS_A_ROUND * 1000,
    }));
    const moves = await onSchedule(
      moments.sort((a, b) => a.atMs - b.atMs),
      async () => {
        const party = free.shift() ?? (await product.discord.waitFor(() => free.shift(), 60_000));
        if (!party.isPlaying) await party.begin();
        return party.move().finally(() => free.push(party));
      },
    );
    return { clicks: clicks.toSorted((a, b) => a.sentAt - b.sentAt), moves };
  };
}

/** Gives a function that sends the idle bot the same clicks, on the same messages, at the same moments. */
function replaysTo({ discord }: Running): (clicks: readonly Click[]) => Promise<number[]> {
  const channel = discord.addChannel(discord.addGuild());
  const user = discord.addUser();
  return (clicks) =>
    onSchedule(
      clicks.map((click) => ({ ...click, atMs: click.sentAt - at(clicks, 0).sentAt })),
      async ({ message, button }) => {
        const copy = { ...message, channelId: channel.id, visibleTo: undefined, origin: undefined, mentioned: [] };
        return (await discord.click(user, copy, button)).ackMs ?? assert.fail("The idle bot did not answer");
      },
    );
}

interface Pair {
  readonly isMove: boolean;
  readonly ours: number;
  readonly idle: number;
}

/** Both bots' times for the same clicks. */
function ackFigures(key: string, what: string, pairs: readonly Pair[], target?: Figure["target"]): Figure[] {
  const ours = pairs.map((pair) => pair.ours);
  const idle = pairs.map((pair) => pair.idle);
  const ratio = percentile(ours, 99) / percentile(idle, 99);
  return [
    figure(`${key}Clicks`, `${what}, at ${MOVES_A_SECOND} moves a second`, pairs.length),
    figure(`${key}P50Ms`, "Time to acknowledge them, p50 (ms)", percentile(ours, 50)),
    figure(`${key}P99Ms`, "Time to acknowledge them, p99 (ms)", percentile(ours, 99)),
    figure(`${key}IdleBotP50Ms`, "The idle bot's, p50 (ms)", percentile(idle, 50)),
    figure(`${key}IdleBotP99Ms`, "The idle bot's, p99 (ms)", percentile(idle, 99)),
    figure(`${key}P99VsIdleBot`, "p99 time to acknowledge them, against the idle bot (×)", ratio, target),
  ];
}

export const latency: Section = (deadline) =>
  withProduct(GLOBAL_LIMIT, (product) =>
    withIdleBot(async (idleBot) => {
      const play = await roundsOf(product);
      const replay = replaysTo(idleBot);
      const rounds: (Round & { idle: number[] })[] = [];
      const last = deadline === Infinity ? ROUNDS.alone : ROUNDS.inWholeRun;
      // Round 0 is the warm-up.
      for (let round = 0; round <= last; round++) {
        const played = await play();
        const idle = await replay(played.clicks);
        if (round > 0) rounds.push({ ...played, idle });
      }
      const pairs = rounds.flatMap(({ clicks, idle }) =>
        clicks.map(({ isMove, ackMs }, index) => ({ isMove, ours: ackMs, idle: at(idle, index) })),
      );
      const needNoRead = pairs.filter(({ isMove }) => isMove);
      const moves = rounds.flatMap((round) => round.moves);
      const toBoard = moves.map(({ boardMs }) => boardMs);
      const pictured = moves.filter(({ board }) => filesOf(board).length > 0).length;
      return [
        ...ackFigures("ack", "Clicks that make a move, and need no read", needNoRead, { atMost: 2 }),
        ...ackFigures("ackAll", "All clicks", pairs),
        figure("boardP50Ms", "From click to updated board, p50 (ms)", percentile(toBoard, 50)),
        figure("boardP95Ms", "From click to updated board, p95 (ms)", percentile(toBoard, 95), { atMost: 150 }),
        figure("boardsWithPicturesPercent", "Boards that had their picture (%)", (100 * pictured) / moves.length),
        figure("rssMbAt20MovesASecond", "The process's memory afterwards (MB)", await product.rssMb()),
      ];
    }),
  );
