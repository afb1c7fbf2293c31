import { resolve } from "node:path";
import type { Logger } from "pino";
import { commands } from "../../../commands/index.ts";
import { type Config, readConfig } from "../../config.ts";
import { loadCatalogue } from "../../decks/catalogue.ts";
import { checkDiscord } from "../../discord/connection/checkup/checkup.ts";
import { messageOf } from "../../errors.ts";
import { createLog, scrubbed } from "../../log.ts";
import { openStore } from "../../store/open.ts";
import { tryWriting } from "../../store/probe.ts";
import { type Store, StoreUnavailable } from "../../store/store.ts";
import { typed } from "../installation.ts";
import { oneLine, print } from "../terminal.ts";
import { checkBackups } from "./backups.ts";
import { type Finding, warning } from "./finding.ts";
import { checkRunning } from "./running.ts";

/** A check's warnings in the log are findings too: they are what the bot would say when it runs. */
function logInto(problems: string[]): Logger {
  const write = (json: string): void => {
    const { msg, file, line, err } = JSON.parse(json) as { msg: string; file?: string; line?: number; err?: Error };
    problems.push(file ? `${file}${line ? `:${line}` : ""}: ${msg}` : err ? `${msg}: ${err.message}` : msg);
  };
  return createLog("warn", { write });
}

/** What `run` found, followed by what it logged or threw. */
async function checked(check: string, run: (log: Logger) => Promise<string>): Promise<Finding[]> {
  const problems: string[] = [];
  const found: Finding[] = [];
  try {
    found.push({ check, ok: true, message: await run(logInto(problems)) });
  } catch (error) {
    problems.push(messageOf(error));
  }
  return [...found, ...problems.map((message) => ({ check, ok: false, message }))];
}

async function checkWrites(store: Store, config: Config): Promise<string> {
  const name = config.redisUrl ? "Redis" : `The embedded store in ${resolve(config.dataDir)}`;
  try {
    await tryWriting(store);
    return `${name} takes writes.`;
  } catch (error) {
    const reason = messageOf(error instanceof StoreUnavailable ? error.cause : error);
    throw new Error(`${name} takes no writes: ${reason}. Check that it has room, and that the bot may write to it.`);
  }
}

/** The store, and what it tells of the bot and its backups. */
async function checkStore(config: Config): Promise<Finding[]> {
  // A store that takes no writes takes no heartbeats either.
  let running = warning("running", "It is not known while the store has a problem.");
  let backup = { ...running, check: "backup" };
  const own = await checked("store", async (log) => {
    const store = await openStore({ ...config, log });
    try {
      backup = await checkBackups(store, config.backups).catch(() => backup);
      const message = await checkWrites(store, config);
      running = await checkRunning(store, config.shards?.count);
      return message;
    } finally {
      await store.close();
    }
  });
  return [...own, running, backup];
}

async function checkDecks({ decksDir }: Config, log: Logger): Promise<string> {
  const { decks } = await loadCatalogue(decksDir, log);
  const own = decks.filter(({ origin }) => origin === "operator");
  const listed = own.map(({ id, cards }) => `${id} (${cards.length} cards)`).join(", ");
  return `${decks.length - own.length} bundled decks${listed && `, and from DECKS_DIR: ${listed}`}.`;
}

const isRunning = (findings: readonly Finding[]): boolean =>
  findings.some((finding) => finding.check === "running" && !finding.warning);

/** Every start registers the commands, so it is a problem that they are missing only if the bot has started. */
function judgeCommands(finding: Finding, isBotRunning: boolean): Finding {
  if (finding.check !== "commands" || finding.ok) return finding;
  if (!isBotRunning) return warning(finding.check, finding.message);
  return { ...finding, message: `${finding.message} It is running already, so restart it, and read its log.` };
}

async function* findingsOf(config: Config, channel: string | undefined): AsyncGenerator<Finding> {
  const { token, apiUrl } = config;
  if (!token) {
    const message = `DISCORD_TOKEN is not set. Run \`${typed("init")}\`, which asks for it.`;
    yield { check: "token", ok: false, message };
  }
  const ofStore = await checkStore(config);
  yield* ofStore;
  yield* await checked("decks", (log) => checkDecks(config, log));
  if (!token) return;
  const findings = await checkDiscord(token, apiUrl, commands);
  yield* findings.map((finding) => judgeCommands(finding, isRunning(ofStore)));
  if (!channel || findings.some(({ check, ok }) => check === "token" && !ok)) return;
  const { checkChannel } = await import("./channel.ts");
  const problems: string[] = [];
  for await (const finding of checkChannel(config, token, channel, logInto(problems))) {
    yield finding;
    yield* problems.splice(0).map((message) => ({ check: finding.check, ok: false, message }));
  }
}

async function* examine(channel: string | undefined): AsyncGenerator<Finding> {
  let config: Config;
  try {
    config = readConfig(process.env);
  } catch (error) {
    yield { check: "settings", ok: false, message: messageOf(error) };
    return;
  }
  for await (const finding of findingsOf(config, channel))
    yield { ...finding, message: oneLine(scrubbed(finding.message, config.token)) };
}

interface Options {
  readonly json: boolean;
  readonly channel?: string;
  readonly strict: boolean;
}

const labelOf = (finding: Finding): string => (finding.ok ? (finding.warning ? "WARNING" : "ok     ") : "PROBLEM");

/** Prints each finding as it comes, since trying a channel takes minutes. */
export async function doctorCommand({ json, channel, strict }: Options): Promise<number> {
  const checks: Finding[] = [];
  for await (const finding of examine(channel)) {
    checks.push(finding);
    if (!json) console.log(`${labelOf(finding)}  ${finding.check.padEnd(11)}  ${finding.message}`);
  }
  const ok = checks.every((finding) => finding.ok && !(strict && finding.warning));
  if (json) print(json, { ok, running: isRunning(checks), checks }, []);
  return ok ? 0 : 1;
}
