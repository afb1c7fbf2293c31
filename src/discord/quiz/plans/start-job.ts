import { serverSettings } from "../../../community/settings/server-settings.ts";
import { zoneOf } from "../../../community/settings/server-time.ts";
import { quiz } from "../../../engine/quiz/rules.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { translator } from "../../../locales/translator.ts";
import { ofHome } from "../../../store/documents.ts";
import { due, type JobHandler } from "../../../store/due/due-work.ts";
import { open } from "../../../tables/actions/opening.ts";
import {
  changeSchedule,
  nextWeek,
  occasionOf,
  runOf,
  SCHEDULE_JOB,
  type Schedule,
  schedulesAddress,
  schedulesOf,
  TIME_TO_ARRIVE,
} from "../../../tables/quiz/schedules.ts";
import type { TableRef } from "../../../tables/table.ts";
import { HOUR, MINUTE } from "../../../time.ts";
import type { Services } from "../../command.ts";
import { postOnce } from "../../messages/post-once.ts";
import { bold, lines } from "../../messages/text.ts";
import { refusalText } from "../../reply.ts";
import { closeIfUnseen } from "../../table/opening/open-game.ts";
import { fairOptions } from "../request.ts";
import { callPeople } from "./call.ts";
import { cardsOrObstacle } from "./obstacles.ts";

/** A quiz that cannot start within this time of its plan is skipped. */
export const LATEST_START = HOUR;
const WHILE_CHANNEL_IS_BUSY = MINUTE;

async function openPlanned(services: Services, home: string, schedule: Schedule): Promise<TableRef | "busy" | Refusal> {
  const { store, tables } = services;
  const { at, channel, host, options, language, pictures } = schedule;
  const occasion = occasionOf(schedule);
  const ref = runOf(home, schedule);
  if (await tables.load(ref)) return ref;
  if (store.now() - at > LATEST_START) return refuse("schedule-missed");
  const chosen = await cardsOrObstacle(services, home, schedule);
  if (isRefusal(chosen)) return chosen;
  const opened = await open(tables, {
    ...{ occasion, home, channel, language, pictures },
    ...chosen,
    holdsChannel: options.pace === "live",
    game: quiz.name,
    options: fairOptions({ countdown: TIME_TO_ARRIVE, ...options }, chosen.decks),
    clock: options.time,
    people: [host],
    // Only those who look after the decks can plan a quiz.
    opener: { isCurator: async () => true },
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
      const { channel, options } = schedule;
      const blocks = [lines(options.title && bold(options.title), t("schedule-skipped"), refusalText(t, opened))];
      const occasion = { home, name: `skipped ${occasionOf(schedule)}` };
      await postOnce(services, occasion, { channel, urgency: "announcement" }, { blocks });
    } else {
      await closeIfUnseen(services, opened);
      if ((await services.tables.load(opened))?.table.stage === "playing") await callPeople(services, home, schedule);
    }
    const zone = zoneOf(await serverSettings(store, home));
    await changeSchedule(store, home, id, (current) => {
      if (current?.at !== schedule.at) return current;
      if (!current.weekly) return undefined;
      let next = nextWeek(current, zone);
      while (next.at < store.now() - LATEST_START) next = nextWeek(next, zone);
      return next;
    });
  };
