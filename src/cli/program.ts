import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { type Config, ENV_FILE, loadEnvFile, readConfig } from "../config.ts";
import { messageOf } from "../errors.ts";
import type { Store } from "../store/store.ts";
import { deckCommands } from "./deck/commands.ts";
import { typed } from "./installation.ts";
import type { Format } from "./setup/service.ts";
import { listenForStop } from "./stopping.ts";
import { failed } from "./terminal.ts";

export type Start = (config: Config, stopping: AbortSignal) => Promise<void>;

interface Output {
  readonly json: boolean;
}

/** Makes no new store unless told to: a backup of the wrong folder must not succeed. */
async function withStore(use: (store: Store) => Promise<number>, { mustExist = true } = {}): Promise<void> {
  const { openStore } = await import("../store/open.ts");
  const store = await openStore({ ...readConfig(process.env), mustExist });
  process.exitCode = await use(store).finally(() => store.close());
}

function discordId(value: string): string {
  if (!/^\d{1,20}$/.test(value)) throw new InvalidArgumentError("It must be an id, as Discord's Copy ID gives it.");
  return value;
}

/** Each command loads its own code when it runs, so that the others start quickly. */
function addCommands(program: Command): void {
  const add = (usage: string, description: string): Command =>
    program.command(usage).description(description).option("--json", "print one JSON value", false);

  add("init", "Save the bot's token, and print the invite link").action(async ({ json }: Output) => {
    process.exitCode = await (await import("./setup/init.ts")).initCommand(json);
  });
  add("service", "Print a file that starts the bot at boot")
    .addOption(new Option("--format <name>", "instead of this system's").choices(["systemd", "launchd"]))
    .action(async ({ json, format }: Output & { format?: Format }) => {
      process.exitCode = (await import("./setup/service.ts")).serviceCommand(format, json);
    });
  add("doctor", "Find what is wrong, and say how to mend it")
    .option("--channel <id>", "also post, edit and delete one of every kind of message in this channel", discordId)
    .option("--strict", "exit with 1 after a warning too, such as that the bot is not running", false)
    .action(async (options: Output & { channel?: string; strict: boolean }) => {
      process.exitCode = await (await import("./doctor/doctor.ts")).doctorCommand(options);
    });
  add("backup <file>", "Save everything in the store to a file").action((file: string, { json }: Output) =>
    withStore(async (store) => {
      // After Ctrl-C the program exits within seconds, even if the backup hangs. That must not look like success.
      process.exitCode = 1;
      const code = await (await import("./backups/commands.ts")).backupCommand(store, file, json, listenForStop());
      if (code === 0) await (await import("./backups/records.ts")).noteBackup(store, file);
      return code;
    }),
  );
  add("restore <file>", "Fill the store from a backup; stop the bot first")
    .option("--overwrite", "delete all that the store holds first", false)
    .action((file: string, options: Output & { overwrite: boolean }) =>
      withStore(async (store) => (await import("./backups/commands.ts")).restoreCommand(store, file, options), {
        mustExist: false,
      }),
    );
  add("replay [game]", "List the stored games, or print one move by move")
    .option("--channel <id>", "the latest game in this channel or thread", discordId)
    .option("--server <id>", "look in this server only, which is quicker", discordId)
    .option("--list", "list the games that match instead", false)
    .action((game: string | undefined, options: Output & { list: boolean }) =>
      withStore(async (store) => (await import("./replay.ts")).replayCommand(store, { ...options, game })),
    );
  add("simulate", "Play computers against each other")
    .option("--game <name>", "the command of a table game, such as chronology (default: all)")
    .option("--games <count>", "games for each pairing (default: 2000)", Number)
    .option("--sides <count>", "sides in each game (default: 2)", Number)
    .option("--seed <text>", "the same seed plays the same games")
    .action(async (options: Output) => {
      process.exitCode = await (await import("./simulate.ts")).simulateCommand(options);
    });
}

/** Mistakes in the arguments are thrown, to be reported like any other failure, with the way to the command's help. */
function throwMistakes(command: Command, path: readonly string[] = []): void {
  command.configureOutput({ outputError: () => {} }).exitOverride((error) => {
    if (/^commander\.(help|version)/.test(error.code)) throw error;
    const mistake = error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
    throw new Error(`${mistake.replace(/(?<![.)])$/, ".")} See \`${typed([...path, "--help"].join(" "))}\`.`);
  });
  for (const subcommand of command.commands) throwMistakes(subcommand, [...path, subcommand.name()]);
}

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write("", resolve));

export function createProgram(start: Start): Command {
  const program = new Command("whenabouts")
    .description(
      "Timeline card games on Discord. With no command it runs the bot, or without DISCORD_TOKEN the playground. Settings come from the environment and from .env.",
    )
    .version(manifest.version)
    .helpCommand(true);
  addCommands(program);
  program.addCommand(deckCommands());
  throwMistakes(program);
  return program.allowExcessArguments().action(() => {
    if (program.args.length > 0)
      throw new Error(`There is no command "${program.args[0]}". See \`${typed("--help")}\`.`);
    return start(readConfig(process.env), listenForStop());
  });
}

/** Any failure is one line on standard error and an exit code of 1. */
export async function runProgram(argv: readonly string[], start: Start): Promise<never> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", () => {});
  try {
    loadEnvFile(ENV_FILE);
    await createProgram(start).parseAsync(argv);
  } catch (error) {
    const wasHelp = error instanceof CommanderError;
    process.exitCode = wasHelp ? error.exitCode : failed(messageOf(error), argv.includes("--json"));
  }
  // A login that failed may leave discord.js trying again for ever.
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit();
}
