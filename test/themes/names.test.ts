import { describe, expect, it } from "vitest";
import { loadCatalogue } from "../../src/decks/catalogue.ts";
import { deckNamed } from "../../src/decks/names.ts";
import { THEME_GROUPS, THEMES } from "../../src/decks/themes.ts";
import { readYears } from "../../src/decks/years.ts";
import { yearsText } from "../../src/discord/screens/parts/choice.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { messageSource, translator } from "../../src/locales/translator.ts";

const { parts } = await loadCatalogue(undefined, undefined);

describe("themes", () => {
  it("have a name in each language, and fit in a menu for each group", () => {
    for (const { id, name } of THEMES) expect(Object.keys(name), id).toEqual([...LANGUAGES]);
    for (const name of THEME_GROUPS) expect(THEMES.filter(({ group }) => group === name).length).toBeLessThan(26);
  });

  it("are found by each of their names and words, so no two share one, and none has a comma", () => {
    for (const { id, name, also } of THEMES)
      for (const word of [id, ...Object.values(name), ...also]) {
        expect(deckNamed(parts, word)?.id, word).toBe(`theme/${id}`);
        expect(word).not.toContain(",");
      }
  });

  it.each([
    ["theme/ww2", ["ww2", "WW 2", "WWII", "world war II", "2. Weltkrieg", "la Seconde Guerre mondiale"]],
    ["theme/rome", ["Rom", "Römer", "roemer", "Die Römer", "ROMA", "the Romans", "Antikes Rom · 208 Karten"]],
    ["theme/football", ["Fussball", "FUßBALL"]],
    ["theme/middle-ages", ["moyen-age", "The Middle Ages"]],
    ["chronology/sports", ["sports", "Sports"]],
    ["chronology/inventions", ["Inventions & Discoveries", "Erfindungen & Entdeckungen"]],
    ["theme/all", ["all", "alle", "Whole library"]],
    [undefined, ["", "?", "dragons", "ww3"]],
  ])("%s is found as people type it", (id, spellings) => {
    expect(spellings.map((typed) => deckNamed(parts, typed)?.id)).toEqual(spellings.map(() => id));
  });
});

describe("a range of years", () => {
  it.each([
    [{ from: 1900, to: 1950 }, ["1900-1950", "1900 – 1950", "1900..1950", "1900 1950", "1900-50", "from 1900 to 1950"]],
    [{ from: 1900, to: 1950 }, ["von 1900 bis 1950", "de 1900 à 1950", "dal 1900 al 1950", "between 1900 and 1950"]],
    [{ from: 1960, to: 1969 }, ["1960s", "1960er", "années 1960"]],
    [{ from: 1801, to: 1900 }, ["19th century", "19. Jahrhundert", "XIXe siècle", "XIX secolo"]],
    [{ from: -500, to: 200 }, ["500 BC - AD 200", "-500..200", "500 v. Chr. bis 200 n. Chr."]],
    [{ from: -753, to: -509 }, ["753-509 BC", "-753 to -509"]],
    [{ to: 1499 }, ["before 1500", "vor 1500", "avant 1500", "prima del 1500", "<1500", "pre-1500"]],
    [{ to: 1500 }, ["until 1500", "bis 1500", "jusqu’en 1500", "fino al 1500", "..1500", "<=1500"]],
    [{ from: 1945 }, ["since 1945", "from 1945", "ab 1945", "depuis 1945", "dal 1945", "1945-", "1945+", "after 1944"]],
    [{ from: 1950 }, ["a partire dal 1950", "à partir de 1950", "dès 1950", "1950 and later"]],
    [{ from: 1801 }, ["dall'Ottocento", "since the 19th century"]],
    [{ to: 1900 }, ["bis zum 19. Jahrhundert", "jusqu'au XIXe siècle"]],
    [{ from: 1, to: 500 }, ["0-500", "1-500"]],
    [{ to: -1 }, ["before AD 1", "before 0", "BC", "vor Christus"]],
    [{}, ["all", "Alle", "toutes", "tutti"]],
  ])("%o is read as people type it", (years, spellings) => {
    for (const typed of spellings) expect(readYears(typed), typed).toEqual(years);
  });

  it.each([
    ["1950-1900", "backwards"],
    ["753 BC - 476", "era"],
    ["long ago", "unknown"],
    ["before June 1944", "unknown"],
  ])("%s is refused with its cause", (typed, fault) => {
    expect(readYears(typed)).toEqual({ reason: "years-unreadable", details: { typed, fault } });
  });

  it.each(LANGUAGES)("is read back from what the bot writes in %s", (language) => {
    const ends = [undefined, -30_000, -753, -1, 1, 476, 1500, 1945];
    for (const from of ends)
      for (const to of ends.filter((end) => !(end < from))) {
        const text = yearsText(translator(language), { from, to });
        expect(readYears(text), text).toEqual({ from, to });
      }
    const [message] = /^refused-years-unreadable =.*(\n .*)*/m.exec(messageSource(language));
    for (const [, example] of message.matchAll(/`(.+?)`/g))
      expect(readYears(example), example).not.toHaveProperty("reason");
  });
});
