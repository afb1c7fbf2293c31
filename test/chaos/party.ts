import type { Guild, Interaction, Message, User } from "../../playground/stand-in/index.ts";
import { buttonsOf, textOf } from "../../playground/stand-in/index.ts";
import { below, oneOf } from "../../src/engine/chance.ts";
import { MARKED } from "../support/leaks.ts";
import { auditParty } from "./audit.ts";
import { CARDS, idsOf, isBoard, promptOf } from "./reading.ts";
import { PATIENCE, Scene, type Stage } from "./scene.ts";

/** After these, Anno Domini is played without slips, so that no game holds the run up for long. */
const CARELESS_CLICKS = 15;
const GO_ON = /^table:.*:go-on:\d+$/;

const yearsIn = (text = "") => (text.match(/Event .. happens/g) ?? []).map((event) => Number(CARDS.get(event).year));

export interface Click {
  readonly interaction: Interaction;
  readonly prompt: number;
  readonly move: string;
  /** How many requests the bot had made in this game when the button was pressed. */
  readonly after: number;
}

/** The people of one game. They know the dates, and of the game only what Discord shows them. */
export class Party extends Scene {
  readonly people: User[];
  readonly onlooker: User | undefined;
  readonly guesses: Click[] = [];
  readonly clicks: Click[] = [];
  /** By the id of each Go on that was offered, whether they wait and do not press it. */
  readonly #waits = new Map<string, boolean>();
  readonly #number: number;
  readonly #deck: string;
  readonly #isAtOnce: boolean;
  /** In a party game: each person's private screen. */
  readonly #screens = new Map<User, Message>();

  constructor(stage: Stage, guild: Guild, number: number, deck = MARKED) {
    super(stage, guild, `game-${number}${deck === MARKED ? "" : `-${guild.name}`}`);
    this.#number = number;
    this.#deck = deck;
    this.#isAtOnce = !stage.isClassic && number % 6 === 2;
    this.onlooker = stage.isClassic ? undefined : this.addPerson("Olga");
    this.people = ["Ada", "Ben", "Cleo"].slice(0, 2 + below(this.chance, 2)).map((name) => this.addPerson(name));
  }

  /** The lobby, the board, a reveal that offers Go on, or the result. */
  get board(): Message | undefined {
    return this.discord.messages(this.channel).findLast(isBoard);
  }

  get isOver(): boolean {
    return idsOf(this.board, /:rematch$/).length > 0;
  }

  /** The games with sides, live and slow. One in five has a computer player, and in one in ten somebody lets a clock run out. */
  async play(): Promise<void> {
    const number = this.#number;
    const mode = this.#isAtOnce ? { mode: "party" } : {};
    const [hand, target] = this.stage.isLong && this.#deck === MARKED ? [4, 8] : [3, 4];
    const [game, size] = number % 2 ? ["annodomini", { hand }] : ["chronology", { target, ...mode }];
    let dozes = number % 20 === 1 || number % 20 === 12;
    const clock = dozes ? "30s" : number % 4 < 2 ? "10m" : "24h";
    const options = { ...size, clock, decks: this.#deck, pictures: false };
    let [prompt, promptAt] = [-1, Date.now()];
    let hasOpened = false;
    while (!this.isOver && Date.now() - promptAt < PATIENCE) {
      const { board } = this;
      if (promptOf(board) > prompt) {
        dozes &&= prompt < 0;
        [prompt, promptAt] = [promptOf(board), Date.now()];
      }
      hasOpened ||= !!board;
      if (!hasOpened) await this.command(this.people[0], game, options);
      else if (idsOf(board, GO_ON).length > 0) await this.#goOn(board);
      else if (board && promptOf(board) < 0) await this.#fillLobby(board);
      else if (board && !dozes) await (this.#isAtOnce ? this.#chooseAtOnce(board) : this.#takeTurn(board));
      await this.waitFor(() => this.board !== board);
    }
  }

  audit(): Promise<string[]> {
    return auditParty(this);
  }

  /** A long run has fewer guesses and double taps to a move, since each costs as much as the move. */
  #isEager(): boolean {
    return !this.stage.isLong || below(this.chance, 3) === 0;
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
    if (!this.#waits.has(id)) {
      this.#waits.set(id, below(this.chance, 4) === 0);
      this.stage.figures.add(this.#waits.get(id) ? "times that Go on was not pressed" : "times that Go on was pressed");
    }
    const next = this.people.find(({ name }) => textOf(reveal).includes(`Next: ${name}`)) ?? this.people[0];
    if (!this.#waits.get(id)) await this.#press(next, reveal, GO_ON);
  }

  async #takeTurn(board: Message): Promise<void> {
    await Promise.all(this.people.map((person) => this.#press(person, board, /:back$/)));
    const person = this.people.find(({ id }) => textOf(board).includes(`Your turn, <@${id}>`));
    if (!person) return;
    const guess = oneOf(this.chance, ["", ...idsOf(board, /:(doubt|place:\d+)$/)]);
    if (this.onlooker && guess && this.#isEager()) await this.#press(this.onlooker, board, new RegExp(`^${guess}$`));
    const dm = () => this.discord.messages(this.discord.dm(person)).at(-1);
    const dmIsFresh = () => promptOf(dm()) === promptOf(board);
    // A hand is sent after its board. Discord opens few DMs a minute, so not everyone has one.
    if (this.#number % 2 && dm()) await this.waitFor(dmIsFresh);
    const ways = dmIsFresh() ? [board, dm()] : [board];
    // A click in a DM reaches shard 0, so two moves at once often meet in different processes.
    const chosen = below(this.chance, 2) && this.#isEager() ? [ways[0], ways.at(-1)] : [oneOf(this.chance, ways)];
    const moves = (await Promise.all(chosen.map((way) => this.#findMove(person, way)))).filter(Boolean);
    if (moves.length > 1) this.stage.figures.add("turns with two moves clicked at once");
    await Promise.all(moves.map(({ screen, id }) => this.#press(person, screen, new RegExp(`^${id}$`))));
  }

  /** Everyone whom the board waits for taps, some twice at once. A screen that has fallen behind is opened anew. */
  async #chooseAtOnce(board: Message): Promise<void> {
    const choose = async (person: User) => {
      await this.#press(person, board, /:back$/);
      const kept = () => this.#screens.has(person) && this.discord.current(this.#screens.get(person));
      const isFresh = () => kept() && promptOf(kept()) >= promptOf(board);
      if (!kept() || !(await this.waitFor(isFresh))) {
        const { replies } = await this.#press(person, board, /^look:/);
        if (await this.waitFor(() => replies.at(-1))) this.#screens.set(person, replies.at(-1));
      }
      const screen = kept();
      const ids = screen && !textOf(screen).includes("Chosen") ? idsOf(screen, /^move:/) : [];
      const length = below(this.chance, 2) && this.#isEager() ? 2 : 1;
      const taps = ids.length > 0 ? Array.from({ length }, () => oneOf(this.chance, ids)) : [];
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
      screen = await this.waitFor(() => replies.at(-1));
    }
    return undefined;
  }

  /** Anno Domini is played well enough to end; Chronology ends however it is played. */
  #choose(screen: Message): string | undefined {
    const chance = this.chance;
    const text = textOf(screen);
    const openers = buttonsOf(screen).filter(({ custom_id = "" }) => /:(first|lay):/.test(custom_id));
    if (openers.length > 0) {
      // Each button stands beside one of the screen's last cards. An earlier release has the card in the label.
      const years = openers.map(({ label }, nth) => yearsIn(label)[0] ?? yearsIn(text).at(nth - openers.length));
      return openers[years.indexOf(Math.min(...years))].custom_id;
    }
    const gaps = idsOf(screen, /:place:\d+:\d+$/);
    if (gaps.length > 0 && (this.clicks.length > CARELESS_CLICKS || below(chance, 10) > 0)) {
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
    const { interaction, after } = await this.click(person, screen, id);
    const [handler, , prompt, ...move] = id.split(":");
    const clicks = person === this.onlooker ? this.guesses : this.clicks;
    if (handler === "move") clicks.push({ interaction, prompt: Number(prompt), move: move.join(" "), after });
    return interaction;
  }
}
