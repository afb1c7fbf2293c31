import { z } from "zod";
import {
  changePlayerSettings,
  type PlayerSettings,
  playerSettings,
} from "../src/community/settings/player-settings.ts";
import { formatQuietHours, readQuietHours } from "../src/community/settings/read-quiet-hours.ts";
import { readTimeZone } from "../src/community/settings/time-zones.ts";
import {
  type Command,
  type ComponentContext,
  type Context,
  component,
  type Suggestion,
} from "../src/discord/command.ts";
import { eraseQuestion, meMessage, privacySummary, timesForm } from "../src/discord/community/me.ts";
import { eraseAsker, erasureJobs, sendExport } from "../src/discord/community/privacy.ts";
import { suggestTimeZones } from "../src/discord/community/time-zone-option.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { limited } from "../src/discord/limits/limited.ts";
import { isRefusal, type Refusal, refuse } from "../src/engine/rules.ts";
import { parseDuration } from "../src/locales/durations.ts";

const NOTICES = ["dm", "mention"] as const;
const USUAL_QUIET_HOURS = ["22-8", "23-7", "0-8", "21-9"];

/** `null` leaves a setting as it is. */
function readTimes(zone: string | null, hours: string | null): Partial<PlayerSettings> | Refusal {
  const changes: Partial<PlayerSettings> = {};
  if (zone !== null) {
    changes.timeZone = readTimeZone(zone);
    if (!changes.timeZone && parseDuration(zone) !== null) return refuse("time-zone-unknown", { typed: zone });
  }
  if (hours !== null) {
    const quiet = readQuietHours(hours);
    if (isRefusal(quiet)) return quiet;
    changes.quiet = quiet ?? undefined;
  }
  return changes;
}

async function show(context: Context, changes: Partial<PlayerSettings> = {}): Promise<void> {
  const { store, actor, reply, t, privacyUrl } = context;
  const saved = Object.keys(changes).length > 0;
  const settings = await (saved ? changePlayerSettings(store, actor.user, changes) : playerSettings(store, actor.user));
  return reply.show(meMessage(t, settings, { now: store.now(), saved, privacyUrl }));
}

/** Opens the form for the time zone and quiet hours, or saves it. A field that is left empty clears its setting. */
async function askTimes(context: ComponentContext): Promise<void> {
  const { interaction, store, actor, reply, t } = context;
  if (!interaction.isModalSubmit()) return reply.form(timesForm(t, await playerSettings(store, actor.user)));
  const typed = (field: string): string => interaction.fields.getTextInputValue(field).trim() || "none";
  const changes = readTimes(typed("time-zone"), typed("quiet-hours"));
  return isRefusal(changes) ? reply.refuse(changes) : show(context, changes);
}

function suggestQuietHours(typed: string): Suggestion[] {
  const readable = [typed, ...USUAL_QUIET_HOURS]
    .map(readQuietHours)
    .flatMap((quiet) => (quiet && !isRefusal(quiet) ? formatQuietHours(quiet) : []));
  return [...new Set(readable)].map((hours) => ({ name: hours, value: hours }));
}

const BUTTONS = {
  show: (context) => show(context),
  times: askTimes,
  dm: (context) => show(context, { notices: "dm" }),
  mention: (context) => show(context, { notices: "mention" }),
  text: (context) => show(context, { textOnly: true }),
  pictures: (context) => show(context, { textOnly: false }),
  privacy: ({ reply, t }) => reply.show(privacySummary(t)),
  export: (context) => limited(context, "own-data", () => sendExport(context)),
  erase: ({ reply, t }) => reply.show(eraseQuestion(t)),
  "confirm-erase": eraseAsker,
} satisfies Record<string, (context: ComponentContext) => Promise<void>>;

export const meCommand: Command = {
  definition: slashCommand("me")
    .addStringOption((option) => named(option, "me-time-zone").setAutocomplete(true).setMaxLength(100))
    .addStringOption((option) => named(option, "me-quiet-hours").setAutocomplete(true).setMaxLength(100))
    .addStringOption((option) => named(option, "me-notices").addChoices(choices("notices", NOTICES))),
  components: {
    me: component({
      args: z.tuple([z.enum(Object.keys(BUTTONS) as (keyof typeof BUTTONS)[])]),
      run: (context, [name]) => BUTTONS[name](context),
    }),
  },
  jobs: erasureJobs,
  run(context) {
    const { options } = context.interaction;
    const times = readTimes(options.getString("time-zone"), options.getString("quiet-hours"));
    const notices = NOTICES.find((way) => way === options.getString("notices"));
    return isRefusal(times) ? context.reply.refuse(times) : show(context, { ...times, ...(notices && { notices }) });
  },
  autocomplete({ interaction, store, t }) {
    const { name, value } = interaction.options.getFocused(true);
    const found = name === "time-zone" ? suggestTimeZones(t, value, store.now()) : suggestQuietHours(value);
    return [...found, { name: t("me-no-quiet"), value: "none" }];
  },
};
