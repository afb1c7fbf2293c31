import { describe, expect, it } from "vitest";
import { move, perfectMove, placement, playOn, privately, toPlacing } from "../support/play.ts";
import { answerTo, buttonsOf, labelsOf, textOf } from "../support/world.ts";
import { arrange, gameOf, inFourPiles, plainCards, stateOf, tableOf, watchPings } from "./table.ts";

const gapsOn = (message) => labelsOf(message).filter((label) => /^(Before|Between|After) /.test(label));

describe("Chronology on Discord", () => {
  it("C5, C6: names the gaps by their years, reveals a right card with its note, and tells it from secured ones", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const { pool, table } = await world.loaded();
    const [own, asked] = [pool[table.state.timelines[0][0]], pool[table.state.phase.card]];
    expect(gapsOn(world.board())).toEqual([`Before ${own.date.from}`, `After ${own.date.from}`]);

    await move(world, people, await placement(world));
    const board = textOf(world.board());
    expect(board).toContain(`Ada is right: ${asked.date.from}\n${asked.note.original}`);
    expect(board).toContain(`at risk · ${asked.date.from} · ${asked.text.original}`);
    expect(board).toContain(`🔒 ${own.date.from}`);
    expect(board).toContain("Ada: 2/10, 1 at risk · Ben: 1/10");
    expect(labelsOf(world.board())).toEqual(expect.arrayContaining(["Go on", "Secure"]));

    await world.click(people[0], world.board(), "Go on");
    const [early, late] = [own.date.from, asked.date.from].sort();
    expect(gapsOn(world.board())).toEqual([`Before ${early}`, `Between ${early} and ${late}`, `After ${late}`]);
  });

  it("C4: shows the die, and lets the side pick on white and the reader on black", async () => {
    const { world, people } = await gameOf("chronology", 3, {}, inFourPiles());
    const [ada, , cleo] = people;
    for (const [face, seat, picker, other] of [
      ["white", 0, ada, cleo],
      ["black", 2, cleo, ada],
    ]) {
      await arrange(world, (state) => Object.assign(state, { phase: { kind: "picking", face, seat } }));
      expect(textOf(world.board())).toMatch(new RegExp(`The die shows . ${face}: .*${picker.name}.* picks the pile`));
      expect(labelsOf(world.board()).slice(0, 4).join("")).toMatch(/^🟥.*🟨.*🩷.*🟦/);
      expect(answerTo(await world.click(other, world.board(), /Art/))).toContain("not your turn");
      await world.click(picker, world.board(), /Sports/);
      expect(textOf(world.board())).toMatch(
        new RegExp(`<@${ada.id}>[\\s\\S]*showed ${face}, and the pile is .+ Sports`),
      );
    }
  });

  it("C8: passes a missed card round the reader, hidden, and closes the gap that was tried", async () => {
    const { world, people } = await gameOf("chronology", 3);
    const card = (await world.loaded()).pool[(await stateOf(world)).phase.card];
    expect(await move(world, people, await placement(world, false))).toBe(people[0]);
    expect(await move(world, people, await placement(world, false))).toBe(people[1]);
    expect(textOf(world.board())).toMatch(
      new RegExp(`<@${people[0].id}>[\\s\\S]*goes round.*\nTimeline of Ada\n.*\n+${card.text.original}$`),
    );
    expect(world.chat()).not.toMatch(new RegExp(`\\b${card.date.from}\\b`));
    expect(gapsOn(world.board())).toHaveLength(1);
    await world.click(people[0], world.board(), gapsOn(world.board())[0]);
    expect(world.chat()).toContain(`Ada is right and takes the card secured: ${card.date.from}`);
  });

  it("pitfall: a third card from 2010 is right in all three gaps, whose buttons differ", async () => {
    const { world, people } = await gameOf(
      "chronology",
      2,
      {},
      plainCards(30, () => ({ from: 2010, to: 2010 })),
    );
    await move(world, people, ["place", 0]);
    await move(world, people, ["go-on"]);
    const before = await stateOf(world);
    for (const label of ["Before 2010", "Between 2010 and 2010", "After 2010"]) {
      await arrange(world, (state) => Object.assign(state, structuredClone(before), { prompt: state.prompt }));
      await world.click(people[0], world.board(), label);
      expect((await stateOf(world)).timelines[0]).toHaveLength(3);
    }
    await move(world, people, ["go-on"]);
    expect(new Set(gapsOn(world.board())).size).toBe(4);
  });

  it("pitfall: a turn of several steps brings one ping, and one board", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const pings = watchPings(world);
    await playOn(world, people, { moves: 1, choose: perfectMove });
    await move(world, people, ["secure"]);
    const { id } = world.board();
    await playOn(world, people, { moves: 5, choose: perfectMove });
    expect(world.board().id).toBe(id);
    expect(pings()).toEqual([people[1].id]);
    await move(world, people, ["secure"]);
    expect(pings()).toEqual([people[1].id, people[0].id]);
    expect(world.discord.messages(world.channel).filter((message) => gapsOn(message).length > 0)).toHaveLength(1);
  });

  it("pitfall: a gap clicked twice at once has one effect", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const board = world.board();
    const clicks = await Promise.all(gapsOn(board).map((label) => world.click(people[0], board, label)));
    expect((await tableOf(world)).steps).toBe(1);
    const answers = clicks.flatMap(({ replies }) => replies.filter(({ visibleTo }) => visibleTo));
    expect(answers.map(textOf)).toEqual([expect.stringContaining("nothing was changed")]);
  });

  it("answers a click out of turn, by an onlooker or on an old message in private, and changes nothing", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const [ada, ben] = people;
    const old = world.board();
    await move(world, people, await placement(world));
    await move(world, people, ["go-on"]);
    const before = await stateOf(world);
    for (const [person, message, answer] of [
      [ben, world.board(), "Your secret guess"],
      [world.people("Olga")[0], world.board(), "Your secret guess"],
      [world.people("Otto")[0], old, "Too late"],
      [ada, old, "The game has moved on"],
    ]) {
      const click = await world.click(person, message, /^Before/);
      expect(answerTo(click)).toContain(answer);
      expect(click.replies.map(({ visibleTo }) => visibleTo)).toEqual([person.id]);
    }
    expect(await stateOf(world)).toEqual(before);
  });

  it("pitfall: a click on an old message gets fresh controls that work", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const old = world.board();
    await move(world, people, await placement(world));
    const [fresh] = (await world.click(people[0], old, /^Before/)).replies;
    await world.click(people[0], fresh, "Secure");
    expect(world.chat()).toContain("Ada secures one card");
  });

  it("C11: ends with the winner's timeline, none of it at risk, and old buttons then say that it is over", async () => {
    const { world, people } = await gameOf("chronology", 2, { target: 3 }, inFourPiles());
    await toPlacing(world, people);
    const old = world.board();
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toMatch(/Timeline of Ada(\n🔒 \d{4} · .*){3}[\s\S]*Ada wins/);
    expect(answerTo(await world.click(people[0], old, /^Before/))).toContain("This game is over");
  });

  it("shows any side's timeline in private, however old the menu is", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const screen = await privately(world, people[1], "My timeline");
    expect(textOf(screen)).toContain("Timeline of Ben");
    expect(buttonsOf(screen).filter(({ custom_id }) => custom_id?.startsWith("move"))).toEqual([]);
    await move(world, people, await placement(world));
    expect(answerTo(await world.select(people[1], screen, ["Ada"]))).toMatch(/Timeline of Ada[\s\S]*at risk/);
  });
});
