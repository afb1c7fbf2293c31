import type { Named } from "../../../decks/names.ts";
import { formatDuration } from "../../../locales/durations.ts";
import { type Translator, translator } from "../../../locales/translator.ts";
import type { Announced } from "../../../tables/quiz/plans/publicity.ts";
import type { Schedule } from "../../../tables/quiz/schedules.ts";
import { customId } from "../../custom-id.ts";
import { type Message, oneLine } from "../../messages/message.ts";
import { bold, escaped, inParts, lines, mention, roleMention, small, timestamp } from "../../messages/text.ts";
import { choiceText, deckNames } from "../parts/choice.ts";
import { ACCENT } from "./timeline.ts";

/** With a title of the greatest length, so many fit in a plain message's 2000 characters. */
const MENTIONS_A_MESSAGE = 70;

const nameOf = (t: Translator, { options }: Schedule): string => escaped(options.title ?? t("quiz-name"));

export const pingText = (role: string, server: string): string => (role === server ? "@everyone" : roleMention(role));

export const planSummary = (t: Translator, plan: Schedule, decks: readonly Named[]): string =>
  `${choiceText(t, plan, decks)} · ${t(`quiz-settings-${plan.options.pace}`, { time: formatDuration(t, plan.options.time) })}`;

export const repeatText = (t: Translator, { weekly, rotation = [] }: Schedule): string | false =>
  rotation.length > 1
    ? t("plan-rotates", { theme: deckNames(t, rotation.slice(1, 2), []) })
    : weekly && t("plan-weekly");

/** Announces a plan's next run. */
export function planMessage(plan: Schedule, decks: readonly Named[]): Message {
  const t = translator(plan.language);
  const repeats = repeatText(t, plan);
  return {
    accent: ACCENT,
    blocks: [
      lines(
        `### 📅 ${nameOf(t, plan)}`,
        `**${timestamp(plan.at, "F")}** (${timestamp(plan.at, "R")})`,
        planSummary(t, plan, decks),
        repeats && small(repeats),
      ),
      { buttons: [{ label: t("plan-button-remind"), id: customId("plan-remind", plan.id, "on"), style: "primary" }] },
    ],
  };
}

export const cancelledMessage = ({ language, name, at }: Announced): Message => ({
  blocks: [translator(language)("plan-cancelled", { name: bold(name), time: timestamp(at, "f") })],
});

export const reminderMessage = (t: Translator, { id, weekly }: Schedule): Message => ({
  blocks: [
    t(weekly ? "plan-reminder-weekly" : "plan-reminder-once"),
    { buttons: [{ label: t("plan-button-forget"), id: customId("plan-remind", id, "off") }] },
  ],
});

/** None if there is nobody to call. The first has the role. */
export function callMessages(server: string, plan: Schedule, people: readonly string[]): Message[] {
  const t = translator(plan.language);
  const text = t(`plan-call-${plan.options.pace}`, { name: nameOf(t, plan) });
  const groups = people.length === 0 && plan.ping ? [[]] : inParts(people, MENTIONS_A_MESSAGE);
  return groups.map((pings, part) => {
    const role = part === 0 ? plan.ping : undefined;
    const called = [...(role ? [pingText(role, server)] : []), ...pings.map(mention)];
    return { ...oneLine(lines(text, called.join(" "))), pings, pingedRole: role === server ? "everyone" : role };
  });
}
