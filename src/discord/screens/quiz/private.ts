import { at } from "../../../engine/cards.ts";
import { pointsOf, total } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Sheet } from "../../../tables/answers/sheets.ts";
import { GRACE } from "../../../tables/quiz/answers.ts";
import type { OwnQuizRank } from "../../../tables/quiz/ranking.ts";
import { type DailyFacts, dailyTitle, finishedBlocks, playButton } from "../../daily/screens.ts";
import type { Message } from "../../messages/message.ts";
import { bold, escaped, lines, small, timestamp } from "../../messages/text.ts";
import { backText, datedText, gapLabels } from "../parts/cards.ts";
import { timelineBlocks } from "../parts/timeline.ts";
import { notesButtons } from "../recap.ts";
import type { ScreenContext } from "../screen-context.ts";
import { startPracticeButton } from "./practice.ts";
import { leadersText } from "./screens.ts";
import { ACCENT, answerBlocks, optionsOf, question, timelineOf } from "./timeline.ts";

type Answers = Sheet["answers"];

function title(screen: ScreenContext): string {
  const { daily, title: given } = optionsOf(screen);
  return daily ? dailyTitle(screen.t, daily.day) : escaped(given ?? screen.t("quiz-name"));
}

/** Q4: the quiz as far as these answers have revealed it. */
const ownView = ({ tableView }: ScreenContext, answers: Answers): View => tableView.view(answers.length) as View;

/** Which cards were right and nothing of where they go, so that it spoils nothing. */
const marksOf = (answers: Answers, { right }: View): string =>
  pointsOf(answers, right)
    .map((won, card) => (won > 0 ? "✅" : typeof answers[card] === "number" ? "❌" : "➖"))
    .join("");

function scoreText(t: Translator, answers: Answers, view: View): string {
  const points = pointsOf(answers, view.right);
  const score = t("quiz-score", { right: points.filter(Boolean).length, cards: points.length, points: total(points) });
  return lines(marksOf(answers, view), score);
}

function verdict(screen: ScreenContext, answers: Answers, { placed, timeline, right }: View): string | undefined {
  const { t } = screen;
  const card = placed.at(-1);
  if (!card) return undefined;
  const points = pointsOf(answers, right).at(-1) ?? 0;
  const before = timeline.filter(({ id }) => id !== card.id);
  const gap = at(gapLabels(t, before), answers.at(-1) ?? 0);
  return lines(
    t(points > 0 ? "quiz-right" : "quiz-wrong", { points, gap }),
    datedText(screen, card),
    backText(screen, card),
  );
}

/** Q4: the last card's reveal, and the next card or the person's score. */
export function ownPaceMessage(
  screen: ScreenContext,
  answers: Answers,
  { page, note, daily }: { readonly page: number; readonly note?: string; readonly daily?: DailyFacts },
): Message {
  const { t, tableView } = screen;
  const view = ownView(screen, answers);
  const points = total(pointsOf(answers, view.right));
  const endsAt = optionsOf(screen).daily?.endsAt;
  const closesAt = endsAt === undefined ? tableView.deadline : endsAt + GRACE;
  const closing = (key: string): string | false =>
    closesAt !== undefined && t(key, { relative: timestamp(closesAt, "R") });
  const score = lines(`### ${t("quiz-finished")}`, scoreText(t, answers, view));
  const ranking = closing("quiz-ranking-comes");
  const finished =
    daily && endsAt
      ? [score, ...finishedBlocks(t, tableView, endsAt, daily)]
      : [lines(score, ranking && small(ranking))];
  // On a phone, a few gaps push the verdict out of sight, so the last line repeats which cards were right.
  const soFar = answers.length > 0 && `${marksOf(answers, view)} · ${t("quiz-points", { points })}`;
  const closes = endsAt !== undefined && closing("daily-closes");
  const foot = lines(soFar, closes && small(closes));
  const told = lines(note, verdict(screen, answers, view));
  return {
    blocks: view.asked
      ? [small(title(screen)), told, ...answerBlocks(screen, view, question(screen, view), page), foot]
      : [small(title(screen)), ...timelineBlocks(screen, timelineOf(view)), told, ...finished],
  };
}

/** Q2: a person's rank, by the cards that everyone has seen. */
export function rankMessage(screen: ScreenContext<View>, answers: Answers, quizRank: OwnQuizRank | undefined): Message {
  const { t, view } = screen;
  const own = quizRank
    ? lines(t("quiz-own-rank", { rank: quizRank.rank, players: quizRank.players }), scoreText(t, answers, view))
    : t("quiz-no-rank");
  // The daily has no message in a channel to tell the rest. Closing it was its only step.
  const rest = optionsOf(screen).daily
    ? [leadersText(screen), notesButtons(screen, [1, 1], view.placed.length && view.timeline.length)]
    : [];
  const hasMisses = screen.tableView.stage === "over" && marksOf(answers, view).includes("❌");
  return {
    accent: ACCENT,
    blocks: [small(title(screen)), own, ...rest, hasMisses && { buttons: [startPracticeButton(screen)] }],
  };
}

export function shareMessage(screen: ScreenContext, { name, answers }: Sheet, streak: number): Message {
  const { t } = screen;
  const text = lines(
    `${bold(name)} · ${title(screen)}`,
    scoreText(t, answers, ownView(screen, answers)),
    t("daily-streak", { days: streak }),
  );
  return { accent: ACCENT, blocks: [text, { buttons: [playButton(t)] }] };
}
