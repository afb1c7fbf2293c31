import type { Revealed } from "../../engine/cards.ts";
import type { AnyEvent, Told } from "../../engine/rules.ts";
import type { Args, Translator } from "../../locales/translator.ts";
import { gameNamed } from "../../tables/games.ts";
import type { TableGame } from "../../tables/loaded-table.ts";
import type { TableView } from "../../tables/table-view.ts";
import type { Block, Button } from "../messages/message.ts";
import type { Elastic } from "../messages/text.ts";
import type { ScreenContext } from "./screen-context.ts";

/** Which part of a private screen is open, such as a page of the hand. Empty for its front. */
export type Focus = readonly string[];

/** What a screen is given to put near its buttons. */
export interface Latest {
  readonly news: Block;
  readonly status: Block;
}

/** One of a game's own options, which the host can change in the lobby. */
export interface OptionMenu<Options> {
  readonly name: string;
  readonly choices: readonly {
    readonly label: string;
    readonly value: string;
    readonly chosen: boolean;
    readonly change: Partial<Options>;
  }[];
}

export const numbersFrom = ({ min, max }: { readonly min: number; readonly max: number }): number[] =>
  Array.from({ length: max - min + 1 }, (_, step) => min + step);

/**
 * How one game looks. Every function is pure. A game also has the messages `<game>-name`, `<game>-rules`,
 * `<game>-pitch` (for its lobby), `<game>-seat` (the label of the button that opens its private screen), and
 * `<game>-award-<kind>` for each kind of feat. With guessing along it has `<game>-guesses-right`, `<game>-guesses-wrong`
 * and `<game>-award-guesses`.
 *
 * `latest` says what has just happened and what comes next. A phone shows the end of a tall message, so a screen puts
 * it as near to its buttons as reads well.
 */
export interface Screens<Options = unknown, View = unknown, Event extends AnyEvent = AnyEvent> {
  readonly accent: number;
  /** The parts of the private screen that lead to no move, and so stay valid when the prompt changes. */
  readonly readOnlyPages?: readonly string[];
  /** The board has no button for the usual move, so the one that opens the private screen stands out. */
  readonly isPlayedPrivately?: boolean;
  /**
   * The games that a lobby can change between, and from how many sides it suggests the last. They share their options
   * and cards, and each has the message `<game>-mode`.
   */
  readonly modes?: { readonly games: readonly string[]; readonly suggestedFrom: number };
  /** The games that its result offers to the same people, beside a rematch. */
  readonly otherGames?: readonly string[];
  settings(t: Translator, options: Options): string;
  /** The numbers in `<game>-rules`. Without options, those of the usual game. */
  rulesArgs?(options: Options | undefined): Args;
  optionMenus?(t: Translator, options: Options): OptionMenu<Options>[];
  /** What a phone's notification says of a new board that is nobody's turn. Without it the board is silent. */
  alert?(screen: ScreenContext<View>): string | undefined;
  /** In place of the board's line on whose turn it is and when it ends. */
  status?(screen: ScreenContext<View>): Block;
  /** What everyone sees between the title and the table's own buttons. */
  board(screen: ScreenContext<View>, latest: Latest): Block[];
  /** More buttons for the row of the table's own. */
  buttons?(screen: ScreenContext<View>, latest: Latest): (Button | false)[];
  /** What one person sees privately, from which a turn can be played. Under the board, it need not repeat that. */
  seat(screen: ScreenContext<View>, focus: Focus, latest: Latest, isUnderBoard: boolean): Block[];
  /** An event whose cards are being turned over, and of which so many show their dates. */
  turning?(screen: ScreenContext<View>, event: Told<Event>, turned: number): Block[];
  /** In place of the line that says how the game ended, in a game without sides. */
  ending?(screen: ScreenContext<View>): string;
  /** `latest.status` says how the game ended. */
  result(screen: ScreenContext<View>, latest: Latest): Block[];
  /** With no room to spare it is one short line. `onBoard` leaves out a card that the board shows anyway. */
  tell(
    screen: ScreenContext<View>,
    event: Told<Event>,
  ): { readonly brief: string; readonly full?: Elastic; readonly onBoard?: Elastic };
  /** Nothing for an event that need not stay in the chat. Otherwise the cards that it revealed, if any. */
  lasting(event: Told<Event>): readonly Revealed[] | undefined;
  /** What to show under the news in the message that stays. Without it, revealed coins and photos are shown. */
  recap?(screen: ScreenContext<View>, events: readonly Told<Event>[]): Block[] | undefined;
  /** The private answer to a guess. It must not depend on whether that is right. */
  guessMade?(screen: ScreenContext<View>, gap: number): string;
  /** More buttons or menus behind "More". */
  more?(screen: ScreenContext<View>): Block[];
}

export interface Game extends TableGame {
  readonly screens: Screens;
  readonly defaultDecks: readonly string[];
  /** Where the server has set none, in place of the usual one. */
  readonly defaultClock?: number;
}

/** A game that anyone may play has best scores, and neither winners nor a leaderboard. */
export const hasLeaderboard = ({ rules }: Game): boolean => !rules.anyone;

export const screensOf = (games: readonly Game[], tableView: TableView): Screens =>
  gameNamed(games, tableView.game).screens;
