import { type Guild, textOf, type User } from "../../playground/stand-in/index.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { streak } from "../../src/engine/streak/rules.ts";
import { SECOND } from "../../src/time.ts";
import { MARKED } from "../support/leaks.ts";
import { miscounted } from "./figures.ts";
import { CARDS, idsOf } from "./reading.ts";
import { PATIENCE, Scene, type Stage } from "./scene.ts";
import { storedGame, tableIdOf } from "./stored-game.ts";

/** One game of Streak, alone or together, played at random with two taps at once on every card. */
export class StreakRun extends Scene {
  readonly #people: User[];
  readonly #mode: string;
  readonly #taps: Awaited<ReturnType<Scene["click"]>>[] = [];
  /** A command that is repeated may open a second game, which is left alone. */
  #table: string | undefined;

  constructor(stage: Stage, guild: Guild, number: number) {
    super(stage, guild, `streak-${number}`);
    this.#mode = number % 2 ? "alone" : "together";
    const ada = this.addPerson("Ada");
    this.#people = [ada, this.#mode === "alone" ? ada : this.addPerson("Ben")];
  }

  get #screen() {
    return [...this.channel.messages.values()].findLast(
      (message) =>
        (this.#mode === "alone" || !message.visibleTo) &&
        idsOf(message, /^(move|streak):/).length > 0 &&
        (!this.#table || tableIdOf(message) === this.#table),
    );
  }

  get #isOver() {
    return idsOf(this.#screen, /:again$/).length > 0;
  }

  async play(): Promise<void> {
    const options = { mode: this.#mode, decks: MARKED, pictures: false };
    for (const end = Date.now() + 2 * PATIENCE; Date.now() < end && !this.#isOver; ) {
      const screen = this.#screen;
      const tap = (person: User) => this.click(person, screen, oneOf(this.chance, idsOf(screen, /^move:/)));
      this.#table ??= tableIdOf(screen);
      if (screen) this.#taps.push(...(await Promise.all(this.#people.map(tap))));
      // A word about trouble can take a private screen's place, and the command takes the game up again.
      else if (!this.#table || this.#mode === "alone") await this.command(this.#people[0], "streak", options);
      await this.waitFor(() => this.#screen !== screen);
    }
  }

  async audit(): Promise<string[]> {
    const { store, figures } = this.stage;
    if (!this.#screen) return [`no screen of it is left: ${[...this.channel.messages.values()].map(textOf).slice(-3)}`];
    const { table, entries, problems, eventOf } = await storedGame(this, this.#screen, () => streak);
    // A late answer that covers a private result shows it again. If a blow stops that, the next tap must.
    if (!(await this.waitFor(() => this.#isOver, 30 * SECOND)) && this.#mode === "alone") {
      figures.add("results of Streak that took another tap to show");
      await this.play();
    }
    const { marks, cards } = table.state;
    if (!textOf(this.#screen).includes(`Streak: ${marks.filter(Boolean).length} card`))
      problems.push(`the wrong score is shown: ${textOf(this.#screen)}`);
    const records = await Promise.all([...new Set(this.#people)].map(({ id }) => recordOf(store, table.home, id)));
    const tallied = records
      .flatMap((record) => Object.values(record?.tally.eras ?? {}))
      .reduce((sum, [, all]) => sum + all, 0);
    problems.push(...miscounted("its cards in the statistics", tallied, entries.length));
    for (const [index, { interaction, step }] of entries.entries()) {
      figures.add("cards placed in Streak");
      const tap = this.#taps.find((each) => each.interaction.id === interaction);
      const { note } = CARDS.get(eventOf(cards[index + 1]));
      if (!tap?.id.endsWith(`:${index + 1}:place:${step[3]}`))
        problems.push(`doubled: card ${index + 1} is no tap for that card`);
      if (this.sent.slice(0, tap?.after).some(({ text }) => text.includes(note)))
        problems.push(`leaked: ${note} went out while hidden`);
    }
    return problems;
  }
}
