import { DateTime, type Zone } from "luxon";
import { z } from "zod";
import { choiceSchema } from "../../community/decks/choice.ts";
import { LANGUAGES } from "../../engine/cards.ts";
import { optionsSchema } from "../../engine/quiz/state.ts";
import { type Address, CONFLICT, DocumentKind, ofHome, untilCommitted, type Versioned } from "../../store/documents.ts";
import { due } from "../../store/due/due-work.ts";
import { commitIndexed, indexWritesFor, tidyIndex } from "../../store/person-index.ts";
import type { Store } from "../../store/store.ts";
import { MINUTE } from "../../time.ts";
import { tableId } from "../keys.ts";
import type { TableRef } from "../table.ts";

export const SCHEDULE_JOB = "quiz-schedule";
export const PUBLICITY_JOB = "quiz-publicity";
export const MOST_SCHEDULES = 15;
/** People who are called to a live quiz have this long to arrive. */
export const TIME_TO_ARRIVE = 3 * MINUTE;

const scheduleSchema = z.object({
  id: z.string(),
  channel: z.string(),
  /** An erased host has no id and no name. */
  host: z.object({ user: z.string(), name: z.string(), language: z.enum(LANGUAGES).optional() }),
  options: optionsSchema,
  ...choiceSchema.shape,
  /** Empty when a theme alone is chosen. */
  decks: z.array(z.string()),
  language: z.enum(LANGUAGES),
  pictures: z.boolean(),
  weekly: z.boolean(),
  /** A theme for each week, beginning with the next run's, which is also in `themes`. */
  rotation: z.array(z.string()).optional(),
  /** The role to call when a run opens. */
  ping: z.string().optional(),
  /** Plans of formats 1 and 2 have neither an announcement nor a scheduled event. */
  isAnnounced: z.boolean().optional(),
  hasEvent: z.boolean().optional(),
  /** The next start by the wall clock, which a weekly quiz follows through daylight saving time, and as a moment. */
  local: z.string(),
  at: z.number(),
});
export type Schedule = z.infer<typeof scheduleSchema>;

const documents = new DocumentKind(3, z.object({ schedules: z.array(scheduleSchema) }), {
  whenDamaged: { fallbacks: { host: { user: "", name: "" }, name: "", language: "en", pictures: true, weekly: false } },
});
export const schedulesAddress = (server: string): Address => ofHome(server, "schedules");

/** A server's, or those that one person hosts there, the soonest first. */
export async function schedulesOf(store: Store, server: string, user?: string): Promise<Schedule[]> {
  const schedules = (await documents.get(store, schedulesAddress(server)))?.schedules ?? [];
  return schedules.filter(({ host }) => user === undefined || host.user === user);
}

export async function loadSchedule(store: Store, server: string, id: string): Promise<Versioned<Schedule>> {
  const { value, check } = await documents.load(store, schedulesAddress(server));
  return { value: value?.schedules.find((schedule) => schedule.id === id), check };
}

/** The planned moment is the occasion, so a run opens one quiz, whoever tries it and however often. */
export const occasionOf = ({ id, at }: Pick<Schedule, "id" | "at">): string => `schedule ${id} ${at}`;

export const runOf = (home: string, run: Pick<Schedule, "id" | "at">): TableRef => ({
  home,
  id: tableId(occasionOf(run)),
});

/** Changes, adds or removes one schedule together with its due work, and gives it as it then is. */
export function changeSchedule(
  store: Store,
  server: string,
  id: string,
  change: (schedule: Schedule | undefined, others: readonly Schedule[]) => Schedule | undefined,
): Promise<Schedule | undefined> {
  const address = schedulesAddress(server);
  return untilCommitted(async () => {
    const { value, check } = await documents.load(store, address);
    const others = value?.schedules.filter((other) => other.id !== id) ?? [];
    const before = value?.schedules.find((other) => other.id === id);
    const after = change(before, others);
    const schedules = (after ? [...others, after] : others).sort((a, b) => a.at - b.at);
    const index = indexWritesFor(address.key, JSON.stringify(after?.host ?? {}), undefined, store.now());
    const committed = await commitIndexed(
      store,
      address.partition,
      [check],
      [
        schedules.length > 0 ? documents.put(address, { schedules }) : { op: "delete", key: address.key },
        due({ kind: SCHEDULE_JOB, home: server, id }, after?.at),
        ...((after ?? before)?.isAnnounced ? [due({ kind: PUBLICITY_JOB, home: server, id }, store.now())] : []),
      ],
      index,
    );
    if (!committed) return CONFLICT;
    if (before && !after) await tidyIndex(store, before.host.user);
    return after;
  });
}

/** After a change that may stop plans or let them go on: has their announcements brought up to date. */
export async function reviewSchedules(store: Store, server: string): Promise<void> {
  for (const { id, isAnnounced } of await schedulesOf(store, server))
    if (isAnnounced) await changeSchedule(store, server, id, (unchanged) => unchanged);
}

/** When the zone's clocks show this reading. Where they show it twice, the first time counts. */
export function startAt(reading: DateTime, zone: string | Zone): Pick<Schedule, "local" | "at"> {
  const moments = reading.setZone(zone, { keepLocalTime: true }).getPossibleOffsets();
  return {
    local: reading.toISO({ includeOffset: false }) ?? "",
    at: Math.min(...moments.map((moment) => moment.toMillis())),
  };
}

/** A weekly schedule a week on, by the server's time zone as it now is, and with its next theme. */
export function nextWeek(schedule: Schedule, zone: string): Schedule {
  const start = startAt(DateTime.fromISO(schedule.local, { zone: "UTC" }).plus({ weeks: 1 }), zone);
  const rotation = schedule.rotation && [...schedule.rotation.slice(1), ...schedule.rotation.slice(0, 1)];
  return { ...schedule, ...start, rotation, themes: rotation?.slice(0, 1) ?? schedule.themes };
}

/** The server's quizzes go on without their host. */
export async function eraseFromSchedules(store: Store, server: string, user: string): Promise<void> {
  for (const { id } of await schedulesOf(store, server, user)) {
    await changeSchedule(store, server, id, (schedule) => schedule && { ...schedule, host: { user: "", name: "" } });
  }
}
