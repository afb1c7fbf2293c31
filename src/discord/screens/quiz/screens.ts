import { type Event, MOST_UNANSWERED, type Options } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import { formatDuration } from "../../../locales/durations.ts";
import type { CrowdView } from "../../../tables/quiz/game.ts";
import type { Block } from "../../messages/message.ts";
import { bold, clipAtWord, escaped, lines, listOf, small, timestamp } from "../../messages/text.ts";
import { artPicture, datedText, drawnCard } from "../parts/cards.ts";
import { choiceText } from "../parts/choice.ts";
import { missesText } from "../parts/misses.ts";
import { MEDALS, podiumLine } from "../parts/names.ts";
import { timelineBlocks } from "../parts/timeline.ts";
import { BUTTON_ROW, heightOfTexts, SCREEN } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Latest, Screens } from "../screens.ts";
import { lasting, tell } from "./events.ts";
import { startPracticeButton } from "./practice.ts";
import { ACCENT, answerBlocks, numberOf, optionsOf, question, quizId, timelineOf } from "./timeline.ts";

const LONGEST_HARD_CARD = 160;
/** A result's buttons take two rows on a phone, and its frame and last line about one more. */
const BELOW_RESULT = 3 * BUTTON_ROW;

const crowdOf = ({ tableView }: ScreenContext): CrowdView => tableView.crowd as CrowdView;

const timed = ({ t, tableView: { deadline } }: ScreenContext, key: string): string | false =>
  deadline !== undefined && t(key, { relative: timestamp(deadline, "R"), time: timestamp(deadline, "f") });

export function leadersText(screen: ScreenContext): string {
  const { t } = screen;
  const { leaders, players, moreTied = 0 } = crowdOf(screen);
  if (optionsOf(screen).hidesRanking) return t("quiz-ranking-private", { players });
  return lines(
    t("quiz-players", { players }),
    ...leaders.map((leader) => podiumLine(t, leader)),
    moreTied > 0 && small(t("quiz-more-tied", { count: moreTied, points: leaders.at(-1)?.score ?? 0 })),
  );
}

function hardestText(screen: ScreenContext): string | false {
  const { t } = screen;
  const { hardest = [] } = crowdOf(screen);
  const told = hardest.flatMap((each) => [
    clipAtWord(datedText(screen, each.card), LONGEST_HARD_CARD),
    small(missesText(t, each)),
  ]);
  return told.length > 0 && lines(t("quiz-hardest"), ...told);
}

function introduction(screen: ScreenContext<View>): string {
  const { t, tableView, view } = screen;
  const decks = choiceText(t, tableView.choice, tableView.decks);
  const { title, pace } = optionsOf(screen);
  return lines(
    title && `## ${escaped(title)}`,
    t(`quiz-intro-${pace}`, { cards: view.cards }),
    small(t("quiz-hosted", { host: escaped(screen.personName(tableView.host)), decks })),
  );
}

function controls(screen: ScreenContext<View>): Block {
  const { t, tableView, view } = screen;
  return {
    buttons: [
      (tableView.paused || view.phase === "revealed") && {
        label: t("quiz-button-rank"),
        id: quizId(tableView, "score"),
      },
      !tableView.paused && { label: t("quiz-button-skip"), id: quizId(tableView, "skip", tableView.decision?.prompt) },
      tableView.paused
        ? { label: t("button-resume"), id: screen.tableId("resume"), style: "success" }
        : { label: t("button-pause"), id: screen.tableId("pause") },
      { label: t("quiz-button-end"), id: quizId(tableView, "end") },
    ],
  };
}

export function liveCard(screen: ScreenContext<View>, page?: number): Block[] {
  const { t, tableView, view } = screen;
  const isOpen = view.phase === "asking" && !tableView.paused;
  const count = t("quiz-answers", { count: crowdOf(screen).answers });
  const clock = view.phase === "closed" ? t("quiz-counting") : timed(screen, "deadline-live");
  const asking = question(screen, view);
  return [
    [clock, screen.isPublic && count].filter(Boolean).join(" "),
    ...(isOpen
      ? answerBlocks(screen, view, asking, page)
      : [...timelineBlocks(screen, timelineOf(view), view.asked), asking]),
  ];
}

function board(screen: ScreenContext<View>, { news, status }: Latest): Block[] {
  const { t, tableView, view } = screen;
  const latest = [news, status];
  switch (view.phase) {
    case "open":
      return [
        ...latest,
        introduction(screen),
        timed(screen, "quiz-closes"),
        {
          buttons: [
            { label: t("quiz-button-play"), id: quizId(tableView, "play"), style: "primary" },
            { label: t("progress-button-show"), id: quizId(tableView, "progress") },
            { label: t("quiz-button-end"), id: quizId(tableView, "end") },
          ],
        },
      ];
    case "countdown":
      return [
        ...latest,
        introduction(screen),
        ...timelineBlocks(screen, timelineOf(view)),
        timed(screen, "quiz-first-card"),
        controls(screen),
      ];
    case "revealed": {
      const next = timed(screen, numberOf(view) > view.cards ? "quiz-final-ranking" : "quiz-next-card");
      const art = artPicture(
        screen,
        view.placed.slice(-1).map((card) => drawnCard(screen, card)),
      );
      return [art, ...latest, lines(leadersText(screen), next), controls(screen)];
    }
    default:
      // A phone shows the end of a message, so the host's buttons stand above an open card.
      return tableView.paused
        ? [...liveCard(screen), ...latest, controls(screen)]
        : [controls(screen), news, ...liveCard(screen)];
  }
}

/** Why cards were left unplayed. A self-paced quiz just closes, whenever its host does that. */
function cutShort(screen: ScreenContext<View>): string | false {
  const { t, tableView, view } = screen;
  if (optionsOf(screen).pace === "open" || numberOf(view) > view.cards) return false;
  return tableView.ending === "played" ? t("quiz-unanswered", { cards: MOST_UNANSWERED }) : t("quiz-ended-early");
}

function ending(screen: ScreenContext<View>): string {
  const { t } = screen;
  const { leaders, players } = crowdOf(screen);
  // As in the statistics, a win takes someone to beat.
  const winners = leaders.filter(({ rank, score }) => rank === 1 && score > 0 && players > 1);
  const early = cutShort(screen);
  const over = t(optionsOf(screen).pace === "open" ? "quiz-closed" : "quiz-over");
  if (winners.length === 0) return `### ${early || over}`;
  if (winners.length > MEDALS.length) return lines(`## ${t("quiz-many-winners")}`, early);
  const names = winners.map(({ name }) => bold(name || t("someone")));
  return lines(`## ${t("ending-winner", { names: listOf(t, names), count: names.length })}`, early);
}

function result(screen: ScreenContext<View>, { news, status }: Latest): Block[] {
  const { t, tableView } = screen;
  const { title } = optionsOf(screen);
  const heading = title && bold(title);
  const hasStopped = tableView.ending === "played" && cutShort(screen);
  if (hasStopped && crowdOf(screen).players === 0) return [lines(heading, hasStopped)];
  const [ranking, hardest] = [leadersText(screen), hardestText(screen)];
  // A phone shows the end of a long message, where the winner should be.
  const isLong = heightOfTexts([status, ranking, hardest]) > SCREEN - BELOW_RESULT;
  return [
    heading,
    news,
    ...(isLong ? [hardest, status, ranking] : [status, ranking, hardest]),
    {
      buttons: [
        { label: t("quiz-button-rank"), id: quizId(tableView, "score"), style: "primary" },
        !!crowdOf(screen).hardest?.length && startPracticeButton(screen),
        { label: t("quiz-button-csv"), id: quizId(tableView, "csv") },
      ],
    },
  ];
}

export const quizScreens: Screens<Options, View, Event> = {
  accent: ACCENT,
  settings: (t, { pace, time }) => t(`quiz-settings-${pace}`, { time: formatDuration(t, time) }),
  alert: ({ t, view }) => (view.phase === "countdown" ? t("quiz-alert") : undefined),
  status: ({ t, tableView }) => tableView.paused && t("quiz-status-paused"),
  board,
  // The status of a running quiz is its clock, which a card shows by itself.
  seat: (screen, _, { news, status }) =>
    screen.view.asked
      ? [news, screen.tableView.paused && status, ...liveCard(screen, 0)]
      : [news, status, ...timelineBlocks(screen, timelineOf(screen.view))],
  ending,
  result,
  tell,
  lasting,
};
