import { describe, expect, it } from "vitest";
import { MAX_CARD_TEXT, MAX_NOTE } from "../../src/decks/card-text.ts";
import { MAX_CATEGORY, MAX_SOURCE } from "../../src/decks/import/limits.ts";
import { bundledPack } from "../../src/decks/packs.ts";
import { notesMessage } from "../../src/discord/screens/recap.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { translator } from "../../src/locales/translator.ts";
import { layOutHand } from "../../src/pictures/layouts/hand.ts";
import { layOutRow } from "../../src/pictures/layouts/row.ts";
import { addDeck, gameOf, plainCards } from "../games/table.ts";
import { openLobby, privately, startWith } from "../support/play.ts";
import { startWorld } from "../support/world.ts";
import { checkAll, crawl, fitted, sceneIn, screenOf } from "./screens.ts";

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

/** Checks the lobby, and gives the game as a copy that can be changed without the store, its pool in date order. */
async function crowded(game: string, count: number, options: object, teams = 0) {
  const world = await startWorld();
  addDeck(world, LONGEST_CARDS, "plain", filled("Deck", 100));
  const [host, ...others] = world.people(...Array.from({ length: count }, (_, n) => filled(`Name ${n} `, 32)));
  await openLobby(world, game, [host], { decks: "plain", clock: "24h", ...options });
  if (teams) await world.select(host, await privately(world, host, "Teams and order"), [`${teams} teams`]);
  for (const person of others) await world.click(person, world.board(), "Join");
  for (const tableView of await scenes(await world.loaded())) {
    for (const { name } of [host, ...others]) expect(checkAll(tableView).text).toContain(name);
  }
  await startWith(world, host, host);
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

async function playAndCheck(loaded, ...move) {
  const [seat] = loaded.decision.waitsFor;
  const by = loaded.table.people.findIndex((person) => person.seat === seat);
  expect(loaded.step(["play", seat, ...move], by)).toBeUndefined();
  if (!loaded.decision) Object.assign(loaded.table, { stage: "over", ending: "played" });
  return (await scenes(loaded)).map(checkAll);
}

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
      const cards = [...Array(52).keys()].map((card) => `look card ${card} 0`);
      const gaps = [...Array(61).keys()].map((gap) => `move place 51 ${gap}`);
      expect([...cards, ...gaps, "move challenge"].filter((offer) => !offers.has(offer))).toEqual([]);
    }
    expect(unread(crawl(await sceneIn(loaded, "de"), undefined).text, loaded, state.row)).toEqual([]);

    await playAndCheck(loaded, "challenge");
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
    const coins = bundledPack("coins").cards;
    for (const isMinted of [false, true]) {
      const cards = plainCards(140, (_, index) => ({
        picture: isMinted ? coins[index % coins.length].picture : undefined,
      }));
      const loaded = await (await gameOf("annodomini", 2, {}, cards)).world.loaded();
      const { state } = loaded.table;
      state.hands[0].push(...state.pile.splice(0, 43));
      state.row.push(...state.pile.splice(0, 59));
      state.lastPlacer = { seat: 1, gap: 0 };
      const { drawings } = crawl(await sceneIn(loaded, "en"), 0, ([part, card]) => part !== "card" || card === "0");
      const drawn = drawings
        .flatMap((drawing) => (drawing.ends ? layOutRow : layOutHand)(drawing).illustrated)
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
    await playAndCheck(loaded, "place", 9);
    await playAndCheck(loaded, "place", 9);
    await playAndCheck(loaded, "place", 19);
    expect(loaded.table.stage).toBe("over");
  });

  it("fits each table game's rules in one screen, down to the tips and the last line", () => {
    for (const t of LANGUAGES.map(translator)) {
      for (const rules of [t("chronology-rules"), t("annodomini-rules")]) {
        fitted({ blocks: [rules] });
        expect(rules).toMatch(/\n\n\*\*.*\n-# .*$/);
      }
    }
  });

  it("notices a message that is too long, or whose button is only a number", () => {
    expect(() => fitted({ blocks: ["x".repeat(4001)] })).toThrow();
    expect(() => fitted({ blocks: [{ buttons: [{ label: "1", id: "one" }] }] })).toThrow();
  });
});
