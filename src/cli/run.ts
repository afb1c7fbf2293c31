import type { Logger } from "pino";
import type { Bot } from "../bot.ts";
import type { Config } from "../config.ts";
import { createLog } from "../log.ts";
import { openStore } from "../store/open.ts";
import { machineTime, SteadyClock } from "../store/steady-clock.ts";
import { DailyBackups } from "./backups/daily.ts";
import type { Vitals } from "./health.ts";
import { whileThereIsTime } from "./stopping.ts";

/** Node's own report would print an error's every field, among them a request's address and body. */
function logStrayErrors(log: Logger): void {
  process.on("unhandledRejection", (err) => log.error({ err }, "A failure was not handled"));
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "The bot has crashed");
    process.exit(1);
  });
}

/** discord.js waits out a rate limit by `Date.now`, and would hold a channel for as long as the clock was set back. */
function steadyDateNow(): void {
  const clock = new SteadyClock(machineTime);
  Date.now = () => clock.now();
}

/** Runs until it is asked to stop, or rejects when Discord turns it away. */
export async function runBot(
  config: Config & { readonly token: string },
  stopping: AbortSignal,
  greeting: (bot: Bot) => string,
): Promise<void> {
  const log = createLog(config.logLevel, undefined, config.token);
  logStrayErrors(log);
  steadyDateNow();
  const asked = new Promise<undefined>((resolve) => stopping.addEventListener("abort", () => resolve(undefined)));
  // Whatever can fail here comes before the login: Discord resets the token of a bot that logs in too often.
  const store = await openStore({ ...config, log });
  try {
    let vitals: Vitals | undefined;
    if (config.port !== undefined) {
      const { serveHealth } = await import("./health.ts");
      const port = await serveHealth({ port: config.port, host: config.healthHost }, store, () => vitals);
      log.info({ port }, "Serving /health and /metrics");
    }
    const { startBot } = await import("../bot.ts");
    const { dismissal } = await import("../discord/connection/login.ts");
    const { isConnected } = await import("../discord/connection/client.ts");
    if (stopping.aborted) return;
    const bot = await startBot({ ...config, store, log, stopping }).catch((error: unknown) => {
      if (!stopping.aborted) throw error;
    });
    if (!bot) return;
    vitals = { registry: bot.metrics.registry, isConnected: () => isConnected(bot.client) };
    if (!stopping.aborted) console.log(greeting(bot));
    const backups = config.backups && new DailyBackups(store, config.backups, log);
    backups?.start();
    const dismissed = await Promise.race([asked, dismissal(bot.client)]);
    vitals = undefined;
    log.info("Stopping");
    await whileThereIsTime(Promise.all([bot.stop(), backups?.stop()]));
    if (dismissed) throw dismissed;
  } finally {
    await store.close();
  }
}
