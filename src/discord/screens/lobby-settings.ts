import type { Listing } from "../../community/decks/library.ts";
import { deckName } from "../../decks/pool.ts";
import { formatDuration } from "../../locales/durations.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../time.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block, Message } from "../messages/message.ts";
import { type Page, pageOf, small } from "../messages/text.ts";
import { pageButtons } from "./cards.ts";
import { decksText, shortageText, startButton } from "./lobby.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

const CLOCKS = [30 * SECOND, MINUTE, 90 * SECOND, 3 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];
export const NO_CLOCK = "none";

/** As many as one menu holds. */
export const deckPage = (decks: readonly Listing[], wanted: number): Page<Listing> =>
  pageOf(decks, wanted, { items: 25, room: Infinity }, () => 0);

const settingId = ({ tableView }: ScreenContext, name: string, page = 0): string =>
  customId("setting", refArg(tableView), name, page);

function decksMenu(screen: ScreenContext, page: Page<Listing>): Block[] {
  const { t, tableView } = screen;
  const options = page.items.map((deck) => ({
    label: t("settings-deck", { deck: screen.words(deckName(deck)), cards: deck.cards }),
    value: deck.id,
    chosen: tableView.decks.some(({ id }) => id === deck.id),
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
    label: clock === null ? t("lobby-no-clock") : t("lobby-clock", { clock: formatDuration(t, clock) }),
    value: clock === null ? NO_CLOCK : String(clock / SECOND),
    chosen: clock === tableView.clock,
  }));
  return { menu: { id: settingId(screen, "clock"), placeholder: t("settings-clock"), options } };
}

/** The host's choices of what to play. Each takes effect at once. */
export function settingsMessage(screens: Screens, screen: ScreenContext, decks: Page<Listing>): Message {
  const { t, tableView } = screen;
  const own = (screens.optionMenus?.(t, tableView.options) ?? []).map(({ name, choices }) => ({
    menu: { id: settingId(screen, name), placeholder: t(`settings-${name}`), options: choices },
  }));
  return {
    accent: screens.accent,
    blocks: [
      ...decksMenu(screen, decks),
      ...own,
      clockMenu(screen),
      shortageText(screen),
      { buttons: [startButton(screen)] },
    ],
  };
}
