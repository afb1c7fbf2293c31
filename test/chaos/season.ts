import { type Role, textOf, type User } from "../../playground/stand-in/index.ts";
import { endedSeason, titlesOf } from "../../src/community/seasons/history.ts";
import { SEASON_JOB, standingsOf } from "../../src/community/seasons/seasons.ts";
import { type Leaderboard, leaderboardAddress } from "../../src/community/standings/ready-scores.ts";
import { type Result, resultsOf } from "../../src/community/standings/stored-results.ts";
import { miscounted } from "./figures.ts";
import { Party } from "./party.ts";
import { Quiz } from "./quiz.ts";
import { idsOf } from "./reading.ts";
import { PATIENCE, Scene, type Stage } from "./scene.ts";
import { Upload } from "./upload.ts";

/** Numbers that give a live game of Chronology, a party game and a slow game. */
const GAMES = [0, 2, 6];

/** As docs/seasons.md has it. Everyone plays once, so that is their best of the week. */
function pointsOf(own: Result, all: Result[]): number {
  const beaten = all.filter(({ place }) => place > own.place).length;
  const others = all.length - 1;
  return own.ending === "played" ? Math.round(beaten * (others > 10 ? 50 / others : 5)) : 0;
}

/** A new server uploads a deck and plays a season with it, which is ended while some of its games still run. */
export class Season extends Scene {
  readonly #staff: Role;
  readonly #prize: Role;
  readonly #manager: User;
  #games: (Party | Quiz)[] = [];
  #endSeenAt = Infinity;

  constructor(stage: Stage, number: number) {
    const { discord } = stage;
    const guild = discord.addGuild({ name: `season-${number}`, shard: [number % 2, 2] });
    const own = discord.addRole(guild, { permissions: ["ManageRoles"], position: 5, managed: true });
    guild.members.set(discord.bot.id, [own.id]);
    super(stage, guild, guild.name);
    this.#prize = discord.addRole(guild, { name: "Champion" });
    this.#staff = discord.addRole(guild, { permissions: ["ManageGuild", "ManageRoles"], position: 9 });
    this.#manager = this.addPerson("Tess", [this.#staff]);
  }

  get #podiums() {
    return this.discord.messages(this.channel).filter((message) => idsOf(message, /^season:final:/).length > 0);
  }

  async play(): Promise<void> {
    const { stage, channel } = this;
    const upload = new Upload(stage, channel.guild, this.#staff);
    const options = { name: "Cup", "own-decks": true, role: this.#prize };
    await Promise.all([
      stage.perform(upload),
      this.#repeatUntil(/A season begins|already/, () => this.command(this.#manager, "season start", options)),
    ]);
    if (!upload.deck) return;
    this.#games = [
      new Quiz(stage, channel.guild, `quiz-${channel.name}`, upload.deck),
      ...GAMES.map((number) => new Party(stage, channel.guild, number, upload.deck)),
    ];
    const [quiz, ...parties] = this.#games.map((game) => stage.perform(game));
    await Promise.all([quiz, Promise.race(parties)]);
    await this.#repeatUntil(/The season has ended|none is running/, async () => {
      const { replies } = await this.command(this.#manager, "season end");
      const id = await this.waitFor(() => idsOf(replies.at(-1), /^season:end:/)[0]);
      if (id) await this.click(this.#manager, replies.at(-1), id);
    });
    this.#endSeenAt = Date.now();
    await Promise.all([...parties, this.waitFor(() => this.#podiums.length > 0, PATIENCE)]);
  }

  async #repeatUntil(told: RegExp, act: () => Promise<unknown>): Promise<void> {
    const isTold = () => this.discord.messages(this.channel, this.#manager).some((each) => told.test(textOf(each)));
    for (const end = Date.now() + PATIENCE; !isTold() && Date.now() < end; await this.waitFor(isTold)) await act();
  }

  async #scoresOn(board: Leaderboard): Promise<Map<string, number>> {
    const { partition, key } = leaderboardAddress(board);
    return new Map((await this.stage.store.range(partition, key)).map(({ member, score }) => [member, score]));
  }

  async audit(): Promise<string[]> {
    const { store, figures } = this.stage;
    const { id: home, members } = this.channel.guild;
    const problems = [
      ...(await this.settle("next", [SEASON_JOB])),
      ...miscounted("its podiums", this.#podiums.length, 1),
    ];
    const season = await endedSeason(store, home, 1);
    if (!season) return [...problems, "lost: it is not in the history"];
    const [points, titles] = await Promise.all(
      [standingsOf(home, season), titlesOf(home)].map((board) => this.#scoresOn(board)),
    );
    const best = Math.max(...points.values());
    const podium = this.#podiums.map(textOf).join();
    for (const { people } of this.#games) {
      const results = await Promise.all(people.map(async ({ id }) => (await resultsOf(store, home, id))[0]));
      const all = results.filter(Boolean);
      const at = all[0]?.at;
      // Between the season's end and its commit, a result may still find the season running.
      const counts = at < season.until || (at < this.#endSeenAt && people.some(({ id }) => points.has(id)));
      figures.add(counts ? "results in a season" : "results after a season's end", all.length);
      for (const [index, { id, name }] of people.entries()) {
        const expected = counts && results[index] ? pointsOf(results[index], all) : 0;
        const isChampion = points.get(id) === best;
        figures.add("points in seasons", expected);
        problems.push(
          ...miscounted(`${name}'s points in the season`, points.get(id) ?? 0, expected),
          ...miscounted(`${name}'s titles`, titles.get(id) ?? 0, Number(isChampion)),
        );
        if (podium.includes(`<@${id}>`) !== isChampion) problems.push(`the podium is wrong about ${name}`);
        if (members.get(id).includes(this.#prize.id) !== isChampion) problems.push(`${name}'s role is wrong`);
      }
    }
    figures.add("podiums of seasons", this.#podiums.length);
    return problems;
  }
}
