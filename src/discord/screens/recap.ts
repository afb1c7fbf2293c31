import type { Revealed } from "../../engine/cards.ts";
import { seatToAct } from "../../engine/rules.ts";
import { isPrivateChat } from "../../tables/chat.ts";
import type { News, TableView } from "../../tables/table-view.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block, Message } from "../messages/message.ts";
import { lines, pageOf } from "../messages/text.ts";
import { artPicture, backText, datedText, drawnCard, pageButtons } from "./parts/cards.ts";
import { newsText } from "./parts/news.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

/** The steps of a game that one recap tells. */
export type Steps = readonly [first: number, last: number];

const lastingNews = (screens: Screens, tableView: TableView, from: number, to: number): News[] =>
  tableView.news.filter(({ number, game }) => number >= from && number < to && game && screens.lasting(game));

/** A reveal that the channel is still watching has its own message, so a recap stops before it and spoils nothing. */
const endOfRecap = ({ moment }: TableView): number => moment?.news ?? Infinity;

export const hasRecap = (screens: Screens, tableView: TableView, from: number): boolean =>
  lastingNews(screens, tableView, from, endOfRecap(tableView)).length > 0;

/** With only one card, a report need not ask which. */
export function notesButtons({ t, tableView }: ScreenContext, steps: Steps, cards: number): Block {
  const place = [refArg(tableView), ...steps];
  const report = cards === 1 ? customId("report", ...place, 0) : customId("notes", ...place, "report", 0);
  return (
    cards > 0 && {
      buttons: [
        { label: t("button-notes"), id: customId("notes", ...place, "read", 0) },
        { label: t("button-report"), id: report },
      ],
    }
  );
}

function recapBlocks(screens: Screens, screen: ScreenContext, from: number, to: number): Block[] {
  const lasting = lastingNews(screens, screen.tableView, from, to);
  const events = lasting.flatMap(({ game }) => game ?? []);
  const revealed = events.flatMap((event) => screens.lasting(event) ?? []);
  const steps: Steps = [lasting[0]?.step ?? 0, lasting.at(-1)?.step ?? 0];
  const own = screens.recap?.(screen, events);
  // The board's picture has gone by the time that a recap is read. Coins come first, so that a phone shows the verdict.
  const art =
    !own &&
    artPicture(
      screen,
      revealed.map((card) => drawnCard(screen, card)),
    );
  return [art, newsText(screens, screen, from, { to }), ...(own ?? []), notesButtons(screen, steps, revealed.length)];
}

/** What stays in the chat of a turn. */
export const recapMessage = (screens: Screens, screen: ScreenContext, from: number): Message => ({
  blocks: recapBlocks(screens, screen, from, endOfRecap(screen.tableView)),
});

/** The board while the channel watches a reveal: cards turning over, and then the recap with a way to go on. */
export function momentMessage(
  screens: Screens,
  screen: ScreenContext,
  moment: NonNullable<TableView["moment"]>,
): Message {
  const { t, tableView } = screen;
  const event = tableView.news.find(({ number }) => number === moment.news)?.game;
  if (event && moment.isTurning && screens.turning) {
    // A private chat's token can die while the cards turn, and then only a tap brings another.
    const toTap = isPrivateChat(tableView) && { label: t(`${tableView.game}-seat`), id: screen.lookId() };
    return { blocks: [...screens.turning(screen, event, moment.turned), toTap && { buttons: [toTap] }] };
  }
  const next = seatToAct(tableView.decision);
  const blocks = recapBlocks(screens, screen, moment.news, Infinity);
  if (next === undefined) return { blocks };
  const goOn = { label: t("button-go-on"), id: screen.tableId("go-on", moment.news), style: "primary" } as const;
  return { blocks: [...blocks, { text: t("moment-next", { side: screen.name(next) }), button: goOn }] };
}

/** Revealed cards in full and in the reader's language, from which one can be reported. */
export function notesMessage(
  screen: ScreenContext,
  cards: readonly Revealed[],
  steps: Steps,
  purpose: "read" | "report",
  wanted: number,
): Message {
  const { t, tableView } = screen;
  const text = (card: Revealed): string => lines(datedText(screen, card), backText(screen, card));
  const page = pageOf(cards, wanted, { items: 10, room: 3600 }, (card) => text(card).length);
  const options = page.items.map((card, index) => ({
    label: screen.words(card.text),
    value: String(page.offset + index),
  }));
  return {
    blocks: [
      lines(...page.items.map(text)),
      purpose === "report" && {
        menu: { id: customId("report", refArg(tableView), ...steps), placeholder: t("report-which"), options },
      },
      { buttons: pageButtons(t, page, (number) => customId("notes", refArg(tableView), ...steps, purpose, number)) },
    ],
  };
}
