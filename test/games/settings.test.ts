import { expect, it } from "vitest";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { messageSource } from "../../src/locales/translator.ts";
import { DAY } from "../../src/time.ts";
import { privately } from "../support/play.ts";
import { expectTimeoutIn } from "../support/seated.ts";
import { answerTo, labelsOf, selectsOf, textOf } from "../support/world.ts";
import { addDeck, gameOf, inFourPiles, lobbyOf, plainCards, stateOf, tableOf } from "./table.ts";

/** Chooses in the menu of this setting, and gives the answer. */
async function choose(world, person, screen, name, values) {
  const now = world.discord.current(screen);
  const menu = selectsOf(now).find(({ custom_id }) => custom_id.includes(`:${name}:`));
  return world.select(person, now, values, { menu: menu.custom_id });
}

it("lets the host change decks, preset, hand and clock while everyone stays seated", async () => {
  const { world, people } = await lobbyOf("annodomini", 3);
  const [ada, ben] = people;
  const lobby = world.board();
  expect(answerTo(await world.click(ben, lobby, "Settings"))).toContain("Only the host");
  const screen = await privately(world, ada, "Settings");
  await choose(world, ada, screen, "preset", ["short"]);
  expect(textOf(world.board())).toContain("Short · 7 cards each");
  await choose(world, ada, screen, "hand", ["4"]);
  await choose(world, ada, screen, "clock", ["86400"]);
  await choose(world, ada, screen, "decks", ["nature", "crime"]);
  expect(textOf(world.discord.current(screen))).toMatch(/cards: (Nature and Crime|Crime & Scandal and Nature)/);
  expect(world.board().id).toBe(lobby.id);
  expect(textOf(world.board())).toMatch(/Short · 4 cards each · (24 hours|1 day|one day) per move[\s\S]*Cleo/);
  const rules = textOf(await privately(world, ben, "Rules"));
  expect(rules).toMatch(/your 4 cards[\s\S]*placed last draws 2[\s\S]*from the hand/);
  await world.click(ada, world.discord.current(screen), "Start");
  const { pool } = await world.loaded();
  expect(new Set(pool.map(({ deck }) => deck))).toEqual(new Set(["nature", "crime"]));
  expect((await stateOf(world)).hands.map(({ length }) => length)).toEqual([4, 4, 4]);
  expect(answerTo(await world.command(ben, world.channel, "rules"))).toBe(rules);
  await expectTimeoutIn(world, DAY);
});

it("draws enough cards for a longer game, and keeps a starting category only while the decks have it", async () => {
  const { world, people } = await lobbyOf("chronology", 2, { decks: "chronology", target: 3 }, inFourPiles());
  const [ada] = people;
  await world.select(ada, world.board(), ["Sports"]);
  const screen = await privately(world, ada, "Settings");
  const before = (await world.loaded()).pool.length;
  await choose(world, ada, screen, "target", ["12"]);
  expect((await world.loaded()).pool.length).toBe(4 * before);
  expect(textOf(world.board())).toContain("Ada (host) · Sports");
  expect(textOf(await privately(world, people[1], "Rules"))).toContain("have 12 cards");
  await choose(world, ada, screen, "decks", ["nature"]);
  expect((await tableOf(world)).people[0].preference).toBeUndefined();
});

it("refuses no decks at all, and reaches every deck of a long list", async () => {
  const { world, people } = await lobbyOf("chronology", 2);
  const [ada] = people;
  for (let number = 0; number < 20; number++) addDeck(world, plainCards(5), `more${number}`);
  const screen = await privately(world, ada, "Settings");
  expect(answerTo(await choose(world, ada, screen, "decks", []))).toContain("at least one deck");
  await world.click(ada, world.discord.current(screen), /^Next page/);
  await choose(world, ada, screen, "decks", ["more19"]);
  expect((await tableOf(world)).decks.map(({ id }) => id)).toEqual(["plain", "more19"]);
});

it("changes nothing once the game has begun", async () => {
  const { world, people } = await lobbyOf("chronology", 2);
  const screen = await privately(world, people[0], "Settings");
  await world.click(people[0], world.board(), "Start");
  expect(answerTo(await choose(world, people[0], screen, "target", ["3"]))).toContain("started already");
  expect((await tableOf(world)).options).toEqual({ target: 10 });
});

it("asks before a game is ended, by the button, the command or the deciding vote", async () => {
  const { world, people } = await gameOf("chronology", 3);
  const [ada, ben, cleo] = people;
  const more = await privately(world, ada, "More");
  expect(answerTo(await world.click(ada, more, "End game"))).toContain("End this game for everyone?");
  expect(answerTo(await world.command(ada, world.channel, "game end"))).toContain("End this game for everyone?");
  expect(answerTo(await world.command(ben, world.channel, "game end"))).toContain("Your vote is counted");
  const [question] = (await world.command(cleo, world.channel, "game end")).replies.slice(-1);
  expect([labelsOf(question), (await tableOf(world)).stage]).toEqual([["Yes, end the game"], "playing"]);
  await world.click(cleo, question, "Yes, end the game");
  expect(await world.loaded()).toBeUndefined();
});

it.each(LANGUAGES)("%s says player or team, not side", (language) => {
  const word = { en: /\bsides?\b/, de: /\bPartei(en)?\b/, fr: /\bcamps?\b/, it: /\b(fazion|schierament)/ }[language];
  const texts = messageSource(language).replace(/^#.*|^[\w-]+ =|\$\w+|on my side/gm, "");
  expect(texts.split("\n").filter((line) => word.test(line))).toEqual([]);
});
