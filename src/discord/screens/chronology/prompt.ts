import { at, type Category } from "../../../engine/cards.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Block, Button } from "../../messages/message.ts";
import { escaped, lines, small } from "../../messages/text.ts";
import { cardHeading, inColourOrder, SQUARES } from "../parts/cards.ts";
import { placingBlocks, timelineBlocks } from "../parts/timeline.ts";
import { BUTTON_ROW } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import { timelineOf } from "./timeline.ts";

export const categoryText = (screen: ScreenContext, { colour, name }: Category): string =>
  `${SQUARES[colour]} ${escaped(screen.words(name))}`;

/** Where the card in play comes from, and what is asked. It is a question only above the buttons that answer it. */
function originText(screen: ScreenContext<View>): string | undefined {
  const { t, view, offersMoves } = screen;
  const { phase } = view;
  if (phase.kind !== "placing" && phase.kind !== "goingRound") return undefined;
  const how = phase.kind === "placing" ? `die-${phase.face}` : "going-round";
  const origin = t(`chronology-${how}`, { category: categoryText(screen, phase.card.category) });
  const task = offersMoves
    ? t(`chronology-ask-${phase.kind}`)
    : t("chronology-must-place", { side: screen.name(view.toAct) });
  return small([origin, task, screen.offersGuesses && t("chronology-guess-along")].filter(Boolean).join(" "));
}

/** The card to place, or the choice to make. */
function questionText(screen: ScreenContext<View>): string {
  const { t, view, offersMoves } = screen;
  const { phase } = view;
  const names = { side: screen.name(view.toAct), owner: screen.name(view.roundOf) };
  switch (phase.kind) {
    case "picking":
      return t(`chronology-pick-${phase.face}`, names);
    case "placing":
    case "goingRound":
      return cardHeading(screen, phase.card);
    case "goOnOrSecure":
      if (!offersMoves) return t("chronology-must-choose", names);
      return t("chronology-go-on-or-secure", {
        atRisk: at(view.sides, view.toAct).timeline.filter((card) => card.atRisk).length,
      });
    case "over":
      return "";
  }
}

export const promptText = (screen: ScreenContext<View>): string => lines(originText(screen), questionText(screen));

const pilesOf = ({ piles }: View): [number, Category][] => inColourOrder(piles.map(({ category }) => category));

/** A screen reader needs a word, which a category made of users' text may lack. */
function pileLabel(screen: ScreenContext, { colour, name }: Category): string {
  const label = `${SQUARES[colour]} ${screen.words(name)}`;
  return /\p{L}/u.test(label) ? label : screen.t("chronology-pile", { label });
}

function choices(screen: ScreenContext<View>): Button[] {
  const { t, view } = screen;
  if (view.phase.kind === "picking")
    return pilesOf(view)
      .filter(([pile]) => at(view.piles, pile).size > 0)
      .map(([pile, category]) => ({
        label: pileLabel(screen, category),
        id: screen.moveId("pick", pile),
        style: "primary",
      }));
  return [
    { label: t("button-go-on"), id: screen.moveId("go-on"), style: "primary" },
    { label: t("chronology-secure"), id: screen.moveId("secure"), style: "success" },
  ];
}

/** The timeline that is being played on, what is asked, and the buttons that answer it. */
export function turnBlocks(screen: ScreenContext<View>): Block[] {
  const { phase, roundOf, toAct } = screen.view;
  const timeline = timelineOf(screen, phase.kind === "picking" ? roundOf : toAct);
  const card = phase.kind === "placing" || phase.kind === "goingRound" ? phase.card : undefined;
  const [origin, question] = [originText(screen), questionText(screen)];
  if (!card || !(screen.offersMoves || screen.offersGuesses))
    return [
      ...timelineBlocks(screen, timeline, card),
      lines(origin, question),
      screen.offersMoves && { buttons: choices(screen) },
    ];
  const buttonFor = (label: string, gap: number): Button => ({
    label,
    id: screen.moveId("place", gap),
    style: "primary",
    disabled: phase.kind === "goingRound" && phase.closedGaps.includes(gap),
  });
  return [origin, ...placingBlocks(screen, timeline, { card, question, below: BUTTON_ROW }, buttonFor)];
}

/** When the die shows black, a slow game does not wait for the reader to pick a pile (T3). So they can pick it here beforehand. */
export function blackPileMenu(screen: ScreenContext<View>): Block[] {
  const { t, view } = screen;
  if (!view.slow || screen.seat === undefined || view.piles.length < 2) return [];
  const piles = pilesOf(view).map(([pile, category]) => ({
    label: screen.words(category.name),
    value: String(pile),
    chosen: view.blackPile === pile,
  }));
  const options = [...piles, { label: t("at-random"), value: "-1", chosen: view.blackPile === undefined }];
  return [t("chronology-black-pile"), { menu: { id: screen.moveId("plan"), placeholder: t("at-random"), options } }];
}
