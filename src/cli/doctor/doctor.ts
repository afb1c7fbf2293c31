import { resolve } from "node:path";
import { commands } from "../../../commands/index.ts";
import { type Config, readConfig } from "../../config.ts";
import { loadCatalogue } from "../../decks/catalogue.ts";
import { checkDiscord, type Finding } from "../../discord/connection/checkup.ts";
import { createLog, scrubbed } from "../../log.ts";
import { openStore } from "../../store/open.ts";
import { allPartitions, StoreUnavailable } from "../../store/store.ts";
import { messageOf, oneLine, print } from "../terminal.ts";

type Log = ReturnType<typeof createLog>;

/** A check's warnings in the log are findings too: they are what the bot would say when it runs. */
function logInto(problems: string[]): Log {
  const write = (line: string): void => {
    const {
      msg,
      file,
      line: row,
      err,
    } = JSON.parse(line) as { msg: string; file?: string; line?: number; err?: Error };
    problems.push(file ? `${file}${row ? `:${row}` : ""}: ${msg}` : err ? `${msg}: ${err.message}` : msg);
  };
  return createLog("warn", { write });
}

async function checked(check: string, run: (log: Log) => Promise<string>): Promise<Finding[]> {
  const problems: string[] = [];
  const found: Finding[] = [];
  try {
    found.push({ check, ok: true, message: await run(logInto(problems)) });
  } catch (error) {
    problems.push(messageOf(error));
  }
  return [...found, ...problems.map((message) => ({ check, ok: false, message }))];
}

/** Writes to every partition, since in a Cluster any one node may be missing. */
async function checkStore(config: Config, log: Log): Promise<string> {
  const store = await openStore({ ...config, log });
  const key = "b:doctor";
  const writes = [{ op: "put", key, body: "" } as const, { op: "delete", key } as const];
  const name = config.redisUrl ? "Redis" : `The embedded store in ${resolve(config.dataDir)}`;
  try {
    await Promise.all(allPartitions.map((partition) => store.commit(partition, [], writes)));
    return `${name} takes writes.`;
  } catch (error) {
    const reason = messageOf(error instanceof StoreUnavailable ? error.cause : error);
    throw new Error(`${name} takes no writes: ${reason}. Check that it has room, and that the bot may write to it.`);
  } finally {
    await store.close();
  }
}

async function checkDecks({ decksDir }: Config, log: Log): Promise<string> {
  const { decks } = await loadCatalogue(decksDir, log);
  return `${decks.map(({ id, cards }) => `${id} (${cards.length} cards)`).join(", ")}.`;
}

async function* findingsOf(config: Config, channel: string | undefined): AsyncGenerator<Finding> {
  const { token, apiUrl } = config;
  yield* await checked("store", (log) => checkStore(config, log));
  yield* await checked("decks", (log) => checkDecks(config, log));
  if (!token) {
    const message =
      "DISCORD_TOKEN is not set. Get one with Reset Token on the Bot page at https://discord.com/developers/applications, and put it in .env.";
    yield { check: "token", ok: false, message };
    return;
  }
  const findings = await checkDiscord(token, apiUrl, commands);
  yield* findings;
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

/** Prints each finding as it comes, since trying a channel takes about a minute. */
export async function doctorCommand(json: boolean, channel?: string): Promise<number> {
  const checks: Finding[] = [];
  for await (const finding of examine(channel)) {
    checks.push(finding);
    if (!json) console.log(`${finding.ok ? "ok     " : "PROBLEM"}  ${finding.check.padEnd(11)}  ${finding.message}`);
  }
  const ok = checks.every((finding) => finding.ok);
  if (json) print(json, { ok, checks }, []);
  return ok ? 0 : 1;
}
