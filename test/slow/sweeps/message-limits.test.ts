import "../../support/harness/setup.ts";
import { describe, expect, it } from "vitest";
import { games } from "../../../commands/index.ts";
import { MAX_CARD_TEXT, MAX_NOTE } from "../../../src/decks/card-text.ts";
import { MAX_CATEGORY, MAX_SOURCE } from "../../../src/decks/import/limits.ts";
import { bundledPack } from "../../../src/decks/packs.ts";
import { firstRowPage, rowPage } from "../../../src/discord/screens/annodomini/row.ts";
import { deckPage, settingsMessage } from "../../../src/discord/screens/lobby-settings.ts";
import { notesMessage } from "../../../src/discord/screens/recap.ts";
import { screensOf } from "../../../src/discord/screens/screens.ts";
import { messageFor } from "../../../src/discord/screens/table-messages.ts";
import { LANGUAGES } from "../../../src/engine/cards.ts";
import { layOut } from "../../../src/engine/quiz/state.ts";
import { translator } from "../../../src/locales/translator.ts";
import { layOutArt } from "../../../src/pictures/layouts/art.ts";
import { layOutRow } from "../../../src/pictures/layouts/row.ts";
import { endMoment, isTurning } from "../../../src/tables/clocks/moment.ts";
import { checkAll, crawl, fitted, sceneIn, screenOf } from "../../discord/screens.ts";
import { addDeck, gameOf, lobbyOf, plainCards } from "../../games/table.ts";
import { loadedBy } from "../../streak/play.ts";
import { openLobby, privately, startWith } from "../../support/play.ts";
import { selectsOf, startWorld } from "../../support/world.ts";

/** Escaping doubles each of these. */
const filled = (start: string, length: number) => start.padEnd(length, "*_`|~[");

/** In the order of their dates. The first are spans of millions of years, whose spelling is the longest. */
const LONGEST_CARDS = plainCards(200, ({ text }, index) => ({
  text: filled(text, MAX_CARD_TEXT),
  note: filled("Note", MAX_NOTE),
  source: filled("Source", MAX_SOURCE),
  category: filled(`Pile ${index % 8}`, MAX_CATEGORY),
  from: index < 38 ? -999_900_000 + index * 2_000_000 : 1700 + index,
  to: index < 38 ? -999_100_000 + index * 2_000_000 : 1700 + index,
}));

const COINS = bundledPack("coins").cards;
const minted = (cards) => cards.map((card, index) => ({ ...card, picture: COINS[index % COINS.length].picture }));

/** Checks the lobby, and gives the game as a copy that can be changed without the store, its pool in date order. */
async function crowded(game: string, count: number, options: object, teams = 0, cards = LONGEST_CARDS) {
  const world = await startWorld();
  addDeck(world, cards, "plain", filled("Deck", 100));
  const [host, ...others] = world.people(...Array.from({ length: count }, (_, n) => filled(`Name ${n} `, 32)));
  await openLobby(world, game, [host], { decks: "plain", clock: "24h", ...options });
  if (teams) await world.select(host, await privately(world, host, "Teams and order"), [`${teams} teams`]);
  for (const person of others) await world.click(person, world.board(), "Join");
  for (const tableView of await scenes(await world.loaded())) {
    for (const { name } of [host, ...others]) expect(checkAll(tableView).text).toContain(name);
  }
  await (options.mode ? world.click(host, world.board(), "Start") : startWith(world, host, host));
  const loaded = await world.loaded();
  loaded.pool = loaded.pool.toSorted((a, b) => a.date.from - b.date.from);
  // Each of these adds a line or a button.
  loaded.step(["away", (loaded.decision.waitsFor[0] + 4) % loaded.table.sides.length]);
  loaded.table.people[1].votesToEnd = true;
  for (const person of loaded.table.people.keys()) loaded.addNews({ kind: "joined", person });
  return loaded;
}

const scenes = (loaded) => Promise.all(LANGUAGES.map((language) => sceneIn(loaded, language)));
const unread = (text, loaded, cards) => cards.filter((card) => !text.includes(loaded.pool[card].text.original));

const checkBoard = (tableView) => fitted(messageFor(screensOf(games, tableView), tableView, { kind: "board" }));

/** Checks each stage of what the channel watches after the move, and then what follows. */
async function playAndCheck(loaded, ...move) {
  const { table } = loaded;
  const [seat] = loaded.decision.waitsFor;
  const by = table.people.findIndex((person) => person.seat === seat);
  expect(loaded.step(["play", seat, ...move], by)).toBeUndefined();
  // A reveal of 60 takes long to lay out, so its private screens are checked only in the wordiest language.
  const isHuge = table.moment?.cards > 20;
  const checkMost = (tableView) => (isHuge && tableView.language !== "de" ? checkBoard : checkAll)(tableView);
  if (!loaded.decision) Object.assign(table, { stage: "over", ending: "played" });
  const watched = [];
  for (let turns = 0; table.moment; turns++) {
    table.moment = { ...table.moment, turns };
    // From one turned card to the next, only the board changes.
    const check = turns > 0 && isTurning(table.moment) ? checkBoard : checkMost;
    watched.push((await scenes(loaded)).map(check)[0]);
    if (!isTurning(table.moment)) endMoment(table);
  }
  for (const tableView of await scenes(loaded)) checkMost(tableView);
  return watched;
}

/** As `scenes`, but with people of another language at the table, for whom the board has a line more. */
const mixedScenes = async (loaded) =>
  (await scenes(loaded)).map((tableView) => ({
    ...tableView,
    people: tableView.people.map((person) => ({ ...person, language: tableView.language === "de" ? "fr" : "de" })),
  }));

/** Long texts make for short pages, so only short ones reach the most components. */
const DECKS = [
  ["the longest cards with coins", minted(LONGEST_CARDS)],
  ["short cards", plainCards(200)],
  ["short cards with coins", minted(plainCards(200))],
] as const;

describe("Discord's limits, in every language", () => {
  it("pitfall: ten long names, a hand of 52 and a row of 60 fit, and every card and gap is reached and read in full", async () => {
    const loaded = await crowded("annodomini", 10, { hand: 3 });
    const { state } = loaded.table;
    state.hands[0].push(...state.pile.splice(0, 49));
    state.row.push(...state.pile.splice(0, 59));
    state.row.sort((a, b) => b - a);
    state.lastPlacer = { seat: 9, gap: 30 };
    for (const tableView of await scenes(loaded)) {
      checkAll(tableView);
      // Every card leads to the same pages of gaps, so only the last card's are turned.
      const { text, offers } = crawl(tableView, 0, ([part, card]) => part !== "card" || card === "51");
      expect(unread(text, loaded, [...state.hands[0], ...state.row])).toEqual([]);
      // A card opens the page of the card placed last, however the row's dates lie.
      const page = firstRowPage(screenOf(tableView, 0));
      expect(rowPage(screenOf(tableView, 0), page).items.join()).toContain("◀️");
      const cards = [...Array(52).keys()].map((card) => `look card ${card} ${page}`);
      const gaps = [...Array(61).keys()].map((gap) => `move place 51 ${gap}`);
      expect([...cards, ...gaps, "move challenge"].filter((offer) => !offers.has(offer))).toEqual([]);
    }
    expect(unread(crawl(await sceneIn(loaded, "de"), undefined).text, loaded, state.row)).toEqual([]);

    const watched = await playAndCheck(loaded, "challenge");
    expect(watched.map(({ text }) => text.includes("The row is out of order"))).toEqual([
      ...Array(8).fill(false),
      true,
    ]);
    for (const tableView of await scenes(loaded)) {
      const { revealed } = tableView.news.find(({ game }) => game?.kind === "revealed").game;
      let text = "";
      for (let page = 0, isLast = false; !isLast; page++) {
        const notes = fitted(notesMessage(screenOf(tableView, 0), revealed, [1, 1], "report", page));
        text += notes.text;
        isLast = !notes.ids.some(({ handler, args }) => handler === "notes" && args.at(-1) === String(page + 1));
      }
      expect(unread(text, loaded, state.row)).toEqual([]);
      expect(text.split(filled("Note", MAX_NOTE)).length).toBeGreaterThan(60);
    }

    Object.assign(loaded.table.state, { row: state.row.toReversed(), toAct: 0 });
    loaded.table.state.hands[0] = [state.row[0]];
    await playAndCheck(loaded, "place", 0, 60);
    expect(loaded.table.stage).toBe("over");
  });

  it("fits a hand of 52 and a row of 60 of short cards within 40 components, and draws every coin", async () => {
    for (const isMinted of [false, true]) {
      const cards = isMinted ? minted(plainCards(140)) : plainCards(140);
      const loaded = await (await gameOf("annodomini", 2, {}, cards)).world.loaded();
      const { state } = loaded.table;
      state.hands[0].push(...state.pile.splice(0, 43));
      state.row.push(...state.pile.splice(0, 59));
      state.lastPlacer = { seat: 1, gap: 0 };
      const { drawings } = crawl(await sceneIn(loaded, "en"), 0, ([part, card]) => part !== "card" || card === "0");
      const drawn = drawings
        .flatMap((drawing) => (drawing.kind === "art" ? layOutArt : layOutRow)(drawing).illustrated)
        .filter(({ picture }) => picture);
      expect(new Set(drawn.map(({ text }) => text)).size).toBe(isMinted ? 52 + 60 : 0);
    }
  });

  it("fits 24 people in 8 teams with timelines of 19, and each timeline can be read in full", async () => {
    const loaded = await crowded("chronology", 24, { target: 20 }, 8);
    const { state, people } = loaded.table;
    const { roundOf } = state;
    state.timelines = state.timelines.map((_, seat) =>
      Array.from({ length: 19 }, (_, card) => ((seat - roundOf + 8) % 8) * 19 + card),
    );
    state.atRisk = state.timelines[roundOf].slice(1);
    const person = people.findIndex(({ seat }) => seat === roundOf);
    state.phase = { kind: "picking", face: "white", seat: roundOf };
    for (const tableView of await scenes(loaded)) checkAll(tableView);

    state.phase = { kind: "placing", face: "black", card: 199 };
    for (const tableView of await scenes(loaded)) {
      expect(checkAll(tableView).text).toContain(loaded.pool[199].text.original);
      const { text, offers } = crawl(tableView, person);
      expect(unread(text, loaded, state.timelines.flat())).toEqual([]);
      expect([...offers].filter((offer) => offer.startsWith("move place"))).toHaveLength(20);
    }
    for (let misses = 0; misses < 2; misses++) {
      const [miss] = await playAndCheck(loaded, "place", 9);
      expect(miss.text).toContain("misses with");
    }
    await playAndCheck(loaded, "place", 19);
    expect(loaded.table.stage).toBe("over");
  });

  it.each(DECKS)("fits hands of 9 to 13 in a DM and in the channel, with %s", async (_, cards) => {
    const loaded = await crowded("annodomini", 5, { hand: 9 }, 0, cards);
    const { state } = loaded.table;
    state.row.push(...state.pile.splice(0, 11));
    state.lastPlacer = { seat: 3, gap: 5 };
    for (; state.hands[0].length <= 13; state.hands[0].push(state.pile.pop())) {
      for (const tableView of await mixedScenes(loaded))
        expect.soft(() => checkAll(tableView), `a hand of ${state.hands[0].length}`).not.toThrow();
      for (const isInChannel of [false, true]) {
        const follows = ([part, card]) => part !== "card" || card === "0";
        const { text, offers } = crawl(await sceneIn(loaded, "de"), 0, follows, isInChannel);
        expect(unread(text, loaded, [...state.hands[0], ...state.row])).toEqual([]);
        expect([...offers].filter((offer) => offer.startsWith("move place"))).toHaveLength(13);
      }
    }
  });

  it.each(DECKS)("fits a row of 12 while it is turned over and afterwards, with %s", async (_, cards) => {
    const loaded = await crowded("annodomini", 5, { hand: 9 }, 0, cards);
    const { state } = loaded.table;
    state.row.push(...state.pile.splice(0, 10));
    state.row.sort((a, b) => b - a);
    await playAndCheck(loaded, "place", 0, 0);
    expect(await playAndCheck(loaded, "challenge")).toHaveLength(9);
  });

  it.each(DECKS)("fits timelines of 5 to 11, and a miss on each, with %s", async (_, cards) => {
    const loaded = await crowded("chronology", 5, { target: 20 }, 0, cards);
    const before = structuredClone(loaded.table);
    for (let length = 5; length <= 11; length++) {
      const { state } = Object.assign(loaded.table, structuredClone(before));
      const { roundOf } = state;
      state.timelines = state.timelines.map((_, seat) =>
        Array.from({ length }, (_, card) => ((seat - roundOf + 5) % 5) * length + card),
      );
      state.atRisk = state.timelines[roundOf].slice(1);
      state.phase = { kind: "placing", face: "black", card: 199 };
      for (const tableView of await mixedScenes(loaded))
        expect.soft(() => checkAll(tableView), `a timeline of ${length}`).not.toThrow();
      const { offers } = crawl(await sceneIn(loaded, "de"), roundOf, () => false, true);
      expect([...offers].filter((offer) => offer.startsWith("move place"))).toHaveLength(length + 1);
      const [miss] = await playAndCheck(loaded, "place", 1);
      expect(miss.text).toContain("misses with");
    }
  });

  it.each(["annodomini", "chronology"])("fits the Settings of %s, with 60 long-named decks", async (game) => {
    const { world, people } = await lobbyOf(game, 3, {}, plainCards(5));
    const ids = Array.from({ length: 60 }, (_, n) => `deck-${n}`);
    for (const id of ids) addDeck(world, plainCards(1), id, filled(id, 100));
    const decks = await world.bot.services.library.list(world.guild.id);
    const pages = Array.from({ length: deckPage(decks, 0).count }, (_, page) => deckPage(decks, page));
    const check = async () => {
      for (const tableView of await scenes(await world.loaded())) {
        checkAll(tableView);
        const offered = pages
          .flatMap((page) => fitted(settingsMessage(screensOf(games, tableView), screenOf(tableView, 0), page, [])).ids)
          .map(({ args }) => args.at(-1));
        expect(offered).toEqual(expect.arrayContaining(ids));
      }
    };
    await check();
    // As many as the host can choose from one page.
    const settings = await privately(world, people[0], "Settings");
    await world.click(people[0], settings, /^Next page/);
    const second = world.discord.current(settings);
    await world.select(
      people[0],
      second,
      selectsOf(second)[0].options.map(({ label }) => label),
    );
    await check();
  });

  it("fits each table game's rules in one screen, down to the tips and the last line", () => {
    for (const t of LANGUAGES.map(translator)) {
      for (const game of ["chronology", "annodomini"]) {
        const rules = t(`${game}-rules`, screensOf(games, { game }).rulesArgs());
        fitted({ blocks: [rules] });
        expect(rules).toMatch(/\n\n\*\*.*\n-# .*$/);
      }
    }
  });

  it("notices a message that is too long, or has too many parts, or whose buttons are alike or only a number", () => {
    expect(() => fitted({ blocks: ["x".repeat(4001)] })).toThrow();
    expect(() => fitted({ blocks: [{ buttons: [{ label: "1", id: "one" }] }] })).toThrow();
    const sections = (count, text, label = (n) => `Card ${n}`) => ({
      blocks: Array.from({ length: count }, (_, n) => ({ text, button: { label: label(n), id: `card:${n}` } })),
    });
    expect(() => fitted(sections(14, "Text"))).toThrow("components");
    expect(() => fitted(sections(2, "x".repeat(1995)))).toThrow("characters");
    expect(() => fitted(sections(2, "Text", () => "Card"))).toThrow("unique labels");
    const picture = { drawing: { kind: "art", cards: [] }, alt: "Art", instead: "x".repeat(3995) };
    expect(() => fitted({ blocks: [picture, ...sections(1, "Text").blocks] })).toThrow();
  });
});

describe.each([
  ["text", LONGEST_CARDS],
  ["coins", minted(LONGEST_CARDS)],
])("with the longest cards, as %s", (_, cards) => {
  it("a party game of 24 fits, with a timeline of any length", async () => {
    const loaded = await crowded("chronology", 24, { mode: "party", target: 20 }, 0, cards);
    const { table } = loaded;
    for (const length of [1, 5, 9, 10, 19]) {
      const timeline = [...Array(length).keys()];
      const sides = table.state.timelines;
      const phase = { kind: "choosing", card: 30 + length };
      table.state = {
        ...table.state,
        phase,
        timelines: sides.map(() => timeline),
        atRisk: sides.map(() => timeline.slice(1)),
      };
      for (const tableView of await scenes(loaded)) checkAll(tableView);
      for (const seat of loaded.decision.waitsFor) loaded.step(["play", seat, "place", seat % 2 ? 0 : length]);
    }
    Object.assign(table, { stage: "over", ending: "played" });
    for (const tableView of await scenes(loaded)) expect(checkAll(tableView).text).toContain("🏆");
  });

  it("Streak fits, from its first card to its last", async () => {
    const world = await startWorld();
    addDeck(world, cards, "plain", filled("Deck", 100));
    const [host] = world.people(filled("Name ", 32));
    await world.command(host, world.channel, "streak", { mode: "together", decks: "plain" });
    const loaded = await loadedBy(world, world.board());
    loaded.table.people.push(loaded.table.people[0]);
    for (let placed = 0; loaded.decision; placed++) {
      if ([0, 4, 6, 7, 18, 19, 24, 48].includes(placed))
        for (const tableView of await scenes(loaded)) checkAll(tableView);
      const gap = layOut(loaded.table.state, placed + 1, loaded.pool).right[placed][0];
      expect(loaded.step(["play", placed % 2, "place", gap])).toBeUndefined();
    }
    Object.assign(loaded.table, { stage: "over", ending: "played" });
    for (const tableView of await scenes(loaded)) expect(checkAll(tableView).text).toContain("49");
  });
});
