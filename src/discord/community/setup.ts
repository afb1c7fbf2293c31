import type { Listing } from "../../community/decks/library.ts";
import type { ServerSettings } from "../../community/settings/server-settings.ts";
import type { Refusal } from "../../engine/rules.ts";
import { formatDuration } from "../../locales/durations.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Message } from "../messages/message.ts";
import { escaped, lines, roleMention, small } from "../messages/text.ts";
import { refusalText } from "../reply.ts";
import { deckNames, yearsText } from "../screens/parts/choice.ts";
import { CLOCK } from "../table/opening/game-options.ts";
import { ACCENT } from "./accent.ts";
import { timeIn } from "./time-zone-option.ts";

/** What puts each setting back, by its name in `/setup`. */
export const RESETS = {
  language: { language: undefined },
  "time-zone": { timeZone: undefined },
  decks: { decks: undefined },
  theme: { themes: undefined },
  years: { years: undefined },
  difficulty: { difficulty: undefined },
  clock: { clock: undefined },
  pictures: { pictures: undefined },
  channels: { channels: [] },
  role: { role: undefined },
  "daily-channel": { dailyChannel: undefined },
  "daily-hour": { dailyHour: undefined },
} satisfies Record<string, Partial<ServerSettings>>;
type Setting = keyof typeof RESETS;
export const SETTINGS = Object.keys(RESETS) as Setting[];

interface Circumstances {
  readonly server: string;
  readonly now: number;
  readonly saved: boolean;
  readonly cannotAnnounce: boolean;
  readonly listings: readonly Listing[];
  /** What a game would say of the cards that are set. */
  readonly trouble: Refusal | undefined;
}

/** Nothing for a setting that has its default. */
function valuesOf(
  t: Translator,
  settings: ServerSettings,
  { server, now, listings }: Circumstances,
): Record<Setting, string | undefined> {
  const { language, timeZone, decks, themes, years, difficulty, clock, pictures, channels, role, dailyChannel } =
    settings;
  return {
    language: language && t(`language-${language}`),
    "time-zone": timeZone && `${escaped(timeZone)} (${timeIn(timeZone, now)})`,
    decks: decks && deckNames(t, decks, listings),
    theme: themes && deckNames(t, themes, []),
    years: years && yearsText(t, years),
    difficulty: difficulty && t(`difficulty-${difficulty}`),
    clock: clock === undefined ? undefined : clock === null ? t("clock-none") : formatDuration(t, clock),
    pictures: pictures === undefined ? undefined : t(pictures ? "setup-on" : "setup-off"),
    channels: channels.map((channel) => `<#${channel}>`).join(", ") || undefined,
    role: role && (role === server ? escaped("@everyone") : roleMention(role)),
    "daily-channel": dailyChannel && `<#${dailyChannel}>`,
    "daily-hour": settings.dailyHour === undefined ? undefined : `${settings.dailyHour}:00`,
  };
}

export function setupMessage(t: Translator, settings: ServerSettings, circumstances: Circumstances): Message {
  const values = valuesOf(t, settings, circumstances);
  const row = (setting: Setting): string =>
    t("setup-row", {
      name: t(`setup-${setting}`),
      value: values[setting] ?? t(`setup-${setting}.default`, { clock: formatDuration(t, CLOCK.standard) }),
    });
  const changed = SETTINGS.filter((setting) => values[setting] !== undefined);
  const unchanged = SETTINGS.filter((setting) => !changed.includes(setting));
  const options = [...changed, ...(changed.length > 1 ? ["all"] : [])].map((value) => ({
    label: t(`setup-${value}`),
    value,
  }));
  return {
    accent: ACCENT,
    blocks: [
      lines(`### ${t(circumstances.saved ? "setup-saved" : "setup-title")}`, ...changed.map(row)),
      circumstances.trouble && `⚠️ ${refusalText(t, circumstances.trouble)}`,
      circumstances.cannotAnnounce && `⚠️ ${t("setup-cannot-announce", { channel: `<#${settings.dailyChannel}>` })}`,
      unchanged.length > 0 && lines(t("setup-defaults"), ...unchanged.map(row).map(small)),
      t("setup-hint"),
      { menu: { id: customId("setup-reset"), placeholder: t("setup-reset"), options } },
    ],
  };
}
