import { type Refusal, refuse } from "../../engine/rules.ts";
import { hostOnly } from "../../tables/actions/lobby.ts";
import type { Action, Sitting } from "../../tables/loaded-table.ts";
import { personOf, seatOf, type TableRef } from "../../tables/table.ts";
import { sceneOf } from "../../tables/table-view.ts";
import type { Acted } from "../../tables/tables.ts";
import type { Context } from "../command.ts";
import { refusalText } from "../reply.ts";
import { moreMessage, type SeatOptions, seatMessage, turnOverMessage } from "../screens/private.ts";
import { Frame } from "../screens/screen-context.ts";
import { screensOf } from "../screens/screens.ts";

/** The table as the person who clicked may see it. */
export const frameFor = async ({ t, actor }: Context, sitting: Sitting): Promise<Frame> =>
  new Frame(t, await sceneOf(sitting), { person: personOf(sitting.table, actor.user) });

export async function showSeat(context: Context, sitting: Sitting, options?: SeatOptions): Promise<void> {
  if (sitting.table.state === undefined) return context.reply.refuse(refuse("not-started"));
  const frame = await frameFor(context, sitting);
  const isInChannel = context.interaction.channelId === sitting.table.channel;
  const message = seatMessage(screensOf(context.games, frame.scene), frame, { ...options, isInChannel });
  await context.reply.show(message, sitting.table.guild);
}

export async function showTurnOver(context: Context, sitting: Sitting, newsFrom: number): Promise<void> {
  const frame = await frameFor(context, sitting);
  await context.reply.show(turnOverMessage(screensOf(context.games, frame.scene), frame, newsFrom));
}

export async function showMore(context: Context, sitting: Sitting): Promise<void> {
  const { reply, actor, games } = context;
  const notHost = hostOnly(sitting, actor);
  if (sitting.table.stage === "over") return reply.refuse(refuse("over"));
  if (sitting.table.stage === "lobby" && notHost) return reply.refuse(notHost);
  const frame = await frameFor(context, sitting);
  await reply.show(moreMessage(screensOf(games, frame.scene), frame, !notHost));
}

/** A player whose move is refused gets fresh controls with the reason. */
export function refuseMove(context: Context, { sitting }: Acted, refusal: Refusal): Promise<void> {
  if (!sitting || seatOf(sitting.table, context.actor.user) === undefined) return context.reply.refuse(refusal);
  return showSeat(context, sitting, { note: refusalText(context.t, refusal) });
}

/** Commits an action, then shows the table to its channel and answers the person, side by side. */
export async function act(
  context: Context,
  ref: TableRef,
  action: Action,
  answer: (sitting: Sitting) => Promise<void> | undefined,
  onRefusal: typeof refuseMove = ({ reply }, _, refusal) => reply.refuse(refusal),
): Promise<void> {
  const { tables, delivery, actor, interaction, reply, log } = context;
  // Acknowledged after the decision, so that a refusal can be the first answer, and before the commit, so that a click
  // which Discord shows as failed changes nothing.
  const acknowledged: Action = async (sitting) =>
    (await action(sitting, actor)) ?? ((await reply.acknowledge()) ? undefined : refuse("stale"));
  const acted = await tables.act(ref, actor, interaction.id, acknowledged);
  if (acted.refusal || !acted.sitting) return onRefusal(context, acted, acted.refusal ?? refuse("no-game"));
  // The action stands whatever happens next, and what is not shown now is due work.
  const failed = (err: unknown): void =>
    log.warn({ err, interaction: interaction.id }, "An action was not shown at once");
  await Promise.all([delivery.deliver(ref).catch(failed), answer(acted.sitting)?.catch(failed)]);
}

export async function withTable(
  context: Context,
  ref: TableRef,
  use: (sitting: Sitting) => Promise<void>,
): Promise<void> {
  const sitting = await context.tables.load(ref);
  return sitting ? use(sitting) : context.reply.refuse(refuse("no-game"));
}
