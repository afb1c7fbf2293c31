import type { Best } from "../../../community/standings/bests.ts";
import { at } from "../../../engine/cards.ts";
import { type Event, LIVES, type Options } from "../../../engine/streak/state.ts";
import type { View } from "../../../engine/streak/view.ts";
import { customId, refArg } from "../../custom-id.ts";
import type { Block, Button, Message } from "../../messages/message.ts";
import { bold, lines, small } from "../../messages/text.ts";
import { backText, datedText, gapLabels } from "../parts/cards.ts";
import { choiceText } from "../parts/choice.ts";
import { ownSettingsButton } from "../parts/in-place-of-commands.ts";
import { notesButtons } from "../recap.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { cardBlocks } from "./placing.ts";

const ACCENT = 0xe2574c;

export const STREAK_ACTIONS = ["again", "share"] as const;

const streakId = ({ tableView }: ScreenContext, action: (typeof STREAK_ACTIONS)[number]): string =>
  customId("streak", refArg(tableView), action);

const cardsText = ({ t, tableView }: ScreenContext): string => choiceText(t, tableView.choice, tableView.decks);

/** The player's best with these cards, or the server's record. */
function bestText({ t, view, tableView }: ScreenContext<View>): string | undefined {
  const best = tableView.crowd as Best | undefined;
  return best && t(`streak-${best.table === tableView.id ? "new-" : ""}best-${view.mode}`, { score: best.score });
}

function livesText(screen: ScreenContext<View>): string {
  const { lives, score } = screen.view;
  const hearts = "❤️".repeat(lives) + "🖤".repeat(LIVES - lives);
  return [screen.t("streak-standing", { hearts, lives, score }), bestText(screen)].filter(Boolean).join(" · ");
}

/** S1: the last card, revealed, and whether it was placed right. */
function verdict(screen: ScreenContext<View>): string | undefined {
  const { t, view } = screen;
  if (!view.last) return undefined;
  const { card, gap, by } = view.last;
  const before = view.timeline.filter(({ id }) => id !== card.id);
  const facts = { name: bold(screen.personName(by)), gap: at(gapLabels(t, before), gap) };
  const told = t(`streak-${view.marks.at(-1) ? "right" : "wrong"}-${view.mode}`, facts);
  return lines(datedText(screen, card), backText(screen, card), told);
}

function game(screen: ScreenContext<View>): Block[] {
  const { t, view } = screen;
  const intro = lines(t(`streak-intro-${view.mode}`), small(cardsText(screen)));
  const latest = [lines(verdict(screen) ?? intro, livesText(screen))];
  return view.asked ? cardBlocks(screen, view.asked, latest) : latest;
}

/** A phone shows the end of a message, so these stand above the card. */
const controls = (screen: ScreenContext): Block => ({
  buttons: [
    { label: screen.t("streak-seat"), id: screen.lookId() },
    { label: screen.t("button-end"), id: screen.tableId("ask-end") },
    ownSettingsButton(screen),
  ],
});

/** Which cards were right and nothing of them, so that it spoils nothing. */
const marksText = ({ marks }: View): string => marks.map((isRight) => (isRight ? "✅" : "❌")).join("");

function ending(screen: ScreenContext<View>): string {
  const { t, view, tableView } = screen;
  const why =
    tableView.ending === "played" ? view.lives > 0 && t("streak-no-cards-left") : t(`ending-${tableView.ending}`);
  return lines(`## ${t("streak-score", { score: view.score })}`, marksText(view), why, bestText(screen));
}

function result(screen: ScreenContext<View>): Block[] {
  const { t, view } = screen;
  const isAlone = view.mode === "alone";
  const buttons: (Button | false)[] = [
    { label: t("streak-again"), id: streakId(screen, "again"), style: "primary" },
    isAlone && view.marks.length > 0 && { label: t("daily-button-share"), id: streakId(screen, "share") },
    !isAlone && ownSettingsButton(screen),
  ];
  // In a channel, the recap above has the notes.
  const notes = isAlone && notesButtons(screen, [1, view.marks.length], view.marks.length);
  return [verdict(screen), lines(ending(screen), small(cardsText(screen))), { buttons }, notes];
}

export function shareMessage(screen: ScreenContext<View>): Message {
  const { t, view, tableView } = screen;
  const text = lines(
    `${bold(screen.personName(tableView.host))} · ${t("streak-score", { score: view.score })}`,
    marksText(view),
    small(cardsText(screen)),
  );
  const button = { label: t("streak-beat-it"), id: streakId(screen, "again"), style: "primary" } as const;
  return { accent: ACCENT, blocks: [text, { buttons: [button] }] };
}

/** The choice between the running game and another, for someone who asked for other cards. */
export const runningMessage = (screen: ScreenContext<View>): Message => ({
  blocks: [
    screen.t("streak-running", { score: screen.view.score, cards: cardsText(screen) }),
    {
      buttons: [
        { label: screen.t("button-go-on"), id: screen.lookId(), style: "primary" },
        { label: screen.t("button-end"), id: screen.tableId("end"), style: "danger" },
      ],
    },
  ],
});

export const streakScreens: Screens<Options, View, Event> = {
  accent: ACCENT,
  settings: (t, { mode }) => t(`streak-mode-${mode}`),
  board: (screen) => [controls(screen), ...game(screen)],
  seat: game,
  ending,
  result,
  tell: (screen, { revealed, right }) => ({
    brief: small(`${right ? "✅" : "❌"} ${datedText(screen, at(revealed, 0))}`),
  }),
  lasting: ({ revealed }) => revealed,
};
