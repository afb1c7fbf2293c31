import type { SlashCommandChannelOption } from "@discordjs/builders";
import { ChannelType, PermissionFlagsBits } from "discord.js";
import { z } from "zod";
import {
  changeServerSettings,
  type ServerSettings,
  serverSettings,
} from "../src/community/settings/server-settings.ts";
import { readTimeZone } from "../src/community/settings/time-zones.ts";
import { type Command, type CommandContext, type Context, component } from "../src/discord/command.ts";
import { troubleWithCards } from "../src/discord/community/default-cards.ts";
import { RESETS, SETTINGS, setupMessage } from "../src/discord/community/setup.ts";
import { suggestTimeZones } from "../src/discord/community/time-zone-option.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { closedChannelWarning } from "../src/discord/quiz/plans/warnings.ts";
import { withCardOptions } from "../src/discord/table/opening/card-options.ts";
import { notAddedText, sayNeedsServer } from "../src/discord/table/opening/channel-checks.ts";
import { commonOptions, readClock, suggestGameOptions } from "../src/discord/table/opening/game-options.ts";
import { LANGUAGES } from "../src/engine/cards.ts";
import { isRefusal, type Refusal, refuse } from "../src/engine/rules.ts";
import { DAILY_HOUR, planDailyAnnouncement } from "../src/tables/daily/announcement.ts";
import { reviewSchedules } from "../src/tables/quiz/schedules.ts";

const MOST_CHANNELS = 50;
const POSTABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;
const PLAYABLE = [
  ...POSTABLE,
  ChannelType.GuildForum,
  ChannelType.GuildVoice,
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
] as const;

type Changes = Partial<ServerSettings>;

function resetsOf(wanted: string | null): Changes {
  const changes: Changes = {};
  for (const setting of SETTINGS) if (wanted === "all" || wanted === setting) Object.assign(changes, RESETS[setting]);
  return changes;
}

function channelsAfter(
  { interaction: { options } }: CommandContext,
  before: readonly string[],
): string[] | Refusal | undefined {
  const [add, remove] = [options.getChannel("add-channel")?.id, options.getChannel("remove-channel")?.id];
  if (!add && !remove) return undefined;
  if (remove && !before.includes(remove)) return refuse("channel-not-listed");
  const channels = [...new Set(add ? [...before, add] : before)].filter((channel) => channel !== remove);
  return channels.length > MOST_CHANNELS ? refuse("too-many-channels", { max: MOST_CHANNELS }) : channels;
}

/** One option that is refused leaves every setting as it was. */
async function changesOf(context: CommandContext, server: string, before: ServerSettings): Promise<Changes | Refusal> {
  const { interaction, library } = context;
  const { options } = interaction;
  const common = commonOptions(interaction);
  if (isRefusal(common)) return common;
  const chosen = await library.choose(server, common);
  if (isRefusal(chosen)) return chosen;
  const { language, pictures, difficulty } = common;
  const { decks, themes, years } = chosen.choice;
  const resets = resetsOf(options.getString("reset"));
  const [typedZone, typedClock] = [options.getString("time-zone"), options.getString("clock")];
  const timeZone =
    typedZone === null ? undefined : (readTimeZone(typedZone) ?? refuse("time-zone-unknown", { typed: typedZone }));
  const asked: { [Key in keyof ServerSettings]: ServerSettings[Key] | Refusal | undefined } = {
    language,
    timeZone,
    ...{ decks, themes, years, difficulty },
    clock: typedClock === null ? undefined : readClock(typedClock),
    pictures,
    channels: channelsAfter(context, resets.channels ?? before.channels),
    role: options.getRole("role")?.id,
    dailyChannel: options.getChannel("daily-channel")?.id,
    dailyHour: options.getInteger("daily-hour") ?? undefined,
  };
  const given = Object.entries(asked).filter(([, value]) => value !== undefined);
  // As in a game's command, a theme takes the place of the decks, and decks that of the theme.
  const displaced = {
    ...(themes && !decks && RESETS.decks),
    ...(decks && !themes && RESETS.theme),
    ...(common.years && !years && RESETS.years),
    ...(difficulty === "any" && RESETS.difficulty),
  };
  return given.map(([, value]) => value).find(isRefusal) ?? { ...resets, ...Object.fromEntries(given), ...displaced };
}

/** A server can offer `/setup` to anyone, and its menu outlives its reader's rights, so Manage Server is checked here. */
async function setUp(
  context: Context,
  decide: (server: string, before: ServerSettings) => Changes | Promise<Changes | Refusal>,
): Promise<void> {
  const { interaction, server, store, library, reply, t } = context;
  if (!server) return sayNeedsServer(context);
  if (!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild))
    return reply.refuse(refuse("setup-managers-only"));
  const before = await serverSettings(store, server);
  const changes = await decide(server, before);
  if (isRefusal(changes)) return reply.refuse(changes);
  const saved = Object.keys(changes).length > 0;
  const settings = saved ? await changeServerSettings(store, server, changes) : before;
  if (saved) await planDailyAnnouncement(store, server);
  if (changes.channels) await reviewSchedules(store, server);
  // Without the role @everyone, discord.js throws when it works out permissions.
  const daily = interaction.guild?.roles.everyone && interaction.guild.channels.cache.get(settings.dailyChannel ?? "");
  const cannotAnnounce = daily?.permissionsFor(interaction.client.user)?.has(["ViewChannel", "SendMessages"]) === false;
  const listings = await library.list(server);
  const trouble = await troubleWithCards(context, server, settings);
  const message = setupMessage(t, settings, { server, now: store.now(), saved, cannotAnnounce, listings, trouble });
  const skipped = await closedChannelWarning(context, server);
  return reply.show({ ...message, blocks: [...message.blocks, skipped, notAddedText(context)] });
}

const playableChannelOption =
  (key: string) =>
  (option: SlashCommandChannelOption): SlashCommandChannelOption =>
    named(option, key).addChannelTypes(...PLAYABLE);

export const setupCommand: Command = {
  definition: withCardOptions(
    slashCommand("setup", "servers")
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .addStringOption((option) => named(option, "setup-language").addChoices(choices("language", LANGUAGES)))
      .addStringOption((option) => named(option, "setup-time-zone").setAutocomplete(true).setMaxLength(100)),
    "setup",
  )
    .addStringOption((option) => named(option, "setup-clock").setAutocomplete(true))
    .addBooleanOption((option) => named(option, "setup-pictures"))
    .addChannelOption(playableChannelOption("setup-add-channel"))
    .addChannelOption(playableChannelOption("setup-remove-channel"))
    .addRoleOption((option) => named(option, "setup-role"))
    .addChannelOption((option) => named(option, "setup-daily-channel").addChannelTypes(...POSTABLE))
    .addIntegerOption((option) =>
      named(option, "setup-daily-hour").setMinValue(DAILY_HOUR.min).setMaxValue(DAILY_HOUR.max),
    )
    .addStringOption((option) => named(option, "setup-reset").addChoices(choices("setup", [...SETTINGS, "all"]))),
  components: {
    "setup-reset": component({
      args: z.tuple([z.string()]),
      run: (context, [setting]) => setUp(context, () => resetsOf(setting)),
    }),
  },
  run: (context) => setUp(context, (server, before) => changesOf(context, server, before)),
  autocomplete(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    return name === "time-zone" ? suggestTimeZones(context.t, value, context.store.now()) : suggestGameOptions(context);
  },
};
