import type { Command } from "../src/discord/command.ts";
import { dailyButton, playDaily, reminderButton } from "../src/discord/daily/buttons.ts";
import { announcementJob, reminderJob } from "../src/discord/daily/jobs.ts";
import { slashCommand } from "../src/discord/definitions.ts";
import { ANNOUNCEMENT_JOB } from "../src/tables/daily/announcement.ts";
import { REMINDER_JOB } from "../src/tables/daily/reminders.ts";

export const dailyCommand: Command = {
  definition: slashCommand("daily"),
  components: { daily: dailyButton, "daily-reminder": reminderButton },
  jobs: (services) => ({ [ANNOUNCEMENT_JOB]: announcementJob(services), [REMINDER_JOB]: reminderJob(services) }),
  run: playDaily,
};
