import { describe, expect, it, vi } from "vitest";
import { bundledPack } from "../../src/decks/packs.ts";
import { playDaily } from "../community/support.ts";
import { manager } from "../support/decks.ts";
import { endGame, move, perfectMove, placement, playOn, startGame } from "../support/play.ts";
import { dmOf, filesOf, startWorld, textOf } from "../support/world.ts";
import { addDeck, plainCards } from "./table.ts";

const PIXEL = { extension: "png", data: Buffer.from("iVBORw0KGgo=", "base64") };

/** A world whose painter keeps what it is asked to draw. */
async function withPainter(paint = async () => PIXEL) {
  const drawings = [];
  const painter = { paint: (drawing) => drawings.push(drawing) && paint(), close: async () => {} };
  const world = await startWorld({ painter });
  addDeck(world, plainCards());
  return { world, drawings, people: world.people("Ada", "Ben") };
}

const SHORT_GAME = { decks: "plain", target: 3 };
const uploads = (world) => world.discord.requests.filter(({ files }) => files.length > 0);

function addMintedDeck(world) {
  const { cards } = bundledPack("coins");
  addDeck(
    world,
    plainCards(30, (_, index) => ({ picture: cards[index].picture })),
    "minted",
  );
}

describe("pictures in a game", () => {
  it("draws the timeline with its cards at risk but not the card to place, and the result", async () => {
    const { world, people, drawings } = await withPainter();
    await startGame(world, "chronology", people, SHORT_GAME);
    await playOn(world, people, { moves: 2, choose: perfectMove });
    const { pool, table } = await world.loaded();
    const { timelines, roundOf, phase } = table.state;
    const { cards, asked } = drawings.at(-1);
    expect(cards.map(({ atRisk }) => atRisk).sort()).toEqual([false, true]);
    expect(cards.map(({ date }) => date)).toEqual(timelines[roundOf].map((card) => String(pool[card].date.from)));
    expect(asked).toBeUndefined();
    expect(textOf(world.board())).toContain(pool[phase.card].text.original);
    expect(filesOf(world.board())).toHaveLength(1);
    await playOn(world, people, { choose: perfectMove });
    expect(drawings.map(({ kind }) => kind)).toContain("result");
    expect(filesOf(world.board())).toHaveLength(1);
  });

  it("draws nothing when a game turns them off", async () => {
    const { world, people, drawings } = await withPainter();
    await startGame(world, "chronology", people, { ...SHORT_GAME, pictures: false });
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("wins");
    expect(drawings).toEqual([]);
  });

  it("draws nothing, in games and quizzes, when the server turns them off", async () => {
    const { world, people, drawings } = await withPainter();
    const mia = manager(world);
    await world.command(mia, world.channel, "setup", { pictures: false });
    await startGame(world, "chronology", people, SHORT_GAME);
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("wins");
    await world.command(mia, world.channel, "quiz live", { decks: "plain", cards: 3 });
    await world.advance(5000);
    await world.click(mia, world.board(), /^Before/);
    await world.advance(120_000);
    expect(await world.loaded()).toBeUndefined();
    await playDaily(world, mia);
    expect([drawings, uploads(world)]).toEqual([[], []]);

    await world.command(mia, world.channel, "setup", { pictures: true });
    await startGame(world, "chronology", people, SHORT_GAME);
    expect(filesOf(world.board())).toHaveLength(1);
  });

  it("goes on in text when drawing fails", async () => {
    const { world, people, drawings } = await withPainter(async () => undefined);
    await startGame(world, "chronology", people, SHORT_GAME);
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("wins");
    expect([drawings.length > 0, uploads(world)]).toEqual([true, []]);
  });

  it("goes on in text when the right to attach files is taken in mid-game, and stops trying", async () => {
    const { world, people } = await withPainter();
    await startGame(world, "chronology", people, SHORT_GAME);
    world.discord.setPermissions(world.channel, { deny: ["AttachFiles"] });
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("wins");
    expect(filesOf(world.board())).toEqual([]);
    expect(uploads(world).filter(({ status }) => status === 403)).toHaveLength(1);
  });

  it("acknowledges a click while its picture is still being drawn", async () => {
    let drawn = Promise.resolve(PIXEL);
    const { world, people, drawings } = await withPainter(() => drawn);
    await startGame(world, "chronology", people, SHORT_GAME);
    let finish = (_painted) => {};
    drawn = new Promise((resolve) => {
      finish = resolve;
    });
    const before = drawings.length;
    const click = await world.discord.click(people[0], world.board(), "My timeline");
    expect(click.ackMs).toBeDefined();
    await vi.waitFor(() => expect(drawings).toHaveLength(before + 1), 60_000);
    finish(PIXEL);
    await world.discord.waitFor(() => click.replies.some((reply) => filesOf(reply).length === 1), 60_000);
  });

  it("draws no hand, row or reveal of cards that are only text", async () => {
    const { world, people, drawings } = await withPainter();
    await startGame(world, "annodomini", people, { decks: "plain", hand: 3 });
    await move(world, people, await placement(world, false));
    await move(world, people, ["challenge"]);
    expect(world.chat()).toContain("❌");
    expect(drawings).toEqual([]);
  });

  it("shows a coin in the hand, the row and the reveal, and its date only in the reveal", async () => {
    const { world, people, drawings } = await withPainter();
    addMintedDeck(world);
    await startGame(world, "annodomini", people, { decks: "minted", hand: 3 });
    const { pool, table } = await world.loaded();
    const { hands, row, toAct } = table.state;
    const coins = (ids) => ids.map((card) => pool[card].picture);
    const drawn = (kind) => drawings.filter((drawing) => drawing.kind === kind).map(({ cards }) => cards);
    const pictures = (kind) => drawn(kind).map((cards) => cards.map(({ picture }) => picture));
    expect(pictures("art")).toContainEqual(coins(hands[toAct]));
    expect(filesOf(dmOf(world, people[toAct]))).toHaveLength(1);

    await move(world, people, await placement(world, false));
    const placed = (await world.loaded()).table.state.row;
    const laid = coins(placed);
    expect(laid).toEqual(expect.arrayContaining(coins([...row, hands[toAct][0]])));
    expect(pictures("row")).toContainEqual(laid);
    expect(drawings.flatMap(({ cards }) => cards.flatMap(({ date }) => date ?? []))).toEqual([]);

    await move(world, people, ["challenge"]);
    const backs = placed.map((card) => ({ picture: pool[card].picture, date: String(pool[card].date.from) }));
    const dated = drawn("art").filter((cards) => cards.some(({ date }) => date));
    expect(dated.length).toBeGreaterThan(0);
    for (const cards of dated) expect(cards).toMatchObject(backs);
    expect(world.chat().match(/❌ out of place/g)).toHaveLength(2);
    expect(world.discord.messages(world.channel).map((message) => filesOf(message).length)).toEqual([1, 1]);
  });

  it("shows the coin of the card to place, without its date, in both games", async () => {
    const { world, people, drawings } = await withPainter();
    addMintedDeck(world);
    await startGame(world, "chronology", people, { decks: "minted", target: 3 });
    const first = await world.loaded();
    const { picture } = first.pool[first.table.state.phase.card];
    expect(drawings.at(-1)).toMatchObject({ kind: "timeline", asked: { picture, date: undefined } });
    await endGame(world, people[0]);

    await startGame(world, "annodomini", people, { decks: "minted", hand: 3 });
    const { pool, table } = await world.loaded();
    const { hands, toAct } = table.state;
    await world.click(people[toAct], dmOf(world, people[toAct]), "Card 2");
    const asked = { picture: pool[hands[toAct][1]].picture, date: undefined };
    expect(drawings.at(-1)).toMatchObject({ kind: "art", asked });
  });

  it("pitfall: a year in a picture's name or in a card's id is in no address, file name, alt text or custom id", async () => {
    const { world, people } = await withPainter();
    const named = plainCards(30, ({ from }) => ({
      picture: { kind: "photo", hash: `photo-${from}` },
      source: `id-${from}`,
    }));
    addDeck(world, named, "named");
    await startGame(world, "annodomini", people, { decks: "named", hand: 3 });
    await playOn(world, people, { moves: 3, choose: perfectMove });
    const sent = world.discord.requests.filter(({ route }) => !route.includes("commands"));
    const text = JSON.stringify(sent.map(({ body, files }) => [{ ...body, nonce: "" }, files.map(({ name }) => name)]));
    expect(text).toContain("attachment://");
    expect(text).not.toMatch(/(?<!\d)\d{4}(?!\d)/);
  });
});
