import { describe, expect, it } from "vitest";
import { endGame, move, placement, privately } from "../../support/play.ts";
import { answerTo, dmOf, labelsOf, textOf } from "../../support/world.ts";
import { gameOf, plainCards, stateOf, tableOf } from "../table.ts";

const game = async (world, person, subcommand, options = {}) =>
  answerTo(await world.command(person, world.channel, `game ${subcommand}`, options));

describe("seats", () => {
  it("T6: a latecomer to Anno Domini plays last from now, with a hand as large as the largest", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    await move(world, people, await placement(world, false));
    await move(world, people, ["challenge"]);
    const [cleo] = world.people("Cleo");
    await world.click(cleo, world.board(), "Join");
    expect(textOf(world.board())).toContain("Cleo joins the game");
    expect(textOf(dmOf(world, cleo))).toContain("Your hand, 11 cards");
    const order = [];
    for (let turn = 0; turn < 3; turn++) order.push((await move(world, [...people, cleo], ["place", 0, 0])).name);
    expect(order).toEqual(["Ben", "Ada", "Cleo"]);
  });

  it("T6: a latecomer to Chronology gets a starting card, if there are cards enough", async () => {
    const { world } = await gameOf("chronology", 2, { target: 3 }, plainCards(10));
    const [cleo, dev] = world.people("Cleo", "Dev");
    await world.click(cleo, world.board(), "Join");
    expect(textOf(world.board())).toContain("Cleo: 1/3");
    expect(answerTo(await world.click(dev, world.board(), "Join"))).toContain("too few cards");
  });

  it("pitfall: a side places a card and quits; the cards are conserved, and the side to act opens", async () => {
    const { world, people } = await gameOf("annodomini", 3);
    await move(world, people, ["place", 0, 0]);
    expect(await game(world, people[0], "leave")).toContain("You have left");
    const { hands, row, pile, discards, toAct } = await stateOf(world);
    expect([hands, row, pile, discards].flat(2).sort((a, b) => a - b)).toEqual([...Array(120).keys()]);
    expect([hands[0].length, row.length, toAct]).toEqual([0, 1, 1]);
    expect(textOf(world.board())).toMatch(/Ada has left.*\nBen is the host now.*\n.*discarded unseen/);
    expect(textOf(dmOf(world, people[0]))).not.toContain("Your hand");
    expect(labelsOf(dmOf(world, people[1]))).toContain("Card 1");
  });

  it("T5: the last side left wins", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const more = await privately(world, people[0], "More");
    await world.click(people[0], more, "Leave");
    expect(textOf(world.discord.current(more))).toContain("You give up your seat");
    expect((await world.loaded()).table.stage).toBe("playing");
    await world.click(people[0], world.discord.current(more), "Leave");
    expect(textOf(world.board())).toMatch(/Ben wins!\nEveryone else has left/);
  });

  it("T5: a computer takes over a seat with its cards, and plays", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    await world.click(people[0], await privately(world, people[0], "More"), "Hand my seat to a computer");
    expect(textOf(world.board())).toContain("Computer 1 (medium): 9 cards");
    await world.advance(20_000);
    expect(textOf(world.board())).toContain("placed by Computer 1 (medium)");
  });

  it("pitfall: when the last person leaves a game with computer players, it ends", async () => {
    const { world, people } = await gameOf("chronology", 3);
    for (const person of people) await game(world, person, "leave", { computer: true });
    expect(world.chat()).toContain("The game has ended, because everyone left");
    expect(await world.loaded()).toBeUndefined();
  });

  it("T5: only the host or a manager removes a player, who cannot come back", async () => {
    const { world, people } = await gameOf("chronology", 4);
    const [ada, ben, cleo, dev] = people;
    const manager = world.discord.addUser({ name: "Mia", permissions: ["ManageChannels"] });
    expect(await game(world, ben, "kick", { player: cleo })).toContain("Only the host, Ada,");
    expect(await game(world, ada, "kick", { player: manager })).toContain("not in this game");
    await game(world, ada, "kick", { player: cleo });
    await game(world, manager, "kick", { player: ada, computer: true });
    expect((await stateOf(world)).presence).toEqual(["present", "present", "gone", "present"]);
    expect(textOf(world.board())).toMatch(/Ada was removed.*\nBen is the host now.*\nComputer 1 \(medium\) takes over/);
    expect(answerTo(await world.click(cleo, world.board(), "Join"))).toContain("You were removed");
    expect(await game(world, ben, "kick", { player: dev })).toContain("removed");
  });

  it("lets the host or a manager end a game, and no onlooker", async () => {
    for (const permissions of [undefined, ["ManageChannels"]]) {
      const { world, people } = await gameOf("chronology", 2);
      expect(await game(world, world.people("Olga")[0], "end")).toContain("Only the host");
      const ender = permissions ? world.discord.addUser({ name: "Mia", permissions }) : people[0];
      const [question] = (await world.command(ender, world.channel, "game end")).replies;
      expect(textOf(question)).toContain("End this game for everyone?");
      expect((await tableOf(world)).stage).toBe("playing");
      await world.click(ender, question, "Yes, end the game");
      expect(textOf(world.board())).toContain("ended early");
      expect(await game(world, people[0], "board")).toContain("no game in this channel");
    }
  });

  it("lets a majority end a game whose host has gone quiet, but not one whose host acts", async () => {
    const { world, people } = await gameOf("annodomini", 4);
    const [, ben, cleo, dev] = people;
    for (const voter of [ben, ben, cleo]) expect(await game(world, voter, "end")).toContain("Your vote is counted");
    expect(textOf(world.board())).toContain("2 of the 3 needed");
    await move(world, people, ["place", 0, 0]);
    for (const voter of [dev, ben]) expect(await game(world, voter, "end")).toContain("Your vote is counted");
    expect(answerTo(await endGame(world, cleo))).toContain("The game has ended");
  });

  it.each([
    ["ends the game when a leaver makes the voters a majority", 3, undefined],
    ["drops the votes when the host leaves", 0, "playing"],
  ])("%s", async (_, leaver, stage) => {
    const { world, people } = await gameOf("chronology", 4);
    for (const voter of people.slice(1, 3)) await game(world, voter, "end");
    await game(world, people[leaver], "leave");
    expect((await world.loaded())?.table.stage).toBe(stage);
    expect(textOf(world.board())).not.toContain("Votes");
  });

  it("moves the one board to the end of the chat on /game board", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const old = world.board();
    await game(world, people[1], "board");
    expect(world.discord.current(old)).toBeUndefined();
    expect(labelsOf(world.board())).toEqual(labelsOf(old));
    expect(world.board().pinged).toEqual([]);
    expect((await tableOf(world)).steps).toBe(0);
  });
});
