import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { QUOTA } from "../../../src/community/decks/own-decks.ts";
import { fileReport, reportsForOperator } from "../../../src/community/decks/reports.ts";
import { ownDecks } from "../../../src/community/decks/stored-decks.ts";
import { changeServerSettings, serverSettings } from "../../../src/community/settings/server-settings.ts";
import { schedulesOf } from "../../../src/tables/quiz/schedules.ts";
import { HOUR } from "../../../src/time.ts";
import { csv, lastReply, lesson, manager, preview, remove, save, shelve, stored } from "../../support/decks.ts";
import { endGame, perfectMove, playOn, startGame } from "../../support/play.ts";
import { scratchFolder } from "../../support/processes/process.ts";
import { seated } from "../../support/seated.ts";
import {
  answerTo,
  buttonsOf,
  filesOf,
  labelsOf,
  markdownOf,
  selectsOf,
  startWorld,
  textOf,
} from "../../support/world.ts";
import { dated, read } from "../import/files.ts";

it("takes a teacher from a file to a finished game, and a report back to her", async () => {
  const world = await startWorld();
  const [tess, [ben]] = [manager(world), world.people("Ben")];
  const shown = await preview(world, tess, lesson(12, { name: "Year_9.csv" }));
  expect(textOf(shown)).toMatch(/Preview: Year 9\n12 cards\s+1801 Event A\n/);
  expect(selectsOf(shown)[1].options.find((option) => option.default).label).toBe("Date: year · 1801");
  expect([shown.visibleTo, await ownDecks(world.store, world.guild.id)]).toEqual([tess.id, []]);
  await world.click(tess, shown, "Save");
  const saved = world.discord.current(shown);
  expect([labelsOf(saved), textOf(saved)]).toEqual([
    ["Play Chronology", "Start a live quiz", "Edit the deck", "Reserve"],
    expect.stringContaining("/chronology decks:year-9 target:3"),
  ]);
  await world.click(tess, saved, "Play Chronology");
  await world.click(ben, world.board(), "Join");
  await world.click(tess, world.board(), "Start");
  const { table } = await world.loaded();
  await playOn(world, [tess, ben], { choose: perfectMove });
  expect((await world.bot.services.tables.load(table)).table.state.phase.kind).toBe("over");

  const recap = world.discord.messages(world.channel).find((message) => labelsOf(message).includes("Report a card"));
  const menu = lastReply(await world.click(ben, recap, "Report a card"));
  const card = selectsOf(menu)[0].options[0].label;
  const reason = "M*A*S*H @everyone [a](b)";
  const thanks = await world.submitModal(await world.select(ben, menu, [card]), { reason });
  expect(answerTo(thanks)).toContain("Thank you");
  const reports = lastReply(await world.command(tess, world.channel, "deck reports"));
  expect(textOf(reports)).toContain(`${card}\n${reason}`);
  expect(JSON.stringify(await stored(world, "reports"))).not.toContain(ben.id);
  expect(await reportsForOperator(world.store)).toEqual([]);

  await startGame(world, "chronology", [tess, ben], { target: 3 });
  await playOn(world, [tess, ben], { choose: perfectMove });
  const later = world.discord.messages(world.channel).findLast((each) => labelsOf(each).includes("Report a card"));
  const bundled = lastReply(await world.click(ben, later, "Report a card"));
  await world.submitModal(await world.select(ben, bundled, ["0"]), { reason: "A year early" });
  expect(await reportsForOperator(world.store)).toMatchObject([{ deck: "chronology", reason: "A year early" }]);
});

it("starts a live quiz from a saved deck with one press, for those who may run quizzes", async () => {
  const world = await startWorld();
  const [tess, [ben]] = [manager(world), world.people("Ben")];
  const shown = await preview(world, tess, lesson(6, { name: "Year_9.csv" }));
  await world.click(tess, shown, "Save");
  await world.command(tess, world.channel, "setup", { role: world.discord.addRole(world.guild) });
  const info = lastReply(await world.command(ben, world.channel, "deck info", { deck: "year-9" }));
  expect(answerTo(await world.click(ben, info, "Start a live quiz"))).toContain("quizzes are run by");
  await world.click(tess, world.discord.current(shown), "Start a live quiz");
  expect(textOf(world.board())).toMatch(/30 seconds a card[\s\S]*A live quiz of 5 cards[\s\S]*Year 9/);
});

it("lists and describes the packs in a DM, by centuries and in the reader's language", async () => {
  const world = await startWorld();
  const ask = async (locale, command, options) => {
    const person = world.discord.addUser({ name: locale, locale });
    return answerTo(await world.command(person, world.discord.dm(person), command, options));
  };
  expect(await ask("en-US", "deck list")).toContain("Crime & Scandal (crime) · 336 cards");
  expect(await ask("en-US", "deck info", { deck: "nature" })).toMatch(/Range: prehistory – 21st century\nLanguage/);
  expect(await ask("de", "deck info", { deck: "chronology" })).toMatch(/600 Karten\nKategorien: .*\(150\).*\nZeitraum/);
  expect(await ask("fr", "deck info", { deck: "nope" })).toContain("Aucun paquet");
  expect(await ask("it", "deck reports")).toContain("serve un server");
  const { name_localizations } = world.discord.commands().find(({ name }) => name === "deck");
  expect(name_localizations).toEqual({ de: "deck", fr: "paquet", it: "mazzo" });
});

it("shows each problem as typed, sends a long list as a file, and saves the good rows", async () => {
  const world = await startWorld();
  const tess = manager(world);
  const bad = csv("", 30, (at) => `Bad ${"x".repeat(at)},@everyone *[a](b)*`);
  const shown = await preview(world, tess, { name: "a.csv", data: lesson(20).data + bad }, { name: "__b__, <@1>" });
  expect(textOf(shown)).toContain('Error in line 22: "@everyone *[a](b)*" is not a date. Write it like');
  expect(markdownOf(shown)).toContain("Preview: \\_\\_b\\_\\_ \\<\\@1\\>");
  expect(String(filesOf(shown)[0].data).match(/Error in line \d+/g)).toHaveLength(30);
  await world.click(tess, shown, "Save");
  expect(await ownDecks(world.store, world.guild.id)).toMatchObject([{ id: "b-1", cards: 20 }]);

  const empty = await preview(world, tess, { name: "b.csv", data: "event,year\nNever,0" });
  expect([textOf(empty), labelsOf(empty)]).toEqual([expect.stringContaining("There is no year 0"), []]);
});

it("keeps a preview over a restart without its author, saves a double click once, and lets it lapse", async () => {
  const world = await startWorld();
  const tess = manager(world);
  const shown = await preview(world, tess, lesson());
  const rival = await preview(world, tess, lesson(30));
  // Seasons note who has seen the answers, and nothing else names the uploader.
  const naming = (await stored(world, "")).filter((entry) => JSON.stringify(entry).includes(tess.id));
  expect(naming.map(({ key }) => key.split(":")[2])).toEqual(["answer-readers"]);
  await world.restart();
  const commit = vi.spyOn(world.store, "commit");
  await Promise.all([world.click(tess, shown, "Save"), world.click(tess, shown, "Save")]);
  const outcomes = await Promise.all(commit.mock.results.map(({ value }) => value));
  const saves = commit.mock.calls.filter(
    ([, , writes], n) => outcomes[n] && writes.some(({ key }) => /:deck:/.test(key)),
  );
  expect(saves).toHaveLength(1);
  expect(textOf(world.discord.current(shown))).toContain("Saved Lesson (40 cards)");

  await world.click(tess, rival, "Save");
  expect(textOf(world.discord.current(rival))).toContain("has Lesson already (40 cards)");
  await world.advance(HOUR + 1);
  expect(answerTo(await world.click(tess, world.discord.current(rival), "Replace it"))).toContain("has lapsed");
  expect(await ownDecks(world.store, world.guild.id)).toMatchObject([{ cards: 40 }]);
});

it("D4: only managers and the named role change or export decks, and each button asks again", async () => {
  const world = await startWorld();
  const role = world.discord.addRole(world.guild, { name: "Teachers" });
  const ben = world.discord.addUser({ name: "Ben", roles: [role] });
  const answer = async (...command) => answerTo(await world.command(ben, world.channel, ...command));
  expect(await answer("deck upload", { file: lesson() })).toContain("Manage Server");
  await changeServerSettings(world.store, world.guild.id, { role: role.id });
  await shelve(world, lesson());
  const shown = await preview(world, ben, lesson(20));
  const question = lastReply(await world.command(ben, world.channel, "deck delete", { deck: "lesson" }));
  expect(await answer("deck export", { deck: "nature" })).toContain("not one of this server's own");
  world.guild.members.set(ben.id, []);
  const answers = [
    answerTo(await world.click(ben, shown, "Replace it")),
    answerTo(await world.click(ben, question, "Delete the deck")),
    await answer("deck export", { deck: "lesson" }),
    await answer("deck delete", { deck: "lesson" }),
    await answer("deck reports"),
  ];
  expect(answers).toEqual(Array(5).fill(expect.stringContaining("Manage Server permission or the role")));
  expect(await ownDecks(world.store, world.guild.id)).toMatchObject([{ cards: 40 }]);
  const info = await answer("deck info", { deck: "lesson" });
  expect([info.includes("Range: 19th century"), /18\d\d/.test(info)]).toEqual([true, false]);
});

it("D4: the operator's decks are exported to nobody, like the packs", async () => {
  const decksDir = scratchFolder();
  writeFileSync(join(decksDir, "school.csv"), lesson().data);
  const world = await startWorld({ decksDir });
  const asked = await world.command(manager(world), world.channel, "deck export", { deck: "school" });
  expect(answerTo(asked)).toContain("not one of this server's own");
  expect(filesOf(lastReply(asked))).toEqual([]);
});

it("D4: Manage Channels is enough to stand in for a host, but not to export a deck", async () => {
  const { world, discord, channel } = await seated("chronology");
  const mod = discord.addUser({ permissions: ["ManageChannels"] });
  await shelve(world, lesson());
  expect(answerTo(await world.command(mod, channel, "deck export", { deck: "lesson" }))).toContain("Manage Server");
  await endGame(world, mod);
  expect(await world.loaded()).toBeUndefined();
});

it("whoever loses the role can no longer page through reports or cancel a planned quiz", async () => {
  const world = await startWorld();
  const { discord, guild, channel, store } = world;
  const role = discord.addRole(guild);
  const ben = discord.addUser({ roles: [role] });
  await changeServerSettings(store, guild.id, { role: role.id });
  for (const id of "abcdefghi")
    await fileReport(store, guild.id, { id, at: world.now(), deck: "own", bundled: false, card: id, reason: "Wrong" });
  const reports = lastReply(await world.command(ben, channel, "deck reports"));
  const plans = lastReply(await world.command(ben, channel, "quiz schedule", { when: "tomorrow 9:00" }));
  guild.members.set(ben.id, []);

  const nextPage = buttonsOf(reports).findLast(({ disabled }) => !disabled).custom_id;
  expect(answerTo(await world.click(ben, reports, nextPage))).toContain("Manage Server");
  await world.select(ben, plans, [selectsOf(plans)[0].options[0].value]);
  expect(await schedulesOf(store, guild.id)).toHaveLength(1);
});

it("never shows one server another's decks", async () => {
  const world = await startWorld();
  const there = world.discord.addChannel(world.discord.addGuild());
  const tess = manager(world);
  await shelve(world, lesson());
  const offered = async (channel, command, options) =>
    (await world.discord.autocomplete(tess, channel, command, options)).choices.map(({ value }) => value);
  expect(await offered(world.channel, "deck export", { deck: "" })).toEqual(["lesson"]);
  expect(await offered(there, "deck info", { deck: "less" })).toEqual([]);
  expect(await offered(there, "chronology", { decks: "less" })).toEqual([]);
  expect(answerTo(await world.command(tess, there, "deck list"))).not.toContain("Lesson");
  for (const command of ["deck info", "deck export", "deck delete"]) {
    expect(answerTo(await world.command(tess, there, command, { deck: "lesson" }))).toContain("no deck called");
  }
  expect(answerTo(await world.command(tess, there, "chronology", { decks: "lesson" }))).toContain("no deck called");
  await shelve(world, lesson(20), there.guild.id);
  expect(await ownDecks(world.store, world.guild.id)).toMatchObject([{ id: "lesson", cards: 40 }]);
});

it("gives a template that uploads, an export that reads the same, and no default deck that is gone", async () => {
  const world = await startWorld({ importerProcess: true });
  const [tess, dieter] = [manager(world), manager(world, { locale: "de" })];
  const [template] = filesOf(lastReply(await world.command(dieter, world.channel, "deck template")));
  const shown = await preview(world, dieter, { name: template.name, data: template.data });
  expect(textOf(shown)).toMatch(/4 Karten[\s\S]*keine Probleme/);
  await world.click(dieter, shown, "Abbrechen");
  expect(await stored(world, "upload:")).toEqual([]);
  const file = { name: "Nature.csv", data: 'event,date\n"=1+1",44 BC\n007,1962-10-05' };
  expect(textOf(await save(world, tess, file))).toMatch(/Saved Nature 2[\s\S]*decks:nature-2,chronology/);
  expect(await world.bot.services.library.find(world.guild.id, ["Nature"])).toMatchObject([{ origin: "bundled" }]);
  const [exported] = filesOf(lastReply(await world.command(tess, world.channel, "deck export", { deck: "nature-2" })));
  expect(dated(await read(exported.name, exported.data))).toEqual(dated(await read(file.name, file.data)));
  await changeServerSettings(world.store, world.guild.id, { decks: ["nature-2"] });
  await remove(world, tess, "nature-2");
  expect([await stored(world, "deck:"), (await serverSettings(world.store, world.guild.id)).decks]).toEqual([
    [],
    undefined,
  ]);
  expect(answerTo(await world.command(tess, world.channel, "deck list"))).toContain(`0 of ${QUOTA.decks} decks`);
});
