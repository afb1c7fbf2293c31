import { describe, expect, it } from "vitest";
import { hasBrowser } from "../../support/browser.ts";
import { friendsOnPhones } from "../../support/phone.ts";
import { photo } from "../../teaching/classroom.ts";

describe.runIf(hasBrowser)("the playground on a phone", () => {
  it("takes a teacher from an empty deck to its hardest card, by taps", async () => {
    const { world, seat } = await friendsOnPhones();
    const { page } = seat;
    await seat.command("/deck new name:Tudors");
    const cards = [
      ["Battle of Boswrth", "1485"],
      ["The Armada sails", "1588"],
      ["Anne Boleyn is executed", "1536"],
      ["Henry VIII is crowned", "1509"],
    ];
    for (const [Event, date] of cards) {
      await seat.click("Add a card");
      const { name, data: buffer } = photo();
      if (date === "1485")
        await page.getByRole("dialog").getByLabel("Photo").setInputFiles({ name, mimeType: "image/png", buffer });
      await seat.submitModal({ Event, Date: date });
      await seat.messages(`${date} · ${Event}`).waitFor();
      if (date === "1485") await seat.messages().getByRole("img", { name: Event }).waitFor();
    }
    await seat.click("All cards");
    await seat.buttons("Edit").nth(3).waitFor();
    await seat.buttons("Edit").first().click();
    await seat.submitModal({ Event: "Battle of Bosworth" });
    await seat.messages("1485 · Battle of Bosworth").waitFor();

    await seat.command("/quiz open decks:tudors order:deck");
    await seat.switchPlayer("Ben");
    await seat.click("Play");
    for (const gap of ["After 1485", "After 1588", "Between 1485 and 1536"]) await seat.click(gap);
    await seat.messages("2 of 3 right").waitFor();
    await seat.switchPlayer("Ada");
    await seat.click("Who has finished");
    await seat.messages("✅ Ben").waitFor();
    await seat.click("End quiz");
    await seat.click("End it now");
    await seat.messages(/Hardest cards.*Anne Boleyn/s).waitFor();
    await world.runDue();
    await seat.command("/deck results deck:tudors");
    await seat.messages().getByRole("img", { name: "Anne Boleyn is executed: 1 of 1 wrong, too late" }).waitFor();
    expect(seat.errors).toEqual([]);
  });
});
