import {
  ActivityType,
  ApplicationIntegrationType,
  Client,
  Events,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Partials,
  PermissionsBitField,
  type PermissionsString,
  type RESTOptions,
  Routes,
  ShardClientUtil,
  Status,
} from "discord.js";
import type { Logger } from "pino";
import type { Metrics } from "../../metrics.ts";
import type { Store } from "../../store/store.ts";
import type { Shards } from "../../tables/clocks/uptime.ts";
import { MINUTE } from "../../time.ts";
import { Budget, URGENCIES, URGENCY_HEADER } from "./budget.ts";
import { sendRequest } from "./http.ts";
import { logLasting429s } from "./rate-limits.ts";

export interface ClientSettings {
  readonly apiUrl?: string;
  /** The shards that this process runs, out of how many. Without them it runs all that Discord recommends. */
  readonly shards?: { readonly ids: readonly number[]; readonly count: number };
  /** Requests a second, for all processes together. */
  readonly globalLimit: number;
  readonly store: Store;
}

export const WANTED_PERMISSIONS = new PermissionsBitField([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
]);

export function createBudget({ shards, globalLimit, store }: ClientSettings): Budget {
  const share = shards ? shards.ids.length / shards.count : 1;
  return new Budget(globalLimit, share < 1 ? { store, share } : undefined);
}

/** Only calls with the bot's token count against the global limit. */
const withinBudget =
  (budget: Budget): RESTOptions["makeRequest"] =>
  (url, init) => {
    const { [URGENCY_HEADER]: wanted, ...headers } = init.headers as Record<string, string>;
    const send = (): ReturnType<RESTOptions["makeRequest"]> => sendRequest(url, { ...init, headers });
    const urgency = URGENCIES.find((known) => known === wanted);
    return "Authorization" in headers ? budget.spend(send, init.signal, urgency) : send();
  };

export function createClient(settings: ClientSettings, budget: Budget, log: Logger, metrics: Metrics): Client {
  const { apiUrl, shards } = settings;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    // The member list shows this under the bot's name, which tells a newcomer where to begin.
    presence: { activities: [{ type: ActivityType.Custom, name: "Custom Status", state: "/play" }] },
    // A click may come from a DM or an archived thread that this process has never seen.
    partials: [Partials.Channel],
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: "auto" }),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === client.user?.id },
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === client.user?.id },
    }),
    rest: {
      ...(apiUrl && { api: apiUrl }),
      // discord.js's own count knows one process only, and would also hold back calls with an interaction's token.
      globalRequestsPerSecond: Infinity,
      makeRequest: withinBudget(budget),
      // All games share one queue for opening DMs, so a wait there is not sat out.
      rejectOnRateLimit: [Routes.userChannels()],
      // Each interaction's token gets a queue of its own, which would otherwise be kept for an hour.
      handlerSweepInterval: MINUTE / 4,
    },
  });
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "A gateway connection failed"));
  client.rest.on("response", (_, response) => response.status === 429 && metrics.rateLimits.inc());
  logLasting429s(client.rest, log);
  return client;
}

export const shardsOf = (client: Client): Shards => ({
  of: (server) => ShardClientUtil.shardIdForGuildId(server, client.options.shardCount ?? 1),
  connected: () => [...client.ws.shards.filter((shard) => shard.status === Status.Ready).keys()],
});

export const isConnected = ({ ws }: Client): boolean => ws.shards.every((shard) => shard.status === Status.Ready);

/** `more` are the permissions that only some features need. */
export function inviteLinkOf(application: string, server?: string, ...more: PermissionsString[]): string {
  const permissions = String(new PermissionsBitField([WANTED_PERMISSIONS, more]).bitfield);
  const scope = `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`;
  const query = new URLSearchParams({ client_id: application, scope, permissions });
  if (server) query.set("guild_id", server);
  return `https://discord.com/oauth2/authorize?${query}`;
}

export function installLinkOf(application: string): string {
  const query = new URLSearchParams({
    client_id: application,
    scope: OAuth2Scopes.ApplicationsCommands,
    integration_type: String(ApplicationIntegrationType.UserInstall),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export const inviteLink = (client: Client): string => inviteLinkOf(client.application?.id ?? "");
