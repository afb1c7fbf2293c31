import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { type Actions, actions } from "./driver/actions.ts";
import { type Setup, setup } from "./driver/setup.ts";
import { type Watch, watch } from "./driver/watch.ts";
import { Faults } from "./faults.ts";
import { Gateway } from "./gateway.ts";
import { WITH_USER_INSTALL } from "./installs.ts";
import { listen, serveAttachment, stop } from "./listen.ts";
import type { Guild, LoggedRequest, Notification, User } from "./model.ts";
import { Api, type ApiSettings } from "./rest/api.ts";
import { openApiCheck } from "./rest/openapi.ts";
import { RouteLimits } from "./rest/route-limits.ts";
import { openEvents, type ScheduledEvent } from "./scheduled-events.ts";
import { World } from "./world.ts";

export { NotPossible } from "./driver/options.ts";
export { buttonsOf, filesOf, markdownOf, selectsOf, textOf } from "./driver/read.ts";
export type { Channel, Guild, Interaction, LoggedRequest, Message, Role, User } from "./model.ts";
export { Flag } from "./model.ts";

export interface StandInOptions {
  /** The clock for ids, timestamps, nonces and the age of tokens. */
  now?: () => number;
  /** The time for acknowledging an interaction; Discord's 3 seconds by default. */
  ackWindowMs?: number;
  /** Requests a second with the bot's token; `Infinity` lifts the limit. */
  globalLimit?: number;
  /** How many times as fast as at Discord the other limits' windows pass; `Infinity` lifts them. */
  limitSpeed?: number;
  /** The number of shards that `GET /gateway/bot` recommends. */
  shards?: number;
  /** Lets people install the app on their accounts, which a new app does not. */
  userInstall?: boolean;
  /** Seeds the faults that strike by chance. */
  seed?: number | string;
  /** False leaves `requests` empty, for long runs. */
  keepRequests?: boolean;
  /** Is told of each request as it is answered, with the channel that its path or its token leads to. */
  onRequest?: ApiSettings["onRequest"];
  /** Discord's API description; `DISCORD_OPENAPI` by default, and "" for none. */
  openApi?: string;
}

/** For play that is quicker than any person's, or on a clock that a test moves: a client's waits take real time. */
export const NO_LIMITS = { globalLimit: Infinity, limitSpeed: Infinity };

export interface StandIn extends Setup, Actions, Watch {
  /** The REST base without the version, for discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** Its id is also the application's. */
  readonly bot: User;
  readonly requests: LoggedRequest[];
  /** The requests that were refused through the bot's own fault. */
  readonly refusals: LoggedRequest[];
  /** The latest thousand at least, oldest first. */
  readonly notifications: Notification[];
  /** Fields of `GET /applications/@me` that the developer portal sets. Change them directly. */
  readonly application: Record<string, unknown>;
  readonly faults: Pick<Faults, "add" | "repeatInteractions" | "clear">;
  readonly gateway: Pick<Gateway, "url" | "drop" | "connectedShards" | "logins" | "customStatus">;
  /** Those that are scheduled or active. */
  scheduledEvents(guild: Guild): ScheduledEvent[];
  close(): Promise<void>;
}

/** Starts a local server that speaks Discord's REST and gateway protocols. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { now = Date.now, globalLimit = 50, shards = 1, seed = 0, keepRequests = true, onRequest } = options;
  const description = options.openApi ?? process.env.DISCORD_OPENAPI;
  const checkBody = description ? await openApiCheck(description) : undefined;
  const world = new World(now, options.ackWindowMs);
  if (options.userInstall) Object.assign(world.application, WITH_USER_INSTALL);
  const routeLimits = new RouteLimits(world, options.limitSpeed ?? 1);
  const gateway = new Gateway(world, routeLimits);
  const faults = new Faults(seed);
  const api = new Api(world, gateway, faults, { globalLimit, routeLimits, shards, keepRequests, onRequest, checkBody });

  // Idle connections stay open: closing one as the client reuses it would be an unasked-for fault.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const url = new URL(`${world.origin}/${request.url?.slice(1)}`);
    const [, folder, id = ""] = url.pathname.split("/");
    if (folder === "attachments") return serveAttachment(response, world.attachments.get(id));
    api.serve(request, response, url).catch((error: unknown) => {
      // A client that is killed in mid-request is no bug of the stand-in's.
      if (request.complete) throw error;
    });
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  server.on("upgrade", (request, socket, head) => {
    sockets.handleUpgrade(request, socket, head, (client) => gateway.accept(client));
  });
  world.origin = await listen(server, 0);

  return {
    ...setup(world),
    ...actions(world, gateway, faults),
    ...watch(world, api.refusals),
    apiUrl: `${world.origin}/api`,
    token: world.token,
    bot: world.bot,
    requests: api.requests,
    refusals: api.refusals,
    notifications: world.notifications,
    application: world.application,
    faults,
    gateway,
    scheduledEvents: (guild) => openEvents(world, guild),
    close() {
      for (const client of sockets.clients) client.terminate();
      return stop(server);
    },
  };
}
