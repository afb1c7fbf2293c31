import { LEVELS } from "../../community/decks/choice.ts";
import type { Listing } from "../../community/decks/library.ts";
import type { Deck } from "../../decks/deck.ts";
import { deckName } from "../../decks/pool.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../time.ts";
import type { Block, Message } from "../messages/message.ts";
import { lines, type Page, pageOf, small } from "../messages/text.ts";
import { decksText, settingId, shortageText, startButton, themeButton } from "./lobby.ts";
import { pageButtons } from "./parts/cards.ts";
import { themeMenus } from "./parts/choice.ts";
import { clockText } from "./parts/status.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

const CLOCKS = [30 * SECOND, MINUTE, 90 * SECOND, 3 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];
export const NO_CLOCK = "none";

/** As many as one menu holds. */
export const deckPage = (decks: readonly Listing[], wanted: number): Page<Listing> =>
  pageOf(decks, wanted, { items: 25, room: Infinity }, () => 0);

function modeMenu({ modes }: Screens, screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const options = (modes?.games ?? []).map((value) => ({
    label: t(`${value}-mode`),
    value,
    chosen: value === tableView.game,
  }));
  return { menu: { id: settingId(screen, "mode"), placeholder: t("settings-mode"), options } };
}

function decksMenu(screen: ScreenContext, page: Page<Listing>, played: readonly string[]): Block[] {
  const { t } = screen;
  const options = page.items.map((deck) => ({
    label: t("settings-deck", { deck: screen.words(deckName(deck)), cards: deck.cards }),
    value: deck.id,
    chosen: played.includes(deck.id),
  }));
  return [
    small(decksText(screen)),
    {
      menu: {
        id: settingId(screen, "decks", page.number),
        placeholder: t("settings-decks"),
        options,
        takesSeveral: true,
      },
    },
    { buttons: pageButtons(t, page, (number) => screen.tableId("settings", number)) },
  ];
}

function clockMenu(screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const clocks = [...new Set([...CLOCKS, tableView.clock ?? MINUTE])].sort((a, b) => a - b);
  const options = [...clocks, null].map((clock) => ({
    label: clockText(t, clock),
    value: clock === null ? NO_CLOCK : String(clock / SECOND),
    chosen: clock === tableView.clock,
  }));
  return { menu: { id: settingId(screen, "clock"), placeholder: t("settings-clock"), options } };
}

/** The host's choices of what to play. Each takes effect at once. */
export function settingsMessage(
  screens: Screens,
  screen: ScreenContext,
  decks: Page<Listing>,
  played: readonly string[],
): Message {
  const { t, tableView } = screen;
  const own = (screens.optionMenus?.(t, tableView.options) ?? []).map(({ name, choices }) => ({
    menu: { id: settingId(screen, name), placeholder: t(`settings-${name}`), options: choices },
  }));
  return {
    accent: screens.accent,
    blocks: [
      ...decksMenu(screen, decks, played),
      modeMenu(screens, screen),
      ...own,
      clockMenu(screen),
      shortageText(screen),
      { buttons: [themeButton(screen), startButton(screen)] },
    ],
  };
}

/** The host's choice of a theme, which takes the place of the decks, and of a difficulty. */
export function themesMessage(screens: Screens, screen: ScreenContext, themes: readonly Deck[]): Message {
  const { t, tableView } = screen;
  const { difficulty = "any", years, themes: played = [] } = tableView.choice;
  // A menu can show one choice only, and picking it again does nothing.
  const only = played.length === 1 ? played[0] : undefined;
  const levels = LEVELS.map((value) => ({ label: t(`difficulty-${value}`), value, chosen: value === difficulty }));
  return {
    accent: screens.accent,
    blocks: [
      lines(t("themes-pick"), small(decksText(screen))),
      ...themeMenus(t, themes, (group) => settingId(screen, "theme", group), only),
      tableView.decks.some(({ origin }) => origin === "bundled") && {
        menu: { id: settingId(screen, "difficulty"), placeholder: t("setup-difficulty"), options: levels },
      },
      shortageText(screen),
      {
        buttons: [
          { label: t("button-settings"), id: screen.tableId("settings") },
          years && { label: t("years-all"), id: settingId(screen, "years") },
          startButton(screen),
        ],
      },
    ],
  };
}
