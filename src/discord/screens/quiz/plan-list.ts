import { DateTime } from "luxon";
import type { Named } from "../../../decks/names.ts";
import type { Refusal } from "../../../engine/rules.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Schedule } from "../../../tables/quiz/schedules.ts";
import { customId } from "../../custom-id.ts";
import type { Message } from "../../messages/message.ts";
import { bold, escaped, lines, small, timestamp } from "../../messages/text.ts";
import { refusalText } from "../../reply.ts";
import { linesThatFit } from "../parts/cards.ts";
import { pingText, planSummary, repeatText } from "./plans.ts";
import { ACCENT } from "./timeline.ts";

export const momentText = (t: Translator, moment: DateTime): string =>
  moment
    .setLocale(t.language)
    .toLocaleString({ weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

interface Circumstances {
  readonly server: string;
  readonly zone: string;
  readonly decks: readonly Named[];
  /** For each schedule, why its next run would be skipped. */
  readonly obstacles: readonly (Refusal | undefined)[];
  readonly note: string | undefined;
  readonly hint: string | false;
}

function scheduleLine(
  t: Translator,
  schedule: Schedule,
  index: number,
  { server, decks, obstacles }: Circumstances,
): string {
  const { at, weekly, channel, options, rotation, ping } = schedule;
  const obstacle = obstacles[index];
  const what = [bold(options.title ?? t("quiz-name")), `<#${channel}>`, ping && pingText(ping, server)];
  const how = [planSummary(t, schedule, decks), rotation && repeatText(t, schedule)];
  const mark = obstacle && `⚠️ ${t("plan-will-be-skipped")} ${refusalText(t, obstacle)}`;
  return lines(
    `${index + 1}. ${what.filter(Boolean).join(" · ")}`,
    t(weekly ? "schedule-weekly" : "schedule-once", { time: timestamp(at, "f") }),
    small(how.filter(Boolean).join(" · ")),
    mark,
  );
}

export function schedulesMessage(t: Translator, schedules: readonly Schedule[], circumstances: Circumstances): Message {
  const { zone, note, hint } = circumstances;
  const options = schedules.map(({ id, at, options: { title } }, index) => ({
    label: `${index + 1}. ${momentText(t, DateTime.fromMillis(at, { zone }))}${title ? ` · ${title}` : ""}`,
    value: id,
  }));
  return {
    accent: ACCENT,
    blocks: [
      note,
      t(schedules.length > 0 ? "schedule-heading" : "schedule-none"),
      linesThatFit(schedules.map((schedule, index) => scheduleLine(t, schedule, index, circumstances))),
      { menu: { id: customId("unschedule"), placeholder: t("schedule-cancel"), options } },
      lines(hint, small(t("schedule-zone", { zone: escaped(zone) }))),
    ],
  };
}
