import { setTimeout as pause } from "node:timers/promises";
import {
  type APIGatewaySessionStartLimit,
  type Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { errorCodeOf } from "../../errors.ts";
import { SECOND } from "../../time.ts";

/** Longer than discord.js waits for missing servers, and than Discord makes one shard wait for another. */
const SILENCE = 25 * SECOND;

const TOKEN_REFUSED =
  "Discord refused DISCORD_TOKEN. Get a new one with Reset Token on the Bot page at https://discord.com/developers/applications.";

const CLOSINGS: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REFUSED,
  [GatewayCloseCodes.InvalidShard]: "Discord refused the shards. Check SHARD_IDS and SHARD_COUNT.",
  [GatewayCloseCodes.ShardingRequired]:
    "Discord asks for more shards. Raise SHARD_COUNT, or remove it and start again.",
};

class Dismissed extends Error {}

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  if (inner) return reasonOf(inner);
  return error.name === "AbortError" ? "it does not answer" : error.message || error.name;
}

export function loginProblem(error: unknown): string {
  if (error instanceof Dismissed) return error.message;
  const isInvalid = errorCodeOf(error) === DiscordjsErrorCodes.TokenInvalid;
  if (isInvalid || (error instanceof DiscordAPIError && error.status === 401)) return TOKEN_REFUSED;
  return `Cannot log in to Discord: ${reasonOf(error)}. Check the network, and DISCORD_API_URL if it is set.`;
}

/** Resolves when Discord has turned the client away for good, after which discord.js would sit idle for ever. */
export function dismissal(client: Client): Promise<Error> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(new Dismissed(CLOSINGS[code] ?? `Discord closed the gateway for good, with code ${code}.`)),
    );
    client.rest.on("response", ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(new Dismissed(TOKEN_REFUSED));
    });
  });
}

/**
 * How long to wait before logging in. Discord resets the token when a day's logins are used up, as a bot that is
 * restarted in a loop would do. So the second half is spread over the rest of the day, and the last tenth is kept.
 */
export function loginDelay({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  if (remaining >= total / 2) return 0;
  const spare = remaining - total / 10;
  return spare < shards ? reset_after : Math.ceil((reset_after * shards) / spare);
}

async function waitForLogins(client: Client, token: string, log: Logger, stopping?: AbortSignal): Promise<void> {
  const gateway = (await client.rest.setToken(token).get(Routes.gatewayBot(), {
    signal: AbortSignal.timeout(SILENCE),
  })) as RESTGetAPIGatewayBotResult;
  const { shards } = client.options;
  const { remaining, total } = gateway.session_start_limit;
  const waitMs = loginDelay(gateway.session_start_limit, Array.isArray(shards) ? shards.length : gateway.shards);
  if (waitMs === 0) return;
  const why = `Only ${remaining} of Discord's ${total} logins a day are left. Is the bot being restarted in a loop?`;
  log.warn({ waitMs }, `Waiting ${Math.ceil(waitMs / SECOND)} seconds to log in. ${why}`);
  await pause(waitMs, undefined, { signal: stopping });
}

/** Resolves once every shard is ready. Rejects with one line that an operator can act on. */
export async function logIn(client: Client, token: string, log: Logger, stopping?: AbortSignal): Promise<void> {
  let silence: NodeJS.Timeout | undefined;
  const heard = (): void => void silence?.refresh();
  try {
    await waitForLogins(client, token, log, stopping);
    const ready = new Promise((resolve, reject) => {
      // discord.js tries a gateway that cannot be reached again and again.
      silence = setTimeout(reject, SILENCE, new Error("it does not answer"));
      client.on(Events.Raw, heard).once(Events.ClientReady, resolve);
      void dismissal(client).then(reject);
    });
    await Promise.all([ready, client.login(token)]);
  } catch (cause) {
    throw new Error(loginProblem(cause), { cause });
  } finally {
    clearTimeout(silence);
    client.off(Events.Raw, heard);
  }
}
