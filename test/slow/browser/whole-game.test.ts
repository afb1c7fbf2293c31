// The same deal on every run.
import "../../support/harness/setup.ts";
import { expect, it, onTestFinished } from "vitest";
import { startPlayground } from "../../../playground/index.ts";
import { startBot } from "../../../src/bot.ts";
import { createLog } from "../../../src/log.ts";
import { addDeck, plainCards } from "../../games/table.ts";
import { opened } from "../../store/stores.ts";
import { hasBrowser, launchBrowser, openPlayground, PHONE } from "../../support/browser.ts";
import { PATIENT, patientPainter } from "../../support/harness/patience.ts";

it.runIf(hasBrowser)(
  "plays Chronology to a winner in a real browser, at a phone's width and with pictures",
  async () => {
    const playground = await startPlayground({ port: 0, ...PATIENT });
    onTestFinished(() => playground.close());
    const { token, apiUrl, url, discord } = playground;
    const bot = await startBot({
      token,
      apiUrl,
      store: await opened(),
      log: createLog("silent"),
      globalLimit: 50,
      painter: patientPainter(),
    });
    onTestFinished(() => bot.stop());
    // Cards of one year are right in every gap.
    addDeck(
      { bot },
      plainCards(20, () => ({ from: 1969, to: 1969 })),
    );
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const seat = await openPlayground(browser, url, { viewport: PHONE });

    await seat.page.getByRole("button", { name: "/play" }).click();
    await seat.click("Anno Domini");
    await seat.messages("Your lobby is open").waitFor();
    await seat.click("Leave");
    await seat.messages("lobby was closed").waitFor();

    await seat.command("/chronology decks:plain target:3");
    await seat.switchPlayer("Ben");
    await seat.click("Join");
    await seat.switchPlayer("Ada");
    await seat.click("Teams and order");
    await seat.select("Ben");
    await seat.messages("Ben · starts").nth(1).waitFor();
    await seat.click("Start");
    await seat.switchPlayer("Ben");
    for (const label of ["After 1969", "Go on", "Between 1969 and 1969"]) await seat.click(label);

    await seat.messages("Ben wins").getByRole("button", { name: "Rematch" }).waitFor();
    await seat.page.waitForFunction(() => document.querySelector("img[alt^='The winning timeline']")?.naturalWidth > 0);
    await seat.switchPlayer("Dieter");
    await seat.command("/ich ruhezeit:22-8");
    await seat.messages("Ruhezeit: 22:00–08:00").waitFor();
    const overflowing = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(await seat.page.locator("html, #scroller, .container").evaluateAll(overflowing)).toBe(0);
    expect([...seat.errors, ...discord.refusals]).toEqual([]);
  },
);
