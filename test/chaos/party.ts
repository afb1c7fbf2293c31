import { setTimeout as pause } from "node:timers/promises";
import type { Channel, Guild, Interaction, Message, StandIn, User } from "../../playground/stand-in/index.ts";
import { buttonsOf, textOf } from "../../playground/stand-in/index.ts";
import { below, type Chance, oneOf, seeded } from "../../src/engine/chance.ts";
import { MINUTE, SECOND } from "../../src/time.ts";
import { MARKED, markedCard } from "../support/leaks.ts";

/** So long without a new prompt, and the game counts as stuck. */
const PATIENCE = 4 * MINUTE;
const CLICK_AGAIN_AFTER = 4 * SECOND;
const GO_ON = /^table:.*:go-on:\d+$/;

export const CARDS = new Map(Array.from({ length: 293 }, (_, card) => markedCard(card)).map((c) => [c.event, c]));
const yearsIn = (text = "") => (text.match(/Event .. happens/g) ?? []).map((event) => Number(CARDS.get(event).year));

export const idsOf = (message?: Message, pattern = /./): string[] =>
  (message ? buttonsOf(message) : []).flatMap(({ custom_id: id, disabled }) =>
    id && !disabled && pattern.test(id) ? id : [],
  );

export const promptOf = (message?: Message) => Number(idsOf(message, /^(look|move):/)[0]?.split(":")[2] ?? -1);

const labelsIn = (message: Message) => buttonsOf(message).map(({ label }) => label);

/**
 * When a slow turn's DM fails, its notice goes to the channel with the board's buttons, but without its status line.
 * A process that dies between posting and recording a notice can leave it behind.
 */
const isNotice = (message: Message) =>
  /^(🔔|⏳) <@/.test(textOf(message)) &&
  !/Your turn,|a card is waiting.*Join/s.test(textOf(message) + labelsIn(message));

export const isBoard = (message: Message) => idsOf(message, /^table:/).length > 0 && !isNotice(message);

/** A reveal has no buttons while its cards turn over. */
export const isTurning = (message: Message) => textOf(message).includes("❔");

export interface Click {
  readonly interaction: Interaction;
  readonly prompt: number;
  readonly move: string;
  /** How many requests the bot had made when the button was pressed. */
  readonly after: number;
}

/** The people of one game. They know the dates, and of the game only what Discord shows them. */
export class Party {
  readonly channel: Channel;
  readonly people: User[];
  readonly onlooker: User | undefined;
  readonly guesses: Click[] = [];
  readonly interactions: Interaction[] = [];
  readonly clicks: Click[] = [];
  /** By the id of each Go on that was offered, whether they wait and do not press it. */
  readonly waits = new Map<string, boolean>();
  races = 0;
  readonly #discord: StandIn;
  readonly #chance: Chance;
  readonly #number: number;
  readonly #isAtOnce: boolean;
  /** In a party game: each person's private screen. */
  readonly #screens = new Map<User, Message>();

  /** An earlier release has neither party games nor guesses, so with `isClassic` there are none. */
  constructor(discord: StandIn, guild: Guild, number: number, seed: string, isClassic = false) {
    this.#discord = discord;
    this.#number = number;
    this.#isAtOnce = !isClassic && number % 6 === 2;
    this.onlooker = isClassic ? undefined : discord.addUser({ name: "Olga", guilds: [guild] });
    this.#chance = seeded(`${seed} ${number}`);
    this.channel = discord.addChannel(guild, { name: `game-${number}` });
    const names = ["Ada", "Ben", "Cleo"].slice(0, 2 + below(this.#chance, 2));
    this.people = names.map((name) => discord.addUser({ name, guilds: [guild] }));
  }

  /** The lobby, the board, a reveal that offers Go on, or the result. */
  get board(): Message | undefined {
    return this.#discord.messages(this.channel).findLast(isBoard);
  }

  get isOver(): boolean {
    return idsOf(this.board, /:rematch$/).length > 0;
  }

  /** The games with sides, live and slow. One in five has a computer player, and in one in ten somebody lets a clock run out. */
  async play(): Promise<void> {
    const number = this.#number;
    const mode = this.#isAtOnce ? { mode: "party" } : {};
    const [game, size] = number % 2 ? ["annodomini", { hand: 3 }] : ["chronology", { target: 4, ...mode }];
    let dozes = number % 20 === 1 || number % 20 === 12;
    const clock = dozes ? "30s" : number % 4 < 2 ? "10m" : "24h";
    const options = { ...size, clock, decks: MARKED, pictures: false };
    let [prompt, promptAt] = [-1, Date.now()];
    let hasOpened = false;
    while (!this.isOver && Date.now() - promptAt < PATIENCE) {
      const { board } = this;
      if (promptOf(board) > prompt) {
        dozes &&= prompt < 0;
        [prompt, promptAt] = [promptOf(board), Date.now()];
      }
      hasOpened ||= !!board;
      if (!hasOpened) this.interactions.push(await this.#discord.command(this.people[0], this.channel, game, options));
      else if (idsOf(board, GO_ON).length > 0) await this.#goOn(board);
      else if (board && promptOf(board) < 0) await this.#fillLobby(board);
      else if (board && !dozes) await (this.#isAtOnce ? this.#chooseAtOnce(board) : this.#takeTurn(board));
      await this.#waitFor(() => this.board !== board);
    }
  }

  async #fillLobby(lobby: Message): Promise<void> {
    const text = textOf(lobby);
    const missing = this.people.filter(({ id, name }) => !text.includes(id) && !text.includes(name));
    const lacksComputer = this.#number % 5 === 3 && !text.includes("Computer");
    if (missing.length > 0) await Promise.all(missing.map((person) => this.#press(person, lobby, /:join$/)));
    else await this.#press(this.people[0], lobby, lacksComputer ? /:computer$/ : /:start$/);
  }

  /** When a computer is next, any player may press it. */
  async #goOn(reveal: Message): Promise<void> {
    const [id] = idsOf(reveal, GO_ON);
    if (!this.waits.has(id)) this.waits.set(id, below(this.#chance, 4) === 0);
    const next = this.people.find(({ name }) => textOf(reveal).includes(`Next: ${name}`)) ?? this.people[0];
    if (!this.waits.get(id)) await this.#press(next, reveal, GO_ON);
  }

  async #takeTurn(board: Message): Promise<void> {
    await Promise.all(this.people.map((person) => this.#press(person, board, /:back$/)));
    const person = this.people.find(({ id }) => textOf(board).includes(`Your turn, <@${id}>`));
    if (!person) return;
    const guess = oneOf(this.#chance, ["", ...idsOf(board, /:(doubt|place:\d+)$/)]);
    if (this.onlooker && guess) await this.#press(this.onlooker, board, new RegExp(`^${guess}$`));
    const dm = () => this.#discord.messages(this.#discord.dm(person)).at(-1);
    const dmIsFresh = () => promptOf(dm()) === promptOf(board);
    // A hand is sent after its board.
    if (this.#number % 2) await this.#waitFor(dmIsFresh);
    const ways = dmIsFresh() ? [board, dm()] : [board];
    // A click in a DM reaches shard 0, so two moves at once often meet in different processes.
    const chosen = below(this.#chance, 2) ? [ways[0], ways.at(-1)] : [oneOf(this.#chance, ways)];
    const moves = (await Promise.all(chosen.map((way) => this.#findMove(person, way)))).filter(Boolean);
    if (moves.length > 1) this.races++;
    await Promise.all(moves.map(({ screen, id }) => this.#press(person, screen, new RegExp(`^${id}$`))));
  }

  /** Everyone whom the board waits for taps, some twice at once. A screen that has fallen behind is opened anew. */
  async #chooseAtOnce(board: Message): Promise<void> {
    const choose = async (person: User) => {
      await this.#press(person, board, /:back$/);
      const kept = () => this.#screens.has(person) && this.#discord.current(this.#screens.get(person));
      const isFresh = () => kept() && promptOf(kept()) >= promptOf(board);
      if (!kept() || !(await this.#waitFor(isFresh))) {
        const { replies } = await this.#press(person, board, /^look:/);
        if (await this.#waitFor(() => replies.at(-1))) this.#screens.set(person, replies.at(-1));
      }
      const screen = kept();
      const ids = screen && !textOf(screen).includes("Chosen") ? idsOf(screen, /^move:/) : [];
      const taps =
        ids.length > 0 ? Array.from({ length: 1 + below(this.#chance, 2) }, () => oneOf(this.#chance, ids)) : [];
      await Promise.all(taps.map((id) => this.#press(person, screen, new RegExp(`^${id}$`))));
    };
    await Promise.all(this.people.map(choose));
  }

  /** Goes through the private screens as far as a button that makes a move. */
  async #findMove(person: User, from: Message) {
    let screen: Message | undefined = from;
    for (let clicks = 0; screen && clicks < 4; clicks++) {
      const id = this.#choose(screen);
      if (!id || id.startsWith("move:")) return id && { screen, id };
      const { replies } = await this.#press(person, screen, new RegExp(`^${id}$`));
      screen = await this.#waitFor(() => replies.at(-1));
    }
    return undefined;
  }

  /** Anno Domini is played well enough to end; Chronology ends however it is played. */
  #choose(screen: Message): string | undefined {
    const chance = this.#chance;
    const text = textOf(screen);
    const openers = buttonsOf(screen).filter(({ custom_id = "" }) => /:(first|lay):/.test(custom_id));
    if (openers.length > 0) {
      // Each button stands beside one of the screen's last cards. An earlier release has the card in the label.
      const years = openers.map(({ label }, nth) => yearsIn(label)[0] ?? yearsIn(text).at(nth - openers.length));
      return openers[years.indexOf(Math.min(...years))].custom_id;
    }
    const gaps = idsOf(screen, /:place:\d+:\d+$/);
    if (gaps.length > 0 && below(chance, 10) > 0) {
      const row = yearsIn(text);
      // An earlier release names the card under the row.
      const year = text.includes("❓") ? row.shift() : row.pop();
      // A later page begins with the card before its first gap.
      const cardsBefore = gaps[0].endsWith(":0") ? 0 : 1;
      return gaps[row.filter((other) => other < year).length - cardsBefore] ?? gaps[0];
    }
    const kinds = [
      /^move:(?!.*:doubt$)/,
      below(chance, 8) ? /:card:\d+:\d+$/ : /:challenge$/,
      /:card:/,
      /^look:[^:]+:\d+$/,
    ];
    const offered = kinds.map((kind) => idsOf(screen, kind)).find((ids) => ids.length > 0);
    return offered && oneOf(chance, offered);
  }

  async #press(person: User, screen: Message, pattern: RegExp): Promise<Interaction | undefined> {
    const [id] = idsOf(screen, pattern);
    if (!id) return undefined;
    const after = this.#discord.requests.length;
    const interaction = await this.#discord.click(person, screen, id);
    this.interactions.push(interaction);
    const [handler, , prompt, ...move] = id.split(":");
    const clicks = person === this.onlooker ? this.guesses : this.clicks;
    if (handler === "move") clicks.push({ interaction, prompt: Number(prompt), move: move.join(" "), after });
    return interaction;
  }

  async #waitFor<T>(condition: () => T): Promise<T> {
    for (const end = Date.now() + CLICK_AGAIN_AFTER; !condition() && Date.now() < end; ) await pause(100);
    return condition();
  }
}
