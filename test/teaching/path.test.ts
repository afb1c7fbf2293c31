import { expect, it } from "vitest";
import { lesson, save } from "../support/decks.ts";
import { filesOf, textOf } from "../support/world.ts";
import { answer, classroom, endQuiz, listed, photo, valuesOf } from "./classroom.ts";

it("takes a teacher from an empty deck to its hardest card, with a photo and a typo on the way", async () => {
  const { world, tess, ben, cy, ask, submit, press, cardsOf } = await classroom(0, {
    pictures: true,
    importerProcess: true,
  });
  const screen = await ask(tess, "deck new", { name: "Year 9" });
  const add = async (values) => submit(await world.click(tess, world.discord.current(screen), "Add a card"), values);
  const first = await add({ text: "Battle of Hastngs", date: "1066", photo: [photo()] });
  expect([textOf(first), filesOf(first).length]).toEqual([expect.stringContaining("1066 · Battle of Hastngs"), 1]);
  await add({ text: "Caesar is killed", date: "44 BC" });
  await add({ text: "The Bastille falls", date: "1789" });
  await add({ text: "Magna Carta", date: "1215" });

  const form = await world.click(tess, await press(tess, screen, "All cards"), "Edit");
  expect(valuesOf(form)).toEqual({ text: "Battle of Hastngs", date: "1066" });
  await submit(form, { text: "Battle of Hastings" });
  expect((await cardsOf("year-9"))[0]).toMatchObject({ text: "Battle of Hastings", picture: { kind: "photo" } });
  expect(world.discord.messages(world.channel, tess)).toHaveLength(1);

  await ask(tess, "quiz open", { decks: "Year 9", order: "deck" });
  await answer(world, ben, [0, -1, -1]);
  await answer(world, cy, [0, 0, -1]);
  await endQuiz(world, tess);
  expect(textOf(world.board())).toMatch(
    /Hardest cards\n1215 · Magna Carta\n2 of 2 wrong, too late\n1789 · The Bastille/,
  );
  const [picture, sheet] = filesOf(await ask(tess, "deck results", { deck: "year-9" }));
  expect([picture.name, String(sheet.data).split("\r\n")[1]]).toEqual([
    "picture.png",
    '"Magna Carta","1215","",2,0,0,2,100',
  ]);
});

it("reserves a deck from the message that saved it, and returns from a card to that card's page", async () => {
  const { world, tess, ben, ask, press, cardScreen } = await classroom(0);
  const saved = await save(world, tess, lesson(12));
  expect(textOf(await press(tess, saved, "Reserve"))).toMatch(/12 cards · 🔒 reserved[\s\S]*cannot practise it/);
  expect(textOf(await ask(ben, "deck list"))).toContain("12 cards · this server's · 🔒 reserved");
  expect(listed(await press(tess, await cardScreen(tess, "Event G"), "All cards"))[0]).toBe("Event F");
  expect(listed(await press(tess, await cardScreen(tess, "Event K"), "Remove card"))).toEqual(["Event L"]);
});
