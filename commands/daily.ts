import type { Command } from "../src/discord/command.ts";
import { slashCommand } from "../src/discord/definitions.ts";
import { dailyButton, playDaily } from "../src/discord/quiz/buttons.ts";
import { announcementJob } from "../src/discord/quiz/jobs.ts";
import { ANNOUNCEMENT_JOB } from "../src/tables/quiz/daily-announcement.ts";

export const dailyCommand: Command = {
  definition: slashCommand("daily"),
  components: { daily: dailyButton },
  jobs: (services) => ({ [ANNOUNCEMENT_JOB]: announcementJob(services) }),
  run: playDaily,
};
