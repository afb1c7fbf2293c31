import { refuse } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { limited } from "../limits/limited.ts";
import type { Message } from "../messages/message.ts";

/** Buttons work in a channel that is only for reading, where anyone could otherwise post through the bot at will. */
export async function postForAll(context: Context, standings: Message): Promise<void> {
  const { interaction, reply, t } = context;
  const needed = interaction.channel?.isThread() ? "SendMessagesInThreads" : "SendMessages";
  if (interaction.memberPermissions?.has(needed) === false) return reply.refuse(refuse("leaderboard-read-only"));
  await limited(context, "posts", () => reply.publish(standings, t("leaderboard-not-posted")));
}
