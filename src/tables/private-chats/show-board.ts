import { playerSettings } from "../../community/settings/player-settings.ts";
import { isAwake } from "../clocks/quiet-hours.ts";
import { type DeliveryAttempt, outcomeOfEdit } from "../delivery/attempt.ts";
import { checkForNewTurn, noteBoardPosted } from "../delivery/post-or-edit-board.ts";
import { type FollowUp, type MessageSpec, obstacleOf, Undeliverable } from "../delivery/presenter.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { isSlow, newsCount, peopleToAct } from "../table.ts";
import { type LentToken, storedToken } from "./tokens.ts";

/** Discord allows an interaction five follow-ups. One is left for its private answer. */
const MOST_POSTS = 4;

/** The people to act who are in their quiet hours, which only a slow game has. */
async function asleepNow(loaded: LoadedTable): Promise<string[]> {
  const { table, decision, store, now } = loaded;
  const users = isSlow(table) ? peopleToAct(table, decision).map((person) => loaded.person(person).user) : [];
  const settings = await Promise.all(users.map((user) => playerSettings(store, user)));
  return users.filter((_, index) => !isAwake(now, settings[index] ?? {}));
}

const edit = ({ presenter, tableView }: DeliveryAttempt, board: LentToken): Promise<void> =>
  presenter.editByToken(tableView, { kind: "board", ping: false }, board);

/** Only posts that arrive are counted, so that an outage of Discord does not use the token up. */
async function post(attempt: DeliveryAttempt, spec: MessageSpec): Promise<FollowUp & { token: LentToken }> {
  const { loaded, delivered, presenter } = attempt;
  const latest = await storedToken(loaded.store, loaded.table, "latest");
  if (!latest) throw new Undeliverable("noToken");
  const { interaction } = latest;
  const count = delivered.followUps?.interaction === interaction ? delivered.followUps.count : 0;
  if (count >= MOST_POSTS) throw new Undeliverable("noToken");
  delivered.followUps = { interaction, count };
  const posted = await presenter.followUp(attempt.tableView, spec, latest);
  delivered.followUps = { interaction, count: count + 1 };
  return { ...posted, token: { ...latest, message: posted.id } };
}

/** The old board becomes the recap of what was revealed under it, or is deleted. */
function retire({ presenter, tableView }: DeliveryAttempt, board: LentToken, from: number): Promise<void> {
  return presenter.hasRecap(tableView, from)
    ? presenter.editByToken(tableView, { kind: "recap", from }, board)
    : presenter.removeByToken(board);
}

/**
 * Shows the board in a private chat. Posts are scarce there, so computers' turns and reveals are edits, and a board is
 * posted when it calls a person.
 */
export async function showBoardByToken(attempt: DeliveryAttempt): Promise<void> {
  const { delivered, loaded } = attempt;
  const { table, store } = loaded;
  // An earlier attempt may have left the game waiting for a click, which this one is about to end.
  attempt.tableView = { ...attempt.tableView, awaitsClick: false };
  const old = delivered.board ? await storedToken(store, table, "board") : undefined;
  const isNewTurn = checkForNewTurn(attempt, { pingsAgain: true }) && !loaded.isComputersTurn;
  const mayEdit = !isNewTurn && !delivered.mustPost && delivered.reposts === table.reposts;
  const outcome = old && mayEdit && (await outcomeOfEdit(edit(attempt, old)));
  if (outcome === "edited") return;
  if (outcome === "messageGone") await attempt.renewClock();
  // Without a token for the old board, that cannot become a recap. The new one then tells its news too.
  const boardFrom = old ? (table.moment?.news ?? newsCount(table)) : delivered.boardFrom;
  const oldView = attempt.tableView;
  attempt.tableView = { ...oldView, boardFrom };
  const spec: MessageSpec = { kind: "board", ping: isNewTurn, asleep: isNewTurn ? await asleepNow(loaded) : [] };
  const posted = await post(attempt, spec).catch(async (error: unknown) => {
    // Nobody has been called, so no clock starts. The old board is edited to show the game and to ask for a click.
    attempt.tableView = { ...oldView, deadline: undefined, awaitsClick: true };
    if (old && obstacleOf(error)) await Promise.allSettled([edit(attempt, old)]);
    throw error;
  });
  // Ignore a failed recap. Throwing would retry the whole delivery, and post the new board twice.
  if (old) await Promise.allSettled([retire(attempt, old, delivered.boardFrom)]);
  noteBoardPosted(attempt, { board: posted.id, boardFrom, isNewTurn });
  attempt.boardToken = posted.token;
  if (posted.unfinished) throw posted.unfinished;
}
