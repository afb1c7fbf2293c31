import { describe, expect, it } from "vitest";
import { spansOf } from "../../playground/server/markdown.ts";
import { bold, clip, clipAtWord, escaped, pageOf } from "../../src/discord/messages/text.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { messageSource } from "../../src/locales/translator.ts";
import { addDeck, arrange, plainCards } from "../games/table.ts";
import { endGame, move, openLobby, startWith } from "../support/play.ts";
import { dmOf, labelsOf, markdownOf, startWorld } from "../support/world.ts";

const TRICKY = [
  ...["M*A*S*H", "@everyone", "-# x", "[a](b) [c](d)", "{name}", "<@123456789012345678>", "<t:1:R>", "# big"],
  ...[
    "> quote",
    "||spoiler||",
    "`code`",
    "__a__ ~~b~~",
    "back\\",
    "https://example.com/a_b",
    ":smile:",
    "1. one",
    "- dash",
  ],
];

const wordsOf = (span) => (typeof span === "string" ? span : (span.spans?.map(wordsOf).join("") ?? ""));

/** The words that a reader sees once the markdown is drawn, but for mentions and times. */
const drawn = (world, message) =>
  spansOf({ ...world, players: [] }, markdownOf(message))
    .map(wordsOf)
    .join("");

it.each(LANGUAGES)("no message in %s has a line that starts with emphasis, where Fluent would end it", (language) => {
  expect(messageSource(language).match(/^ +\*[^[].*/gm)).toBeNull();
});

describe("users' text", () => {
  it.each(TRICKY)("%s is drawn as typed, alone and in bold", (text) => {
    expect(spansOf({}, escaped(text))).toEqual([text]);
    expect(spansOf({}, bold(text))).toEqual([{ kind: "styled", style: "strong", spans: [text] }]);
  });

  it("stays on one line, and keeps the spaces that French may not break at", () => {
    expect(escaped(" un\n\tmot\u00a0: «\u202fici\u202f» ")).toBe("un mot\u00a0: «\u202fici\u202f»");
  });

  it("breaks up an invitation, which Discord links even without https", () => {
    expect(escaped("Discord.gg/abc")).toBe("Discord\\.gg/abc");
  });

  it("pitfall: cards and names full of markdown are shown as typed, and ping nobody", async () => {
    const world = await startWorld();
    const names = TRICKY.slice(0, 5);
    const people = world.people(...names);
    addDeck(
      world,
      plainCards(40, ({ text }) => ({ text: `${names.join(" ")} ${text}`, note: names.join(" ") })),
    );
    await openLobby(world, "annodomini", people, { decks: "plain", hand: 3 });
    for (const name of names) expect(drawn(world, world.board())).toContain(`• ${name}`);
    await startWith(world, people[0], people[0]);
    await move(world, people, ["place", 0, 0]);
    await move(world, people, ["challenge"]);
    const [reveal, board] = world.discord.messages(world.channel);
    expect(drawn(world, reveal)).toContain("@everyone challenges M*A*S*H");
    for (const message of [reveal, board, dmOf(world, people[0])]) {
      expect(drawn(world, message)).toContain(`${names.join(" ")} Event`);
    }
    const allowed = world.discord.requests.flatMap(({ body }) => (body?.components ? body.allowed_mentions : []));
    expect(allowed.filter(({ parse, users }) => parse.length > 0 || users.length > 1)).toEqual([]);
  });

  it("gives a word to the button of a card or a pile that is only a number or an emoji", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben");
    addDeck(
      world,
      plainCards(40, (_, index) => ({ text: `🎂 ${index}`, category: String(index % 2) })),
    );
    await startWith(world, await openLobby(world, "annodomini", people, { decks: "plain" }), people[0]);
    expect(labelsOf(dmOf(world, people[0]))[0]).toBe("Card 1");
    await endGame(world, people[0]);
    await startWith(world, await openLobby(world, "chronology", people, { decks: "plain" }), people[0]);
    await arrange(world, (state) => Object.assign(state, { phase: { kind: "picking", face: "white", seat: 0 } }));
    expect(labelsOf(world.board())[0]).toMatch(/^Pile .+ \d$/);
  });

  it("is never cut inside a character or an escape", () => {
    expect(clip("ab😀cd", 4)).toBe("ab…");
    expect(clip(escaped("ab*cd"), 4)).toBe("ab…");
  });

  it("is cut after a word on a button, where one ends near", () => {
    expect(clipAtWord("Drake seizes a Portuguese ship", 20)).toBe("Drake seizes a…");
    expect(clipAtWord("A Donaudampfschifffahrtsgesellschaft", 10)).toBe("A Donauda…");
    expect(clipAtWord("Short and sweet", 15)).toBe("Short and sweet");
  });

  it("gives an item too large for a page a page of its own, and a page out of range the nearest", () => {
    const page = (number) => pageOf([1, 1, 9, 1], number, { items: 3, room: 5 }, (size) => size).items;
    expect([-1, 1, 7].map(page)).toEqual([[1, 1], [9], [1]]);
  });
});
