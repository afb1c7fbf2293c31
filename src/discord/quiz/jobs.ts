import { serverSettings } from "../../community/settings/server-settings.ts";
import { zoneOf } from "../../community/settings/server-time.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { translator } from "../../locales/translator.ts";
import { ofHome } from "../../store/documents.ts";
import { due, type JobHandler } from "../../store/due-work.ts";
import { open } from "../../tables/actions/opening.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import {
  changeSchedule,
  nextWeek,
  SCHEDULE_JOB,
  type Schedule,
  schedulesAddress,
  schedulesOf,
} from "../../tables/quiz/schedules.ts";
import { type TableRef, tableId } from "../../tables/table.ts";
import { HOUR, MINUTE } from "../../time.ts";
import type { Services } from "../command.ts";
import { announce } from "../messages/announce.ts";
import { lines } from "../messages/text.ts";
import { refusalText } from "../reply.ts";
import { closeIfUnseen } from "../table/open-game.ts";
import { fairOptions } from "./request.ts";

/** A quiz that cannot start within this time of its plan is skipped. */
export const LATEST_START = HOUR;
const WHILE_CHANNEL_IS_BUSY = MINUTE;

/** The planned moment is the occasion, so a run opens one quiz, whoever tries it and however often. */
async function openPlanned(services: Services, home: string, schedule: Schedule): Promise<TableRef | "busy" | Refusal> {
  const { store, tables, library } = services;
  const { id, at, channel, host, options, language, pictures } = schedule;
  const occasion = `schedule ${id} ${at}`;
  const ref = { home, id: tableId(occasion) };
  if (await tables.load(ref)) return ref;
  if (store.now() - at > LATEST_START) return refuse("schedule-missed");
  const chosen = await library.choose(home, schedule);
  if (isRefusal(chosen)) return chosen;
  const opened = await open(tables, {
    ...{ occasion, home, channel, language, pictures },
    ...chosen,
    holdsChannel: options.pace === "live",
    game: quiz.name,
    options: fairOptions(options, chosen.decks),
    clock: options.time,
    people: [host],
    // Only those who look after the decks can plan a quiz.
    opener: { looksAfterDecks: async () => true },
    copiedFrom: schedulesAddress(home),
  });
  return isRefusal(opened) ? opened : opened.busy ? "busy" : ref;
}

export const scheduleJob =
  (services: Services): JobHandler =>
  async ({ home, id }) => {
    const { store } = services;
    const schedule = (await schedulesOf(store, home)).find((other) => other.id === id);
    if (!schedule || schedule.at > store.now()) {
      await changeSchedule(store, home, id, (unchanged) => unchanged);
      return;
    }
    const opened = await openPlanned(services, home, schedule);
    if (opened === "busy") {
      const again = due({ kind: SCHEDULE_JOB, home, id }, store.now() + WHILE_CHANNEL_IS_BUSY);
      await store.commit(ofHome(home, "").partition, [], [again]);
      return;
    }
    if (isRefusal(opened)) {
      const t = translator(schedule.language);
      const blocks = [lines(t("schedule-skipped"), refusalText(t, opened))];
      await announce(services, schedule.channel, { blocks }, nonceOf(id, schedule.at));
    } else await closeIfUnseen(services, opened);
    const zone = zoneOf(await serverSettings(store, home));
    await changeSchedule(store, home, id, (current) => {
      if (current?.at !== schedule.at) return current;
      if (!current.weekly) return undefined;
      let next = nextWeek(current, zone);
      while (next.at < store.now() - LATEST_START) next = nextWeek(next, zone);
      return next;
    });
  };
