import { randomBytes } from "node:crypto";
import { RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { z } from "zod";
import type { Message } from "../../messages/message.ts";
import type { Messenger } from "../../messages/messenger.ts";
import { codeOf, hasCode } from "../../messages/rest-errors.ts";
import type { Game } from "../../screens/screens.ts";
import { reasonOf } from "../login.ts";
import type { Finding } from "./checkup.ts";
import { type SampleStage, samples } from "./samples.ts";

const check = "channel";
const channelSchema = z.object({ guild_id: z.string().optional() });
const userSchema = z.object({ id: z.string(), username: z.string() });

const ADVICE = new Map<number | undefined, string>([
  [Code.UnknownChannel, "Check the id: turn on Developer Mode, right-click the channel and choose Copy Channel ID."],
  [Code.MissingAccess, "Add the bot to that server, and allow it View Channel there."],
  [Code.MissingPermissions, "Allow the bot Send Messages and Attach Files there."],
]);

export const refusalOf = (error: unknown): string =>
  [`${reasonOf(error)}${codeOf(error) ? ` (${codeOf(error)})` : ""}.`, ADVICE.get(codeOf(error))].join(" ").trim();

/** A message whose edit is refused is still deleted. */
async function postEditDelete(messenger: Messenger, channel: string, message: Message): Promise<void> {
  const id = await messenger.post({ channel }, message, randomBytes(12).toString("hex"));
  await messenger.edit({ channel }, id, message).finally(() => messenger.remove({ channel }, id));
}

/** Sends a sample of each kind of message as a game would, and reports each of Discord's answers. */
export async function* tryChannel(
  messenger: Messenger,
  stage: Omit<SampleStage, "home" | "bot">,
  games: readonly Game[],
): AsyncGenerator<Finding> {
  const { rest } = messenger;
  const { channel } = stage;
  const { guild_id: server } = channelSchema.parse(await rest.get(Routes.channel(channel)));
  if (!server) throw new Error("It is not a server's channel");
  const { id: user, username: name } = userSchema.parse(await rest.get(Routes.user()));
  const bot = { user, name, language: undefined, mayManage: true };
  const answers: { method: string; status: number }[] = [];
  rest.on("response", ({ method }, { status }) => answers.push({ method, status }));
  for await (const [kind, message] of samples({ ...stage, home: server, bot }, games)) {
    const error = await postEditDelete(messenger, channel, message).catch((cause: unknown) => cause);
    const given = answers.splice(0);
    const told = `${kind}: ${given.map(({ method, status }) => `${method} ${status}`).join(", ") || "no answer"}.`;
    const ok = !error && given.every(({ status }) => status < 400 || status === 429);
    yield { check, ok, message: error ? `${told} ${refusalOf(error)}` : told };
    // Every other kind would be refused in the same way.
    if (hasCode(error, Code.MissingAccess, Code.MissingPermissions, Code.UnknownChannel)) return;
  }
}
