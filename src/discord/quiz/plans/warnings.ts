import { wholeIdOf } from "../../../decks/categories.ts";
import { type Schedule, schedulesOf } from "../../../tables/quiz/schedules.ts";
import type { Context } from "../../command.ts";
import { lines, timestamp } from "../../messages/text.ts";
import { inClosedChannels } from "./obstacles.ts";

/** The others are counted, and `/quiz schedule` lists them all. */
const MOST_LISTED = 3;

function warning({ t }: Context, key: string, plans: readonly Schedule[]): string | false {
  const listed = plans.slice(0, MOST_LISTED).map(({ at, channel }) => `- ${timestamp(at, "f")} · <#${channel}>`);
  return plans.length > 0 && lines(t(key, { count: plans.length }), ...listed, plans.length > MOST_LISTED && "- …");
}

export async function closedChannelWarning(context: Context, server: string): Promise<string | false> {
  const plans = await inClosedChannels(context, server, await schedulesOf(context.store, server));
  return warning(context, "plan-warning-channel", plans);
}

/** For a deck that is about to be deleted. A plan may use only one of its categories. */
export async function deckInUseWarning(context: Context, server: string, deck: string): Promise<string | false> {
  const plans = await schedulesOf(context.store, server);
  const users = plans.filter(({ decks }) => decks.some((id) => wholeIdOf(id) === deck));
  return warning(context, "plan-warning-deck", users);
}
