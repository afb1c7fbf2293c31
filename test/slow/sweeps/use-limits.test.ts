import "../../support/harness/setup.ts";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LIMITS, Limits } from "../../../src/community/limits.ts";
import { OPEN_QUIZZES } from "../../../src/discord/limits/open-quizzes.ts";
import { LANGUAGES } from "../../../src/engine/cards.ts";
import { formatDuration } from "../../../src/locales/durations.ts";
import { translator } from "../../../src/locales/translator.ts";
import { DAY, HOUR, MINUTE } from "../../../src/time.ts";
import { lastReply, lesson, manager } from "../../support/decks.ts";
import { idEndingIn, move, placement, toPlacing } from "../../support/play.ts";
import { deadlineOn, seated, stepsOf } from "../../support/seated.ts";
import { answerTo, crowdOf, filesOf, labelsOf, startWorld, textOf, type World } from "../../support/world.ts";
import { answer, classroom, endQuiz, photo, valuesOf } from "../../teaching/classroom.ts";

const times = async (count: number, act: (nth: number) => Promise<unknown>) => {
  for (let nth = 0; nth < count; nth++) await act(nth);
};

const counted = ({ discord }: World) => discord.requests.filter((request) => request.counted).length;

/** The refusal is private, names the time, and costs none of the calls that Discord limits. */
async function expectRefused(world: World, act: () => Promise<{ replies }>, words: string, retryAt: number) {
  const calls = counted(world);
  const answer = await act();
  expect(answerTo(answer)).toContain(words);
  expect([!!lastReply(answer).visibleTo, deadlineOn(lastReply(answer)), counted(world)]).toEqual([
    true,
    retryAt,
    calls,
  ]);
}

async function spend(world: World, use: keyof typeof LIMITS, person: { id: string }, leave = 0) {
  const { limits } = world.bot.services;
  await times(LIMITS[use].person - leave, () => limits.take(use, person.id, world.guild.id));
}

test("an onlooker moves the board four times a minute, and nobody else is held up", async () => {
  const { world, channel, ben, cleo, people } = await seated("annodomini", { clock: "none" });
  const board = (person) => world.command(person, channel, "game board");
  const retryAt = world.now() + MINUTE;
  await times(4, () => board(cleo));
  world.skip(MINUTE - 1);
  await expectRefused(world, () => board(cleo), "Your limit is 4 bot posts in 1 minute.", retryAt);
  for (const act of [() => board(ben), async () => move(world, people, await placement(world))]) {
    const before = world.board().id;
    await act();
    expect(world.board().id).not.toBe(before);
  }
  world.skip(1);
  const before = world.board().id;
  await board(cleo);
  expect(world.board().id).not.toBe(before);
});

test("someone who has reached every limit still moves, comes back and leaves", async () => {
  const { world, channel, ada, ben, people } = await seated("annodomini", { clock: "none" }, { seats: 3 });
  await world.command(ben, channel, "game away");
  vi.spyOn(world.bot.services.limits, "take").mockResolvedValue({ whose: "person", most: 0, until: world.now() + DAY });
  const steps = await stepsOf(world);
  await world.command(ben, channel, "game back");
  await times(3, async () => move(world, people, await placement(world)));
  await world.command(ada, channel, "game leave");
  expect(await stepsOf(world)).toBe(steps + 5);
});

test("someone who has reached every limit still resumes a paused game", async () => {
  const { world, channel, ada } = await seated("annodomini", { clock: "none" });
  await world.command(ada, channel, "game pause");
  expect((await world.loaded()).table.paused).toBe(true);
  await spend(world, "changes", ada);
  await world.command(ada, channel, "game resume");
  expect((await world.loaded()).table.paused).toBe(false);
});

test("a report past the limit is refused before its reason is typed", async () => {
  const { world, ada, people } = await seated("chronology");
  await toPlacing(world, people);
  await move(world, people, await placement(world));
  await move(world, people, ["secure"]);
  const recap = world.discord.messages(world.channel).find((message) => labelsOf(message).includes("Report a card"));
  const pick = () => world.click(ada, recap, "Report a card");
  await spend(world, "reports", ada, 1);
  expect(answerTo(await world.submitModal(await pick(), { reason: "Wrong year" }))).toContain("Thank");
  await expectRefused(world, pick, "Your limit is 30 reports", world.now() + HOUR);
});

test("a person opens 20 games in 10 minutes, in all servers together and whatever they erase", async () => {
  const world = await startWorld();
  const elsewhere = world.discord.addChannel(world.discord.addGuild());
  const [ada, ben] = world.people("Ada", "Ben");
  const open = (person, where = world.discord.addChannel(world.guild)) => world.command(person, where, "chronology");
  const retryAt = world.now() + 10 * MINUTE;
  await times(20, () => open(ada));
  const settings = lastReply(await world.command(ada, world.channel, "me"));
  await world.click(ada, settings, "me:erase");
  await world.click(ada, world.discord.current(settings), "me:confirm-erase");
  await expectRefused(world, () => open(ada, elsewhere), "20 new games, quizzes and seasons in 10 minutes", retryAt);
  await open(ben, world.channel);
  expect(await world.loaded()).toBeDefined();
});

test("a person makes 15 threads a day, and a refused offer can be taken up later", async () => {
  const { world, discord, channel, cleo } = await seated("chronology", { clock: "none" });
  const offer = async () => lastReply(await world.command(cleo, channel, "annodomini"));
  const threads = () => discord.requests.filter(({ route }) => route.endsWith("/threads")).length;
  const retryAt = world.now() + DAY;
  await times(15, async () => {
    await world.click(cleo, await offer(), "Play in a new thread");
    world.skip(HOUR);
  });
  const last = await offer();
  await expectRefused(world, () => world.click(cleo, last, "Play in a new thread"), "15 new threads", retryAt);
  world.skip(9 * HOUR);
  await world.click(cleo, discord.current(last), "Play in a new thread");
  expect(threads()).toBe(16);
});

test("a person has 25 self-paced quizzes open until one closes or is ended, and a server 150", async () => {
  const world = await startWorld();
  const [ada, ...others] = crowdOf(world, 7);
  const open = (person, closes = "14d") => world.command(person, world.channel, "quiz open", { closes, cards: 3 });
  const fill = (person, count) =>
    times(count, async () => {
      world.skip(MINUTE);
      await open(person);
    });
  const retryAt = world.now() + 3 * DAY;
  await open(ada, "3d");
  await fill(ada, OPEN_QUIZZES.person - 1);
  await expectRefused(world, () => open(ada), "You can have 25 self-paced quizzes open", retryAt);
  await endQuiz(world, ada);
  expect(answerTo(await open(ada))).not.toContain("You can have");
  for (const person of others.slice(1)) await fill(person, OPEN_QUIZZES.person);
  await expectRefused(world, () => open(others[0]), "A server can have 150", retryAt);
});

const SPENT = {
  "Streak alone": ["streaks", ({ command }) => command("streak")],
  "Streak together": ["games", ({ command }) => command("streak", { mode: "together" })],
  "a planned quiz": ["games", ({ command }) => command("quiz schedule", { when: "in 2 hours" })],
  "a season": ["games", ({ command }) => command("season start", { name: "Winter" })],
  "a pause": ["posts", ({ command }) => command("game pause")],
  joining: ["changes", ({ world, tess }) => world.click(tess, world.board(), "Join")],
  "a new deck": ["changes", ({ command }) => command("deck new", { name: "Kings" })],
  "an upload": ["uploads", ({ command }) => command("deck upload", { file: lesson() })],
  "a deck's export": ["exports", ({ command }) => command("deck export", { deck: "lesson" })],
  "a deck's results": ["exports", ({ command }) => command("deck results", { deck: "lesson" })],
  "their own data": ["own-data", ({ press }) => press("me", "me:export")],
};

test.each(Object.entries(SPENT))("%s has its limit", async (_, [use, act]) => {
  const { world, channel } = await seated("chronology");
  const tess = manager(world);
  const command = (name, options = {}) => world.command(tess, channel, name, options);
  const press = async (name, button) => world.click(tess, lastReply(await command(name)), button);
  await spend(world, use, tess);
  const words = `Your limit is ${LIMITS[use].person} `;
  await expectRefused(world, () => act({ world, tess, command, press }), words, world.now() + LIMITS[use].period);
});

test.each(["photos", "changes"] as const)("a card's form past the limit on %s keeps what was typed", async (use) => {
  const { world, tess, formOf, submit, cardsOf } = await classroom();
  await spend(world, use, tess);
  const refused = await submit(await formOf(tess), {
    text: "Typed with care",
    ...(use === "photos" && { photo: [photo()] }),
  });
  expect(textOf(refused)).toContain(`Your limit is ${LIMITS[use].person} ${use}`);
  expect((await cardsOf())[0].text).toBe("Event A");
  expect(valuesOf(await world.click(tess, refused, "Back to the form")).text).toBe("Typed with care");
});

test("a leaderboard is posted, and a quiz's results are sent, only within the limits", async () => {
  const world = await startWorld();
  const [ada, ben, cleo] = world.people("Ada", "Ben", "Cleo");
  await world.command(ada, world.channel, "quiz open", { cards: 3 });
  for (const person of [ada, ben, cleo]) await answer(world, person, [0, 0, 0]);
  await endQuiz(world, ada);
  const [result, ranks] = [
    world.board(),
    lastReply(await world.command(ada, world.channel, "leaderboard", { game: "quiz" })),
  ];
  const download = () => world.click(ada, result, idEndingIn(result, ":csv:0"));
  await Promise.all([spend(world, "exports", ada, 1), spend(world, "posts", ada)]);
  expect(filesOf(lastReply(await download()))).toHaveLength(2);
  await expectRefused(world, download, "30 exports in 1 hour", world.now() + HOUR);
  await expectRefused(world, () => world.click(ada, ranks, "Post for all"), "4 bot posts", world.now() + MINUTE);
});

test("processes share a server's limit exactly, and those who are refused lose nothing of their own", async () => {
  const { store, now } = await startWorld();
  const processes = [new Limits(store), new Limits(store)];
  const take = (nth: number, home = "1") => processes[nth % 2].take("posts", `${nth}`, home);
  const taken = await Promise.all(Array.from({ length: 100 }, (_, nth) => take(nth)));
  expect(taken.filter(Boolean)).toEqual(Array(40).fill({ whose: "home", most: 60, until: now() + MINUTE }));
  await times(10, () => take(100));
  await times(4, async () => expect(await take(100, "2")).toBeUndefined());
});

test("one person's refused tries take nothing from their server's limit", async () => {
  const limits = new Limits((await startWorld()).store);
  const taken = await Promise.all(Array.from({ length: 100 }, () => limits.take("posts", "1", "1")));
  expect(taken.filter((reached) => !reached)).toHaveLength(4);
  await times(56, async (nth) => expect(await limits.take("posts", `other ${nth}`, "1")).toBeUndefined());
});

test.each(Object.entries(LIMITS))("the limit on %s is named in every language, and in the manual", (use, limit) => {
  const names = LANGUAGES.map((language) => translator(language)(`limited-${use}`));
  const row = [limit.person, limit.home ?? "", formatDuration(translator("en"), limit.period)].join(" +\\| *");
  const manual = readFileSync(new URL("../../../docs/limits.md", import.meta.url), "utf8");
  expect(manual).toMatch(new RegExp(`^\\| ${names[0]}\\b[^|]*\\| ${row} `, "im"));
});
