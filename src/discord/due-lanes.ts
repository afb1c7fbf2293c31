import type { DueRunnerOptions, Lane } from "../store/due/due-runner.ts";
import { TABLE_JOB } from "../tables/clocks/due-times.ts";
import { ANNOUNCEMENT_JOB } from "../tables/daily/announcement.ts";
import { REMINDER_JOB } from "../tables/daily/reminders.ts";
import { PUBLICITY_JOB, SCHEDULE_JOB } from "../tables/quiz/schedules.ts";
import type { Headroom } from "./connection/headroom.ts";
import { LATEST_START } from "./quiz/plans/start-job.ts";

/** Which due work goes before which. */
export function dueLanes(headroom: Headroom): Pick<DueRunnerOptions, "lanes" | "laneOf"> {
  const games: Lane = { name: "games", atOnce: 200, onEnd: (took) => headroom.noteGamesJob(took) };
  const chores: Lane = { name: "chores", atOnce: 20 };
  // A planned quiz waits until running games leave room. One that is too late is let in at once, to be skipped.
  const planned: Lane = {
    name: "planned_quizzes",
    atOnce: 20,
    admit: (late) => late > LATEST_START || headroom.takeOpening(),
  };
  const announcements: Lane = { name: "announcements", atOnce: 50 };
  const byKind = new Map([
    [TABLE_JOB, games],
    [PUBLICITY_JOB, announcements],
    [SCHEDULE_JOB, planned],
    [ANNOUNCEMENT_JOB, announcements],
    [REMINDER_JOB, announcements],
  ]);
  return { lanes: [games, chores, planned, announcements], laneOf: (kind) => byKind.get(kind) ?? chores };
}
