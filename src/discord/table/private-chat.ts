import { isPrivateChat } from "../../tables/chat.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { carryForward } from "../../tables/private-chats/carry-forward.ts";
import { isCarried, isDone } from "../../tables/private-chats/waiting.ts";
import { personOf, type TableRef } from "../../tables/table.ts";
import type { Component, Context } from "../command.ts";

/** Answers the interaction, and lets the table post and edit with its token. False if it could not be answered. */
export async function lendToken({ tables, interaction, reply }: Context, ref: TableRef): Promise<boolean> {
  const lent = await reply.lend();
  const edits = lent?.editsClicked && interaction.isMessageComponent() ? interaction.message.id : undefined;
  if (lent) await carryForward(tables, ref, { interaction: interaction.id, token: lent.token, edits });
  return !!lent;
}

/** Answers to a click that lends its token are follow-ups, which a crowd of onlookers would run out of. */
function needsToken({ interaction, actor }: Context, loaded: LoadedTable): boolean {
  const isOnlooker = interaction.isMessageComponent() && personOf(loaded.table, actor.user) === undefined;
  return loaded.table.channel === interaction.channelId && !isDone(loaded) && !(isOnlooker && isCarried(loaded));
}

/** In a private chat, whatever someone does at a table first carries its game forward. Elsewhere this only runs it. */
export async function carryingForward(context: Context, ref: TableRef, run: () => Promise<void>): Promise<void> {
  const { tables, delivery, interaction, reply, log, t } = context;
  const loaded = isPrivateChat(ref) && (await tables.load(ref));
  if (!loaded || !needsToken(context, loaded)) return run();
  if (!(await lendToken(context, ref))) return;
  await delivery.deliver(ref).catch((err: unknown) => log.warn({ err }, "A game was not shown at once"));
  await run();
  const { failure, followUps } = tables.lastSeen(ref)?.delivered ?? {};
  if (failure?.awaitsClick && failure.awaitsClick !== "noToken" && followUps?.interaction === interaction.id)
    await reply.say(t(`chat-${failure.awaitsClick}`));
}

/** For the buttons and menus whose first argument is a table. */
export const carriesForward = (component: Component): Component => ({
  args: component.args,
  run: (context, args) => carryingForward(context, (args as [TableRef])[0], () => component.run(context, args)),
});
