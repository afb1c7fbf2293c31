import { Routes } from "discord.js";
import { z } from "zod";
import { type Chosen, tooFewCards } from "../../../community/decks/choice.ts";
import { serverSettings } from "../../../community/settings/server-settings.ts";
import { quiz } from "../../../engine/quiz/rules.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import type { Schedule } from "../../../tables/quiz/schedules.ts";
import type { Services } from "../../command.ts";
import { unlessRefused } from "../../messages/announce.ts";

const threadSchema = z.object({ parent_id: z.string(), thread_metadata: z.object({}) });

/** A thread is open if its channel is. That is asked of Discord, since this process may not have the server's shard. */
async function isOpenToGames(services: Services, server: string, channel: string): Promise<boolean> {
  const { channels } = await serverSettings(services.store, server);
  if (channels.length === 0 || channels.includes(channel)) return true;
  const found = await unlessRefused(services, services.messenger.rest.get(Routes.channel(channel)));
  return channels.includes(threadSchema.safeParse(found).data?.parent_id ?? "");
}

/** The cards of a plan's next run, or why that would be skipped as things stand. */
export async function cardsOrObstacle(services: Services, server: string, plan: Schedule): Promise<Chosen | Refusal> {
  if (!(await isOpenToGames(services, server, plan.channel))) return refuse("plan-channel-closed");
  const chosen = await services.library.choose(server, plan);
  if (isRefusal(chosen)) return chosen.reason === "no-such-deck" ? refuse("plan-deck-gone") : chosen;
  const tooFew = tooFewCards(chosen, quiz.cardsNeeded(plan.options, 0));
  return tooFew ? refuse("plan-too-few", tooFew.details) : chosen;
}

export async function obstacleTo(services: Services, server: string, plan: Schedule): Promise<Refusal | undefined> {
  const found = await cardsOrObstacle(services, server, plan);
  return isRefusal(found) ? found : undefined;
}

/** The plans whose channels `/setup` has closed to games. */
export async function inClosedChannels(
  services: Services,
  server: string,
  plans: readonly Schedule[],
): Promise<Schedule[]> {
  const areOpen = await Promise.all(plans.map(({ channel }) => isOpenToGames(services, server, channel)));
  return plans.filter((_, index) => !areOpen[index]);
}
