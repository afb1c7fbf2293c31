import { at, type Category } from "../../../engine/cards.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Block, Button } from "../../messages/message.ts";
import { escaped, lines } from "../../messages/text.ts";
import { cardText, gapLabels, inColourOrder, SQUARES, withAWord } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";

export const categoryText = (screen: ScreenContext, { colour, name }: Category): string =>
  `${SQUARES[colour]} ${escaped(screen.words(name))}`;

/** The die's result, and what is asked. It is a question only above the buttons that answer it. */
export function promptText(screen: ScreenContext<View>): string {
  const { t, view, offersMoves } = screen;
  const { phase } = view;
  const names = { side: screen.name(view.toAct), owner: screen.name(view.roundOf) };
  switch (phase.kind) {
    case "picking":
      return t(`chronology-pick-${phase.face}`, names);
    case "placing":
    case "goingRound": {
      const how = phase.kind === "placing" ? `die-${phase.face}` : "going-round";
      const origin = t(`chronology-${how}`, { category: categoryText(screen, phase.card.category) });
      const task = offersMoves ? t(`chronology-ask-${phase.kind}`) : t("chronology-must-place", names);
      return lines(`${origin} ${task}`, `### ${cardText(screen, phase.card)}`);
    }
    case "goOnOrSecure":
      if (!offersMoves) return t("chronology-must-choose", names);
      return t("chronology-go-on-or-secure", {
        atRisk: at(view.sides, view.toAct).timeline.filter((card) => card.atRisk).length,
      });
    case "over":
      return "";
  }
}

const pilesOf = ({ piles }: View): [number, Category][] => inColourOrder(piles.map(({ category }) => category));

function moves(screen: ScreenContext<View>): Button[] {
  const { t, view } = screen;
  const { phase } = view;
  switch (phase.kind) {
    case "picking":
      return pilesOf(view).flatMap(([pile, category]) =>
        at(view.piles, pile).size === 0
          ? []
          : {
              label: withAWord(t, "pile", `${SQUARES[category.colour]} ${screen.words(category.name)}`),
              id: screen.moveId("pick", pile),
              style: "primary",
            },
      );
    case "placing":
    case "goingRound":
      return gapLabels(t, at(view.sides, view.toAct).timeline).map((label, gap) => ({
        label,
        id: screen.moveId("place", gap),
        style: "primary",
        disabled: phase.kind === "goingRound" && phase.closedGaps.includes(gap),
      }));
    case "goOnOrSecure":
      return [
        { label: t("chronology-go-on"), id: screen.moveId("go-on"), style: "primary" },
        { label: t("chronology-secure"), id: screen.moveId("secure"), style: "success" },
      ];
    case "over":
      return [];
  }
}

export const moveButtons = (screen: ScreenContext<View>): Block => screen.offersMoves && { buttons: moves(screen) };

/** T3. */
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
