import { dealOf, type Event, HAND, type Options, optionsSchema, PRESETS } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import { at } from "../../../engine/cards.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Block } from "../../messages/message.ts";
import { standings } from "../parts/status.ts";
import { BUTTON_ROW, heightOfTexts, SCREEN } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import { type Latest, numbersFrom, type OptionMenu, type Screens } from "../screens.ts";
import { tell } from "./events.ts";
import { challengeButton, seat } from "./hand.ts";
import { turningBlocks } from "./reveal.ts";
import { isRowCut, rowBlock, wholeRowButton } from "./row.ts";

/** The rest of the board: the two lines that ping, an empty one, two rows of buttons, and a hint in another language. */
const REST_OF_BOARD = 3 * 22 + 2 * BUTTON_ROW + 18;
/** However much news there is, the row keeps this height. */
const LEAST_ROW = 240;

const standingsText = (screen: ScreenContext<View>): Block =>
  standings(screen, screen.view.ring, (side) =>
    screen.t("annodomini-holds", { count: at(screen.view.sides, side).cards }),
  );

const rowHeight = (screen: ScreenContext<View>, { news, status }: Latest): number =>
  Math.max(LEAST_ROW, SCREEN - REST_OF_BOARD - heightOfTexts([standingsText(screen), news, status]));

function board(screen: ScreenContext<View>, latest: Latest): Block[] {
  const row = rowBlock(screen, rowHeight(screen, latest));
  return [
    standingsText(screen),
    // Until someone has placed a card in this row, the news is about the row before, and must not read as its verdict.
    ...(screen.view.lastPlacer ? [row, latest.news] : [latest.news, row]),
    latest.status,
    screen.offersMoves && screen.view.phase === "oneCardOpening" && screen.t("annodomini-task-one-card"),
  ];
}

/** The winning row is in the message above, so the picture is only a banner. */
function result(screen: ScreenContext<View>, { news, status }: Latest): Block[] {
  const { t, tableView } = screen;
  const last = tableView.news.findLast(({ game }) => game)?.game;
  if (last?.kind !== "revealed" || !tableView.outcome || tableView.outcome.byDefault)
    return [news, status, standingsText(screen)];
  const subtitle = t("annodomini-winning-row", { cards: last.revealed?.length ?? 0 });
  const banner = screen.picture(
    { kind: "result", title: t("annodomini-name"), subtitle, cards: [] },
    subtitle,
    subtitle,
  );
  return [banner, status, standingsText(screen)];
}

function optionMenus(t: Translator, options: Options): OptionMenu<Options>[] {
  const presets = (["classic", "short"] as const).map((preset) => ({
    label: t("annodomini-preset", { preset: t(`preset-${preset}`), cards: PRESETS[preset].placerDraws }),
    value: preset,
    chosen: preset === options.preset,
    change: { preset },
  }));
  // The preset's own number is not stored, so that the hand follows when the preset changes.
  const hands = numbersFrom(HAND).map((cards) => ({
    label: t("annodomini-deal", { cards }),
    value: String(cards),
    chosen: cards === dealOf(options),
    change: { hand: cards === PRESETS[options.preset].hand ? undefined : cards },
  }));
  return [
    { name: "preset", choices: presets },
    { name: "hand", choices: hands },
  ];
}

export const annodominiScreens: Screens<Options, View, Event> = {
  accent: 0x8e5bd0,
  readOnlyPages: ["hand", "row"],
  isPlayedPrivately: true,
  otherGames: ["chronology"],
  settings: (t, options) =>
    [
      t(`preset-${options.preset}`),
      t("annodomini-deal", { cards: dealOf(options) }),
      options.direction === "right" && t("annodomini-to-the-right"),
      options.endsOnly && t("annodomini-ends-only"),
    ]
      .filter(Boolean)
      .join(" · "),
  rulesArgs(options = optionsSchema.parse({})) {
    const { placerDraws, challengerDraws } = PRESETS[options.preset];
    const gaps = options.endsOnly ? "ends" : "any";
    return { cards: dealOf(options), preset: options.preset, gaps, placerDraws, challengerDraws };
  },
  optionMenus,
  board,
  buttons: (screen, latest) => [
    challengeButton(screen),
    screen.offersGuesses && screen.view.mayDoubt && { label: screen.t("annodomini-doubt"), id: screen.moveId("doubt") },
    isRowCut(screen, rowHeight(screen, latest)) && wholeRowButton(screen),
  ],
  seat,
  guessMade: ({ t }) => t("annodomini-guess-made"),
  turning: (screen, event, turned) => (event.kind === "revealed" ? turningBlocks(screen, event, turned) : []),
  result,
  tell,
  lasting(event) {
    if (event.kind === "revealed") return event.revealed;
    return event.kind === "timedOut" || event.kind === "missedTurn" ? [] : undefined;
  },
};
