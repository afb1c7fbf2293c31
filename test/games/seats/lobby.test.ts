import { describe, expect, it } from "vitest";
import { openLobby, perfectMove, playMove, playOn, privately, startWith } from "../../support/play.ts";
import { answerTo, dmOf, labelsOf, startWorld, textOf } from "../../support/world.ts";
import { gameOf, inFourPiles, lobbyOf, plainCards, stateOf, tableOf, watchPings } from "../table.ts";

const makeTeams = async (world, host, teams) =>
  world.select(host, await privately(world, host, "Teams and order"), [`${teams} teams`]);

/** Ada and Ben against Cleo and Dev. */
async function teamGame(game, options = {}) {
  const { world, people } = await lobbyOf(game, 4, options);
  await makeTeams(world, people[0], 2);
  for (const [index, person] of people.entries()) {
    await world.select(person, world.board(), [index < 2 ? "Team A" : "Team B"]);
  }
  await startWith(world, people[0], people[0]);
  return { world, people };
}

describe("the lobby", () => {
  it("seats the host, and lets only the host start, and only with two sides", async () => {
    const { world, people } = await lobbyOf("chronology", 1);
    const [ada] = people;
    const [ben] = world.people("Ben");
    expect(textOf(world.board())).toContain("Ada (host)");
    expect(answerTo(await world.click(ada, world.board(), "Start"))).toContain("at least two players");
    await world.click(ben, world.board(), "Join");
    for (const label of ["Start", "Add computer", "Teams and order"]) {
      expect(answerTo(await world.click(ben, world.board(), label))).toContain("Only the host, Ada,");
    }
    await world.click(ada, world.board(), "Leave");
    expect(textOf(world.board())).toMatch(/- Ben \(host\)$/);
    await world.click(ben, world.board(), "Leave");
    expect(world.chat()).toContain("everyone left");
    expect(await world.loaded()).toBeUndefined();
  });

  it("pitfall: Join, and Start, clicked twice at once have one effect", async () => {
    const { world, people } = await lobbyOf("annodomini", 1);
    const [ben] = world.people("Ben");
    const lobby = world.board();
    await Promise.all([1, 2].map(() => world.click(ben, lobby, "Join")));
    await Promise.all([1, 2].map(() => world.click(people[0], lobby, "Start")));
    expect((await stateOf(world)).hands).toHaveLength(2);
    expect(world.discord.messages(world.channel)).toHaveLength(1);
    expect(world.discord.messages(world.discord.dm(ben))).toHaveLength(1);
  });

  it("pitfall: twenty cards for three hands of nine are refused in the lobby, with the number needed", async () => {
    const { world, people } = await lobbyOf("annodomini", 3, {}, plainCards(20));
    expect(textOf(world.board())).toContain("3 players or teams need 39 cards");
    expect(answerTo(await world.click(people[0], world.board(), "Start"))).toContain("needs 39 cards");
    expect((await tableOf(world)).stage).toBe("lobby");
  });

  it("sends a ninth side of Chronology to teams, which are dealt evenly", async () => {
    const { world, people } = await lobbyOf("chronology", 8);
    const [ines] = world.people("Ines");
    expect(answerTo(await world.click(ines, world.board(), "Join"))).toMatch(/at most 8 players or teams.*make teams/);
    await makeTeams(world, people[0], 3);
    await world.click(ines, world.board(), "Join");
    const teams = (await tableOf(world)).people.map(({ team }) => team);
    expect(teams.sort()).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
  });

  it("C2: each side starts with the category that it picked, and the host says who starts", async () => {
    const { world, people } = await lobbyOf("chronology", 4, {}, inFourPiles());
    const picks = ["Sports", "Sports", "Inventions", "Art"];
    for (const [seat, pick] of picks.entries()) await world.select(people[seat], world.board(), [pick]);
    expect(textOf(world.board())).toContain("Cleo · Inventions");
    await startWith(world, people[0], people[2]);
    const { pool, table } = await world.loaded();
    expect(table.state.timelines.map(([card]) => pool[card].category.name.original)).toEqual(picks);
    expect(table.state.roundOf).toBe(2);
  });

  it("lets one person play alone against computers of any strength, which pause before they move", async () => {
    const { world, people } = await lobbyOf("chronology", 1, { target: 3 });
    const [ada] = people;
    for (const pick of ["Computer 1 (easy)", "Remove computer 2", "Computer 2 (hard)"]) {
      await world.click(ada, world.board(), "Add computer");
      await world.select(ada, world.board(), [pick]);
    }
    await startWith(world, ada, { name: "Computer 2 (hard)" });
    expect((await tableOf(world)).sides.map(({ computer }) => computer)).toEqual([undefined, "easy", "hard"]);
    expect(textOf(world.board())).toContain("Computer 2 (hard) is thinking");
    await world.advance(1000);
    expect((await tableOf(world)).steps).toBe(0);
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("wins");
  });

  it("A1: a team's hand goes to each member, all are pinged, and the first to act counts and is named", async () => {
    const { world, people } = await teamGame("annodomini");
    const [ada, ben, cleo, dev] = people;
    const [adas, bens, cleos] = [ada, ben, cleo].map((person) => dmOf(world, person));
    const { pool, table } = await world.loaded();
    const held = (dm) => table.state.hands[0].filter((card) => textOf(dm).includes(pool[card].text.original)).length;
    expect([adas, bens, cleos].map(held)).toEqual([9, 9, 0]);
    expect(labelsOf(bens)).toEqual(labelsOf(adas));
    const pings = watchPings(world);
    await playMove(world, ben, ["place", 0, 0], bens);
    expect(textOf(world.board())).toContain("Ben, for the team:\nTeam A places");
    expect(pings()).toEqual([cleo.id, dev.id]);
    expect(answerTo(await world.click(ada, adas, "Card 2"))).toContain("The game has moved on");
    expect(textOf(dmOf(world, ada))).toContain("Your hand, 8 cards");
  });

  it("T5, T6: a team plays on while it has a member, and a latecomer joins the smallest", async () => {
    const { world, people } = await teamGame("annodomini");
    const [eva] = world.people("Eva");
    await world.command(people[2], world.channel, "game leave");
    await world.click(eva, world.board(), "Join");
    expect(textOf(world.board())).toContain("Team B: 9 cards (Dev and Eva)");
    expect(textOf(dmOf(world, eva))).toContain("Your hand, 9 cards");
  });

  it("keeps the settings and the teams for a rematch, which opens once", async () => {
    const { world, people } = await teamGame("annodomini", { preset: "short", hand: 3, clock: "3m", pictures: false });
    const before = await tableOf(world);
    await playOn(world, people, { choose: perfectMove });
    const result = world.board();
    expect(textOf(result)).toContain("Team A wins");
    expect(answerTo(await world.click(world.people("Olga")[0], result, "Rematch"))).toContain("Only those who played");
    await world.click(people[2], result, "Rematch");
    expect(answerTo(await world.click(people[3], result, "Rematch"))).toContain("has a game already");
    expect(textOf(world.board())).toMatch(/Team A: Ada and Ben.*\n- Team B: Cleo \(host\) and Dev/);
    const { options, clock, pictures, decks, language } = before;
    expect(await tableOf(world)).toMatchObject({ stage: "lobby", options, clock, pictures, decks, language });
    expect(textOf(world.board())).toMatch(/Team A: .*starts/);
  });

  it("offers a thread when the channel is busy, and both games go on", async () => {
    const { world, people } = await gameOf("chronology", 2, { target: 3 });
    const [cleo] = world.people("Cleo");
    const [offer] = (await world.command(cleo, world.channel, "annodomini", { decks: "plain", hand: 4 })).replies;
    await Promise.all([1, 2].map(() => world.click(cleo, offer, "Play in a new thread")));
    const threads = [...world.guild.channels].filter(({ parent }) => parent === world.channel);
    expect(threads.map(({ name }) => name)).toEqual(["Anno Domini · Cleo"]);
    await world.click(people[0], world.board(threads[0]), "Join");
    await world.click(cleo, world.board(threads[0]), "Start");
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("Ada wins");
    expect(textOf(world.board(threads[0]))).toContain("Cleo: 4 cards");
  });

  it("names a missing permission when the lobby opens", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const ask = async (channel, deny) => {
      world.discord.setPermissions(channel.parent ?? channel, { deny });
      return answerTo(await world.command(ada, channel, "chronology"));
    };
    expect(await ask(world.channel, ["SendMessages"])).toContain("I need Send Messages in this channel");
    expect(await world.loaded()).toBeUndefined();
    const thread = world.discord.addThread(world.channel);
    expect(await ask(thread, ["SendMessagesInThreads"])).toContain("I need Send Messages in Threads");
    expect(await ask(world.channel, ["AttachFiles"])).toContain("played in text, because I lack Attach Files");
    expect((await tableOf(world)).pictures).toBe(false);
    expect(await ask(world.channel, ["CreatePublicThreads"])).toContain("if I had Create Public Threads");
  });

  it("names an unknown deck or clock, and opens nothing", async () => {
    const world = await startWorld();
    const ask = async (options) =>
      answerTo(await world.command(world.people("Ada")[0], world.channel, "chronology", options));
    expect(await ask({ decks: "chronology,nope" })).toMatch(/no deck called “nope”.*chronology/);
    expect(await ask({ clock: "soon" })).toContain("cannot read “soon”");
    expect(await ask({ clock: "5s" })).toContain("30 seconds to 7 days");
    expect(await world.loaded()).toBeUndefined();
  });

  it("speaks the server's language unless another is asked for, and says when a pack is only in English", async () => {
    const world = await startWorld();
    const guild = world.discord.addGuild({ locale: "de" });
    const people = world.people("Ada");
    const { catalogue } = world.bot.services.library;
    catalogue.decks = catalogue.decks.map((deck) => (deck.id === "crime" ? { ...deck, languages: ["en"] } : deck));
    const lobbyWith = async (options) => {
      const channel = world.discord.addChannel(guild);
      await openLobby(world, "annodomini", people, options, channel);
      return world.board(channel);
    };
    expect(textOf(await lobbyWith({ decks: "crime" }))).toMatch(/Englisch/);
    expect(textOf(await lobbyWith({ decks: "crime", language: "fr" }))).toMatch(/anglais/);
    expect(textOf(await lobbyWith({ decks: "chronology" }))).not.toMatch(/Englisch/);
  });

  it("teaches the game that is being played, and the other on a click", async () => {
    const { world, people } = await lobbyOf("annodomini", 1);
    const [rules] = (await world.command(people[0], world.channel, "rules")).replies;
    expect(textOf(rules)).toMatch(/^Anno Domini[\s\S]*\d+ minutes[\s\S]*Tips/);
    expect(answerTo(await world.click(people[0], rules, "Chronology rules"))).toMatch(/^Chronology[\s\S]*Tips/);
  });
});
