// The same deals on every run, so that a height which fits once always does.
import "../../support/harness/setup.ts";
import { afterAll, describe, expect, it } from "vitest";
import { SECOND } from "../../../src/time.ts";
import { arrange } from "../../games/table.ts";
import { atTable } from "../../party/play.ts";
import { place } from "../../streak/play.ts";
import { hasBrowser } from "../../support/browser.ts";
import { friendsOnPhones } from "../../support/phone.ts";
import { endGame, idEndingIn, openLobby, personToAct, playMove, pressMove, privately } from "../../support/play.ts";
import { crowdOf, dmOf, filesOf, textOf } from "../../support/world.ts";

const CHAT = 626;
const V2 = 1 << 15;
const MY_HAND = /^look:[^:]+:\d+$/;

/** Each screen's greatest height, which docs/measurements.md lists. */
const tallest: Record<string, number> = {};
afterAll(() => console.info(tallest));

function expectToFit(screen: string, height: number, detail = "", most = CHAT) {
  tallest[screen] = Math.max(tallest[screen] ?? 0, Math.ceil(height));
  expect.soft(height, `${screen} ${detail}`).toBeLessThanOrEqual(most);
}

async function begun(language, game, options = {}) {
  const phones = await friendsOnPhones(language === "en" ? "en-US" : language);
  const { world, people } = phones;
  const host = await openLobby(world, game, people, { language, ...options });
  await world.click(host, world.board(), idEndingIn(world.board(), ":start"));
  const { pool } = await world.loaded();
  const lengthOf = (card) => (pool[card].text[language] ?? pool[card].text.original).length;
  const longestFirst = [...pool.keys()].sort((a, b) => lengthOf(b) - lengthOf(a));
  const cards = { "the longest": longestFirst, middling: longestFirst.slice(pool.length / 2) };
  return { ...phones, pool, cards };
}

/** From the top of the card or the timeline, whichever is higher, to the end of the message. */
const playHeight = (article) =>
  article.evaluate((message) => {
    const parts = [...message.querySelectorAll("h5, img, .section")];
    return message.getBoundingClientRect().bottom - Math.min(...parts.map((part) => part.getBoundingClientRect().top));
  });

describe.runIf(hasBrowser).each(["en", "de", "fr", "it"])(
  "on a phone of 380 × 800, with five players, in %s",
  (language) => {
    it("/play and the lobbies of a game night fit", async () => {
      const { world, people, heightOf } = await friendsOnPhones(language === "en" ? "en-US" : language);
      const { replies } = await world.command(people[0], world.channel, "play");
      expectToFit("/play", await heightOf(people[0], replies.at(-1)));
      const host = await openLobby(world, "chronology", people, { language });
      const press = (ending) => world.click(host, world.board(), idEndingIn(world.board(), ending));
      const fits = async (game) => expectToFit("lobby", await heightOf(host, world.board()), `of ${game}`);
      await fits("Chronology");
      await press(":party");
      await fits("a party game");
      await press(":start");
      await endGame(world, host);
      await press(":annodomini");
      await fits("Anno Domini");
    });

    it("Anno Domini's board, hand, gaps and reveal fit", async () => {
      const { world, people, cards, seat, heightOf } = await begun(language, "annodomini");
      expect((await seat.page.locator("#scroller").boundingBox()).height).toBeCloseTo(CHAT, -1);
      for (const [which, order] of Object.entries(cards)) {
        const fits = async (what, person, message, most = CHAT) =>
          expectToFit(`Anno Domini: ${what}`, await heightOf(person, message), `with ${which} cards`, most);
        await arrange(world, (state) => {
          Object.assign(state, { row: order.slice(0, 1), placements: [], lastPlacer: null });
          // Nobody is dealt the nine longest cards, so a hand has those at the edge of the longest quarter.
          for (const nth of [0, 1, 2, 3])
            state.hands[(state.toAct + nth) % 5] = [order[1 + nth], ...order.slice(75, 83)];
        });
        for (const gap of [0, 1, 2]) await playMove(world, await personToAct(world, people), ["place", 0, gap]);
        const person = await personToAct(world, people);
        expect(world.board().flags & V2).toBe(0);
        await fits("the board that pings", person, world.board());
        await world.advance(70 * SECOND);
        expect(world.board().flags & V2).toBe(V2);
        await fits("the edited board", person, world.board());
        const hand = await privately(world, person, idEndingIn(world.board(), MY_HAND));
        await fits("a hand of nine", person, hand, 900);
        await world.click(person, hand, idEndingIn(hand, ":card:0:0"));
        await fits("the gaps", person, world.discord.current(hand));
        await pressMove(world, person, ["challenge"]);
        await world.advance(5 * SECOND);
        await fits("the reveal", person, world.board());
        await world.advance(12 * SECOND);
      }
      expect(seat.errors).toEqual([]);
    });

    it("Chronology's card, timeline and buttons fit together, with five cards and with nine", async () => {
      const { world, people, pool, cards, open } = await begun(language, "chronology");
      for (const [which, [card, ...all]] of Object.entries(cards)) {
        for (const count of which === "middling" ? [5, 9] : [5]) {
          // A decade's label can take two lines, for which nine cards leave no room.
          const order = all.filter(
            (other) => count === 5 || (pool[other].date.from >= 1700 && pool[other].date.to === pool[other].date.from),
          );
          await arrange(world, (state) => {
            state.round++;
            state.timelines[state.roundOf] = order
              .slice(0, count)
              .sort((a, b) => pool[a].date.from - pool[b].date.from);
            Object.assign(state, { atRisk: order.slice(0, 2), phase: { kind: "placing", face: "black", card } });
          });
          const person = await personToAct(world, people);
          for (const form of ["as posted", "as edited"]) {
            expect(filesOf(world.board())).toHaveLength(count === 5 ? 1 : 0);
            const height = await playHeight(await open(person, world.board()));
            expectToFit("Chronology", height, `with ${count} of ${which} cards, ${form}`);
            await arrange(world, () => {});
          }
        }
      }
    });

    it("a party game's board fits with 24 players, and so do a card, its timeline and its buttons", async () => {
      const { world, people, cards, pool, open, heightOf } = await begun(language, "chronology", { mode: "party" });
      const all = [...people, ...crowdOf(world, 19)];
      for (const person of all.slice(5)) await world.click(person, world.board(), idEndingIn(world.board(), ":join"));
      const { choose, screen } = await atTable(world, all);
      for (const [index, person] of all.entries()) await choose(person, index % 2 === 0);
      expectToFit("party: the board", await heightOf(people[0], world.board()));
      const [card, ...others] = cards.middling.filter((other) => pool[other].date.from >= 1700);
      for (const count of [5, 9]) {
        await arrange(world, (state) => {
          state.timelines[0] = others.slice(0, count).sort((a, b) => pool[a].date.from - pool[b].date.from);
          state.atRisk[0] = others.slice(0, 2);
          state.phase.card = card;
        });
        await choose(people[0]);
        const height = await playHeight(await open(people[0], screen(people[0])));
        expectToFit("party: the private screen", height, `with ${count} cards`);
      }
    });

    it("Streak's card fits with its gaps, however long the timeline grows", async () => {
      const { world, people, open } = await friendsOnPhones(language === "en" ? "en-US" : language);
      const [person] = people;
      const [screen] = (
        await world.command(person, world.channel, "streak", { decks: "chronology", years: "1700-2020" })
      ).replies;
      for (let card = 1; card <= 30; card++) {
        if ([1, 5, 7, 8, 14, 19, 22, 30].includes(card))
          expectToFit("Streak", await playHeight(await open(person, screen)), `at card ${card}`);
        await place(world, person, screen);
      }
    });

    it("a live quiz's card fits with its timeline and buttons, from the first to the tenth", async () => {
      const { world, people, open } = await friendsOnPhones(language === "en" ? "en-US" : language);
      const [host] = people;
      const skip = async () => {
        await world.click(host, world.board(), idEndingIn(world.board(), /:skip:\d+$/));
        await world.runDue();
      };
      await world.command(host, world.channel, "quiz live", { language, decks: "chronology", order: "deck" });
      for (let card = 1; card <= 10; card++) {
        await skip();
        await world.click(host, world.board(), idEndingIn(world.board(), /^answer:/));
        if ([1, 5, 6, 10].includes(card))
          expectToFit("live quiz", await playHeight(await open(host, world.board())), `at card ${card}`);
        await skip();
      }
    });
  },
);

it.runIf(hasBrowser)(
  "a turn with coins is played from the DM, whose link leads to the playground's channel",
  async () => {
    const { world, people, seat, open } = await begun("en", "annodomini", { decks: "coins" });
    const person = await personToAct(world, people);
    const { pool, table } = await world.loaded();
    const { row, hands, toAct } = table.state;
    const place = hands[toAct].findIndex((card) => pool[card].picture);
    expect(textOf(dmOf(world, person))).toContain(pool[row[0]].text.original);
    const dm = await open(person, dmOf(world, person));
    await seat.click(`Card ${place + 1}`);
    await seat.buttons("Before 1").waitFor();
    const alt = await dm.getByRole("img").getAttribute("alt");
    expect(alt).toContain(`Pictures of: ${pool[hands[toAct][place]].text.original.slice(0, 30)}`);
    await seat.click("Before 1");
    await dm.getByRole("link", { name: "Go to the game" }).click();
    await seat.page.locator('#channels [aria-current="true"]', { hasText: "general" }).waitFor();
    expect([seat.page.context().pages().length, (await world.loaded()).table.state.row.length]).toEqual([1, 2]);
  },
);
