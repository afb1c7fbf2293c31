import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { games } from "../../../commands/index.ts";
import { buttonsOf, NO_LIMITS, type StandIn, startStandIn, textOf } from "../../../playground/stand-in/index.ts";
import { replay } from "../../../src/engine/steps.ts";
import { createMetrics } from "../../../src/metrics.ts";
import { openStore } from "../../../src/store/open.ts";
import { type Store, StoreUnavailable } from "../../../src/store/store.ts";
import { Uptime } from "../../../src/tables/clocks/uptime.ts";
import { readLog } from "../../../src/tables/storage/move-log.ts";
import type { TableRef } from "../../../src/tables/table.ts";
import { Tables } from "../../../src/tables/tables.ts";
import { isDelivered } from "../delivered.ts";
import { goodMove, idEndingIn, personToAct } from "../play.ts";
import { until } from "../until.ts";
import type { User, World } from "../world.ts";

/** The requests that show a move. */
export const SHOWING = /^(POST|PATCH) \/(channels|webhooks)/;

/** A stand-in that closes when the test ends. */
export async function standIn(options: Parameters<typeof startStandIn>[0] = { ...NO_LIMITS }) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** The test's own view of a store that other processes write. */
export async function lookInto({ redisUrl, dataDir = "" }: { redisUrl?: string; dataDir?: string }) {
  const store = await openStore({ redisUrl, dataDir });
  onTestFinished(() => store.close());
  return store;
}

/**
 * A channel of a bot that runs in other processes, in the shape that play.ts drives. An action resolves once it has
 * had a visible effect and the stored game has been shown.
 */
export function liveChannel(discord: StandIn, store: Store, channel = discord.addChannel(discord.addGuild())) {
  const guild = channel.guild?.id ?? "";
  const tables = new Tables(store, games, new Uptime(store, { of: () => 0, connected: () => [] }), createMetrics());
  const players = new Map<string, User>();
  let ref: TableRef | undefined;

  async function load() {
    // The test's own connection goes through a failover too.
    const read = async () => {
      ref = (await tables.inChannel(guild, channel.id)) ?? ref;
      return { loaded: ref && (await tables.load(ref)) };
    };
    const unlessDown = (error: unknown) => (error instanceof StoreUnavailable ? undefined : Promise.reject(error));
    return (await until("the store answers", () => read().catch(unlessDown))).loaded;
  }

  const shown = () =>
    until("the game is shown", async () => {
      const loaded = await load();
      return loaded && isDelivered(loaded) ? loaded : undefined;
    });

  const actions = {
    async command(...args: Parameters<StandIn["command"]>) {
      players.set(args[0].id, args[0]);
      const interaction = await discord.command(...args);
      await shown();
      return interaction;
    },
    async click(...[user, message, button]: Parameters<StandIn["click"]>) {
      players.set(user.id, user);
      const before = discord.current(message);
      const revision = (await load())?.table.revision;
      const interaction = await discord.click(user, message, button);
      expect(interaction.ackMs, "the click is acknowledged").toBeDefined();
      const hadEffect = async () =>
        discord.current(message) !== before ||
        interaction.replies.some(textOf) ||
        (await load())?.table.revision !== revision;
      await until(`${button} has an effect on:\n${textOf(message)}`, hadEffect, 45_000);
      await shown();
      return interaction;
    },
    board: () => discord.messages(channel).findLast((message) => buttonsOf(message).length > 0) ?? expect.fail(),
    async loaded() {
      const loaded = await shown();
      return loaded.table.stage === "over" ? undefined : loaded;
    },
    /** Time cannot be moved here, so cards turn over in real time. The wait after them is cut short by Go on. */
    async advance() {
      const { table, decision } = await shown();
      const next = players.get(table.people.find(({ seat }) => seat === decision?.waitsFor[0])?.user);
      const latest = discord.messages(channel).at(-1);
      const goOn = idEndingIn(latest, /^table:.*:go-on:\d+$/);
      await (next && goOn ? actions.click(next, latest, goOn) : pause(50));
    },
    now: () => store.now(),
    bot: { services: { tables: { load: shown } } },
  };

  const world = { discord, channel, ...actions } as unknown as World;
  return {
    world,
    /** The arguments of a click on Chronology's board that makes a good move now. */
    async nextClick(people: User[]) {
      const person = (await personToAct(world, people)) ?? expect.fail();
      const ending = `:${(await goodMove(world)).join(":")}`;
      const button = buttonsOf(world.board()).find(({ custom_id }) => custom_id?.endsWith(ending));
      return [person, world.board(), button?.custom_id ?? ""] as const;
    },
    /** The results that were posted. */
    results: () =>
      discord.messages(channel).filter((message) => buttonsOf(message).some(({ label }) => label === "Rematch")),
    stored: async () => (await load())?.table ?? expect.fail("No game is stored"),
    delivered: async () => (await load())?.delivered,
    /** The clicks in the game's log, after checking that the log leads to the stored state. */
    async loggedClicks() {
      const { table, rules, pool } = await shown();
      const { setup, entries } = await readLog(store, table);
      const steps = entries.map(({ step }) => step);
      expect([...replay(rules, setup, steps, pool)].at(-1)?.state).toEqual(table.state);
      return entries.map(({ interaction }) => interaction);
    },
  };
}
