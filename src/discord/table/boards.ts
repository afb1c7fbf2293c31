import { refuse } from "../../engine/rules.ts";
import { repostBoard } from "../../tables/actions/hosting.ts";
import { openTablesOf } from "../../tables/open-tables.ts";
import type { TableRef } from "../../tables/table.ts";
import type { Tables } from "../../tables/tables.ts";
import type { CommandContext, Context } from "../command.ts";
import { actAndShow } from "./at-table.ts";
import { channelProblem } from "./opening/channel-checks.ts";
import { carryingForward } from "./private-chat.ts";

/** How many games `/game board` posts anew beside the channel's own, so that one command cannot flood a channel. */
const MOST_BESIDE = 3;

/** The latest open games that are shown in a channel without holding it, such as self-paced quizzes. */
export async function besideTheGame(tables: Tables, home: string, channel: string): Promise<TableRef[]> {
  return (await openTablesOf(tables, home))
    .filter(({ table }) => table.channel === channel && !table.holdsChannel)
    .map(({ table: { id } }) => ({ home, id }))
    .slice(-MOST_BESIDE);
}

/** Posts one board anew, and tells the person so in these words. */
export const bringDown = (context: Context, ref: TableRef, answer?: string): Promise<void> =>
  carryingForward(context, ref, () =>
    actAndShow(context, ref, repostBoard, () => (answer ? context.reply.say(answer) : undefined)),
  );

/** Posts a channel's boards anew, also those that were deleted. Its own game comes last. */
export async function bringBoardsDown(context: CommandContext, home: string, channel: string): Promise<void> {
  const { tables, reply, t } = context;
  const refs = await besideTheGame(tables, home, channel);
  const last = (await tables.inChannel(home, channel)) ?? refs.pop();
  if (!last) return reply.refuse(refuse("no-game-here"));
  const cannotPost = channelProblem(context, { channels: [] });
  if (cannotPost) return reply.say(cannotPost);
  for (const ref of refs) await bringDown(context, ref);
  return bringDown(context, last, t("done-board"));
}
