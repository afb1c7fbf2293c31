import type { Revealed } from "../../engine/cards.ts";
import type { News, TableView } from "../../tables/table-view.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block, Message } from "../messages/message.ts";
import { lines, pageOf } from "../messages/text.ts";
import { backText, datedText, drawnCard, pageButtons } from "./cards.ts";
import { newsText } from "./news.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

/** The steps of a game that one recap tells. */
export type Steps = readonly [first: number, last: number];

const lastingNews = (screens: Screens, tableView: TableView, from: number): News[] =>
  tableView.news.filter(({ number, game }) => number >= from && game && screens.lasting(game));

export const hasRecap = (screens: Screens, tableView: TableView, from: number): boolean =>
  lastingNews(screens, tableView, from).length > 0;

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

/** The board's own picture has gone by the time that a recap is read. */
function revealedPictures(screen: ScreenContext, revealed: readonly Revealed[]): Block {
  const cards = revealed.filter((card) => card.picture).map((card) => drawnCard(screen, card));
  const title = screen.t("revealed-title");
  return cards.length > 0 && screen.picture({ kind: "row", title, cards }, title);
}

/** What stays in the chat of a turn. */
export function recapMessage(screens: Screens, screen: ScreenContext, from: number): Message {
  const lasting = lastingNews(screens, screen.tableView, from);
  const events = lasting.flatMap(({ game }) => game ?? []);
  const revealed = events.flatMap((event) => screens.lasting(event) ?? []);
  const steps: Steps = [lasting[0]?.step ?? 0, lasting.at(-1)?.step ?? 0];
  return {
    blocks: [
      newsText(screens, screen, from),
      screens.recap ? screens.recap(screen, events) : revealedPictures(screen, revealed),
      notesButtons(screen, steps, revealed.length),
    ],
  };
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
