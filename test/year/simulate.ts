import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { changeSchedule, schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { announcementsIn } from "../quiz/plans.ts";
import { seasonWorld } from "../seasons/play.ts";
import { type Census, censusOf } from "./census.ts";
import { openClub, PASTIMES } from "./pastimes.ts";

const startOf = (month: number) => Date.UTC(2030, month, 1);

export interface Month {
  census: Census;
  fileBytes: number;
}

/** The longest life of a key is 400 days, and two quarters after that show whether it has stopped growing. */
const MONTHS = 21;
const SILENT_MONTHS = 15;

/**
 * A server on which every pastime takes place `rounds` times a quarter, each time with newcomers, and which then falls
 * silent. Dealing each day's puzzle takes long, so with one round only the days on which someone plays have one.
 */
export async function simulate(rounds: number) {
  const timers = vi.spyOn(globalThis, "setInterval");
  const {
    world,
    discord,
    guild,
    own,
    tess,
    people: regulars,
    champion,
    season,
    end,
  } = await seasonWorld({ start: startOf(0) });
  // The embedded store removes what has expired by a timer in real time.
  const sweep = timers.mock.calls.find(([work]) => work.name === "sweep")?.[0] ?? expect.fail("Nothing sweeps");
  const until = (time) => world.advance(Math.max(0, time - world.now()));
  async function measure(): Promise<Month> {
    await sweep();
    discord.requests.length = 0;
    return { census: await censusOf(world.store), fileBytes: statSync(join(world.dataDir, "whenabouts.mdb")).size };
  }

  discord.setBotsRoles(guild, [own, discord.addRole(guild, { permissions: ["CreateEvents"] })]);
  await openClub(world, tess);
  await season("start", { name: "Cup", monthly: true, role: champion });
  if (rounds > 1)
    await world.command(tess, world.channel, "setup", { "daily-channel": world.channel, "daily-hour": 10 });
  const weekly = { when: "Friday 20:00", weekly: true, kind: "open", closes: "1h", decks: "nature", cards: 3 };
  await world.command(tess, world.channel, "quiz schedule", weekly);
  await world.runDue();

  const busy: Month[] = [];
  const monthEnd = () => startOf(busy.length + 1) - HOUR;
  async function liveUntil(time: number) {
    while (monthEnd() <= time) {
      await until(monthEnd());
      busy.push(await measure());
    }
    await until(time);
  }
  let [number, people] = [0, world.people("Nobody", "Guest", "Guest")];
  for (let month = 0; month < MONTHS; month += 3) {
    const pause = Math.floor((88 * DAY) / (rounds * PASTIMES.length));
    for (let round = 0; round < rounds; round++) {
      const [first, second] = world.people(`Guest ${1000 + number}`, `Friend ${1000 + number}`);
      people = [regulars[round % regulars.length], first, second, people[1]];
      await world.click(first, announcementsIn(world).at(-1), "Remind me");
      for (const [index, pastime] of PASTIMES.entries()) {
        await liveUntil(startOf(month) + HOUR + (round * PASTIMES.length + index) * pause);
        await pastime({ world, tess, people, channel: discord.addChannel(guild), number: ++number });
      }
    }
  }
  await liveUntil(startOf(MONTHS));

  await end();
  await changeServerSettings(world.store, guild.id, { dailyChannel: undefined });
  for (const { id } of await schedulesOf(world.store, guild.id))
    await changeSchedule(world.store, guild.id, id, () => undefined);
  await until(startOf(MONTHS + SILENT_MONTHS));
  return { busy, silent: await measure() };
}
