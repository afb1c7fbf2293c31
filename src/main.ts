import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { typed } from "./cli/installation.ts";
import { runProgram } from "./cli/program.ts";
import type { Config } from "./config.ts";
import { errorCodeOf } from "./errors.ts";

const PLAYGROUND_PORT = 3000;

const isPortInUse = (error: unknown): boolean => error instanceof Error && errorCodeOf(error.cause) === "EADDRINUSE";

/**
 * The playground keeps its games in a folder that goes with it. In a real bot's store it would take on real games'
 * due work, and find their channels gone. REDIS_URL is only tried, so that a wrong one shows now.
 */
async function runPlayground(config: Config, stopping: AbortSignal): Promise<void> {
  if (config.redisUrl) {
    const { openStore } = await import("./store/open.ts");
    const store = await openStore(config);
    await store.close();
  }
  const { runBot } = await import("./cli/run.ts");
  const { startPlayground } = await import("../playground/index.ts");
  const playground = await startPlayground({ port: config.port ?? PLAYGROUND_PORT }).catch((error: unknown) => {
    if (config.port === undefined && isPortInUse(error)) return startPlayground({ port: 0 });
    throw error;
  });
  const dataDir = mkdtempSync(join(tmpdir(), "whenabouts-playground-"));
  process.once("exit", () => rmSync(dataDir, { recursive: true, force: true }));
  const { token, apiUrl, url } = playground;
  const own = { token, apiUrl, dataDir, redisUrl: undefined, port: undefined, shards: undefined, backups: undefined };
  const greeting = [
    `DISCORD_TOKEN is not set, so this is the playground. Open it in a browser: ${url}`,
    ...(config.redisUrl ? ["Redis answers, but the playground keeps its games out of it."] : []),
    `Ctrl-C stops it. To put the bot on Discord, run: ${typed("init")}`,
  ];
  await runBot({ ...config, ...own }, stopping, () => greeting.join("\n"));
  await playground.close();
}

async function start(config: Config, stopping: AbortSignal): Promise<void> {
  const { token } = config;
  if (token) {
    const { runBot } = await import("./cli/run.ts");
    return runBot({ ...config, token }, stopping, ({ inviteLink, installLink }) => {
      const install = installLink ? `\nTo play in group DMs, install it on your account: ${installLink}` : "";
      return `Whenabouts is running. Invite it to a server: ${inviteLink}${install}\nThen type /play in a channel.`;
    });
  }
  if (config.isProduction)
    throw new Error("DISCORD_TOKEN is not set. With NODE_ENV=production there is no playground.");
  if (config.apiUrl)
    throw new Error(
      "DISCORD_API_URL is set, but DISCORD_TOKEN is not. Set both for a bot, or neither for the playground.",
    );
  return runPlayground(config, stopping);
}

await runProgram(process.argv, start);
