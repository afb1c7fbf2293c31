import { DateTime } from "luxon";
import type { Named } from "../../../decks/names.ts";
import { formatDuration } from "../../../locales/durations.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Schedule } from "../../../tables/quiz/schedules.ts";
import { customId } from "../../custom-id.ts";
import type { Message } from "../../messages/message.ts";
import { escaped, lines, small, timestamp } from "../../messages/text.ts";
import { linesThatFit } from "../cards.ts";
import { choiceText } from "../choice.ts";
import { ACCENT } from "./timeline.ts";

export const momentText = (t: Translator, moment: DateTime): string =>
  moment
    .setLocale(t.language)
    .toLocaleString({ weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

function scheduleLine(t: Translator, schedule: Schedule, index: number, decks: readonly Named[]): string {
  const { at, weekly, channel, options } = schedule;
  const parts = [
    t(weekly ? "schedule-weekly" : "schedule-once", { time: timestamp(at, "f") }),
    `<#${channel}>`,
    t(`quiz-settings-${options.pace}`, { time: formatDuration(t, options.time) }),
    choiceText(t, schedule, decks),
  ];
  return `${index + 1}. ${parts.join(" · ")}`;
}

export function schedulesMessage(
  t: Translator,
  schedules: readonly Schedule[],
  { zone, decks, note }: { readonly zone: string; readonly decks: readonly Named[]; readonly note?: string },
): Message {
  const options = schedules.map(({ id, at }, index) => ({
    label: `${index + 1}. ${momentText(t, DateTime.fromMillis(at, { zone }))}`,
    value: id,
  }));
  return {
    accent: ACCENT,
    blocks: [
      lines(note, t(schedules.length > 0 ? "schedule-heading" : "schedule-none")),
      linesThatFit(schedules.map((schedule, index) => scheduleLine(t, schedule, index, decks))),
      { menu: { id: customId("unschedule"), placeholder: t("schedule-cancel"), options } },
      small(t("schedule-zone", { zone: escaped(zone) })),
    ],
  };
}
