import { type AnyMove, refuse, seatToAct } from "../../engine/rules.ts";
import { type Answered, giveAnswer } from "../../tables/answers/answers.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { seatOf, type TableRef } from "../../tables/table.ts";
import { tableViewOf } from "../../tables/table-view.ts";
import type { ComponentContext } from "../command.ts";
import { ScreenContext } from "../screens/screen-context.ts";
import { screensOf } from "../screens/screens.ts";
import { keepUpToDate, keptKey, refuseMove, screenKey, showPrivateScreen } from "./at-table.ts";

/** A person's answer sheet stores a gap for each answer. This stands for a move that names none, such as Secure. */
const NO_GAP = -1;

/** Whether the click was on a DM that delivery edits. The handler must not edit it too: its edit could be older. */
export const isClickOnHandDm = ({ interaction }: ComponentContext, { delivered }: LoadedTable): boolean =>
  Object.values(delivered.hands).some(({ message }) => message === interaction.message?.id);

/** Delivery edits the clicked screen, as it does for the next card, so that no two edits of it can cross. */
async function showChoice(context: ComponentContext, answered: Answered): Promise<void> {
  const { reply, interaction, log } = context;
  if (answered.refusal) return refuseMove(context, answered, answered.loaded ? answered.refusal : refuse("no-game"));
  const { loaded } = answered;
  const show = async (): Promise<void> => {
    await (context.chat.channel === loaded.table.channel || isClickOnHandDm(context, loaded)
      ? reply.acknowledge()
      : showPrivateScreen(context, loaded));
    await reply.makeOnly(keptKey(context, loaded));
    await keepUpToDate(context, loaded);
  };
  // The choice stands whatever happens next, and what is not shown now is due work.
  await show().catch((err: unknown) =>
    log.warn({ err, interaction: interaction.id }, "A choice was not shown at once"),
  );
}

/** A guess is confirmed privately and never changes the board, so a crowd of guessers uses up none of the channel's limits. */
async function showGuess(context: ComponentContext, answered: Answered, prompt: number): Promise<void> {
  const { reply, games, t } = context;
  if (!answered.loaded) return reply.refuse(refuse("no-game"));
  const { loaded, sheet, refusal } = answered;
  if (refusal) return reply.refuse(refusal);
  // A repeat of a click may come when another timeline is being played on.
  if (prompt !== loaded.decision?.prompt) return undefined;
  const screen = new ScreenContext(t, await tableViewOf(loaded), { person: undefined });
  const text = screensOf(games, screen.tableView).guessMade?.(screen, sheet.answers.at(-1) ?? NO_GAP);
  return reply.showAsOnly(`${screenKey(context, loaded)} guess`, { blocks: [text] });
}

/**
 * The way to answer a move's button, if for this person it is a secret choice or a guess. That is told from the table
 * as this process last saw it, so that no move waits for the store or in line behind those who guess along.
 */
export async function secretAnswerTo(
  context: ComponentContext,
  ref: TableRef,
  prompt: number,
  move: AnyMove,
): Promise<(() => Promise<void>) | undefined> {
  const { tables, actor, interaction } = context;
  const seen = tables.lastSeen(ref);
  const table = (seen && seen.table.prompt >= prompt ? seen : await tables.load(ref))?.table;
  if (table?.state === undefined) return undefined;
  const { rules } = tables.game(table.game);
  const give = (): Promise<Answered> =>
    giveAnswer(tables, ref, { actor, interaction: interaction.id, number: prompt, gap: move[1] ?? NO_GAP, move });
  if (rules.sides?.choice) return async () => showChoice(context, await give());
  if (rules.sides?.guessing?.move !== move[0] || table.stage === "over") return undefined;
  const seat = seatOf(table, actor.user);
  // A player's late click may have been meant as a move, whose refusal brings fresh controls.
  const mayBeMove = seat !== undefined && (prompt !== table.prompt || seat === seatToAct(rules.decision(table.state)));
  const isMove = mayBeMove && rules.move.safeParse(move).success;
  return isMove ? undefined : async () => showGuess(context, await give(), prompt);
}
