import assert from "node:assert/strict";
import { buttonsOf, type Interaction, type Message, textOf } from "../../playground/stand-in/index.ts";
import { at } from "../../src/engine/cards.ts";
import { below, fraction, seeded } from "../../src/engine/chance.ts";
import { eventSchema } from "../../src/engine/quiz/state.ts";
import { playerCount } from "../../src/tables/quiz/ranking.ts";
import { figure, percentile, type Section } from "../figures.ts";
import { ALL_LIMITS, type Product, withProduct } from "../rig/bots.ts";
import { loadedAt } from "../rig/tables.ts";
import { onSchedule, times, until } from "../rig/work.ts";

const SMALL_CROWD = 20;
const CROWD = 2000;
const WINDOW_MS = 10_000;
/** The gateway delivers every so many clicks twice. */
const REPEAT_EVERY = 20;

interface Answered {
  readonly ackMs: readonly number[];
  readonly unanswered: number;
  readonly confirmed: number;
  /** How far the reveal's votes and the ranking's people are from those who answered. */
  readonly miscounted: number;
  /** From the first click until the reveal has been shown. */
  readonly calls: number;
  readonly tooMany: number;
}

const gapsOn = (board: Message): string[] =>
  buttonsOf(board).flatMap(({ custom_id }) => (custom_id?.startsWith("answer:") ? custom_id : []));

/** A placeholder has no text yet. */
const privateReplies = ({ replies }: Interaction): number =>
  replies.filter((reply) => reply.visibleTo && textOf(reply)).length;

/** So many people answer the first card of a live quiz, and then the host skips to its reveal. */
async function answerOneCard({ discord, tables }: Product, size: number): Promise<Answered> {
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const people = times(size, () => discord.addUser({ guilds: [guild] }));
  const host = at(people, 0);
  const boardWith = (has: (message: Message) => boolean): Promise<Message> =>
    until("the quiz's board is there", async () => discord.messages(channel).findLast(has));
  await discord.command(host, channel, "quiz live", { clock: "2m" });
  await discord.click(host, await boardWith((message) => buttonsOf(message).length > 0), /^Skip/);
  const board = await boardWith((message) => gapsOn(message).length > 0);
  const ref = (await tables.inChannel(guild.id, channel.id)) ?? assert.fail("There is no quiz");

  const gaps = gapsOn(board);
  const chance = seeded("quiz");
  const answers = people
    .map((person, index) => ({ person, index, gap: below(chance, gaps.length), atMs: fraction(chance) * WINDOW_MS }))
    .sort((a, b) => a.atMs - b.atMs);
  discord.requests.length = 0;
  const clicks = await onSchedule(answers, async ({ person, index, gap }) => {
    const clickedAt = performance.now();
    const click = await discord.click(person, board, at(gaps, gap), { twice: index % REPEAT_EVERY === 0 });
    if (click.ackMs !== undefined) await discord.waitFor(() => privateReplies(click) > 0);
    return { ...click, ackMs: click.ackMs && performance.now() - clickedAt };
  });
  const inTime = clicks.filter(({ ackMs }) => ackMs !== undefined);
  await discord.click(host, discord.current(board) ?? board, /^Skip/);
  const [loaded, votes] = await until("the reveal has been shown", async () => {
    const loaded = await loadedAt(tables, ref);
    const { news, revision } = loaded.table;
    const reveal = news.map(({ game }) => eventSchema.safeParse(game).data).find((event) => event?.kind === "revealed");
    return reveal && loaded.delivered.revision === revision && ([loaded, reveal.votes] as const);
  });
  const calls = discord.requests.filter(({ counted }) => counted).length;
  const wrongVotes = votes.map((count, gap) => Math.abs(count - answers.filter((one) => one.gap === gap).length));
  const wrongPlayers = Math.abs((await playerCount(loaded)) - size);
  await tables.amend(ref, ({ table }) => {
    // Its next cards must not add to the next crowd's calls.
    table.paused = true;
    return true;
  });
  return {
    ackMs: inTime.flatMap(({ ackMs }) => ackMs ?? []),
    unanswered: size - inTime.length,
    confirmed: clicks.filter((click) => privateReplies(click) === 1).length,
    miscounted: Math.max(
      wrongVotes.reduce((a, b) => a + b),
      wrongPlayers,
    ),
    calls,
    tooMany: discord.requests.filter(({ status }) => status === 429).length,
  };
}

export const quiz: Section = () =>
  withProduct(ALL_LIMITS, async (product) => {
    const few = await answerOneCard(product, SMALL_CROWD);
    const { ackMs, unanswered, confirmed, miscounted, calls, tooMany } = await answerOneCard(product, CROWD);
    return [
      figure("quizAckP50Ms", "2,000 answers in 10 seconds: time to confirm, p50 (ms)", percentile(ackMs, 50)),
      figure("quizAckP99Ms", "Time to confirm, p99 (ms)", percentile(ackMs, 99)),
      figure("quizAckMaxMs", "The longest (ms)", percentile(ackMs, 100)),
      figure("quizUnacknowledged", "Clicks not acknowledged within 3 seconds", unanswered, { atMost: 0 }),
      figure("quizConfirmed", "People with exactly one private reply", confirmed, { atLeast: CROWD }),
      figure("quiz429s", "Answers of 429", tooMany, { atMost: 0 }),
      figure("quizMiscounted", "Answers lost or counted twice", miscounted, { atMost: 0 }),
      figure("quizCallsWith20", "Rate-limited calls with 20 people", few.calls),
      // The running count may be edited once more, by where its 2 seconds fall.
      figure("quizCallsWith2000", "Rate-limited calls with 2,000 people", calls, { atMost: few.calls + 1 }),
      figure("quizRssMb", "The process's memory afterwards (MB)", await product.rssMb()),
    ];
  });
