import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { playgroundWithBot } from "../../playground/sample-bot.ts";
import { hasBrowser, launchBrowser, openPlayground, PHONE } from "../../support/browser.ts";

describe.runIf(hasBrowser)("the playground's page", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(options = {}) {
    const seat = await openPlayground(browser, (await playgroundWithBot()).url, options);
    onTestFinished(async () => {
      await seat.page.close();
      expect(seat.errors).toEqual([]);
    });
    return { seat, page: seat.page, said: (text) => seat.messages(text).waitFor() };
  }

  it("takes a newcomer on a phone from one tap to a lobby, a second player, a DM and a thread", async () => {
    const { seat, page, said } = await open({ viewport: PHONE });
    await page.getByRole("button", { name: "/chronology" }).click();
    await said("Players: @Ada");
    await seat.switchPlayer("Ben");
    await seat.click("Join");
    await said("Players: @Ada, @Ben");
    expect(await page.getByRole("heading", { name: "Chronology" }).count()).toBe(1);
    expect(await page.getByRole("button", { name: "Start" }).isDisabled()).toBe(true);
    await page.waitForFunction(() => document.querySelector("img[alt='The row']").naturalWidth === 600);
    const overflows = (all) => all.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(await page.locator("html, #scroller, .container").evaluateAll(overflows)).toBe(0);

    await seat.click("Deal");
    await page.getByRole("button", { name: "DMs 1 unread" }).waitFor();
    await seat.openChannel("DMs");
    await said("Your hand");
    expect(await page.locator(".dm .badge").count()).toBe(0);
    await seat.switchPlayer("Ada");
    expect(await seat.messages().count()).toBe(0);

    await seat.openChannel("general");
    await seat.click("Thread");
    await seat.buttons("#Table 1").click();
    await page.locator(".thread[aria-current=true]").waitFor();
  });

  it("suggests /play first, where the bot has it", async () => {
    const { url, discord } = await playgroundWithBot();
    const { page } = await openPlayground(browser, url);
    onTestFinished(() => page.close());
    const starters = () => page.locator(".starter b").allTextContents();
    await expect.poll(starters, { timeout: 60_000 }).toEqual(["/chronology", "/rules"]);
    discord.addCommand({ name: "play", description: "Choose a game" });
    await page.reload();
    await expect.poll(starters, { timeout: 60_000 }).toEqual(["/play", "/chronology", "/rules"]);
  });

  it("uses selects, modals and spoilers, and shows private replies to one player only", async () => {
    const { seat, page, said } = await open();
    await seat.command("/chronology");
    await seat.select("Medieval");
    await said("Picked medieval");
    await page.getByText("Pick several").click();
    for (const name of ["Ancient", "Modern"]) await page.getByRole("checkbox", { name }).check();
    await seat.buttons("Done").click();
    await said("Picked ancient and modern");
    await seat.click("Report");
    await page.getByRole("radio", { name: "Date" }).check();
    await seat.submitModal({ Reason: "Too early" });
    await said(/date: Too early.*Only you can see this/);
    expect(await page.getByText("1969").isVisible()).toBe(false);
    await seat.buttons("Show spoiler").click();
    expect(await page.getByText("1969").isVisible()).toBe(true);
    await seat.buttons("Dismiss message").last().click();
    await seat.messages("Too early").waitFor({ state: "detached" });
    await seat.switchPlayer("Cleo");
    expect(await seat.messages().count()).toBe(1);
  });

  it("takes options from typing, from suggestions and from fields, and names what is wrong", async () => {
    const { seat, page, said } = await open();
    await seat.command(
      "/quiz live decks:art, nature target:5 preset:Short timed:true host:@ben place:#games role:Historians",
    );
    await said('decks="art, nature" target=5 preset="short" timed=true host=Ben place=games role=Historians');
    const line = page.getByRole("combobox", { name: "Command" });
    await line.fill("/qu");
    await line.press("Enter");
    await page.getByRole("combobox", { name: /^decks/ }).fill("n");
    await page.getByRole("option", { name: "Nature" }).click();
    await page.getByRole("combobox", { name: /^host/ }).selectOption("Cleo");
    expect(await line.inputValue()).toBe("/quiz live decks:nature host:Cleo");
    await page.getByRole("button", { name: "Send" }).click();
    await said('Quiz decks="nature" host=Cleo');
    await expect(seat.command("/quiz live target:2")).rejects.toThrow("at least 3");
    await page.getByRole("alert").getByText('"target" must be').waitFor();
  });

  it("uploads and downloads a file, keeps markup as text, and shows refusals", async () => {
    const { seat, page, said } = await open();
    await seat.command("/upload", { file: { name: "Tür.csv", data: "Mond,1969" } });
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("⤓ Tur.csv").click()]);
    expect(await readFile(await download.path(), "utf8")).toBe("Mond,1969");
    await seat.command("/say text:<img src=x> <b>bold</b>");
    await said("<img src=x> <b>bold</b>");
    await seat.command("/broken");
    await page.getByText("Discord would have refused 1").click();
    await page.getByText("custom id cannot be duplicated").waitFor();
  });

  it("adds a player, and sets their language and closes their DMs", async () => {
    const { seat, page, said } = await open();
    await page.getByRole("button", { name: "Players…" }).click();
    await page.getByLabel("Name of a new player").fill("<i>Eve");
    await page.getByRole("button", { name: "Add" }).click();
    await page.getByPlaceholder("Type / as <i>Eve").waitFor();
    await page.getByRole("button", { name: "Players…" }).click();
    await page.getByLabel("Language of <i>Eve").selectOption("German");
    await page.getByLabel("DMs closed for <i>Eve").check();
    await page.getByText("de · DMs closed").waitFor();
    await page.getByRole("button", { name: "Close", exact: true }).click();
    await page.getByRole("button", { name: "Eine Runde eröffnen" }).click();
    await said(/Players: @<i>Eve.*Januar 1970/s);
    await seat.click("Deal");
    await said("No DM: 50007");
  });
});
