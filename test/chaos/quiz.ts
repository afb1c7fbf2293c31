import { type Guild, type Interaction, type Message, textOf, type User } from "../../playground/stand-in/index.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { resultsOf } from "../../src/community/standings/stored-results.ts";
import { below, oneOf } from "../../src/engine/chance.ts";
import { quiz } from "../../src/engine/quiz/rules.ts";
import { sheetAddress, sheets } from "../../src/tables/answers/sheets.ts";
import { letters } from "../support/decks.ts";
import { MARKED } from "../support/leaks.ts";
import { miscounted } from "./figures.ts";
import { CARDS, idsOf } from "./reading.ts";
import { PATIENCE, Scene, type Stage } from "./scene.ts";
import { leaks, storedGame } from "./stored-game.ts";

const TAPPING_AT_ONCE = 10;

interface Tap {
  readonly interaction: Interaction;
  readonly event: string;
  readonly gap: number;
  readonly after: number;
}

const askedOn = (board?: Message) =>
  idsOf(board, /^answer:/).length > 0 ? /Where does it go\?\n(Event .. happens)/.exec(textOf(board))[1] : undefined;

const isConfirmed = ({ interaction }: Tap) =>
  interaction.replies.some((reply) => textOf(reply).startsWith("Your answer to card"));

/** A live quiz. Its crowd answers at random, some of them twice, and its host closes each card on the last of them. */
export class Quiz extends Scene {
  readonly people: User[];
  readonly #host: User;
  readonly #options: object;
  /** Each person's, oldest first. */
  readonly #taps = new Map<User, Tap[]>();

  constructor(stage: Stage, guild: Guild, name: string, deck = MARKED) {
    super(stage, guild, name);
    const [people, cards] = stage.isLong && deck === MARKED ? [100, 10] : [30, 3];
    this.#host = this.addPerson("Hugo");
    this.people = Array.from({ length: people }, (_, person) => this.addPerson(`Fan ${letters(person)}`));
    this.#options = { decks: deck, cards, clock: "60s", pictures: false };
    for (const person of this.people) this.#taps.set(person, []);
  }

  get #board() {
    return this.discord.messages(this.channel).findLast((message) => idsOf(message, /^quiz:.*:(end|csv):/).length > 0);
  }

  get #isOver() {
    return idsOf(this.#board, /:csv:/).length > 0;
  }

  async play(): Promise<void> {
    const answered = new Set<string>();
    let hasOpened = false;
    for (let cardAt = Date.now(); !this.#isOver && Date.now() - cardAt < PATIENCE; ) {
      const board = this.#board;
      const event = askedOn(board);
      hasOpened ||= !!board;
      if (!hasOpened) await this.command(this.#host, "quiz live", this.#options);
      else if (!event || answered.has(event)) await this.#skip(board);
      else {
        answered.add(event);
        await this.#answer(board, event);
        cardAt = Date.now();
      }
      await this.waitFor(() => this.#board !== board);
    }
  }

  async #skip(board: Message | undefined): Promise<void> {
    const [id] = idsOf(board, /:skip:/);
    if (id) await this.click(this.#host, board, id);
  }

  /** Whoever gets no confirmation tries again, for as long as the card is shown. */
  async #answer(board: Message, event: string): Promise<void> {
    const waiting = [...this.people];
    const answer = async (person: User) => {
      const { interaction, id, after } = await this.click(person, board, oneOf(this.chance, idsOf(board, /^answer:/)));
      const tap = { interaction, event, gap: Number(id.split(":").at(-1)), after };
      this.#taps.get(person).push(tap);
      return this.waitFor(() => isConfirmed(tap));
    };
    const end = Date.now() + PATIENCE;
    const tapping = Array.from({ length: TAPPING_AT_ONCE }, async () => {
      for (let person = waiting.shift(); person && Date.now() < end; person = waiting.shift()) {
        const [answering] = await Promise.all([answer(person), waiting.length === 3 && this.#skip(board)]);
        const triesAgain = answering ? below(this.chance, 10) === 0 : askedOn(this.#board) === event;
        if (triesAgain) waiting.unshift(person);
      }
    });
    await Promise.all(tapping);
  }

  /** The points are worked out from the years here, so that they share no mistake with the rules. */
  async audit(): Promise<string[]> {
    const { store, figures } = this.stage;
    const { table, entries, problems, eventOf } = await storedGame(this, this.#board, () => quiz);
    const [first, ...revealed] = table.state.cards.slice(0, table.state.placed + 1).map(eventOf);
    const yearOf = (event: string) => Number(CARDS.get(event).year);
    const rightGaps = revealed.map(
      (event, card) => [first, ...revealed.slice(0, card)].filter((other) => yearOf(other) < yearOf(event)).length,
    );
    const votes = revealed.map((_, card) => Array<number>(card + 2).fill(0));
    // A card was still hidden when an answer to it was sent that was then confirmed.
    const openFrom = new Map([first, ...revealed].map((event) => [event, 0]));
    const scores: number[] = [];
    for (const [{ id, name }, taps] of this.#taps) {
      const [sheet, results, record] = await Promise.all([
        sheets.get(store, sheetAddress(table, id)),
        resultsOf(store, table.home, id),
        recordOf(store, table.home, id),
      ]);
      let [answers, points] = [0, 0];
      for (const event of new Set([...revealed, ...taps.map((tap) => tap.event)])) {
        const card = revealed.indexOf(event);
        const own = taps.filter((tap) => tap.event === event);
        const last = own.findLastIndex(isConfirmed);
        const gap = sheet?.answers[card] ?? undefined;
        // A later tap may have been taken although its confirmation never came.
        const isTapped = own.slice(Math.max(0, last)).some((tap) => tap.gap === gap);
        if (last >= 0 && !isTapped) problems.push(`lost: ${name}'s answer to ${event}`);
        if (gap === undefined) continue;
        if (last < 0 && !isTapped) problems.push(`doubled: ${name} never gave their answer to ${event}`);
        if (last >= 0) openFrom.set(event, Math.max(openFrom.get(event), own[last].after));
        figures.add(last >= 0 ? "quiz answers confirmed and counted" : "quiz answers counted without a confirmation");
        votes[card][gap]++;
        answers++;
        if (gap === rightGaps[card]) points += card + 2;
      }
      const tallied = Object.values(record?.tally.eras ?? {}).reduce((sum, [, all]) => sum + all, 0);
      problems.push(
        ...miscounted(`${name}'s results`, results.length, Math.min(1, answers)),
        ...miscounted(`${name}'s points`, results[0]?.points ?? 0, points),
        ...miscounted(`${name}'s answers in the statistics`, tallied, answers),
      );
      if (answers > 0) scores.push(points);
    }
    const reveals = entries.filter(({ step }) => step[2] === "reveal").map(({ step }) => step.slice(3) as number[]);
    for (const [card, counts] of votes.entries())
      for (const [gap, count] of counts.entries())
        problems.push(...miscounted(`the votes for gap ${gap} of card ${card + 1}`, reveals[card][gap], count));
    const best = Math.max(...scores);
    if (best > 0 && !new RegExp(`🥇 .* ${best} points`).test(textOf(this.#board)))
      problems.push(`its result does not show the best score, ${best}`);
    figures.add("quizzes");
    return [...problems, ...leaks(this, openFrom)];
  }
}
