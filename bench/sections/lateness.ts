import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { buttonsOf, type Channel, type StandIn } from "../../playground/stand-in/index.ts";
import { at } from "../../src/engine/cards.ts";
import { PARTITIONS, partitionOf } from "../../src/store/store.ts";
import { changeSchedule, schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { SECOND } from "../../src/time.ts";
import { figure, median, type Section } from "../figures.ts";
import { ALL_LIMITS, type Product, withProduct } from "../rig/bots.ts";
import { loadedAt } from "../rig/tables.ts";
import { inFlight, times, until } from "../rig/work.ts";

const PLANNED = 1000;
/** A whole run has time only for the first planned quizzes to reveal a card. Alone, it lasts until many have ended. */
const WINDOW_SECONDS = { inWholeRun: 35, alone: 360 };
const WATCHED_PARTITIONS = [0, 1, 31, 32, 62, 63];
const LOOK_EVERY_MS = 50;

/** From a deadline until the store has the step that it calls for, and until it has the record of that step's board. */
interface Lateness {
  readonly actedMs: number;
  readonly shownMs: number;
}

const FIRST_GAP = /^Before /;

const serverOf = (channel: Channel): string => channel.guild?.id ?? "";

function channelIn(discord: StandIn, partition: number): Channel {
  let id = 10n ** 17n;
  while (partitionOf(String(id)) !== partition) id++;
  return discord.addChannel(discord.addGuild({ id: String(id) }));
}

/** Plans one quiz by its command, with the defaults, and gives a function that copies it to all the channels. */
async function planner({ discord, tables }: Product, channels: Channel[]): Promise<(at: number) => Promise<unknown>> {
  const { store } = tables;
  const first = at(channels, 0);
  const host = discord.addUser({ guilds: first.guild && [first.guild], permissions: ["ManageGuild"] });
  await discord.command(host, first, "quiz schedule", { when: "tomorrow 20:00", weekly: true });
  const plan = await until("the quiz is planned", async () => (await schedulesOf(store, serverOf(first)))[0]);
  // The load to measure is that of the first cards, so they come at once, and nothing is announced beside them.
  const copy = { ...plan, options: { ...plan.options, countdown: 5 * SECOND }, isAnnounced: false };
  return (at) =>
    inFlight(50, channels, (channel) =>
      changeSchedule(store, serverOf(channel), plan.id, () => ({ ...copy, channel: channel.id, at })),
    );
}

/** Starts a live quiz with the shortest clock, and gives a function that answers it and follows its deadlines. */
async function watcher({ discord, tables }: Product, channel: Channel): Promise<(to: number) => Promise<Lateness[]>> {
  const { store } = tables;
  const host = discord.addUser({ guilds: channel.guild && [channel.guild] });
  await discord.command(host, channel, "quiz live", { clock: "5s", cards: 50 });
  const ref = await until("the quiz is open", () => tables.inChannel(serverOf(channel), channel.id));
  return async (to) => {
    const found: Lateness[] = [];
    let answered: string | undefined;
    let waiting: { prompt: number; endsAt: number } | undefined;
    let acted: { revision: number; endsAt: number; actedMs: number } | undefined;
    for (; store.now() < to; await pause(LOOK_EVERY_MS)) {
      const { table, delivered } = await loadedAt(tables, ref);
      const { prompt, revision } = table;
      // A quiz that nobody answers would stop.
      const card = discord
        .messages(channel)
        .findLast((message) => buttonsOf(message).some(({ label }) => FIRST_GAP.test(label ?? "")));
      if (card && card.id !== answered) {
        answered = card.id;
        void discord.click(host, card, FIRST_GAP);
      }
      if (waiting && prompt !== waiting.prompt) {
        acted ??= { revision, endsAt: waiting.endsAt, actedMs: store.now() - waiting.endsAt };
        waiting = undefined;
      }
      if (acted && delivered.revision >= acted.revision) {
        found.push({ actedMs: acted.actedMs, shownMs: store.now() - acted.endsAt });
        acted = undefined;
      }
      if (delivered.countdown) waiting ??= { prompt, endsAt: delivered.countdown.endsAt };
    }
    // A clock that stands still must count too.
    const overdue = to - (acted?.endsAt ?? waiting?.endsAt ?? assert.fail("The quiz has no clock"));
    return overdue > 0 ? [...found, { actedMs: acted?.actedMs ?? overdue, shownMs: overdue }] : found;
  };
}

export const lateness: Section = (deadline) =>
  withProduct(ALL_LIMITS, async (product) => {
    const seconds = deadline === Infinity ? WINDOW_SECONDS.alone : WINDOW_SECONDS.inWholeRun;
    const { discord, tables } = product;
    const channels = times(PLANNED, () => discord.addChannel(discord.addGuild()));
    const planAll = await planner(product, channels);
    const watchers = [];
    for (const partition of WATCHED_PARTITIONS) {
      watchers.push(await watcher(product, channelIn(discord, partition)));
      // So that their deadlines meet different moments.
      await pause(700);
    }
    const dueAt = tables.store.now() + 2 * SECOND;
    await planAll(dueAt);
    await pause(Math.max(0, dueAt - tables.store.now()));
    discord.requests.length = 0;
    const deadlines = (await Promise.all(watchers.map((watch) => watch(dueAt + seconds * SECOND)))).flat();

    const begun = channels.filter((channel) => discord.messages(channel).length > 0);
    const partitions = begun.map((channel) => partitionOf(serverOf(channel)));
    const inUpperHalf = partitions.filter((partition) => partition >= PARTITIONS / 2).length;
    const acted = deadlines.map(({ actedMs }) => actedMs);
    const shown = deadlines.map(({ shownMs }) => shownMs);
    const calls = discord.requests.filter(({ counted }) => counted);
    const inTime = { atMost: 2 * SECOND };
    return [
      figure("lateDeadlines", "Live deadlines timed while 1,000 quizzes fall due", deadlines.length),
      figure("lateActedMaxMs", "From a deadline to its step, the longest (ms)", Math.max(...acted), inTime),
      figure("lateShownP50Ms", "From a deadline to its board, p50 (ms)", median(shown)),
      figure("lateShownMaxMs", "From a deadline to its board, the longest (ms)", Math.max(...shown), inTime),
      figure("plannedBegun", `Planned quizzes begun after ${seconds} seconds`, begun.length),
      figure("plannedBegunInUpperHalf", "Of those, in partitions 32 to 63", inUpperHalf, { atLeast: 1 }),
      figure("lateCallsASecond", "Rate-limited calls a second", calls.length / seconds),
      figure("late429s", "Answers of 429", calls.filter(({ status }) => status === 429).length, { atMost: 0 }),
    ];
  });
