import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Channel, Guild, Interaction, StandIn, User } from "../../playground/stand-in/index.ts";
import { textOf } from "../../playground/stand-in/index.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { type Chance, oneOf, seeded } from "../../src/engine/chance.ts";
import { replay } from "../../src/engine/steps.ts";
import { streak } from "../../src/engine/streak/rules.ts";
import type { Store } from "../../src/store/store.ts";
import { Dealer } from "../../src/tables/cards/dealer.ts";
import { readLog } from "../../src/tables/move-log.ts";
import { readTable } from "../../src/tables/stored-table.ts";
import { MINUTE } from "../../src/time.ts";
import { MARKED } from "../support/leaks.ts";
import { CARDS, idsOf } from "./party.ts";

/** One game of Streak, alone or together, played at random with two taps at once on every card. */
export class StreakRun {
  readonly #discord: StandIn;
  readonly #channel: Channel;
  readonly #people: User[];
  readonly #mode: string;
  readonly #chance: Chance;
  readonly #interactions: Interaction[] = [];
  readonly #taps: { id: string; button: string; after: number }[] = [];

  constructor(discord: StandIn, guild: Guild, number: number, seed: string) {
    this.#discord = discord;
    this.#mode = number % 2 ? "alone" : "together";
    this.#chance = seeded(`${seed} streak ${number}`);
    this.#channel = discord.addChannel(guild, { name: `streak-${number}` });
    const [ada, ben] = ["Ada", "Ben"].map((name) => discord.addUser({ name, guilds: [guild] }));
    this.#people = [ada, this.#mode === "alone" ? ada : ben];
  }

  get #screen() {
    const isForAll = ({ visibleTo }) => this.#mode === "alone" || !visibleTo;
    return [...this.#channel.messages.values()].findLast(
      (message) => isForAll(message) && idsOf(message, /^(move|streak):/).length > 0,
    );
  }

  async play(): Promise<void> {
    const discord = this.#discord;
    const options = { mode: this.#mode, decks: MARKED, pictures: false };
    for (
      const end = Date.now() + 10 * MINUTE;
      Date.now() < end && !idsOf(this.#screen, /:again$/)[0];
      await pause(1500)
    ) {
      const screen = this.#screen;
      const tap = async (person: User) => {
        const [button, after] = [oneOf(this.#chance, idsOf(screen, /^move:/)), discord.requests.length];
        const interaction = await discord.click(person, screen, button);
        this.#taps.push({ id: interaction.id, button, after });
        return interaction;
      };
      const sent = screen
        ? this.#people.map(tap)
        : [discord.command(this.#people[0], this.#channel, "streak", options)];
      this.#interactions.push(...(await Promise.all(sent)));
    }
  }

  /** What is wrong with the game. */
  async audit(store: Store, count: (name: string) => void): Promise<string[]> {
    const ref = { home: this.#channel.guild.id, id: /\.([a-z]+):/.exec(idsOf(this.#screen)[0])[1] };
    const { table } = await readTable(store, ref, () => streak);
    const [{ setup, entries }, { pool }] = await Promise.all([readLog(store, table), new Dealer(store).cardsOf(table)]);
    const { state } = [
      ...replay(
        streak,
        setup,
        entries.map(({ step }) => step),
        pool,
      ),
    ].at(-1);
    const records = await Promise.all([...new Set(this.#people)].map(({ id }) => recordOf(store, ref.home, id)));
    const tallied = records
      .flatMap((record) => Object.values(record?.tally.eras ?? {}))
      .reduce((sum, [, all]) => sum + all, 0);
    const addresses = [this.#channel.id, ...this.#interactions.map(({ token }) => token)];
    const sent = this.#discord.requests.map(({ params, body }) =>
      Object.values(params).some((value) => addresses.includes(value))
        ? JSON.stringify({ ...body, nonce: undefined })
        : "",
    );
    const problems = [
      table.ending !== "played" && "it was not played to its end",
      !isDeepStrictEqual(state, table.state) && "its replay differs from the stored state",
      !textOf(this.#screen).includes(`Streak: ${state.marks.filter(Boolean).length} card`) &&
        "the wrong score is shown",
      tallied !== entries.length && `the statistics have ${tallied} of its ${entries.length} cards`,
    ];
    for (const [index, { interaction, step }] of entries.entries()) {
      count("cards placed in Streak");
      const tap = this.#taps.find(({ id }) => id === interaction);
      const { note } = CARDS.get(pool[state.cards[index + 1]].text.original);
      if (!tap?.button.endsWith(`:${index + 1}:place:${step[3]}`))
        problems.push(`card ${index + 1} is no tap for that card`);
      if (sent.slice(0, tap?.after).some((body) => body.includes(note)))
        problems.push(`${note} went out while it was hidden`);
    }
    return problems.flatMap((problem) => (problem ? `${this.#channel.name}: ${problem}` : []));
  }
}
