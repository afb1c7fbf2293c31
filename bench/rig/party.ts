import assert from "node:assert/strict";
import { buttonsOf, type Channel, type Message, textOf, type User } from "../../playground/stand-in/index.ts";
import { LIMITS } from "../../src/community/limits.ts";
import { parseCustomId } from "../../src/discord/custom-id.ts";
import { at } from "../../src/engine/cards.ts";
import { seatToAct } from "../../src/engine/rules.ts";
import { tableDue } from "../../src/tables/clocks/due-times.ts";
import { endMoment } from "../../src/tables/clocks/moment.ts";
import type { LoadedTable } from "../../src/tables/loaded-table.ts";
import type { TableRef } from "../../src/tables/table.ts";
import { isDelivered } from "../../test/support/delivered.ts";
import type { Product } from "./bots.ts";
import { loadedAt, nextTurn, PLAYERS, type Turn } from "./tables.ts";
import { times, until } from "./work.ts";

const PATIENCE_MS = 60_000;
/** From wherever a long hand or row opens, back to its first page and then on to its last. */
const PAGES = [...times(20, (page) => 19 - page), ...times(20, (page) => page)];

export interface Style {
  readonly game: "chronology" | "annodomini";
  readonly from: "board" | "dm" | "myHand";
  readonly decks?: string;
  readonly players?: number;
}

export const CHRONOLOGY: Style = { game: "chronology", from: "board" };
export const BY_DM: Style = { game: "annodomini", from: "dm" };
export const BY_MY_HAND: Style = { game: "annodomini", from: "myHand" };
/** Half Chronology, half Anno Domini. */
export const MIX: readonly Style[] = [CHRONOLOGY, BY_DM, CHRONOLOGY, BY_MY_HAND];

export interface Click {
  readonly sentAt: number;
  /** A click that is not acknowledged in time is made again, and counts from the first. */
  readonly ackMs: number;
  readonly message: Message;
  readonly button: string;
  /** It makes the move, where others only open a screen or change a lobby. */
  readonly isMove: boolean;
}

export interface Shown {
  /** The first message that shows the move: the next board, the result, a miss or the start of a reveal. */
  readonly board: Message;
  /** From the move's last click. */
  readonly boardMs: number;
  readonly shownAt: number;
}

const idsOf = (message: Message): string[] =>
  buttonsOf(message).flatMap(({ custom_id, disabled }) => (disabled ? [] : (custom_id ?? [])));

/** The first button of this prompt whose id goes on with these arguments. */
const buttonFor = (message: Message, prompt: number, args: readonly (string | number)[]): string | undefined =>
  idsOf(message).find((id) => `${parseCustomId(id).args.slice(1)},`.startsWith(`${[prompt, ...args]},`));

export const isTurning = (message: Message): boolean => textOf(message).includes("❔");

/** A board tells of the last miss too, but has a button for the private screen. */
const isMiss = (message: Message): boolean =>
  textOf(message).includes("misses with") && !idsOf(message).some((id) => id.startsWith("look:"));

const isResult = (message: Message): boolean => idsOf(message).some((id) => id.endsWith(":rematch"));

/** Some people in a server of their own, who play game after game by its buttons. */
export class Party {
  readonly #product: Product;
  readonly #style: Style;
  readonly #channel: Channel;
  readonly #onClick: (click: Click) => void;
  #people: User[];
  #games = 0;
  #ref: TableRef | undefined;

  constructor(product: Product, style: Style, onClick: (click: Click) => void = () => {}) {
    const guild = product.discord.addGuild();
    this.#product = product;
    this.#style = style;
    this.#channel = product.discord.addChannel(guild);
    this.#people = times(style.players ?? PLAYERS, () => product.discord.addUser({ guilds: [guild] }));
    this.#onClick = onClick;
  }

  get isPlaying(): boolean {
    return this.#ref !== undefined;
  }

  /** The channels in which the bot sends anything to this party. */
  get channels(): string[] {
    return [this.#channel, ...this.#people.map(this.#product.discord.dm)].map(({ id }) => id);
  }

  /** Resolves once the bot has sent all that it has to. */
  async settle(): Promise<void> {
    if (this.#ref) await this.#shown(() => true);
  }

  async begin(): Promise<void> {
    const { discord, tables } = this.#product;
    const { game, decks } = this.#style;
    for (const { messages } of [this.#channel, ...this.#people.map(discord.dm)]) {
      for (const message of messages.values()) discord.deleteMessage(message);
    }
    // A person can open only so many games.
    if (++this.#games % LIMITS.games.person === 0)
      this.#people = this.#people.map(() => discord.addUser({ guilds: [this.#channel.guild ?? assert.fail()] }));
    const host = at(this.#people, 0);
    await discord.command(host, this.#channel, game, decks ? { decks } : {});
    const lobby = await this.#waitForBoard((message) => idsOf(message).length > 0);
    this.#ref = await tables.inChannel(this.#channel.guild?.id ?? "", this.#channel.id);
    for (const [seated, person] of this.#people.slice(1).entries()) {
      await this.#click(person, lobby, "Join");
      await this.#shown(({ table }) => table.people.length === seated + 2);
    }
    await this.#click(host, lobby, "Start");
    await this.#shown(({ table }) => table.stage === "playing");
  }

  /** Makes a move, and skips what it reveals. */
  async move(): Promise<Shown> {
    const loaded = await this.#shown(() => true);
    const turn = nextTurn(loaded) ?? assert.fail("Nobody is to move");
    const person = this.#personAt(loaded, turn.seat);
    const [screen, button] = await this.#reach(person, turn);
    const clickedAt = performance.now();
    await this.#click(person, screen, button, true);
    const isNewer = (id: string): boolean => Number(parseCustomId(id).args[1]) > turn.prompt;
    const isNext = (message: Message): boolean => isResult(message) || idsOf(message).some(isNewer);
    const board = await this.#waitForBoard((message) => isNext(message) || isTurning(message) || isMiss(message));
    const shownAt = performance.now();
    if (!isNext(board)) await this.#skip(board);
    if (isResult(await this.#waitForBoard(isNext))) {
      await this.#shown(() => true);
      this.#ref = undefined;
    }
    return { board, boardMs: shownAt - clickedAt, shownAt };
  }

  #personAt({ table }: LoadedTable, seat: number | undefined): User {
    const user = table.people.find((person) => person.seat === seat)?.user;
    return this.#people.find(({ id }) => id === user) ?? assert.fail("Nobody sits there");
  }

  /** Presses Go on. Cards that are turning over offer none, so their moment is ended in the store. */
  async #skip(moment: Message): Promise<void> {
    const shown = await this.#shown(() => true);
    const goOn = idsOf(moment).find((id) => parseCustomId(id).args[1] === "go-on");
    if (goOn) return void (await this.#click(this.#personAt(shown, seatToAct(shown.decision)), moment, goOn));
    await this.#product.tables.amend(shown.table, ({ table, writes, now }) => {
      endMoment(table);
      table.revision++;
      // Or the bot would give this process a head start at showing it.
      writes.push(tableDue(table, now));
      return true;
    });
  }

  /** Clicks through the private screens that lead to the move's own button. */
  async #reach(person: User, { prompt, move }: Turn): Promise<[Message, string]> {
    const { discord } = this.#product;
    const [kind, first = 0] = move;
    let screen =
      this.#style.from === "dm"
        ? at(discord.messages(discord.dm(person)).slice(-1), 0)
        : await this.#waitForBoard((message) => idsOf(message).length > 0);
    if (this.#style.from === "myHand") screen = await this.#open(person, screen, "My hand");
    const step = { challenge: ["challenge"], lay: ["first", first], place: ["card", first] }[kind] ?? [];
    if (this.#style.from !== "board")
      screen = await this.#open(person, ...(await this.#find(person, screen, prompt, step)));
    return this.#find(person, screen, prompt, move);
  }

  /** Turns the pages of a long hand or row until the button shows. */
  async #find(
    person: User,
    from: Message,
    prompt: number,
    args: readonly (string | number)[],
  ): Promise<[Message, string]> {
    let screen = from;
    for (const page of PAGES) {
      const button = buttonFor(screen, prompt, args);
      if (button) return [screen, button];
      const turns = [
        buttonFor(screen, prompt, args[0] === "card" ? ["hand", page] : ["card", args[1] ?? 0, page]),
      ].flatMap((id) => id ?? []);
      for (const id of turns) screen = await this.#open(person, screen, id);
    }
    return assert.fail(`No button for ${args} among ${idsOf(screen)}`);
  }

  async #open(person: User, message: Message, button: string): Promise<Message> {
    const replies = await this.#click(person, message, button);
    return this.#product.discord.waitFor(() => replies.at(-1), PATIENCE_MS);
  }

  async #click(person: User, message: Message, button: string, isMove = false): Promise<readonly Message[]> {
    const sentAt = performance.now();
    for (let attempt = 0; attempt < 5; attempt++) {
      const { ackMs, replies } = await this.#product.discord.click(person, message, button);
      if (ackMs === undefined) continue;
      this.#onClick({ sentAt, ackMs: attempt === 0 ? ackMs : performance.now() - sentAt, message, button, isMove });
      return replies;
    }
    return assert.fail("The bot does not answer");
  }

  #waitForBoard(isWanted: (message: Message) => boolean): Promise<Message> {
    const { discord } = this.#product;
    let seen: Message | undefined;
    return discord.waitFor(() => {
      const latest = discord.messages(this.#channel).at(-1);
      if (latest === seen) return undefined;
      seen = latest;
      return latest && isWanted(latest) && latest;
    }, PATIENCE_MS);
  }

  /** Waits as people would until the bot has sent everything, since moves in a rush would share their calls. */
  #shown(isReady: (loaded: LoadedTable) => boolean): Promise<LoadedTable> {
    return until("the game has been shown", async () => {
      const loaded = await loadedAt(this.#product.tables, this.#ref ?? assert.fail("No game has begun"));
      return isDelivered(loaded) && isReady(loaded) && loaded;
    });
  }
}
