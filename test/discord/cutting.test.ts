import { expect, it } from "vitest";
import { nameDeck } from "../../src/community/decks/own-decks.ts";
import { shorten } from "../../src/decks/import/text.ts";
import { bold, clip, clipAtWord, escaped } from "../../src/discord/messages/text.ts";
import { withinLines } from "../../src/discord/screens/phone.ts";
import { openLobby, privately, startWith } from "../support/play.ts";
import { filesOf, markdownOf, startWorld, textOf } from "../support/world.ts";

const graphemesOf = (text) => Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

it.each(["Our cup 🇮🇹🇫🇷🇩🇪🇬🇧🇪🇸 has guests", "👨‍👩‍👧‍👦👍🏽1️⃣🏴󠁧󠁢󠁳󠁣󠁴󠁿❤️é́ end"])("cuts %s only between whole signs", (text) => {
  for (let longest = 1; longest < text.length; longest++) {
    for (const cut of [clip(text, longest), shorten(text, longest), clipAtWord(text, longest)]) {
      const kept = graphemesOf(cut.slice(0, -1));
      expect([cut.at(-1), kept]).toEqual(["…", graphemesOf(text).slice(0, kept.length)]);
      expect(cut.length).toBeLessThanOrEqual(longest);
    }
  }
});

it.each([
  ["Ada\u200f", "\u2068Ada\u200f\u2069"],
  ["\u202eAda", "\u2068\u202eAda\u2069"],
  ["A\u2069\u202edA\u2067", "\u2068A\u202edA\u2069"],
  ["דוד", "\u2068דוד\u2069"],
  ["Zoë 李", "Zoë 李"],
])("keeps the direction of %j to itself", (name, expected) => {
  expect(escaped(name)).toBe(expected);
});

it("closes an isolated text that it cuts", () => {
  const cut = clip(bold("דוד המלך הגדול"), 10);
  expect([cut.length, cut.slice(-2)]).toEqual([10, "\u2069…"]);
});

it("isolates a name wherever the lobby and the board have it", async () => {
  const world = await startWorld();
  const people = world.people("Ada\u202e", "Ben");
  await openLobby(world, "chronology", people);
  const lobby = markdownOf(world.board());
  await startWith(world, people[0], people[1]);
  for (const text of [lobby, markdownOf(world.board())]) {
    expect(text).toContain("\u2068Ada\u202e\u2069");
    expect(text).not.toMatch(/\u202e(?!\u2069)/);
  }
});

it("gives someone who chooses text alone the timeline as text, and everyone else its picture with the same facts", async () => {
  const painter = { paint: async () => ({ extension: "png", data: new Uint8Array(1) }), close: async () => {} };
  const world = await startWorld({ painter });
  const [ada, ben] = world.people("Ada", "Ben");
  await openLobby(world, "chronology", [ada, ben], { decks: "nature" });
  await startWith(world, ada, ada);
  const { pool, table } = await world.loaded();
  const card = pool[table.state.timelines[0][0]].text.original;
  const drawn = await privately(world, ada, "My timeline");
  expect([filesOf(drawn).length, textOf(drawn).includes(card)]).toEqual([1, false]);
  expect(JSON.stringify(drawn.components)).toContain(JSON.stringify(card).slice(1, -1));
  await world.click(ada, (await world.command(ada, world.channel, "me")).replies.at(-1), "Text only");
  const written = await privately(world, ada, "My timeline");
  expect([filesOf(written).length, textOf(written).includes(card)]).toEqual([0, true]);
});

it("shortens a card beside its button without cutting into its date", () => {
  const date = "-# **999.9–999.1 million years ago, or a little before** · ";
  expect(withinLines(`${date}A long text that cannot be whole here`, 2, 180, date.length)).toBe(`${date}A long text…`);
});

it("cuts a deck's long name between two flags", () => {
  for (const start of ["Cup", "Cups", "A cup", "My cup"])
    expect(nameDeck({ decks: [] }, start + "🇮🇹".repeat(40)).name).toMatch(new RegExp(`^${start}(🇮🇹)+$`, "u"));
});
