import { z } from "zod";
import { COUNTED, LIVE_STANDINGS_JOB, SEASON_JOB } from "../src/community/seasons/seasons.ts";
import { type Command, type Context, component } from "../src/discord/command.ts";
import { isCurator } from "../src/discord/community/curators.ts";
import { numberArg } from "../src/discord/custom-id.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { limited } from "../src/discord/limits/limited.ts";
import { seasonJob } from "../src/discord/seasons/closing.ts";
import { liveStandingsJob, postLiveStandings } from "../src/discord/seasons/live-standings.ts";
import { askToEnd, endSeason, giveRoleAgain, startSeason } from "../src/discord/seasons/manage.ts";
import { postStandings, showHistory, showStandings } from "../src/discord/seasons/standings.ts";
import { sayNeedsServer } from "../src/discord/table/opening/channel-checks.ts";
import { refuse } from "../src/engine/rules.ts";

const LONGEST_NAME = 50;

type Handler<C = Context> = (context: C, server: string, first?: number, second?: number) => Promise<void>;

/** A button outlives the rights of whoever was shown it, so buttons are checked as well as commands. */
const forCurators =
  <C extends Context>(handler: Handler<C>): Handler<C> =>
  async (context, ...args) =>
    (await isCurator(context)) ? handler(context, ...args) : context.reply.refuse(refuse("season-curators-only"));

const BUTTONS = {
  standings: showStandings,
  final: showStandings,
  history: showHistory,
  post: postStandings,
  live: forCurators((context, server) => limited(context, "posts", () => postLiveStandings(context, server))),
  role: forCurators((context, server, number) =>
    limited(context, "changes", () => giveRoleAgain(context, server, number)),
  ),
  end: forCurators((context, server, number) => endSeason(context, server, number, "now")),
  last: forCurators((context, server, number) => endSeason(context, server, number, "last")),
} satisfies Record<string, Handler>;

export const seasonCommand: Command = {
  definition: slashCommand("season", "servers")
    .addSubcommand((command) => named(command, "season-standings"))
    .addSubcommand((command) => named(command, "season-history"))
    .addSubcommand((command) =>
      named(command, "season-start")
        .addStringOption((option) => named(option, "season-name").setRequired(true).setMaxLength(LONGEST_NAME))
        .addStringOption((option) => named(option, "season-ends").setMaxLength(100))
        .addBooleanOption((option) => named(option, "season-monthly"))
        .addStringOption((option) => named(option, "season-games").addChoices(choices("season-games", COUNTED)))
        .addBooleanOption((option) => named(option, "season-own-decks"))
        .addRoleOption((option) => named(option, "season-role")),
    )
    .addSubcommand((command) => named(command, "season-end")),
  components: {
    season: component({
      args: z.tuple([z.enum(Object.keys(BUTTONS) as (keyof typeof BUTTONS)[])], numberArg),
      run(context, [name, first, second]) {
        const handler: Handler = BUTTONS[name];
        return context.server ? handler(context, context.server, first, second) : sayNeedsServer(context);
      },
    }),
  },
  jobs: (services) => ({ [SEASON_JOB]: seasonJob(services), [LIVE_STANDINGS_JOB]: liveStandingsJob(services) }),
  run(context) {
    const { server, interaction } = context;
    if (!server) return sayNeedsServer(context);
    switch (interaction.options.getSubcommand()) {
      case "start":
        return forCurators(() => limited(context, "games", () => startSeason(context, server)))(context, server);
      case "end":
        return forCurators(askToEnd)(context, server);
      case "history":
        return showHistory(context, server);
      default:
        return showStandings(context, server);
    }
  },
};
