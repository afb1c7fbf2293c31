import { DateTime } from "luxon";
import { type Front, inLanguage } from "../../engine/cards.ts";
import { formatDate } from "../../locales/dates.ts";
import type { Translator } from "../../locales/translator.ts";
import { type Chat, channelOfHome, ownerOfHome } from "../../tables/chat.ts";
import type { Review } from "../../tables/daily/review.ts";
import type { OwnQuizRank } from "../../tables/quiz/ranking.ts";
import type { TableRef } from "../../tables/table.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { bold, escaped, lines, small, timestamp } from "../messages/text.ts";
import { podiumLine } from "../screens/parts/names.ts";
import { channelLink } from "../screens/private.ts";
import { quizId } from "../screens/quiz/timeline.ts";

/** Q5: what someone who has finished is told. `yesterday` is missing if nobody played then. */
export interface DailyFacts {
  readonly streak: number;
  readonly rank: OwnQuizRank | undefined;
  readonly yesterday?: TableRef;
  readonly isReminded: boolean;
  /** They finished in the hour of grace, so the next puzzle has begun. */
  readonly isPastMidnight: boolean;
}

export const dailyTitle = (t: Translator, day: string): string =>
  t("daily-title", {
    day: DateTime.fromISO(day, { locale: t.language }).toLocaleString({ day: "numeric", month: "long" }),
  });

const yesterdayButton = (t: Translator, yesterday: TableRef | undefined): Button | undefined =>
  yesterday && { label: t("daily-button-yesterday"), id: quizId(yesterday, "score") };

export const playButton = (t: Translator): Button => ({
  label: t("daily-button-play"),
  id: customId("daily"),
  style: "primary",
});

export function finishedBlocks(t: Translator, ref: TableRef, endsAt: number, facts: DailyFacts): Block[] {
  const { streak, rank, yesterday, isReminded, isPastMidnight } = facts;
  const reminder = isReminded ? "off" : "on";
  return [
    lines(
      t("daily-streak", { days: streak }),
      rank && rank.players > 1 && t("daily-rank", { rank: rank.rank, players: rank.players }),
      !isPastMidnight && small(t("daily-next", { relative: timestamp(endsAt, "R") })),
      isReminded && small(t("daily-reminder-set")),
    ),
    {
      buttons: [
        isPastMidnight && playButton(t),
        { label: t("daily-button-share"), id: quizId(ref, "share"), style: "primary" },
        !isPastMidnight && yesterdayButton(t, yesterday),
        { label: t(`daily-button-reminder-${reminder}`), id: customId("daily-reminder", reminder, refArg(ref)) },
      ],
    },
  ];
}

function reviewText(t: Translator, { players, podium, hardest }: Review): string {
  return lines(
    t("daily-yesterday", { players }),
    ...podium.map((place) => podiumLine(t, place)),
    hardest &&
      t("daily-hardest", {
        card: `${bold(formatDate(t, hardest.card.date))} · ${escaped(inLanguage(hardest.card.text, t.language))}`,
        right: hardest.right,
        answered: hardest.answered,
      }),
  );
}

/** The teaser is the card that starts the timeline, which nobody is asked to place. */
export const announcementMessage = (
  t: Translator,
  day: string,
  first: Pick<Front, "text"> | undefined,
  yesterday?: Review & { readonly ref: TableRef },
): Message => ({
  alert: dailyTitle(t, day),
  mayBePlain: true,
  blocks: [
    dailyTitle(t, day),
    yesterday ? reviewText(t, yesterday) : t("daily-announcement"),
    first && t("daily-teaser", { card: escaped(inLanguage(first.text, t.language)) }),
    { buttons: [playButton(t), yesterdayButton(t, yesterday?.ref)] },
  ],
});

/** It is a DM, where the Play button would open the reader's own daily. So any other is linked to. */
export function reminderMessage(t: Translator, { home, channel }: Chat, days: number, endsAt: number): Message {
  const alert = t("daily-reminder", { days });
  const link = { label: t("daily-button-there"), url: channelLink({ home, channel: channel ?? channelOfHome(home) }) };
  return {
    alert,
    mayBePlain: true,
    blocks: [
      alert,
      t("daily-reminder-when", { relative: timestamp(endsAt, "R") }),
      {
        buttons: [
          ownerOfHome(home) ? playButton(t) : link,
          { label: t("daily-button-reminder-off"), id: customId("daily-reminder", "off") },
        ],
      },
    ],
  };
}
