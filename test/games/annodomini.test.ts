import { describe, expect, it } from "vitest";
import { DAY } from "../../src/time.ts";
import { move, openLobby, perfectMove, placement, playMove, playOn, privately, watchOut } from "../support/play.ts";
import { answerTo, dmOf, labelsOf, startWorld, textOf } from "../support/world.ts";
import { addDeck, arrange, gameOf, plainCards, screenAfter, stateOf, tableOf, watchPings } from "./table.ts";

const textsOf = async (world, cards) => {
  const { pool } = await world.loaded();
  return cards.map((card) => pool[card].text.original);
};

describe("Anno Domini on Discord", () => {
  it("A1, A2: sends each their own hand, from which a card and then a gap make the turn, with one ping", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    const [ada, ben] = people;
    const { hands, row } = await stateOf(world);
    const [mine, theirs, [opener]] = await Promise.all([...hands, row].map((cards) => textsOf(world, cards)));
    expect(mine.filter((text) => textOf(dmOf(world, ada)).includes(text))).toHaveLength(9);
    expect(mine.filter((text) => (textOf(dmOf(world, ben)) + world.chat()).includes(text))).toEqual([]);
    expect(textOf(dmOf(world, ben))).toContain(theirs[0]);

    const pings = watchPings(world);
    const gaps = await screenAfter(world, ada, dmOf(world, ada), "Card 2");
    expect(labelsOf(gaps).slice(0, 2)).toEqual(["Before 1", "After 1"]);
    expect(textOf(gaps)).toContain(`❓ ${mine[1]}\n1 ${opener}`);
    await world.click(ada, gaps, /^After/);
    expect(textOf(world.board())).toContain(`1 ${opener}\n2 ${mine[1]} ◀️ placed by Ada`);
    expect(textOf(dmOf(world, ada))).toContain("Your hand, 8 cards");
    expect(labelsOf(await screenAfter(world, ben, dmOf(world, ben), "Card 1"))[1]).toBe("Between 1 and 2");
    expect(pings()).toEqual([ben.id]);
  });

  it("A4: asks once before a challenge, then reveals the row with dates, notes and placers, and marks what is out of place", async () => {
    const { world, people } = await gameOf("annodomini", 3);
    const [ada, ben, cleo] = people;
    await move(world, people, await placement(world, false));
    const { pool, table } = await world.loaded();
    expect(textOf(await privately(world, cleo, "Challenge"))).toMatch(/not your turn.*Press I doubt it/);
    const question = await privately(world, ben, "Challenge");
    expect(textOf(question)).toContain("If it is out of order, Ada draws 3 cards. If it is in order, you draw 2.");
    expect(await stateOf(world)).toEqual(table.state);

    await world.click(ben, question, "Confirm challenge");
    await watchOut(world, table);
    const cards = table.state.row.map((card, place) => {
      const { date, text, note } = pool[card];
      const placer = place === table.state.lastPlacer.gap ? "Ada" : "from the pile";
      return `${date.from} · ${placer} · ❌ out of place\n${text.original}\n${note.original}`;
    });
    expect(world.chat()).toContain(`Ben challenges Ada.\n${cards.join("\n")}\n❌ The row is out of order.`);
    expect(textOf(dmOf(world, ada))).toContain("Your hand, 11 cards");
  });

  it("pitfall: Challenge confirmed twice at once has one effect", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    await move(world, people, await placement(world));
    const question = await privately(world, people[1], "Challenge");
    await Promise.all([1, 2].map(() => world.click(people[1], question, "Confirm challenge")));
    expect((await stateOf(world)).hands.map((hand) => hand.length)).toEqual([8, 11]);
  });

  it.each([
    ["wins when they are in order", (order) => order, /Ada wins/],
    [
      "draws three when they are not",
      (order) => order.toReversed(),
      /Ada opens with one card[\s\S]*out of order.\nAda draws 3 cards/,
    ],
  ])("A6: an opener with one card lays three by buttons, and %s", async (_, reorder, outcome) => {
    const { world, people } = await gameOf("annodomini", 2, { hand: 3 });
    for (const isRight of [true, true, true, false]) await move(world, people, await placement(world, isRight));
    await move(world, people, ["challenge"]);
    expect(textOf(world.board())).toContain("An opening with one card");
    const [first, second] = reorder((await perfectMove(world)).slice(1));
    const hand = dmOf(world, people[0]);
    expect(textOf(hand)).toContain("Which is the earliest?");
    const next = await screenAfter(world, people[0], hand, `Card ${first + 1}`);
    const table = await tableOf(world);
    await world.click(people[0], next, `Card ${second + 1}`);
    await watchOut(world, table);
    expect(world.chat()).toMatch(outcome);
  });

  it("A1, A2: plays to the right and at the ends only, when asked to", async () => {
    const { world, people } = await gameOf("annodomini", 3, { direction: "right", "ends-only": true });
    await move(world, people, ["place", 0, 0]);
    const gaps = await screenAfter(world, people[2], dmOf(world, people[2]), "Card 1");
    expect(labelsOf(gaps).join()).toMatch(/^Before 1,After 2,Back/);
  });

  it("pitfall: someone who blocks DMs in mid-game plays on in the channel, and the DM is not tried each turn", async () => {
    const { world, people } = await gameOf("annodomini", 2, { hand: 4 });
    const dm = world.discord.dm(people[1]);
    people[1].dmsClosed = true;
    world.discord.deleteMessage(dmOf(world, people[1]));
    const from = world.discord.requests.length;
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("Ada wins");
    const tries = world.discord.requests.slice(from).filter(({ path }) => path.includes(dm.id));
    expect(tries.map(({ method }) => method)).toEqual(["PATCH", "POST"]);
  });

  it("serves someone whose DMs were always closed through /game hand", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben");
    for (const person of people) person.dmsClosed = true;
    await world.click(await openLobby(world, "annodomini", people), world.board(), "Start");
    const person = people[(await stateOf(world)).toAct];
    const [hand] = (await world.command(person, world.channel, "game hand")).replies;
    expect(hand.visibleTo).toBe(person.id);
    await playMove(world, person, ["place", 0, 0], hand);
    expect(world.discord.current(hand)).toBeUndefined();
    expect(textOf(world.board())).toContain(`placed by ${person.name}`);
    expect(answerTo(await world.command(person, world.channel, "game hand"))).toContain("Your hand, 8 cards");
  });

  it("pitfall: a private hand works a day after it was opened", async () => {
    const { world, people } = await gameOf("annodomini", 2, { clock: "none" });
    const hand = await privately(world, people[0], "My hand");
    await world.advance(DAY);
    await playMove(world, people[0], ["place", 0, 0], hand);
    expect((await stateOf(world)).row).toHaveLength(2);
  });

  it("never applies a card or gap of an earlier turn, but turns the pages of an old hand", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    await arrange(world, ({ hands, pile }) => hands[0].push(...pile.splice(0, 5)));
    const [ada] = people;
    const hand = await privately(world, ada, "My hand");
    const gaps = await screenAfter(world, ada, hand, "Card 1");
    await playOn(world, people, { moves: 2, choose: perfectMove });
    expect(answerTo(await world.click(ada, gaps, /^Before/))).toContain("The game has moved on");
    expect(answerTo(await world.click(ada, hand, "Card 1"))).toContain("The game has moved on");
    expect(labelsOf(await screenAfter(world, ada, hand, /^Next page/))[0]).toBe("Card 11");
    expect((await tableOf(world)).steps).toBe(2);
  });

  it("shows an onlooker the row and a way in, but no hand", async () => {
    const { world } = await gameOf("annodomini", 2);
    const [olga] = world.people("Olga");
    const screen = await privately(world, olga, "My hand");
    expect(textOf(screen).match(/Event/g)).toHaveLength(1);
    expect(textOf(await screenAfter(world, olga, screen, "Join"))).toContain("Your hand, 9 cards");
  });

  it("pitfall: two packs with the same events put no two copies in play, even after a reshuffle", async () => {
    const world = await startWorld();
    addDeck(world, plainCards(18), "one");
    addDeck(
      world,
      plainCards(18, ({ text }) => ({ text: text.toUpperCase() })),
      "two",
    );
    const people = world.people("Ada", "Ben");
    await openLobby(world, "annodomini", people, { decks: "one,two", hand: 3 });
    expect(textOf(world.board())).toContain("18 cards: one and two");
    await world.click(people[0], world.board(), "Start");
    for (let rows = 0; rows < 5; rows++) {
      await move(world, people, await placement(world, false));
      await move(world, people, ["challenge"]);
      const { hands, row } = await stateOf(world);
      const inPlay = await textsOf(world, [...hands.flat(), ...row]);
      expect(new Set(inPlay.map((text) => text.toLowerCase())).size).toBe(inPlay.length);
      if (world.chat().includes("shuffled into a new one")) return;
    }
    expect.fail("The table was never told of a reshuffle");
  });
});

it("tells a challenge's verdict above the next row, which it is not about", async () => {
  const { world, people } = await gameOf("annodomini", 2);
  await move(world, people, ["place", 0, 0]);
  await move(world, people, ["challenge"]);
  expect(textOf(world.board())).toMatch(/That row was .*order.*The row, earliest first/s);
});
