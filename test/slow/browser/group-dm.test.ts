import { describe, expect, it } from "vitest";
import { DAY } from "../../../src/time.ts";
import { hasBrowser } from "../../support/browser.ts";
import { friendsOnPhones } from "../../support/phone.ts";

describe.runIf(hasBrowser)("the playground's group DM", () => {
  it("takes two friends on a phone from one tap to a game, of whom one has no commands", async () => {
    const { world, seat } = await friendsOnPhones();
    const { page } = seat;
    const { group } = world.playground.stage;
    await seat.openChannel("Group DM");
    await page.getByRole("button", { name: "/annodomini" }).click();
    await seat.buttons("Join").waitFor();
    await seat.switchPlayer("Ben");
    await seat.click("Join");
    await seat.click("My settings");
    await seat.click("Time zone and quiet hours");
    await seat.submitModal({ "Time zone": "Lima" });
    await seat.messages("America/Lima").waitFor();
    await seat.switchPlayer("Ada");
    await seat.click("Teams and order");
    await page.locator("select", { hasText: "At random" }).last().selectOption({ label: "Ben" });
    await seat.messages("Ben · starts").first().waitFor();
    await seat.click("Start");
    await seat.switchPlayer("Ben");
    await seat.messages("it is your turn").waitFor();
    await seat.click("My hand");
    await seat.click("Card 1");
    await seat.click(/^Before/);
    await seat.messages("@Ada, it is your turn").waitFor();
    await world.bot.idle();
    await world.advance(2 * DAY);
    await seat.click("More");
    await seat.messages("Ada ran out of time").first().waitFor();
    expect(world.discord.commandsFor(world.playground.stage.players[1], group)).toEqual([]);
    expect(seat.errors).toEqual([]);
  });
});
