import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { startPlayground } from "../../playground/index.ts";
import { buttonsOf, NO_LIMITS, type StandIn, startStandIn, textOf } from "../../playground/stand-in/index.ts";
import { type Bot, startBot } from "../../src/bot.ts";
import { exportDeck } from "../../src/decks/export.ts";
import { importDeck } from "../../src/decks/import/import-deck.ts";
import * as isolated from "../../src/decks/import/isolated.ts";
import { createLog } from "../../src/log.ts";
import { openStore } from "../../src/store/open.ts";
import { allPartitions } from "../../src/store/store.ts";
import { ownHome, privateHome } from "../../src/tables/chat.ts";
import { freezeRemembered } from "./harness/frozen.ts";
import { PATIENT, patientPainter } from "./harness/patience.ts";
import { reuseWhatNeverChanges } from "./harness/quick-start.ts";

export { buttonsOf, filesOf, markdownOf, selectsOf, textOf } from "../../playground/stand-in/index.ts";

/** Keeps tests quick. Those that are about pictures pass `pictures: true`. */
const NO_PAINTER = { paint: async () => undefined, close: async () => {} };

export interface WorldOptions {
  redisUrl?: string;
  decksDir?: string;
  pictures?: boolean;
  painter?: typeof NO_PAINTER;
  /** The importer's own process takes a second to start for each file, so it is used only when asked for. */
  importerProcess?: boolean;
  /** Where the clock starts. It stands still until the test moves it. */
  start?: number;
  /** Discord's route limits run in real time while this clock stands still, so they are lifted unless a speed is given. */
  limitSpeed?: number;
  /** The requests a second that the bot keeps to. */
  botsLimit?: number;
  ackWindowMs?: number;
  /** The app can be installed on accounts, as it can in the playground. */
  userInstall?: boolean;
  /** Serves the playground's page too, with the world's people as its players. */
  page?: boolean;
}

export type World = Awaited<ReturnType<typeof startWorld>>;
export type User = ReturnType<StandIn["addUser"]>;
export type Channel = ReturnType<StandIn["addChannel"]>;
export type Message = ReturnType<StandIn["messages"]>[number];

export const dmOf = ({ discord }: { discord: StandIn }, person: User) => discord.messages(discord.dm(person)).at(-1);

export const crowdOf = (world: World, size: number) =>
  world.people(...Array.from({ length: size }, (_, n) => `Person ${n}`));

export const labelsOf = (message?: Message) =>
  message ? buttonsOf(message).flatMap((button) => (button.disabled || !button.label ? [] : button.label)) : [];

/**
 * The real bot on the real client, against the stand-in, on a clock that the test controls. Each action resolves when
 * the bot has finished with it. When the test ends, the world closes and fails it if Discord would have refused
 * anything or the bot logged an error; a test that causes errors on purpose empties `errors`.
 */
export async function startWorld(options: WorldOptions = {}) {
  reuseWhatNeverChanges();
  if (!options.importerProcess) {
    vi.spyOn(isolated, "importDeckIsolated").mockImplementation((file) => importDeck(file));
    vi.spyOn(isolated, "exportDeckIsolated").mockImplementation(async (...args) => exportDeck(...args));
  }
  const { limitSpeed = NO_LIMITS.limitSpeed, ackWindowMs = PATIENT.ackWindowMs, botsLimit = 1e6 } = options;
  let time = options.start ?? Date.UTC(2030, 0, 15, 12);
  const now = () => time;
  const dataDir = mkdtempSync(join(tmpdir(), "whenabouts-test-"));
  const logs: string[] = [];
  const errors: string[] = [];
  const write = (line: string) => logs.push(line) && JSON.parse(line).level >= 50 && errors.push(line);
  const log = createLog("info", { write });
  const standIn = { now, ...NO_LIMITS, limitSpeed, ackWindowMs, userInstall: options.userInstall };
  const playground = options.page ? await startPlayground({ ...standIn, port: 0 }) : undefined;
  const discord = playground?.discord ?? (await startStandIn(standIn));
  const guild = playground?.stage.guild ?? discord.addGuild();
  const channel = playground ? [...guild.channels][0] : discord.addChannel(guild);
  const store = await openStore({ redisUrl: options.redisUrl, dataDir, now, log });

  async function launch(): Promise<Bot> {
    const { token, apiUrl } = discord;
    const painter = options.painter ?? (options.pictures ? patientPainter(log) : NO_PAINTER);
    const settings = { token, apiUrl, store, log, painter, decksDir: options.decksDir, globalLimit: botsLimit };
    const started = await startBot({ ...settings, polls: false });
    freezeRemembered(started.services.tables);
    return started;
  }
  let bot: Bot | undefined = await launch();
  // A first start goes on listing the store's servers in the background, and must not meet what a test stores.
  await bot.idle();
  const others: Bot[] = [];
  const all = () => (bot ? [bot, ...others] : others);
  const homeOf = ({ id, guild, recipient }: Channel) => {
    if (recipient) return ownHome(recipient.id);
    const hasLostBot = guild && !options.userInstall;
    return guild?.members.has(discord.bot.id) || hasLostBot ? guild.id : privateHome(id, guild?.id);
  };
  const running = () => bot ?? expect.fail("The bot is stopped");

  async function settled<T>(action: Promise<T>): Promise<T> {
    const interaction = await action;
    await Promise.all(all().map((each) => each.idle()));
    return interaction;
  }

  async function runDue() {
    const round = () =>
      Promise.all(all().map(({ dueWork, services }) => dueWork.runDue().finally(() => services.delivery.idle())));
    for (let rounds = 0; (await round()).some(Boolean); rounds++) {
      if (rounds > 200) expect.fail("Due work never ends");
      if (errors.length > 50) expect.fail(`Due work keeps failing: ${errors.splice(0)[0]}`);
    }
  }

  async function stop() {
    await Promise.all(all().map((each) => each.stop()));
    others.length = 0;
    bot = undefined;
  }

  onTestFinished(async () => {
    await stop();
    await Promise.all([store.close(), (playground ?? discord).close()]);
    rmSync(dataDir, { recursive: true, force: true });
    expect(discord.refusals).toEqual([]);
    expect(
      discord.notifications.filter(({ text }) => !text),
      "notifications without text",
    ).toEqual([]);
    expect(errors).toEqual([]);
    // Delivery logs its failures as warnings.
    expect(logs.filter((line) => /read only property|not extensible|Cannot delete/.test(line))).toEqual([]);
  });

  return {
    ...{ discord, guild, channel, store, dataDir, logs, errors, now, runDue, stop, playground, homeOf },
    get bot() {
      return running();
    },
    people: (...names: string[]) => names.map((name) => discord.addUser({ name })) as [User, User, User, ...User[]],
    command: (...args: Parameters<typeof discord.command>) => settled(discord.command(...args)),
    click: (...args: Parameters<typeof discord.click>) => settled(discord.click(...args)),
    select: (...args: Parameters<typeof discord.select>) => settled(discord.select(...args)),
    submitModal: (...args: Parameters<typeof discord.submitModal>) => settled(discord.submitModal(...args)),
    /** The newest public message with buttons, recaps apart. A reveal has none while its cards turn. */
    board: (where = channel) =>
      discord
        .messages(where)
        .findLast((message) => buttonsOf(message).some(({ custom_id }) => !custom_id?.startsWith("notes:"))) ??
      expect.fail("There is no board"),
    /** Everything public in the channel. */
    chat: (where = channel) => discord.messages(where).map(textOf).join("\n"),
    /** The channel's game as it is stored, with a state that the test may change. */
    async loaded(where = channel) {
      const { tables } = running().services;
      const ref = await tables.inChannel(homeOf(where), where.id);
      const loaded = ref && (await tables.load(ref));
      if (loaded?.table.state) loaded.table.state = structuredClone(loaded.table.state);
      return loaded;
    },
    /** Moves the clock, stopping at each moment at which work is due. */
    async advance(duration: number) {
      const until = time + duration;
      while (bot && time < until) {
        time = Math.min(until, Math.max(time + 1, await nextDue(store)));
        await runDue();
      }
      time = until;
    },
    /** Moves the clock, and runs no due work. */
    skip(duration: number) {
      time += duration;
    },
    /** Starts a second bot on the same shard and store, as an upgrade does. */
    addProcess: async () => void others.push(await launch()),
    /** Starts the bot again, after so much downtime. */
    async restart(downtime = 0) {
      await stop();
      time += downtime;
      bot = await launch();
      await runDue();
    },
  };
}

async function nextDue(store: Awaited<ReturnType<typeof openStore>>) {
  const firsts = await Promise.all(allPartitions.map((partition) => store.range(partition, "due", { limit: 1 })));
  return Math.min(...firsts.flat().map(({ score }) => Math.ceil(score)));
}

/** The text of the last private answer to an interaction. */
export const answerTo = (interaction: { replies: Message[] }) =>
  textOf(interaction.replies.at(-1) ?? expect.fail("No answer"));
