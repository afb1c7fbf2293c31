import { at, type Front, type Revealed } from "../../../engine/cards.ts";
import type { TimelineDrawing } from "../../../pictures/drawing.ts";
import type { Block, Button } from "../../messages/message.ts";
import { bold, clipAtWord, type Elastic, lines, small } from "../../messages/text.ts";
import { BUTTON_ROW, heightInRow, heightOfTexts, SCREEN, widthBeside, withinLines } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import { artPicture, cardText, datedText, dateText, drawnCard, gapLabels, linesThatFit } from "./cards.ts";

/** A picture of more cards is shrunk until it cannot be read. */
const MOST_DRAWN = 11;
/** Up to this many cards, a phone shows the picture and a button a line. */
const MOST_ABOVE_BUTTONS = 5;
/** A card with its button beside it takes three of a message's 40 components, and Chronology has more other buttons. */
const MOST_BESIDE_BUTTONS = { chronology: 9, quiz: 10 };
const LONGEST_ALT = 1024;

/** A timeline of Chronology or of a quiz. */
export interface Timeline {
  readonly cards: readonly (Revealed & { readonly atRisk?: boolean })[];
  /** Whose it is, as plain text. Only a player's has a time lock. */
  readonly owner?: string;
  /** The id of the card that joined it last. */
  readonly latest?: string;
  /** The gap that a card was missed with. The cards at risk are then the lost ones. */
  readonly missed?: number;
}

const riskWord = ({ t }: ScreenContext, { missed }: Timeline): string =>
  t(missed === undefined ? "chronology-at-risk" : "chronology-lost-card");

export function timelineLines(screen: ScreenContext, timeline: Timeline): string[] {
  const mark = (atRisk = false): string =>
    atRisk ? `⚠️ *${riskWord(screen, timeline)}* · ` : timeline.owner ? "🔒 " : "";
  return timeline.cards.map((card) => mark(card.atRisk) + datedText(screen, card));
}

export function timelineText(screen: ScreenContext, timeline: Timeline): Elastic {
  const { t } = screen;
  const { owner, cards, missed } = timeline;
  const all = timelineLines(screen, timeline);
  if (missed !== undefined) all.splice(missed, 0, `❌ ${at(gapLabels(t, cards), missed)}`);
  const heading = owner ? t("chronology-timeline-of", { side: bold(owner) }) : "";
  return (room) => lines(heading, linesThatFit(all.map(small))(room - heading.length - 1));
}

export function timelineAlt(screen: ScreenContext, timeline: Timeline, title?: string): string {
  const { t } = screen;
  const { owner, cards } = timeline;
  const heading = title ?? (owner ? t("chronology-timeline-of", { side: owner }) : t("timeline-title"));
  const each = Math.floor((LONGEST_ALT - heading.length) / cards.length) - 2;
  const told = cards.map((card) => {
    const date = card.atRisk ? `${dateText(t, card)} (${riskWord(screen, timeline)})` : dateText(t, card);
    return clipAtWord(`${date}: ${screen.words(card.text)}`, each);
  });
  return `${heading}. ${told.join("; ")}`;
}

/** A picture, or text where that is not to be had or not to be read. It has the coin or photo of the card to place. */
export function timelineBlocks(screen: ScreenContext, timeline: Timeline, asked?: Front): Block[] {
  const { t } = screen;
  const { cards, owner, latest, missed } = timeline;
  const text = timelineText(screen, timeline);
  if (cards.length > MOST_DRAWN) return [text, artPicture(screen, [], asked)];
  const markOf = ({ id, atRisk }: Timeline["cards"][number]): "wrong" | "latest" | undefined =>
    atRisk && missed !== undefined ? "wrong" : id === latest ? "latest" : undefined;
  const drawing: TimelineDrawing = {
    kind: "timeline",
    cards: cards.map((card) => ({ ...drawnCard(screen, card, { mark: markOf(card) }), atRisk: card.atRisk })),
    lock: owner ? { atRisk: riskWord(screen, timeline), secured: t("chronology-secured") } : undefined,
    asked: asked?.picture && drawnCard(screen, asked),
    missed: missed === undefined ? undefined : { gap: missed, label: at(gapLabels(t, cards), missed) },
  };
  return [screen.picture(drawing, timelineAlt(screen, timeline), text)];
}

/** Each card with the gap after it. Texts get as many lines as one screen has room for, and no fewer than two. */
function cardsBesideButtons(
  screen: ScreenContext,
  timeline: Timeline,
  buttons: readonly Button[],
  room: number,
): Block[] {
  const sections = (most: number): { text: string; button: Button }[] =>
    timeline.cards.map((card, index) => {
      const button = at(buttons, index + 1);
      const text = cardText(screen, card);
      const dated = button.label.includes(dateText(screen.t, card)) ? text : datedText(screen, card);
      const line = small(card.atRisk ? `⚠️ ${dated}` : dated);
      return { text: withinLines(line, most, widthBeside(button.label), line.length - text.length), button };
    });
  const height = (each: ReturnType<typeof sections>): number =>
    each.reduce((sum, { text, button }) => sum + heightInRow(text, widthBeside(button.label)), BUTTON_ROW);
  const whole = [5, 3].map(sections).find((each) => height(each) <= room);
  const key = timeline.cards.some(({ atRisk }) => atRisk) && small(`⚠️ = ${riskWord(screen, timeline)}`);
  return [key ? { text: key, button: at(buttons, 0) } : { buttons: buttons.slice(0, 1) }, ...(whole ?? sections(2))];
}

const isBeside = ({ cards: { length }, owner }: Timeline): boolean =>
  length > MOST_ABOVE_BUTTONS && length <= MOST_BESIDE_BUTTONS[owner ? "chronology" : "quiz"];

/** The labels that `placingBlocks` gives the gaps. */
export const buttonLabels = ({ t }: ScreenContext, timeline: Timeline): string[] =>
  gapLabels(t, timeline.cards, isBeside(timeline));

/** The card to place, the timeline, and a button for each gap, arranged to share one screen. `below` is what follows them. */
export function placingBlocks(
  screen: ScreenContext,
  timeline: Timeline,
  { card, question, below = 0 }: { readonly card: Front; readonly question: string; readonly below?: number },
  buttonFor: (label: string, gap: number) => Button,
): Block[] {
  const buttons = buttonLabels(screen, timeline).map(buttonFor);
  if (!isBeside(timeline)) return [...timelineBlocks(screen, timeline, card), question, { buttons }];
  const room = SCREEN - heightOfTexts([question]) - below;
  return [question, artPicture(screen, [], card), ...cardsBesideButtons(screen, timeline, buttons, room)];
}
