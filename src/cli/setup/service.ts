import { userInfo } from "node:os";
import { dirname } from "node:path";
import { ENV_FILE, readEnvFile, SETTINGS } from "../../config.ts";
import { INSTALLER, PROGRAM, typed } from "../installation.ts";
import { failed, print } from "../terminal.ts";
import { launchd } from "./launchd.ts";
import type { Service } from "./supervisor.ts";
import { systemd } from "./systemd.ts";

const SUPERVISORS = { systemd, launchd };
export type Format = keyof typeof SUPERVISORS;

const USUAL: Partial<Record<NodeJS.Platform, Format>> = { linux: "systemd", darwin: "launchd" };

const thisService = (): Service => ({
  node: process.execPath,
  program: PROGRAM,
  installer: INSTALLER,
  folder: process.cwd(),
  user: userInfo().username,
  // The installer needs this Node's npm. Without a token, a service should fail and not open the playground.
  environment: { PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`, NODE_ENV: "production" },
});

/** The service's file holds no setting, since everyone can read it. */
function warnings(): string[] {
  const saved = readEnvFile(ENV_FILE);
  const unsaved = SETTINGS.filter((name) => name !== "NODE_ENV" && (process.env[name] || "") !== (saved[name] || ""));
  return [
    ...(saved.DISCORD_TOKEN ? [] : [`This folder has no ${ENV_FILE} with a token. First run: ${typed("init")}`]),
    ...(unsaved.length > 0 ? [`The service reads only ${ENV_FILE}, so put these there: ${unsaved.join(", ")}.`] : []),
    ...(process.env.SUDO_USER && userInfo().uid === 0 ? ["The bot would run as root. Run this without sudo."] : []),
  ];
}

export function serviceCommand(chosen: Format | undefined, json: boolean): number {
  const format = chosen ?? USUAL[process.platform];
  if (!format) return failed("This system has neither systemd nor launchd. Choose one with --format.", json);
  const service = thisService();
  if (/\p{Cc}/u.test(service.node + service.program + service.folder))
    return failed("A service cannot name a folder with a line break or a tab in its name. Rename it.", json);
  const { fileName, fileFor, install, showLog } = SUPERVISORS[format];
  const text = fileFor(service);
  print(json, { format, fileName, text: `${text}\n`, install }, [text]);
  const save = `${typed(chosen ? `service --format ${chosen}` : "service")} > ${fileName}`;
  const steps = [
    "",
    ...(process.stdout.isTTY
      ? ["To start the bot now and at every boot, stop it if it is running, and run:", `  ${save}`]
      : [`With this saved as ${fileName}, stop the bot if it is running, and run:`]),
    ...install.map((command) => `  ${command}`),
    `Then check it with: ${typed("doctor")}`,
    `Its log: ${showLog}`,
  ];
  for (const line of [...(json ? [] : steps), ...warnings().map((text) => `Warning: ${text}`)]) console.error(line);
  return 0;
}
