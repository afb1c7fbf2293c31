import { describe, expect, test } from "vitest";
import { playerSettings } from "../../src/community/settings/player-settings.ts";
import { formatQuietHours, readQuietHours } from "../../src/community/settings/read-quiet-hours.ts";
import { findTimeZones, readTimeZone } from "../../src/community/settings/time-zones.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { translator } from "../../src/locales/translator.ts";
import { answerTo, buttonsOf, labelsOf, startWorld, textOf } from "../support/world.ts";
import { openMe } from "./support.ts";

describe("time zones", () => {
  test.each([
    ["Kolkata", "Asia/Kolkata"],
    ["Asia/Calcutta", "Asia/Kolkata"],
    ["kyiv", "Europe/Kyiv"],
    ["Kiev", "Europe/Kyiv"],
    ["europe/berlin", "Europe/Berlin"],
    ["Europe/Oslo", "Europe/Oslo"],
    ["München", "Europe/Berlin"],
    ["Seattle", "America/Los_Angeles"],
    ["sao paulo", "America/Sao_Paulo"],
    ["Melbourne", "Australia/Melbourne"],
    ["Italia", "Europe/Rome"],
    ["UTC", "UTC"],
    ["gmt +5:30", "UTC+5:30"],
    ["UTC-7:08", "UTC-7:08"],
    ["Birmingham, United States · America/Chicago · 06:00", "America/Chicago"],
    ["Birmingham", undefined],
    ["United States", undefined],
    ["Mars/Olympus", undefined],
    ["UTC+25", undefined],
    ["", undefined],
  ])("%j is read as %s", (typed, zone) => expect(readTimeZone(typed)).toBe(zone));

  test.each(LANGUAGES)("every city that %s names has a zone", (language) => {
    const t = translator(language);
    const cities = `${t("usual-cities")}, ${t("city-names")}`.split(", ").map((pair) => pair.split(" = ")[0]);
    expect(cities.filter((city) => findTimeZones(city, 1).length === 0)).toEqual([]);
  });
});

describe("quiet hours", () => {
  test.each([
    ["22-8", "22:00–08:00"],
    ["22:30-07:00", "22:30–07:00"],
    ["22:30–07:00", "22:30–07:00"],
    ["10pm to 8 AM", "22:00–08:00"],
    ["12am-12pm", "00:00–12:00"],
    ["2230-700", "22:30–07:00"],
    ["von 22.30 bis 7 Uhr", "22:30–07:00"],
    ["de 22h30 à 7h", "22:30–07:00"],
    ["dalle 23 alle 7", "23:00–07:00"],
    ["18-24", "18:00–00:00"],
  ])("%j is %s", (typed, hours) => expect(formatQuietHours(readQuietHours(typed))).toBe(hours));

  test.each([
    ["20-8:01", "quiet-too-long"],
    ["8-8", "quiet-too-long"],
    ["25-8", "quiet-unreadable"],
    ["22:60-8", "quiet-unreadable"],
    ["13pm-8", "quiet-unreadable"],
    ["at night", "quiet-unreadable"],
  ])("%j is refused", (typed, reason) => expect(readQuietHours(typed)).toMatchObject({ reason }));
});

describe("/me", () => {
  test("sets each setting alone, also from a DM, and takes them back", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const me = async (options) => answerTo(await world.command(ada, world.discord.dm(ada), "me", options));
    expect(await me({ "quiet-hours": "22-8" })).toContain("count only once I know your time zone");
    expect(await me({ "time-zone": "Kolkata" })).toContain("Asia/Kolkata (17:30)");
    expect(await me({ notices: "mention" })).toContain("22:00–08:00");
    const settings = { timeZone: "Asia/Kolkata", quiet: { from: 1320, to: 480 }, notices: "mention" };
    expect(await playerSettings(world.store, ada.id)).toEqual(settings);

    expect(await me({ "time-zone": "Denver", "quiet-hours": "10-8" })).toContain("at most 12 hours");
    expect(await me({ "time-zone": "Atlantis", notices: "dm" })).toContain("Atlantis");
    expect(await playerSettings(world.store, ada.id)).toEqual(settings);

    await me({ "time-zone": "none", "quiet-hours": "none", notices: "dm" });
    expect(await playerSettings(world.store, ada.id)).toEqual({ notices: "dm" });
  });

  test("suggests zones and hours whose labels and values can both be sent back", async () => {
    const world = await startWorld();
    const ada = world.discord.addUser({ name: "Ada", locale: "de" });
    const suggested = async (options) => (await world.discord.autocomplete(ada, world.channel, "me", options)).choices;
    expect((await suggested({ "time-zone": "kyi" }))[0].name).toBe("Kyiv, Ukraine · Europe/Kyiv · 14:00");
    for (const typed of ["", "san", "utc"]) {
      const zones = (await suggested({ "time-zone": typed })).slice(0, -1);
      expect(zones.length).toBeGreaterThan(0);
      for (const { name, value } of zones) expect([readTimeZone(name), readTimeZone(value)]).toEqual([value, value]);
    }
    const hours = await suggested({ "quiet-hours": "1-9" });
    expect([hours[0].value, readQuietHours(hours.at(-1).name)]).toEqual(["01:00–09:00", null]);
  });

  test("sums up the privacy page, or links to it once it is published", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const me = await openMe(world, ada);
    expect(labelsOf(me).slice(1)).toEqual([
      "Stop DMs",
      "Text only",
      "My statistics",
      "Privacy",
      "Export my data",
      "Erase my data",
    ]);
    expect(answerTo(await world.click(ada, me, "Privacy"))).toMatch(
      /30 days after I am removed.*neither exported nor erased/s,
    );
    expect(answerTo(await world.click(ada, world.discord.current(me), "My settings"))).toBe(textOf(me));
    const url = "https://example.org/privacy";
    world.bot.services.privacyUrl = url;
    const linked = await openMe(world, ada);
    expect(buttonsOf(linked).filter(({ label }) => label === "Privacy")).toMatchObject([{ url }]);
  });
});
