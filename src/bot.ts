import type { Logger } from "pino";
import { commands, games } from "../commands/index.ts";
import { Library } from "./community/decks/library.ts";
import { Limits } from "./community/limits.ts";
import type { Config } from "./config.ts";
import { loadCatalogue } from "./decks/catalogue.ts";
import type { Services } from "./discord/command.ts";
import { allowsUserInstall } from "./discord/connection/application.ts";
import { createBudget, createClient, installLinkOf, inviteLink, shardsOf } from "./discord/connection/client.ts";
import { onInteraction } from "./discord/connection/early-interactions.ts";
import { Headroom } from "./discord/connection/headroom.ts";
import { logIn } from "./discord/connection/login.ts";
import { completeInteractions } from "./discord/connection/payloads.ts";
import { keepRegistering } from "./discord/connection/registration.ts";
import { ServerWatch } from "./discord/connection/server-watch.ts";
import { dueLanes } from "./discord/due-lanes.ts";
import { FileQueue } from "./discord/limits/file-queue.ts";
import { Messenger } from "./discord/messages/messenger.ts";
import { isDiscordsTrouble } from "./discord/messages/rest-errors.ts";
import { createPresenter } from "./discord/messages/rest-presenter.ts";
import { Router } from "./discord/router.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import type { Painter } from "./pictures/drawing.ts";
import { createPainter } from "./pictures/painter.ts";
import { indexInBackground } from "./privacy/build-index.ts";
import { idleChatJob } from "./privacy/private-chats.ts";
import { SERVER_JOB } from "./privacy/servers.ts";
import { DueRunner } from "./store/due/due-runner.ts";
import type { Store } from "./store/store.ts";
import { CARD_RESULTS_JOB } from "./tables/actions/ending.ts";
import { cardResultsJob } from "./tables/cards/results.ts";
import { TABLE_JOB } from "./tables/clocks/due-times.ts";
import { tableJobs } from "./tables/clocks/table-job.ts";
import { BEAT_MS, Uptime } from "./tables/clocks/uptime.ts";
import { Delivery } from "./tables/delivery/delivery.ts";
import { RENEWAL_JOB, renewalJob } from "./tables/games-index.ts";
import { GUESSES_JOB, guessesJob } from "./tables/guesses/results.ts";
import { IDLE_CHAT_JOB } from "./tables/private-chats/last-played.ts";
import { Tables } from "./tables/tables.ts";

export interface BotOptions extends Pick<Config, "apiUrl" | "decksDir" | "shards" | "globalLimit" | "privacyUrl"> {
  readonly token: string;
  /** It stays open when the bot stops. */
  readonly store: Store;
  readonly log: Logger;
  readonly painter?: Painter;
  /** False leaves it to the caller to run due work, as a controlled clock needs. */
  readonly polls?: boolean;
  /** Ends a wait for Discord to allow a login. */
  readonly stopping?: AbortSignal;
}

export interface Bot {
  readonly services: Services;
  readonly client: ReturnType<typeof createClient>;
  readonly metrics: Metrics;
  readonly dueWork: DueRunner;
  readonly inviteLink: string;
  /** Installs the app on a person's account, if the developer portal allows that. */
  readonly installLink: string | undefined;
  /** Resolves once no interaction is being handled, and no DM is being sent. */
  idle(): Promise<void>;
  /** Takes no more work, and finishes what is in hand. */
  stop(): Promise<void>;
}

/** Builds the bot from its parts, logs in and registers the commands. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { store, log, privacyUrl, painter = createPainter(log) } = options;
  const metrics = createMetrics();
  const library = new Library(store, await loadCatalogue(options.decksDir, log));
  const budget = createBudget(options);
  const client = createClient(options, budget, log, metrics);
  completeInteractions(client);
  const messenger = new Messenger(client.rest, { painter, library, log, now: () => store.now() });
  const headroom = new Headroom(budget);
  const presenter = createPresenter(messenger, budget, games, store, headroom);
  const uptime = new Uptime(store, shardsOf(client));
  await uptime.goOnFromLastBeat();
  const tables = new Tables(store, games, uptime, metrics, [...library.catalogue.decks, ...library.catalogue.parts]);
  const delivery = new Delivery(tables, presenter, log);
  const servers = new ServerWatch(client, store, log);
  const services: Services = {
    store,
    library,
    tables,
    delivery,
    presenter,
    messenger,
    servers,
    limits: new Limits(store),
    files: new FileQueue(() => store.now()),
    games,
    log,
    privacyUrl,
  };

  const stopped = new AbortController();
  const indexing = indexInBackground(store, log, stopped.signal);
  const router = new Router(services, commands, metrics);
  const inHand = new Set<Promise<unknown>>();
  const idle = async (): Promise<void> => {
    while (inHand.size > 0) await Promise.all(inHand);
    await Promise.all([servers.idle(), delivery.idle(), indexing()]);
  };
  onInteraction(client, (interaction) => {
    const work = router
      .route(interaction)
      .catch((err: unknown) => log.error({ err }, "An interaction went unanswered"));
    inHand.add(work);
    void work.then(() => inHand.delete(work));
  });

  const handlers = {
    [TABLE_JOB]: tableJobs(tables, delivery, presenter, log),
    [SERVER_JOB]: servers.job,
    [IDLE_CHAT_JOB]: idleChatJob(store),
    [RENEWAL_JOB]: renewalJob(store),
    [GUESSES_JOB]: guessesJob(tables),
    [CARD_RESULTS_JOB]: cardResultsJob(tables),
  };
  for (const command of commands) Object.assign(handlers, command.jobs?.(services));
  const dueWork = new DueRunner({
    store,
    log,
    handlers,
    ...dueLanes(headroom),
    isOutsideTrouble: isDiscordsTrouble,
    onStart: (late) => metrics.lateness.observe(late / 1000),
    onWaiting: (lane, late) => metrics.oldestWaiting.set({ lane }, late / 1000),
  });
  const beat = (): Promise<void> =>
    uptime.beat().catch((err: unknown) => log.debug({ err }, "A heartbeat was not stored"));
  const heartbeat = setInterval(beat, BEAT_MS);

  async function stop(): Promise<void> {
    stopped.abort();
    clearInterval(heartbeat);
    servers.stop();
    await beat();
    // Closing the client also forgets its token, so the work in hand is finished first.
    client.removeAllListeners("interactionCreate");
    await dueWork.stop();
    await idle();
    await Promise.all([client.destroy(), painter.close()]);
  }

  // Shards connect 5 seconds apart, and the games of the first do not wait for the last.
  client.once("shardReady", async () => {
    await beat();
    if (options.polls ?? true) dueWork.start();
  });
  try {
    await logIn(client, options.token, log, options.stopping);
  } catch (error) {
    await stop();
    throw error;
  }
  await beat();
  const application = await keepRegistering(client.rest, commands, log, stopped.signal);
  const installLink = application && allowsUserInstall(application) ? installLinkOf(application.id) : undefined;
  return { services, client, metrics, dueWork, inviteLink: inviteLink(client), installLink, idle, stop };
}
