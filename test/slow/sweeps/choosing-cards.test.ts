import "../../support/harness/setup.ts";
import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../../src/time.ts";
import { tableOf } from "../../games/table.ts";
import { csv, lastReply, lesson, letters, manager, remove, shelve } from "../../support/decks.ts";
import { endGame, idEndingIn, openLobby, playOn, privately, startGame } from "../../support/play.ts";
import { answerTo, labelsOf, selectsOf, startWorld, textOf } from "../../support/world.ts";
import { idsOf, LIBRARY, onTheme, written } from "../../themes/library.ts";

const ROME = onTheme("rome");
const isEasy = ({ difficulty }) => difficulty === "easy";

/** Each command runs in a new channel. An Anno Domini lobby draws all of a small choice. */
async function host(options = {}) {
  const world = await startWorld();
  const tess = manager(world, options);
  async function run(command, typed = {}) {
    const channel = world.discord.addChannel(world.guild);
    const answer = answerTo(await world.command(tess, channel, command, typed));
    return { answer, channel, loaded: await world.loaded(channel) };
  }
  const poolOf = async (typed) => {
    const { answer, loaded } = await run("annodomini", typed);
    return idsOf(loaded?.pool ?? expect.fail(answer));
  };
  const suggest = async (command, typed, focused) =>
    (await world.discord.autocomplete(tess, world.channel, command, typed, focused)).choices;
  return { world, tess, run, poolOf, suggest };
}

const menuWith = (screen, value) =>
  selectsOf(screen).find(({ options }) => options.some((option) => option.value === value));

async function pick(world, person, screen, ...values) {
  const now = world.discord.current(screen);
  await world.select(person, now, values, { menu: menuWith(now, values[0]).custom_id });
  return world.discord.current(screen);
}

describe("a game's cards", () => {
  it.each([
    [{ theme: "Römer" }, ROME],
    [{ decks: "rome" }, ROME],
    [{ theme: "switz" }, onTheme("switzerland")],
    [{ theme: "greece, egypt" }, [...new Set([...onTheme("greece"), ...onTheme("egypt")])]],
    [{ theme: "rome", decks: "coins" }, ROME.filter(({ pack }) => pack === "coins")],
    [{ theme: "women", decks: "usa" }, onTheme("women").filter(({ themes }) => themes.includes("usa"))],
    [{ theme: "rome", difficulty: "easy" }, ROME.filter(isEasy)],
    [{ theme: "rome", difficulty: "easy-medium" }, ROME.filter(({ difficulty }) => difficulty !== "hard")],
    [{ theme: "rome", years: "44 BC - AD 117" }, ROME.filter(({ from, to }) => from >= -44 && to <= 117)],
    [{ years: "1200-1299" }, LIBRARY.filter(({ from, to }) => from >= 1200 && to <= 1299)],
    [{ difficulty: "easy" }, LIBRARY.filter((card) => isEasy(card) && /nature|lifestyle|crime/.test(card.pack))],
    [{ decks: "Sports" }, LIBRARY.filter(({ pack, file }) => pack === "chronology" && file === "sports")],
    [{ theme: "sport", years: "until 1900" }, LIBRARY.filter(({ pack, to }) => pack === "sport" && to <= 1900)],
  ])("are those that %o names", async (typed, cards) => {
    expect(await (await host()).poolOf(typed)).toEqual(idsOf(cards));
  });

  it.each(["chronology", "annodomini", "quiz live"])("are narrowed in /%s, which says how", async (command) => {
    const { world, run } = await host();
    const { loaded, channel } = await run(command, { theme: "women", years: "1900-1999", difficulty: "medium" });
    for (const card of loaded.pool.map(written))
      expect([card.themes.includes("women"), card.from >= 1900, card.to < 2000, card.difficulty]).toEqual([
        true,
        true,
        true,
        "medium",
      ]);
    expect(world.chat(channel)).toContain("Women · 1900–1999 · Medium");
  });

  it("D5: count by day in a World War, where Chronology has one pile, and by year elsewhere", async () => {
    const { run } = await host();
    const pearlHarbor = ({ loaded }) => loaded.pool.find(({ text }) => /Pearl Harbor/.test(text.original));
    expect((await run("quiz live", { theme: "ww2", years: "1941" })).answer).toContain("Play starts");
    for (const typed of [{ theme: "ww2" }, { decks: "ww2" }, { theme: "ww2", decks: "history,chronology" }]) {
      const game = await run("chronology", typed);
      expect(pearlHarbor(game)).toMatchObject({ byDay: true, date: { from: 1941, fromDay: 1207, toDay: 1207 } });
      expect(new Set(game.loaded.pool.map(({ category }) => category.name.en))).toEqual(new Set(["Second World War"]));
    }
    expect(pearlHarbor(await run("chronology", { theme: "japan" })).date).toEqual({ from: 1941, to: 1941 });
  });

  it.each([
    [{ theme: "crime" }, onTheme("crime")],
    [{ decks: "crime" }, LIBRARY.filter(({ pack }) => pack === "crime")],
    [{ decks: "Geschichte" }, LIBRARY.filter(({ pack }) => pack === "history")],
    [{ decks: "World History · 1,177 cards" }, LIBRARY.filter(({ pack }) => pack === "history")],
    [
      { decks: "Chronology / History · 150 cards" },
      LIBRARY.filter(({ pack, file }) => pack === "chronology" && file === "history"),
    ],
    [{ theme: "Whole library · 5,173 cards" }, LIBRARY],
  ])("are as many as %o has, where names are alike", async (typed, cards) => {
    expect((await (await host()).run("quiz live", typed)).loaded.cards.among).toBe(cards.length);
  });

  it("that are too few are counted, with what each wider choice would give", async () => {
    const { run } = await host();
    const count = (...tests) => ROME.filter((card) => tests.every((test) => test(card))).length;
    const [isCoin, isBc] = [({ pack }) => pack === "coins", ({ to }) => to <= -1];
    const narrow = { theme: "rome", decks: "coins", years: "before AD 1", difficulty: "medium" };
    const isMedium = ({ difficulty }) => difficulty === "medium";
    const { answer, loaded } = await run("annodomini", narrow);
    expect(loaded).toBeUndefined();
    expect(answer.match(/\d+/g).map(Number)).toEqual([
      ...[count(isCoin, isBc, isMedium), 30],
      ...[count(isCoin, isBc), count(isCoin, isMedium), count(isBc, isMedium)],
      LIBRARY.filter((card) => isBc(card) && isMedium(card)).length,
    ]);
    const none = await run("quiz open", { theme: "ww2", years: "before 1500" });
    expect(none.answer).toBe(
      `This choice has 0 cards, and a game needs 4. To widen it:\n- All years give ${onTheme("ww2").length}.\n- The whole library, theme:all, has ${LIBRARY.filter(({ to }) => to < 1500).length.toLocaleString("en")}.\n- Name several themes, with commas between them.`,
    );
  });

  it.each([
    [{ theme: "dragons" }, "no theme called “dragons”"],
    [{ theme: "Asia" }, "no theme called “Asia”"],
    [{ theme: "world war" }, "fits several themes"],
    [{ years: "1950-1900" }, "ends before it starts"],
    [{ years: "1969" }, "would all tie"],
    [{ decks: "lesson", difficulty: "hard" }, "Only the bundled cards have a difficulty"],
  ])("are refused for %o, with the cause", async (typed, cause) => {
    const { world, run } = await host();
    await shelve(world, lesson());
    for (const command of ["chronology", "quiz live"])
      expect(await run(command, typed)).toMatchObject({ answer: expect.stringContaining(cause), loaded: undefined });
  });

  it("stay the same through a restart and a rematch, and the game is ranked and in the statistics", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben");
    await startGame(world, "chronology", people, { theme: "rome", years: "before 1500" });
    const { pool, table } = await world.loaded();
    await world.restart();
    expect((await world.loaded()).pool).toEqual(pool);
    await playOn(world, people);
    expect(textOf(world.board())).toMatch(/wins[\s\S]* · ranked/);
    expect(answerTo(await world.command(people[0], world.channel, "stats"))).toContain("Ancient Rome");
    await world.command(manager(world), world.channel, "setup", { theme: "japan", difficulty: "hard" });
    await world.click(people[0], world.board(), "Rematch");
    expect((await tableOf(world)).choice).toEqual(table.choice);
  });

  it("are kept for a game that moves to a thread", async () => {
    const { world, tess } = await host();
    await world.command(tess, world.channel, "chronology");
    const offer = lastReply(
      await world.command(tess, world.channel, "annodomini", { decks: "Rom", difficulty: "easy" }),
    );
    await world.click(tess, offer, "Play in a new thread");
    expect(idsOf((await world.loaded([...world.guild.channels].at(-1))).pool)).toEqual(idsOf(ROME.filter(isEasy)));
  });

  it.each([
    ["de", "Mehr dazu (englisch)"],
    ["fr", "En savoir plus (en anglais)"],
    ["it", "Scopri di più (in inglese)"],
  ])("say in %s that their link leads to an English page", async (language, label) => {
    const { world, run } = await host();
    const { channel } = await run("quiz live", { theme: "rome", language, cards: 3 });
    await world.advance(5000);
    await world.click(world.people("Ben")[0], world.board(channel), idEndingIn(world.board(channel), /^answer:/));
    await world.advance(31_000);
    expect(world.chat(channel)).toContain(label);
  });
});

describe("a server's own deck", () => {
  it("keeps its name beside a theme's, and does not turn into the theme when it is deleted", async () => {
    const { world, tess, run, poolOf } = await host();
    await shelve(world, lesson(40, { name: "Rome.csv" }));
    expect(await poolOf({ decks: "Rome" })).toHaveLength(40);
    expect(await poolOf({ theme: "Rome" })).toEqual(idsOf(ROME));
    expect(await poolOf({ theme: "Rome", decks: "Rome" })).toHaveLength(ROME.length + 40);
    const { channel } = await run("quiz schedule", { when: "20:00", decks: "rome" });
    await remove(world, tess, "rome");
    await world.advance(DAY);
    expect(world.chat(channel)).toContain("has been skipped");
  });

  it("that is older than a pack of its id is played beside the whole library", async () => {
    const { world, run } = await host();
    await shelve(world, lesson(), world.guild.id, { id: "history", name: "History" });
    for (const decks of ["all,history", "history,all"])
      expect((await run("quiz live", { decks })).loaded.cards.among).toBe(LIBRARY.length + 40);
  });

  it("is played by category or by years, and only whole decks are exported or deleted", async () => {
    const { world, tess, run, poolOf } = await host();
    const data = csv(
      "event,year,category",
      90,
      (at) => `Event ${letters(at)},${1801 + at},${at % 3 ? "Unit two" : "Unit one"}`,
    );
    await shelve(world, { name: "Course.csv", data });
    expect(await poolOf({ decks: "unit one" })).toHaveLength(30);
    expect(await poolOf({ decks: "course", years: "1801-1840" })).toHaveLength(40);
    const { channel } = await run("quiz schedule", { when: "13:00", decks: "Unit Two" });
    await world.advance(HOUR);
    expect(world.chat(channel)).toContain("Cards: Course / Unit two");
    expect((await run("deck delete", { deck: "course/unit one" })).answer).toContain("not one of this server's own");
    await run("setup", { decks: "unit one, rome" });
    await remove(world, tess, "course");
    expect(await poolOf({})).toEqual(idsOf(ROME));
  });
});

describe("a server's defaults", () => {
  it("fill in what a game leaves out, and a subject of its own sets aside all but the difficulty", async () => {
    const { world, run, poolOf } = await host();
    await shelve(world, lesson());
    await run("setup", { theme: "film", years: "since 1950", difficulty: "easy" });
    const lately = onTheme("film").filter(({ from }) => from >= 1950);
    expect(await poolOf({})).toEqual(idsOf(lately.filter(isEasy)));
    expect(await poolOf({ difficulty: "any" })).toEqual(idsOf(lately));
    expect(await poolOf({ years: "all" })).toEqual(idsOf(onTheme("film").filter(isEasy)));
    expect(await poolOf({ theme: "rome" })).toEqual(idsOf(ROME.filter(isEasy)));
    expect(await poolOf({ decks: "lesson" })).toHaveLength(40);
    expect((await run("setup", { years: "all", difficulty: "any" })).answer).toMatch(/Defaults:.*Years: all.*: any/s);
  });

  it("have a theme in place of their decks, and decks in place of their theme", async () => {
    const { run, poolOf } = await host();
    await run("setup", { decks: "coins" });
    await run("setup", { theme: "space" });
    expect(await poolOf({})).toEqual(idsOf(onTheme("space")));
    await run("setup", { decks: "sports" });
    expect(await poolOf({})).toHaveLength(150);
  });

  it("are saved with a warning when they leave too few cards", async () => {
    const { run } = await host();
    expect((await run("setup", { theme: "food" })).answer).not.toContain("⚠️");
    const { answer } = await run("setup", { difficulty: "easy" });
    expect(answer).toMatch(new RegExp(`Difficulty: Easy[^]*has ${onTheme("food").filter(isEasy).length} cards`));
  });
});

it("a weekly quiz keeps its choice, whatever the server's defaults become", async () => {
  const { world, run } = await host();
  const { answer, channel } = await run("quiz schedule", {
    when: "13:00",
    weekly: true,
    theme: "ww2",
    years: "1940-1944",
    difficulty: "easy",
  });
  expect(answer).toContain("Second World War · 1940–1944 · Easy");
  await run("setup", { decks: "coins", difficulty: "hard" });
  const wanted = idsOf(onTheme("ww2").filter((card) => isEasy(card) && card.from >= 1940 && card.to <= 1944));
  for (const wait of [HOUR, 7 * DAY]) {
    await world.advance(wait);
    expect(wanted).toEqual(expect.arrayContaining(idsOf((await world.loaded(channel)).pool)));
  }
});

describe("suggestions", () => {
  it.each([
    ["ww2", "Second World War", "ww2"],
    ["Rom", "Ancient Rome", "rome"],
    ["Römer", "Ancient Rome", "rome"],
    ["schwei", "Switzerland", "switzerland"],
  ])("understand “%s”, and count the cards", async (typed, name, id) => {
    const { suggest } = await host();
    const first = { name: `${name} · ${onTheme(id).length} cards`, value: `theme/${id}` };
    for (const command of ["chronology", "annodomini", "quiz live", "quiz open", "quiz schedule", "setup"])
      for (const option of ["theme", "decks"]) expect((await suggest(command, { [option]: typed }))[0]).toEqual(first);
  });

  it.each(["en-US", "de", "fr", "it"])("in %s give the cards that they count, by value or by name", async (locale) => {
    const { suggest, run } = await host({ locale });
    for (const [option, typed] of [
      ["theme", "rome, eg"],
      ["decks", "coins, Römer"],
      ["years", ""],
    ]) {
      const offered = await suggest("quiz live", { difficulty: "medium", [option]: typed }, option);
      for (const { name, value } of [offered[0], ...offered.slice(4, 6)])
        for (const sent of [name, value]) {
          const { loaded, answer } = await run("quiz live", { difficulty: "medium", [option]: sent });
          expect(loaded?.cards.among, answer).toBe(Number(/ · (.+) /.exec(name)[1].replace(/\D/g, "")));
        }
    }
  });

  it("do not count an own deck's cards by their years", async () => {
    const { world, suggest } = await host();
    await shelve(world, lesson());
    expect(await suggest("quiz live", { decks: "less" })).toEqual([{ name: "Lesson · 40 cards", value: "lesson" }]);
    const years = await suggest("quiz live", { decks: "lesson", years: "1801-1803" }, "years");
    expect(years).toEqual([{ name: "1801–1803", value: "1801-1803" }]);
  });
});

it("/deck list offers every theme, and starts a game from one", async () => {
  const { world, tess } = await host();
  const list = lastReply(await world.command(tess, world.channel, "deck list"));
  const offered = selectsOf(list).flatMap(({ options }) => options.map(({ value }) => value.replace("theme/", "")));
  expect(offered.sort()).toEqual([...new Set(LIBRARY.flatMap(({ themes }) => themes))].sort());
  const war = await pick(world, tess, list, "theme/ww2");
  expect(textOf(war)).toMatch(new RegExp(`Second World War\n${onTheme("ww2").length} cards[^]*played by day`));
  await world.click(tess, war, "Back");
  await world.click(tess, await pick(world, tess, list, "theme/rome"), "Play Anno Domini");
  expect(idsOf((await world.loaded()).pool)).toEqual(idsOf(ROME));
  await endGame(world, tess);
  const again = lastReply(await world.command(tess, world.channel, "deck list"));
  await world.click(tess, await pick(world, tess, again, "theme/rome"), "Start a live quiz");
  expect(world.chat()).toContain("Cards: Ancient Rome");
});

it("a lobby's host changes the theme, the difficulty and the years, and adds a deck", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben");
  const ada = await openLobby(world, "annodomini", people, { years: "before 1500" });
  const pool = async () => idsOf((await world.loaded()).pool);
  expect(answerTo(await world.click(people[1], world.board(), "Theme"))).toContain("Only the host");
  const screen = await privately(world, ada, "Theme");
  await pick(world, ada, screen, "theme/rome");
  const shown = menuWith(world.discord.current(screen), "theme/rome").options.find((option) => option.default);
  expect(shown.value).toBe("theme/rome");
  await pick(world, ada, screen, "theme/ww2");
  expect(await pool()).toEqual(idsOf(ROME.filter(({ to }) => to < 1500)));
  await world.click(ada, world.discord.current(screen), "All years");
  expect(labelsOf(await pick(world, ada, screen, "easy"))).not.toContain("All years");
  expect(await pool()).toEqual(idsOf(ROME.filter(isEasy)));
  expect(textOf(await pick(world, ada, screen, "theme/food"))).toContain("the host can widen");
  await world.click(ada, world.discord.current(screen), "Settings");
  const ticked = menuWith(world.discord.current(screen), "music").options.filter((option) => option.default);
  expect(ticked.map(({ value }) => value)).toEqual(["theme/food"]);
  await pick(world, ada, screen, "theme/food", "music");
  const both = LIBRARY.filter((card) => isEasy(card) && (card.pack === "music" || card.themes.includes("food")));
  expect(await pool()).toEqual(idsOf(both));
  expect(textOf(world.board())).toContain(`${both.length} cards: Food & Drink and Music · Easy`);
  expect(answerTo(await world.click(ada, world.discord.current(screen), "Theme"))).toContain("Pick a theme");
});

it("a lobby of a single year cannot be changed to cards that would all tie", async () => {
  const world = await startWorld();
  const ada = await openLobby(world, "chronology", world.people("Ada"), { theme: "ww2", years: "1944", target: 3 });
  const screen = await privately(world, ada, "Settings");
  const answer = await world.select(ada, screen, ["history"], { menu: menuWith(screen, "history").custom_id });
  expect(answerTo(answer)).toContain("would all tie");
  expect((await tableOf(world)).decks).toMatchObject([{ id: "theme/ww2" }]);
});
