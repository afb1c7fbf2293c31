import type { Logger } from "pino";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { backOff, MINUTE, SECOND } from "../../time.ts";
import { startTimer } from "../clocks/timer.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type TableView, tableViewOf } from "../table-view.ts";
import { logFailure } from "./attempt.ts";
import { screenFingerprint, screensDueAt, screenTokens, staleScreens, tokenAddress } from "./kept-screens.ts";
import type { DeliveryPart } from "./leased-delivery.ts";
import { obstacleOf, type Presenter } from "./presenter.ts";

/** `gone`: the token has died or the message was dismissed. The board's button opens a new screen. */
type ScreenOutcome = "edited" | "gone" | "failed";

/** Forgets what each screen shows, so that all are edited again. */
function doubtAll({ delivered: { screens } }: LoadedTable): void {
  if (!screens) return;
  for (const [person, { by }] of Object.entries(screens.kept)) screens.kept[person] = { by };
}

function record(loaded: LoadedTable, copy: LoadedTable, outcomes: readonly (readonly [number, ScreenOutcome])[]): void {
  const { screens } = loaded.delivered;
  if (!screens) return;
  screens.attempts = 0;
  for (const [person, outcome] of outcomes) {
    const { by, failures = 0 } = screens.kept[person] ?? {};
    if (by === undefined) continue;
    // After a click meanwhile, nobody knows whether its answer or this edit came last.
    if (by !== copy.delivered.screens?.kept[person]?.by) screens.kept[person] = { by };
    else if (outcome === "edited") screens.kept[person] = { by, fingerprint: screenFingerprint(copy, person) };
    else if (outcome === "gone") delete screens.kept[person];
    else
      screens.kept[person] = {
        by,
        failures: failures + 1,
        retryAt: loaded.now + backOff(failures + 1, SECOND / 2, MINUTE),
      };
  }
}

/** The private screens that keep themselves up to date. An edit by token counts against no limit that players share. */
export function screensDelivery(presenter: Presenter, log: Logger): DeliveryPart {
  async function show(copy: LoadedTable, tableView: TableView, person: number): Promise<ScreenOutcome> {
    const { store, table } = copy;
    const { user } = copy.person(person);
    const [token, { textOnly }] = await Promise.all([
      screenTokens.get(store, tokenAddress(table, user)),
      playerSettings(store, user),
    ]);
    if (!token) return "gone";
    try {
      await presenter.editByToken(tableView, { kind: "screen", person, textOnly }, token);
      return "edited";
    } catch (err) {
      if (obstacleOf(err) !== "messageGone") logFailure(log, err, table, "A private screen could not be edited");
      return obstacleOf(err) ? "gone" : "failed";
    }
  }

  return {
    dueAt: screensDueAt,
    progressIn: ({ delivered }) => delivered.screens ?? { attempts: 0 },
    onAbandonedLease: doubtAll,
    onLeaseLost: doubtAll,
    async send(copy) {
      // The real timer starts once the board is shown, which may be later. So the deadline shown here is never too late.
      await startTimer(copy);
      const tableView = await tableViewOf(copy);
      const outcomes = await Promise.all(
        staleScreens(copy)
          .filter(({ at }) => at <= copy.now)
          .map(async ({ person }) => [person, await show(copy, tableView, person)] as const),
      );
      return async (loaded) => record(loaded, copy, outcomes);
    },
  };
}
