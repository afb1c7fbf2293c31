import { playerSettings } from "../../community/settings/player-settings.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { hostOnly } from "../../tables/actions/lobby.ts";
import { isTurning } from "../../tables/clocks/moment.ts";
import { keepScreen } from "../../tables/delivery/kept-screens.ts";
import type { Action, LoadedTable } from "../../tables/loaded-table.ts";
import { personOf, seatOf, type TableRef } from "../../tables/table.ts";
import { tableViewOf } from "../../tables/table-view.ts";
import type { ActionResult } from "../../tables/tables.ts";
import type { Context } from "../command.ts";
import { refusalText } from "../reply.ts";
import { moreMessage, type PrivateScreenOptions, privateScreenMessage, turnOverMessage } from "../screens/private.ts";
import { ScreenContext } from "../screens/screen-context.ts";
import { screensOf } from "../screens/screens.ts";

/** A person has one private screen of a game in its channel. */
export const screenKey = ({ actor }: Context, { table }: LoadedTable): string => `${table.id} ${actor.user}`;

/** The table as the person who clicked may see it, and as they want to. */
export async function screenContextFor<View>(
  { t, actor, store, chat }: Context,
  loaded: LoadedTable,
): Promise<ScreenContext<View>> {
  const [tableView, settings] = await Promise.all([
    tableViewOf(loaded),
    loaded.table.pictures ? playerSettings(store, actor.user) : undefined,
  ]);
  const wanted = settings?.textOnly ? { ...tableView, pictures: false } : tableView;
  return new ScreenContext(t, wanted, {
    person: personOf(loaded.table, actor.user),
    isElsewhere: (loaded.table.channel ?? chat.channel) !== chat.channel,
  });
}

export async function showPrivateScreen(
  context: Context,
  loaded: LoadedTable,
  options?: PrivateScreenOptions,
): Promise<void> {
  if (loaded.table.state === undefined) return context.reply.refuse(refuse("not-started"));
  const screen = await screenContextFor(context, loaded);
  const message = privateScreenMessage(screensOf(context.games, screen.tableView), screen, options);
  const isKept = screen.tableView.isAtOnce && screen.seat !== undefined && loaded.table.stage === "playing";
  await context.reply.showAsOnly((isKept ? keptKey : screenKey)(context, loaded), message, loaded.table.home);
  if (isKept) await keepUpToDate(context, loaded, loaded);
}

/**
 * The private screen as the answer to a move. The answers to quick taps all edit one message, and can reach Discord in
 * any order. So an answer that finds afterwards that the game has moved on shows it again: it may have covered a newer one.
 */
export async function answerMove(context: Context, loaded: LoadedTable, refusal?: Refusal): Promise<void> {
  // A game without a channel shows its result on this screen, which says enough.
  const showsResult = loaded.table.stage === "over" && !loaded.table.channel;
  await showPrivateScreen(context, loaded, refusal && !showsResult ? { note: refusalText(context.t, refusal) } : {});
  // A tap on the board gets a new message, and delivery corrects the screens that it keeps up to date.
  if (!context.reply.isPrivate || loaded.rules.sides?.choice) return;
  const now = await context.tables.load(loaded.table);
  const hasMovedOn = now && (now.table.prompt !== loaded.table.prompt || now.table.stage !== loaded.table.stage);
  if (hasMovedOn) await answerMove(context, now, refusal);
}

/** A screen that delivery keeps up to date has a key of its own, so that opening More does not delete it. */
export const keptKey = (context: Context, loaded: LoadedTable): string => `${screenKey(context, loaded)} kept`;

/** Leaves it to delivery to edit this interaction's private message from now on. `shown` is what it shows, if known. */
export async function keepUpToDate(context: Context, { table }: LoadedTable, shown?: LoadedTable): Promise<void> {
  const { tables, delivery, actor, interaction, reply } = context;
  const token = reply.privateToken;
  if (token)
    await tables.amend(table, (loaded) => keepScreen(loaded, actor, { interaction: interaction.id, token, shown }));
  await delivery.deliver(table);
}

/** After a turn the board tells the rest, so the private screen goes, unless its reader has another language. */
export async function showTurnOver(context: Context, loaded: LoadedTable, newsFrom: number): Promise<void> {
  const { reply, games, t } = context;
  if (t.language === loaded.table.language || isTurning(loaded.table.moment))
    return reply.dismiss(screenKey(context, loaded));
  const screen = await screenContextFor(context, loaded);
  await reply.showAsOnly(
    screenKey(context, loaded),
    turnOverMessage(screensOf(games, screen.tableView), screen, newsFrom),
  );
}

export async function showMoreMenu(context: Context, loaded: LoadedTable): Promise<void> {
  const { reply, actor, games } = context;
  const hostRefusal = hostOnly(loaded, actor);
  if (loaded.table.stage === "over") return reply.refuse(refuse("over"));
  if (loaded.table.stage === "lobby" && hostRefusal) return reply.refuse(hostRefusal);
  const screen = await screenContextFor(context, loaded);
  await reply.showAsOnly(
    screenKey(context, loaded),
    moreMessage(screensOf(games, screen.tableView), screen, !hostRefusal),
  );
}

/** A player whose move is refused gets fresh controls with the reason. */
export function refuseMove(context: Context, { loaded }: ActionResult, refusal: Refusal): Promise<void> {
  const { actor, reply } = context;
  const hasControls = loaded?.rules.anyone ? reply.isPrivate : loaded && seatOf(loaded.table, actor.user) !== undefined;
  return loaded && hasControls ? answerMove(context, loaded, refusal) : reply.refuse(refusal);
}

/** Commits an action, then shows the table to its channel and answers the person, side by side. */
export async function actAndShow(
  context: Context,
  ref: TableRef,
  action: Action,
  answer: (loaded: LoadedTable) => Promise<void> | undefined,
  onRefusal: typeof refuseMove = ({ reply }, _, refusal) => reply.refuse(refusal),
): Promise<void> {
  const { tables, delivery, actor, interaction, reply, log } = context;
  // Acknowledged after the action, so that a refusal can be the first answer, and before the commit, so that a click
  // which Discord shows as failed changes nothing.
  const acknowledged: Action = async (loaded) =>
    (await action(loaded, actor)) ?? ((await reply.acknowledge()) ? undefined : refuse("stale"));
  const acted = await tables.act(ref, actor, interaction.id, acknowledged);
  if (acted.refusal || !acted.loaded) return onRefusal(context, acted, acted.refusal ?? refuse("no-game"));
  // The action stands whatever happens next, and what is not shown now is due work.
  const failed = (err: unknown): void =>
    log.warn({ err, interaction: interaction.id }, "An action was not shown at once");
  await Promise.all([delivery.deliver(ref).catch(failed), answer(acted.loaded)?.catch(failed)]);
}

export async function withTable(
  context: Context,
  ref: TableRef,
  use: (loaded: LoadedTable) => Promise<void>,
): Promise<void> {
  const loaded = await context.tables.load(ref);
  return loaded ? use(loaded) : context.reply.refuse(refuse("no-game"));
}
