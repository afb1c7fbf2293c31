import type { Event, Options } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import { formatDuration } from "../../../locales/durations.ts";
import type { Survey } from "../../../tables/quiz/game.ts";
import type { Block } from "../../messages/message.ts";
import { bold, escaped, lines, listOf, small, timestamp } from "../../messages/text.ts";
import type { Frame } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { lasting, tell } from "./events.ts";
import { ACCENT, gapButtons, optionsOf, question, quizId, timelineBlocks, timelinePicture } from "./timeline.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

const surveyOf = ({ scene }: Frame): Survey => scene.survey as Survey;

const timed = ({ t, scene: { deadline } }: Frame, key: string): string | false =>
  deadline !== undefined && t(key, { relative: timestamp(deadline, "R"), time: timestamp(deadline, "f") });

export function leadersText(frame: Frame): string {
  const { t } = frame;
  const { leaders, players } = surveyOf(frame);
  const line = ({ rank, name, score }: Survey["leaders"][number]): string =>
    `${(score > 0 && MEDALS[rank - 1]) || "▫️"} ${t("quiz-leader", { rank, name: bold(name || t("someone")), points: score })}`;
  return lines(t("quiz-players", { players }), ...leaders.map(line));
}

function introduction(frame: Frame<View>): string {
  const { t, scene, view } = frame;
  const names = scene.decks.map((deck) => escaped(frame.words({ original: deck.name, ...deck.translatedName })));
  return lines(
    t(`quiz-intro-${optionsOf(frame).pace}`, { cards: view.cards }),
    small(t("quiz-hosted", { host: escaped(frame.personName(scene.host)), decks: listOf(t, names) })),
  );
}

function controls(frame: Frame<View>): Block {
  const { t, scene, view } = frame;
  return {
    buttons: [
      (scene.paused || view.phase === "revealed") && { label: t("quiz-button-rank"), id: quizId(scene, "score") },
      !scene.paused && { label: t("quiz-button-skip"), id: quizId(scene, "skip", scene.decision?.prompt) },
      scene.paused
        ? { label: t("button-resume"), id: frame.tableId("resume"), style: "success" }
        : { label: t("button-pause"), id: frame.tableId("pause") },
      { label: t("quiz-button-end"), id: quizId(scene, "end") },
    ],
  };
}

/** The card and its clock stand right above its buttons, where a phone shows them at once. */
export function liveCard(frame: Frame<View>, page?: number): Block[] {
  const { t, scene, view } = frame;
  const isOpen = view.phase === "asking" && !scene.paused;
  const count = t("quiz-answers", { count: surveyOf(frame).answers });
  const clock = view.phase === "closed" ? t("quiz-counting") : timed(frame, "deadline-live");
  return [
    ...timelineBlocks(frame, view),
    lines(question(frame, view), [clock, frame.isPublic && count].filter(Boolean).join(" ")),
    ...(isOpen ? gapButtons(frame, view, page) : []),
  ];
}

function board(frame: Frame<View>, latest: readonly Block[]): Block[] {
  const { t, scene, view } = frame;
  switch (view.phase) {
    case "open":
      return [
        ...latest,
        introduction(frame),
        timed(frame, "quiz-closes"),
        {
          buttons: [
            { label: t("quiz-button-play"), id: quizId(scene, "play"), style: "primary" },
            { label: t("quiz-button-end"), id: quizId(scene, "end") },
          ],
        },
      ];
    case "countdown":
      return [
        ...latest,
        introduction(frame),
        ...timelineBlocks(frame, view),
        timed(frame, "quiz-first-card"),
        controls(frame),
      ];
    case "revealed": {
      const next = timed(frame, view.placed.length === view.cards ? "quiz-final-ranking" : "quiz-next-card");
      return [timelinePicture(frame, view), ...latest, lines(leadersText(frame), next), controls(frame)];
    }
    default:
      return [...liveCard(frame), ...latest, controls(frame)];
  }
}

function ending(frame: Frame): string {
  const { t, scene } = frame;
  const winners = surveyOf(frame).leaders.filter(({ rank, score }) => rank === 1 && score > 0);
  const early = scene.ending !== "played" && t("quiz-ended-early");
  if (winners.length === 0) return `### ${early || t("quiz-over")}`;
  if (winners.length > MEDALS.length) return lines(`## ${t("quiz-many-winners")}`, early);
  const names = winners.map(({ name }) => bold(name || t("someone")));
  return lines(`## ${t("ending-winner", { names: listOf(t, names), count: names.length })}`, early);
}

function result(frame: Frame): Block[] {
  const { t, scene } = frame;
  return [
    leadersText(frame),
    {
      buttons: [
        { label: t("quiz-button-rank"), id: quizId(scene, "score"), style: "primary" },
        { label: t("quiz-button-csv"), id: quizId(scene, "csv") },
      ],
    },
  ];
}

export const quizScreens: Screens<Options, View, Event> = {
  accent: ACCENT,
  settings: (t, { pace, time }) => t(`quiz-settings-${pace}`, { time: formatDuration(t, time) }),
  alert: ({ t, view }) => (view.phase === "countdown" ? t("quiz-alert") : undefined),
  status: ({ t, scene }) => scene.paused && t("quiz-status-paused"),
  board,
  seat: (frame, _, latest) => [
    ...latest,
    ...(frame.view.asked ? liveCard(frame, 0) : timelineBlocks(frame, frame.view)),
  ],
  ending,
  result: (frame, latest) => [...latest, ...result(frame)],
  tell,
  lasting,
};
