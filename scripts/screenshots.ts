// Makes the README's pictures again: plays in the playground, in Chromium at a phone's width.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPlayground } from "../playground/index.ts";
import { startBot } from "../src/bot.ts";
import { at } from "../src/engine/cards.ts";
import { dateOf, stateSchema } from "../src/engine/chronology/state.ts";
import { rightGaps } from "../src/engine/dates.ts";
import { seatToAct } from "../src/engine/rules.ts";
import { createLog } from "../src/log.ts";
import { openStore } from "../src/store/open.ts";
import { launchBrowser, openPlayground } from "../test/support/browser.ts";

const folder = process.argv[2] ?? "docs/screenshots";
const dataDir = mkdtempSync(join(tmpdir(), "whenabouts-screenshots-"));
const playground = await startPlayground({ port: 0 });
const { token, apiUrl } = playground;
const store = await openStore({ dataDir });
const bot = await startBot({ token, apiUrl, store, log: createLog("warn"), globalLimit: 50 });
const browser = await launchBrowser();
const seat = await openPlayground(browser, playground.url, { viewport: { width: 380, height: 800 } });

async function settle(): Promise<void> {
  await bot.idle();
  await seat.page.waitForTimeout(400);
}

async function click(player: string, label: string | RegExp): Promise<void> {
  await seat.switchPlayer(player);
  await seat.click(label);
  await settle();
}

async function shoot(name: string): Promise<void> {
  await settle();
  await seat.page.locator("#notification").waitFor({ state: "hidden" });
  await seat.page.screenshot({ path: join(folder, `${name}.png`) });
}

async function startWithAda(channel: string, command: string): Promise<void> {
  await seat.switchPlayer("Ada");
  await seat.openChannel(channel);
  await seat.command(command);
  await click("Ben", "Join");
  await click("Ada", "Teams and order");
  await seat.select("Ada");
  await settle();
  await click("Ada", "Start");
}

/** Each side secures one card. Then Ada goes on, with one at risk. */
async function chronology(): Promise<void> {
  await startWithAda("general", "/chronology");
  const guild = bot.client.guilds.cache.first();
  const channel = guild?.channels.cache.find(({ name }) => name === "general");
  for (;;) {
    const ref = await bot.services.tables.inChannel(guild?.id ?? "", channel?.id ?? "");
    const loaded = ref && (await bot.services.tables.load(ref));
    if (!loaded) throw new Error("The game has gone");
    const { phase, timelines, atRisk, round } = stateSchema.parse(loaded.table.state);
    const side = seatToAct(loaded.decision) ?? 0;
    const player = loaded.person(side).name;
    if (phase.kind === "picking") await click(player, /History$/);
    else if (phase.kind !== "placing") await click(player, round < 3 ? "Secure" : "Go on");
    else if (atRisk.length === 1) return shoot("chronology");
    else {
      const dates = at(timelines, side).map((card) => dateOf(loaded.pool, card));
      const gap = at(rightGaps(dates, dateOf(loaded.pool, phase.card)), 0);
      await seat.switchPlayer(player);
      await seat
        .buttons(/^(Before|Between|After) /)
        .nth(gap)
        .click();
      await seat.page.waitForTimeout(400);
      await settle();
    }
  }
}

/** Four cards, and a challenge whose cards have all turned. */
async function annodomini(): Promise<void> {
  await startWithAda("games", "/annodomini");
  for (const player of ["Ada", "Ben", "Ada"]) {
    await seat.switchPlayer(player);
    await seat.openChannel("DMs");
    await click(player, "Card 1");
    await click(player, /^After /);
  }
  await click("Ben", "Challenge");
  await click("Ben", "Confirm challenge");
  await seat.switchPlayer("Cleo");
  await seat.openChannel("games");
  await seat.buttons("Go on").waitFor();
  await shoot("annodomini");
}

async function quiz(): Promise<void> {
  await seat.switchPlayer("Ada");
  await seat.openChannel("quiz");
  await seat.command("/quiz live");
  for (const [player, gap] of [
    ["Ada", /^Before /],
    ["Ben", /^After /],
    ["Dieter", /^After /],
  ] as const)
    await click(player, gap);
  await click("Ada", "Skip ahead");
  await seat.buttons("My rank").waitFor();
  await seat.switchPlayer("Cleo");
  await shoot("quiz");
}

try {
  await chronology();
  await annodomini();
  await quiz();
} finally {
  await browser.close();
  await bot.stop();
  await Promise.all([store.close(), playground.close()]);
  rmSync(dataDir, { recursive: true, force: true });
}
