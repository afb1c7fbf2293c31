import { expect, it } from "vitest";
import { fileReport } from "../../src/community/decks/reports.ts";
import { shelfAddress } from "../../src/community/decks/stored-decks.ts";
import { idOf } from "../../src/decks/card-ids.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { csv, lesson, manager, preview, remove, shelve, stored } from "../support/decks.ts";
import { startGame } from "../support/play.ts";
import { answerTo, buttonsOf, filesOf, labelsOf, markdownOf, textOf } from "../support/world.ts";
import { classroom, listed, photo, valuesOf } from "./classroom.ts";

it("starts an empty deck, which no game takes yet and no second deck overwrites", async () => {
  const { world, tess, ask } = await classroom();
  expect(textOf(await ask(tess, "deck new", { name: "Tudors" }))).toMatch(/Tudors\n0 cards\nAdd the first card/);
  expect(textOf(await ask(tess, "deck new", { name: "LESSON" }))).toContain("has “Lesson” already");
  for (const [command, option] of [
    ["chronology", "decks"],
    ["streak", "decks"],
    ["deck info", "deck"],
  ])
    expect(textOf(await ask(tess, command, { [option]: "tudors" }))).toContain("has no cards yet");
  expect(await world.loaded()).toBeUndefined();
});

it("pages through a deck, and searches its texts and dates", async () => {
  const { world, tess, editor, press, submit } = await classroom(30);
  const screen = await editor();
  expect(listed(await press(tess, screen, /^Next/))).toEqual(["F", "G", "H", "I", "J"].map((each) => `Event ${each}`));
  const found = await submit(await world.click(tess, screen, "Search"), { words: "ÉVENT: 181" });
  expect(textOf(found)).toContain("10 cards");
  expect(listed(await press(tess, found, /^Next/)).at(-1)).toBe("Event S");
  expect(listed(await editor(tess, { search: "nothing" }))).toEqual([]);
});

it.each([
  ["en-US", "44 v. Chr.", /44 BC · New/],
  ["en-US", "1914-18", /1914–1918 · New/],
  ["en-US", "1800s", /1800s.* · New\n.*was read as a century|1800–1899 · New\n.*was read as a century/],
  ["en-US", "20.7.1969", /20 July 1969 · New\nOnly years count/],
  ["de", "03/04/1969", /3\. April 1969 · New/],
])("reads a date as a file's, and shows it back (%s: %s)", async (locale, date, shown) => {
  const { world, editor, submit } = await classroom(1);
  const teacher = manager(world, { locale });
  const form = await world.click(teacher, await editor(teacher), /Add a card|Neue Karte/);
  expect(textOf(await submit(form, { text: "New", date }))).toMatch(shown);
});

it("names what is wrong with a form, and keeps its words and its photo for the next try", async () => {
  const { world, tess, editor, submit, cardsOf } = await classroom(1);
  const typed = { text: "M*A*S*H @everyone", date: "2 Septmber 1666", note: "[a](b)" };
  const wrong = await submit(await world.click(tess, await editor(), "Add a card"), { ...typed, photo: [photo()] });
  expect(textOf(wrong)).toMatch(/not saved yet.*\n.*"Septmber" is no month/);
  await world.restart();
  const again = await world.click(tess, wrong, "Back to the form");
  expect(valuesOf(again)).toEqual(typed);
  const twice = await submit(again, { text: "event a", date: "1666" });
  expect(textOf(twice)).toContain("has “Event A” already");
  const notes = { name: "notes.txt", data: "No picture" };
  const unread = await submit(await world.click(tess, twice, "Back to the form"), { text: typed.text, photo: [notes] });
  expect(textOf(unread)).toContain('"notes.txt" cannot be read');
  const saved = await submit(await world.click(tess, unread, "Back to the form"), {});
  expect(markdownOf(saved)).toContain("M\\*A\\*S\\*H \\@everyone");
  expect((await cardsOf())[1]).toMatchObject({
    text: typed.text,
    from: 1666,
    note: "[a](b)",
    picture: { kind: "photo" },
  });
  await world.advance(HOUR + 1);
  expect(await stored(world, "card-draft:")).toEqual([]);
});

it("warns of a front that gives its year away", async () => {
  const { tess, formOf, submit } = await classroom();
  expect(textOf(await submit(await formOf(tess), { text: "The peace of 1801" }))).toContain("gives its year away");
});

it.each(LANGUAGES)("fits the longest card into every screen and form, in %s", async (language) => {
  const { world, ask, cardsOf } = await classroom(0);
  const long = (length, at) => `${"*".repeat(length - 1)}${at}`;
  const data = csv(
    "event,date,note,category",
    7,
    (at) => `${long(200, at)},${at + 1} July 1914 – 11 November 1918,${long(400, at)},${long(80, at)}`,
  );
  await shelve(world, { name: `${"ü".repeat(40)}.csv`, data });
  const teacher = manager(world, { locale: language === "en" ? "en-US" : language });
  const screen = await ask(teacher, "deck edit", { deck: "ü".repeat(40), search: "*".repeat(40) });
  const before = await cardsOf("ü".repeat(40));
  await world.submitModal(await world.click(teacher, screen, buttonsOf(screen)[0].custom_id), { note: "Short" });
  expect((await cardsOf("ü".repeat(40)))[0]).toMatchObject({ ...before[0], note: "Short" });
});

it("loses nothing when two people edit at once, be it two cards or two fields of one", async () => {
  const { world, tess, theo, formOf, cardsOf } = await classroom();
  const forms = [await formOf(tess, 0), await formOf(theo, 0), await formOf(theo, 1)];
  const changes = [{ text: "Act of Union" }, { date: "1800" }, { note: "Amiens" }];
  await Promise.all(forms.map((form, at) => world.submitModal(form, changes[at])));
  expect((await cardsOf()).slice(0, 2)).toMatchObject([{ text: "Act of Union", from: 1800 }, { note: "Amiens" }]);
});

it("shows the other's words when both change one field, and keeps a card that was removed meanwhile", async () => {
  const { world, tess, theo, formOf, submit, press, cardScreen, cardsOf } = await classroom();
  const [hers, his, late] = [await formOf(tess), await formOf(theo), await formOf(theo, 1)];
  const stale = await cardScreen(theo, "Event A");
  await submit(hers, { text: "Hers", note: "Her note" });
  expect(textOf(await press(theo, stale, "Remove card"))).toContain("another change since");
  const clash = await submit(his, { text: "His" });
  expect([textOf(clash), (await cardsOf())[0].text]).toEqual([expect.stringContaining("Event: “Hers”"), "Hers"]);
  await submit(await world.click(theo, clash, "Back to the form"), {});
  expect((await cardsOf())[0]).toMatchObject({ text: "His", note: "Her note" });

  await press(tess, await cardScreen(tess, "Event B"), "Remove card");
  const gone = await submit(late, { note: "Kept" });
  expect(textOf(gone)).toContain("just removed this card");
  await submit(await world.click(theo, gone, "Back to the form"), {});
  expect((await cardsOf()).at(-1)).toMatchObject({ text: "Event B", from: 1802, note: "Kept" });
});

it("undoes the last change with its photo, but never someone's later one", async () => {
  const { world, tess, theo, formOf, submit, press, own, editor } = await classroom();
  const saved = await submit(await formOf(tess), { photo: [photo()] });
  const before = await own();
  const removed = await press(tess, saved, "Remove card");
  expect([listed(removed)[0], (await stored(world, "photo:"))[0].ttl]).toEqual(["Event B", DAY]);
  const undone = await press(tess, removed, "Undo");
  expect(await own()).toMatchObject({ deck: before.deck });
  expect((await stored(world, "photo:"))[0].ttl).toBeUndefined();

  await submit(await formOf(theo, 1), { text: "His" });
  expect(textOf(await press(tess, undone, "Redo"))).toMatch(/His[\s\S]*another change since/);
  await world.advance(DAY + 1);
  expect([await stored(world, "undo:"), labelsOf(await editor()).includes("Undo")]).toEqual([[], false]);
});

it("shows what an upload would add, change and remove, and adds or replaces", async () => {
  const { world, tess, press, cardsOf, formOf, submit } = await classroom();
  await submit(await formOf(tess, 1), { note: "Stays" });
  const file = { name: "lesson.csv", data: "event,year\nNew,1900\nEvent B,1899" };
  const shown = await preview(world, tess, file);
  expect(textOf(shown)).toMatch(/➕ 1900 · New\n✏️ 1899 · Event B\n➖ 1801 · Event A/);
  expect(textOf(shown)).toContain("1 added, 1 changed, none removed.\nReplace it: 1 added, 1 changed, 7 removed.");
  expect(buttonsOf(shown).map(({ label, style }) => [label, style])).toEqual([
    ["Add to it", 1],
    ["Replace it", 4],
    ["Cancel", 2],
  ]);
  const rival = await preview(world, tess, file);
  expect(textOf(await press(tess, shown, "Add to it"))).toContain("Saved Lesson (9 cards)");
  const added = await cardsOf();
  expect(added[1]).toMatchObject({ from: 1899, note: "Stays" });
  expect(textOf(await press(tess, rival, "Replace it"))).toContain("changed since the preview");
  expect(textOf(await press(tess, rival, "Replace it"))).toContain("(2 cards)");
  await press(tess, rival, "Undo");
  expect(await cardsOf()).toEqual(added);
});

it("never lets an old button delete or edit a newer deck", async () => {
  const { world, tess, ask, editor, formOf, submit, own } = await classroom();
  const [question, screen, form] = [
    await ask(tess, "deck delete", { deck: "lesson" }),
    await editor(),
    await formOf(tess),
  ];
  await submit(await formOf(tess), { note: "Newer" });
  expect(answerTo(await world.click(tess, question, "Delete the deck"))).toContain("was not deleted");
  await remove(world, tess, "lesson");
  expect(await stored(world, "undo:")).toEqual([]);
  await shelve(world, lesson(8));
  expect(answerTo(await world.click(tess, question, "Delete the deck"))).toContain("was not deleted");
  expect(answerTo(await world.click(tess, screen, "Reserve"))).toContain("deleted already");
  expect(textOf(await submit(form, { text: "Typed" }))).toMatch(/deleted already[\s\S]*Typed/);
  expect((await own()).deck.cards[0].text).toBe("Event A");
});

it("edits and deletes a deck that format 1 stored", async () => {
  const { world, tess, ask, formOf, submit, own } = await classroom();
  const { partition, key } = shelfAddress(world.guild.id);
  const body = JSON.stringify({ format: 1, decks: [{ id: "lesson", name: "Lesson", cards: 8, bytes: 1 }] });
  const store = () => world.store.commit(partition, [], [{ op: "put", key, body }]);
  await store();
  const question = await ask(tess, "deck delete", { deck: "lesson" });
  expect(buttonsOf(question)[0].custom_id).toBe("deck-delete:lesson");
  await submit(await formOf(tess), { text: "Fixed" });
  expect(answerTo(await world.click(tess, question, "Delete the deck"))).toContain("was not deleted");
  await store();
  await world.click(tess, question, "Delete the deck");
  expect(await own()).toBeUndefined();
});

it("opens a reported card's form, also after its text was corrected", async () => {
  const { world, tess, ask, formOf, submit, cardsOf } = await classroom();
  const report = { at: world.now(), deck: "lesson", bundled: false, reason: "Wrong" };
  const reports = [
    { ...report, id: "1", card: "Event A", cardId: idOf((await cardsOf())[0]) },
    { ...report, id: "2", card: "Event B" },
    { ...report, id: "3", card: "A heist", deck: "crime", bundled: true },
  ];
  for (const each of reports) await fileReport(world.store, world.guild.id, each);
  await submit(await formOf(tess), { text: "Corrected" });
  const screen = await ask(tess, "deck reports");
  expect(labelsOf(screen)).toEqual(["Fix this card", "Fix this card"]);
  const open = async ({ custom_id }) => valuesOf(await world.click(tess, screen, custom_id)).text;
  expect(await Promise.all(buttonsOf(screen).map(open))).toEqual(["Event B", "Corrected"]);
});

it("leaves a running game its cards", async () => {
  const { world, tess, ben, formOf, submit } = await classroom(12);
  await startGame(world, "chronology", [tess, ben], { decks: "lesson", target: 3 });
  const { pool } = await world.loaded();
  await submit(await formOf(tess), { text: "Fixed", date: "1066" });
  await world.restart();
  expect((await world.loaded()).pool).toEqual(pool);
});

it("imports an export under the same name, whatever letters that has", async () => {
  const { world, tess, ask, submit, press, own } = await classroom(0);
  const names = ["Year 9: Tudors & Stuarts", "Römer", "Romer", "История", "歴史", "Œuvres d’été"];
  for (const name of names)
    await submit(await world.click(tess, await ask(tess, "deck new", { name }), "Add a card"), {
      text: "A",
      date: "1066",
    });
  for (const name of names) {
    const [file] = filesOf(await ask(tess, "deck export", { deck: name }));
    const shown = await preview(world, tess, { name: file.name.replace(".", " (1)."), data: file.data });
    expect(textOf(shown)).toContain("Replace it: 0 added, 0 changed, 0 removed");
    expect(textOf(await press(tess, shown, "Replace it"))).toContain(`Saved ${name} (`);
  }
  expect((await own("römer")).deck.name).toBe("Römer");
});

it("D4: every command, button and form asks again whether the person looks after decks", async () => {
  const { world, ben, ask, editor, formOf, cardsOf } = await classroom();
  const role = world.discord.addRole(world.guild);
  await ask(manager(world), "setup", { role });
  world.guild.members.set(ben.id, [role.id]);
  const [screen, form] = [await editor(ben), await formOf(ben)];
  world.guild.members.set(ben.id, []);
  const answers = [
    textOf(await editor(ben)),
    textOf(await ask(ben, "deck new", { name: "Mine" })),
    textOf(await ask(ben, "deck results", { deck: "lesson" })),
    answerTo(await world.click(ben, screen, /^Next/)),
    answerTo(await world.submitModal(form, { text: "Mine" })),
  ];
  expect(answers).toEqual(Array(5).fill(expect.stringContaining("Manage Server")));
  expect((await cardsOf())[0].text).toBe("Event A");
});
