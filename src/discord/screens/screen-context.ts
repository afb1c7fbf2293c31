import { at, inLanguage, type Words } from "../../engine/cards.ts";
import { type AnyMove, seatsToAct, seatToAct } from "../../engine/rules.ts";
import type { Seat } from "../../engine/seating.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Drawing } from "../../pictures/drawing.ts";
import { isPrivateChat } from "../../tables/chat.ts";
import { peopleAt, type Side } from "../../tables/table.ts";
import type { TableView } from "../../tables/table-view.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block } from "../messages/message.ts";
import { bold, type Elastic } from "../messages/text.ts";

export const teamName = (t: Translator, team: number): string =>
  t("team-name", { letter: String.fromCharCode(65 + team) });

/** A side's name as plain text, unless it is one person's. */
export function groupName(t: Translator, side: Pick<Side, "team" | "computer" | "computerNumber">): string | undefined {
  if (side.computer)
    return t("computer-name", { number: side.computerNumber ?? 1, strength: t(`strength-${side.computer}`) });
  return side.team === undefined ? undefined : teamName(t, side.team);
}

/** Everyone in the channel, or one person by their place in the roster. `isElsewhere`: outside the game's channel, as in a DM. */
type Reader = "channel" | { readonly person: number | undefined; readonly isElsewhere?: boolean };

/** A table as one reader sees it: in their language, with their view of the game, and with the ids for their buttons. */
export class ScreenContext<View = unknown> {
  readonly t: Translator;
  readonly tableView: TableView;
  /** The reader's seat. The channel and onlookers have none. */
  readonly seat: Seat | undefined;
  readonly isPublic: boolean;
  readonly isElsewhere: boolean;
  #view: View | undefined;

  constructor(t: Translator, tableView: TableView, reader: Reader) {
    this.t = t;
    this.tableView = tableView;
    this.isPublic = reader === "channel";
    this.isElsewhere = reader !== "channel" && !!reader.isElsewhere;
    const person = reader === "channel" ? undefined : tableView.people[reader.person ?? -1];
    this.seat = person?.left ? undefined : person?.seat;
  }

  get view(): View {
    this.#view ??= this.tableView.view(this.seat ?? "spectator") as View;
    return this.#view;
  }

  get gameName(): string {
    return this.t(`${this.tableView.game}-name`);
  }

  /** A private chat can be shown only what is clicked there, so from elsewhere its games can just be looked at. */
  get isReadOnly(): boolean {
    return this.isElsewhere && isPrivateChat(this.tableView);
  }

  /** Whether to offer the moves: on the board to whoever's turn it is, and privately on the reader's own turn. */
  get offersMoves(): boolean {
    const { decision, paused, waiting, sides } = this.tableView;
    if (!decision || paused || waiting || this.isReadOnly || sides[seatToAct(decision) ?? -1]?.computer) return false;
    // Where all choose at once, a side that has chosen may still change its mind.
    if (!this.isPublic && this.tableView.isAtOnce) return sides[this.seat ?? -1]?.presence === "present";
    return this.isPublic || (decision.waitsFor === "crowd" ? this.seat === undefined : this.isToAct(this.seat));
  }

  /** Whether the board offers a way to guess along, which it does on a computer's turn too. */
  get offersGuesses(): boolean {
    const { decision, paused, waiting } = this.tableView;
    return this.isPublic && !!decision && !paused && !waiting;
  }

  isToAct(seat: Seat | undefined): boolean {
    return seat !== undefined && seatsToAct(this.tableView.decision).includes(seat);
  }

  /** The people whom the decision waits for. */
  get usersToAct(): string[] {
    return seatsToAct(this.tableView.decision).flatMap((seat) => this.usersAt(seat));
  }

  words(words: Words): string {
    return inLanguage(words, this.t.language);
  }

  /** An erased person has no name. */
  personName(person: number): string {
    return at(this.tableView.people, person).name || this.t("someone");
  }

  plainName(seat: Seat): string {
    const person = this.tableView.people.findIndex((other) => other.seat === seat);
    return groupName(this.t, at(this.tableView.sides, seat)) ?? this.personName(person);
  }

  name(seat: Seat): string {
    return bold(this.plainName(seat));
  }

  usersAt(seat: Seat | undefined): string[] {
    return seat === undefined
      ? []
      : peopleAt(this.tableView, seat).map((person) => at(this.tableView.people, person).user);
  }

  /** `instead` is the same as text, for a reader who gets no picture. */
  picture(drawing: Drawing, alt: string, instead?: string | Elastic): Block {
    return this.tableView.pictures ? { drawing, alt, instead } : instead;
  }

  /** A move, for the present prompt only. In a menu, the chosen value is the move's last number. */
  moveId(...move: AnyMove): string {
    return customId("move", refArg(this.tableView), this.tableView.decision?.prompt ?? 0, ...move);
  }

  /** Opens a part of the private screen. */
  lookId(...focus: readonly (string | number)[]): string {
    return customId("look", refArg(this.tableView), this.tableView.decision?.prompt ?? 0, ...focus);
  }

  /** Something that people do at any table, such as joining it. */
  tableId(action: string, ...args: readonly (string | number)[]): string {
    return customId("table", refArg(this.tableView), action, ...args);
  }
}
