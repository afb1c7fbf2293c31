import { LIMITS, type Use } from "../../community/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { formatDuration } from "../../locales/durations.ts";
import type { Context } from "../command.ts";
import type { Message } from "../messages/message.ts";

/** Counts one use by whoever acts, or says which limit that would pass and when it lifts. */
export async function pastLimit({ limits, actor, chat, t }: Context, use: Use): Promise<Refusal | undefined> {
  const reached = await limits.take(use, actor.user, chat.home);
  if (!reached) return undefined;
  const { whose, most, until } = reached;
  const period = formatDuration(t, LIMITS[use].period);
  return refuse(`limit-${whose}`, { most, what: t(`limited-${use}`), period, retryAt: until });
}

/** Does the work, or refuses in private. */
export async function limited(context: Context, use: Use, work: () => Promise<unknown>): Promise<void> {
  const refusal = await pastLimit(context, use);
  await (refusal ? context.reply.refuse(refusal) : work());
}

/** For work on a file. The answer is sent after the server's turn, so that no other waits for Discord to take it. */
export async function showInTurn(
  { files, reply }: Context,
  server: string,
  work: () => Promise<Message | Refusal | undefined>,
): Promise<void> {
  const outcome = await files.run(server, work);
  if (isRefusal(outcome)) await reply.refuse(outcome);
  else if (outcome) await reply.show(outcome);
}
