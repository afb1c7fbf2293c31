import { LIMITS, type Use } from "../../community/limits.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { formatDuration } from "../../locales/durations.ts";
import type { Context } from "../command.ts";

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
