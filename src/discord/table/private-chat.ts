import { isPrivateChat } from "../../tables/chat.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { carryForward } from "../../tables/private-chats/carry-forward.ts";
import { isDone, needsNoToken } from "../../tables/private-chats/waiting.ts";
import { peopleToAct, personOf, type TableRef } from "../../tables/table.ts";
import type { Component, Context } from "../command.ts";

/*
 * In a private chat the bot can post and edit only with the token of a recent interaction, so a game stands still between
 * clicks. To carry it forward is to lend it a token, end a clock that has run out meanwhile, and show its board.
 */

/** Answers the interaction, and lets the table post and edit with its token. False if it could not be answered. */
export async function lendToken({ tables, interaction, reply }: Context, ref: TableRef): Promise<boolean> {
  const lent = await reply.lend();
  const edits = lent?.editsClicked && interaction.isMessageComponent() ? interaction.message.id : undefined;
  if (lent) await carryForward(tables, ref, { interaction: interaction.id, token: lent.token, edits });
  return !!lent;
}

/** The click is by someone who does not play, or is a guess during another side's turn. */
function isFromSidelines({ interaction, actor }: Context, { table, rules, decision }: LoadedTable): boolean {
  if (!interaction.isMessageComponent()) return false;
  const person = personOf(table, actor.user);
  if (person === undefined) return true;
  const isMove = interaction.customId.startsWith("move:");
  return isMove && !!rules.sides?.guessing && !peopleToAct(table, decision).includes(person);
}

async function lendAndShow(context: Context, ref: TableRef): Promise<boolean> {
  const { delivery, log } = context;
  if (!(await lendToken(context, ref))) return false;
  await delivery.deliver(ref).catch((err: unknown) => log.warn({ err }, "A game was not shown at once"));
  return true;
}

/** In a private chat, whatever someone does at a table first carries its game forward. Elsewhere this only runs it. */
export async function carryingForward(context: Context, ref: TableRef, run: () => Promise<void>): Promise<void> {
  const { tables, chat, interaction, reply, t } = context;
  const loaded = isPrivateChat(ref) && (await tables.load(ref));
  if (!loaded || loaded.table.channel !== chat.channel || isDone(loaded)) return run();
  // A click that lends its token is answered by follow-up. A channel's follow-ups share one limit with its boards, so
  // onlookers lend theirs only when the game needs it.
  const keepsToken = isFromSidelines(context, loaded) && needsNoToken(loaded);
  if (!keepsToken && !(await lendAndShow(context, ref))) return;
  await run();
  if (keepsToken && tables.lastSeen(ref)?.delivered.failure?.awaitsClick) await lendAndShow(context, ref);
  // If Discord kept the board from the chat, only whoever clicked can be told why.
  const { failure, followUps } = tables.lastSeen(ref)?.delivered ?? {};
  const cause = failure?.awaitsClick;
  if (cause === "refused" || (cause === "madePrivate" && followUps?.interaction === interaction.id))
    await reply.say(t(`chat-${cause}`));
}

/** For the buttons and menus whose first argument is a table. */
export const carriesForward = (component: Component): Component => ({
  args: component.args,
  run: (context, args) => carryingForward(context, (args as [TableRef])[0], () => component.run(context, args)),
});
