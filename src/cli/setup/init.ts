import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { ENV_FILE, readConfig, readEnvFile } from "../../config.ts";
import { allowsUserInstall } from "../../discord/connection/application.ts";
import { applicationOf } from "../../discord/connection/checkup/checkup.ts";
import { installLinkOf, inviteLinkOf } from "../../discord/connection/client.ts";
import { messageOf } from "../../errors.ts";
import { scrubbed } from "../../log.ts";
import { TYPED_START, typed } from "../installation.ts";
import { failed, oneLine, print, reasonOf } from "../terminal.ts";
import { saveToken } from "./env-file.ts";

const WHERE = "Reset Token on the Bot page at https://discord.com/developers/applications";
const TOKEN = /^(?:DISCORD_TOKEN=)?(["']?)(?:Bot +)?(?<token>[\w.+/=-]{1,500})\1$/i;

/** Without an output, readline shows nothing of what is typed. Ctrl-C closes it, which also restores the terminal. */
async function askForToken(): Promise<string> {
  const { isTTY = false } = process.stdin;
  const lines = createInterface({ input: process.stdin, terminal: isTTY });
  if (isTTY) process.stderr.write(`Get the bot's token with ${WHERE}.\nPaste it and press Enter. It will not show: `);
  try {
    for await (const line of lines) if (isTTY || line.trim()) return line.trim();
    return "";
  } finally {
    lines.close();
    if (isTTY) process.stderr.write("\n");
  }
}

export async function initCommand(json: boolean): Promise<number> {
  const file = resolve(ENV_FILE);
  const refuse = (why: string): number => failed(`${why} Nothing was changed.`, json);
  const { apiUrl } = readConfig({ DISCORD_API_URL: process.env.DISCORD_API_URL });
  const answer = await askForToken();
  if (!answer) return refuse("No token was given.");
  const token = TOKEN.exec(answer)?.groups?.token;
  if (!token) return refuse(`That is not a token, which is one word of about 70 characters. Get it with ${WHERE}.`);
  const application = await applicationOf(token, apiUrl).catch((error: unknown) => scrubbed(messageOf(error), token));
  if (typeof application === "string") return refuse(application);

  const earlier = readEnvFile(file).DISCORD_TOKEN;
  try {
    saveToken(file, token);
  } catch (error) {
    return refuse(`Cannot write ${file}: ${reasonOf(error)}.`);
  }
  if (process.env.DISCORD_TOKEN && ![earlier, token].includes(process.env.DISCORD_TOKEN))
    console.error(`The environment has another DISCORD_TOKEN, which wins over ${ENV_FILE}. Remove it there.`);

  const { id, name } = application;
  const inviteLink = inviteLinkOf(id);
  const installLink = allowsUserInstall(application) ? installLinkOf(id) : undefined;
  print(json, { file, application: { id, name }, inviteLink, installLink }, [
    `The token belongs to "${oneLine(name)}". It is saved in ${file}, which only you can read.`,
    ...(earlier && earlier !== token ? ["It replaces an earlier one. If the bot is running, restart it."] : []),
    "",
    `1. Invite the bot to a server: ${inviteLink}`,
    ...(installLink ? [`   To play in group DMs, install it on your account: ${installLink}`] : []),
    `2. Start it: ${TYPED_START}`,
    "3. Type /play in a channel.",
    "",
    `To have it start at boot: ${typed("service")}`,
    `For a backup each day, add the line BACKUP_DIR=backups to ${ENV_FILE}.`,
  ]);
  return 0;
}
