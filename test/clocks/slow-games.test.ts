import { expect, test } from "vitest";
import { changePlayerSettings } from "../../src/community/settings/player-settings.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";
import { endGame, move, openLobby, perfectMove, personToAct, placement, playMove, startWith } from "../support/play.ts";
import { begin, deadlineOn, expectTimeoutIn, seated, stepsOf, watchAlerts } from "../support/seated.ts";
import { teams } from "../support/teams.ts";
import { answerTo, dmOf, labelsOf, markdownOf, startWorld, textOf } from "../support/world.ts";

const isReminder = ({ message }) => /reminder/.test(textOf(message));

test("T7: friends in Auckland, Berlin and Denver play for two weeks, in which two of them change their clocks", async () => {
  // Berlin's clocks go forward on 31 March, and Auckland's go back on 7 April.
  const world = await startWorld({ start: Date.parse("2030-03-25T20:30Z") });
  const people = world.people("Dee", "Ben", "Aroha");
  const [dee, ben, aroha] = people;
  const zones = { Aroha: "Pacific/Auckland", Ben: "Europe/Berlin", Dee: "America/Denver" };
  const hours = { Aroha: "22-8", Ben: "23-7", Dee: "22-7" };
  for (const person of people) {
    const settings = { "time-zone": zones[person.name], "quiet-hours": hours[person.name] };
    await world.command(person, world.channel, "me", { ...settings, notices: person === ben ? "mention" : "dm" });
  }
  const alerts = watchAlerts(world, people);
  await openLobby(world, "annodomini", people, { clock: "12h", hand: 6 });
  const until = (time) => world.advance(Date.parse(time) - world.now());
  const plays = async (person, time) => {
    await until(time);
    const notice = alerts.findLast(({ to }) => to === person.name).message;
    const hand = person === ben ? (await world.click(ben, notice, "My hand")).replies[0] : dmOf(world, person);
    expect(await personToAct(world, people)).toBe(person);
    await playMove(world, person, await placement(world), hand);
  };

  await until("2030-03-26T12:00Z");
  await startWith(world, dee, aroha);
  await plays(aroha, "2030-03-27T09:00+13:00");
  await plays(ben, "2030-03-27T12:00+01:00");
  await plays(dee, "2030-03-27T18:00-06:00");
  await plays(aroha, "2030-03-29T09:30+13:00");
  await plays(ben, "2030-03-29T16:30+01:00");
  await plays(dee, "2030-03-29T21:00-06:00");
  await plays(aroha, "2030-03-31T11:30+13:00");
  // Ben misses his turn.
  await plays(dee, "2030-03-31T12:00-06:00");
  await until("2030-04-01T10:00+13:00");
  await world.restart(2 * DAY);
  await plays(aroha, "2030-04-03T19:00+13:00");
  await plays(ben, "2030-04-03T18:00+02:00");
  await world.command(dee, world.channel, "game pause");
  await until("2030-04-06T05:00-06:00");
  await world.command(ben, world.channel, "game resume");
  await plays(dee, "2030-04-06T07:30-06:00");
  await plays(aroha, "2030-04-07T16:00+12:00");
  await plays(ben, "2030-04-07T17:00+02:00");
  await plays(dee, "2030-04-07T20:00-06:00");
  await plays(aroha, "2030-04-09T08:30+12:00");

  const told = alerts.map((alert) => {
    const time = new Date(alert.at).toLocaleString("sv", { timeZone: zones[alert.to] }).slice(5, 16);
    return `${alert.to} ${time} ${isReminder(alert) ? "reminder" : "turn"}`;
  });
  // In local times. A reminder comes after nine of the twelve waking hours, or when a paused game goes on.
  expect(told).toEqual([
    "Aroha 03-27 08:00 turn",
    "Ben 03-26 21:00 turn",
    "Dee 03-27 07:00 turn",
    "Dee 03-27 16:00 reminder",
    "Aroha 03-28 13:00 turn",
    "Aroha 03-29 08:00 reminder",
    "Ben 03-28 21:30 turn",
    "Ben 03-29 14:30 reminder",
    "Dee 03-29 09:30 turn",
    "Dee 03-29 18:30 reminder",
    "Aroha 03-30 16:00 turn",
    "Aroha 03-31 11:00 reminder",
    "Ben 03-31 07:00 turn",
    "Ben 03-31 16:00 reminder",
    "Dee 03-31 11:00 turn",
    "Aroha 04-01 08:00 turn",
    "Aroha 04-03 17:00 reminder",
    "Ben 04-03 08:00 turn",
    "Ben 04-03 17:00 reminder",
    "Dee 04-03 10:00 turn",
    "Dee 04-06 07:00 reminder",
    "Aroha 04-07 08:00 turn",
    "Ben 04-07 07:00 turn",
    "Ben 04-07 16:00 reminder",
    "Dee 04-07 09:00 turn",
    "Dee 04-07 18:00 reminder",
    "Aroha 04-08 14:00 turn",
  ]);
  expect(alerts.filter(({ to, byDm }) => byDm === (to === "Ben"))).toEqual([]);
  expect(world.chat().match(/\w+ ran out of time/g)).toEqual(["Ben ran out of time"]);
  expect(world.chat()).toContain("Aroha wins");
  expect(people.map((person) => world.discord.messages(world.discord.dm(person)).length)).toEqual([1, 0, 1]);
  // The latest placement is marked in the row, and the news below it tell the rest.
  const news = (index) => textOf(alerts[index].whole).match(/placed by \w+|(Aroha|Ben|Dee) (places|ran out)/g);
  expect(news(4)).toEqual(["placed by Dee", "Ben places"]);
  expect(news(14)).toEqual(["placed by Aroha", "Ben ran out"]);
  expect(news(17)).toEqual(["placed by Aroha", "Dee places", "Aroha places", "Ben ran out", "Dee places"]);
});

test("a slow game seats people from east to west, and those of no known zone last", async () => {
  const world = await startWorld();
  const people = world.people("Nemo", "Dee", "Aroha", "Ben");
  const zones = [undefined, "America/Denver", "Pacific/Auckland", "Europe/Berlin"];
  for (const [index, zone] of zones.entries())
    if (zone) await world.command(people[index], world.channel, "me", { "time-zone": zone });
  await begin(world, "annodomini", people, { clock: "24h" });
  const lap = [];
  while (lap.length < 4) lap.push((await move(world, people, await placement(world))).name);
  expect(lap).toEqual(["Nemo", "Aroha", "Ben", "Dee"]);
});

test("T7: quiet hours set in mid-turn count, and a live game has none", async () => {
  const { world, discord, channel, ada, people } = await seated("annodomini", { clock: "12h" });
  const alerts = watchAlerts(world, people);
  await world.command(ada, channel, "me", { "time-zone": "UTC", "quiet-hours": "20-8" });
  await expectTimeoutIn(world, DAY);
  expect(alerts.map(({ to, at }) => [to, new Date(at).getUTCHours()])).toEqual([
    ["Ada", 9],
    ["Ben", 12],
  ]);
  await world.advance(10 * HOUR);
  const live = discord.addChannel(world.guild);
  await begin(world, "annodomini", people, { clock: "59m" }, live);
  expect(world.board(live).pinged).toEqual([ada.id]);
  await expectTimeoutIn(world, 59 * MINUTE, live);
});

test("T7: a team has until the time of its last member is up", async () => {
  const { world, ben, start } = await teams("annodomini", { clock: "1h" });
  // It is noon, and Ben is quiet for the next four hours.
  await changePlayerSettings(world.store, ben.id, { timeZone: "UTC", quiet: { from: 12 * 60, to: 16 * 60 } });
  await start();
  expect(deadlineOn(world.board())).toBe(world.now() + 5 * HOUR);
  await expectTimeoutIn(world, 5 * HOUR);
});

test("pitfall: a slow turn of several steps brings one notice and one reminder, and is played from the notice", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben").slice(0, 2);
  const [ada] = people;
  const alerts = watchAlerts(world, people);
  await begin(world, "chronology", people, { clock: "24h" });
  for (let step = 0; step < 5; step++) {
    await world.advance(20 * HOUR);
    await playMove(world, ada, await perfectMove(world), dmOf(world, ada));
  }
  expect(await stepsOf(world)).toBe(5);
  expect(alerts.map((alert) => [alert.to, isReminder(alert)])).toEqual([
    ["Ada", false],
    ["Ada", true],
  ]);
});

test.each(["chronology", "annodomini"])(
  "T4: in a slow game of %s, whoever times out twice gets a silent DM from which to come back",
  async (game) => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben", "Cy");
    const [ada] = people;
    await begin(world, game, people, { clock: "24h" });
    const saysAway = () => /counts as away/.test(textOf(dmOf(world, ada)));
    const alerts = watchAlerts(world, [ada]);
    let before = dmOf(world, ada).id;
    for (let step = 0; step < 60 && !saysAway(); step++) {
      if ((await personToAct(world, people)) !== ada) {
        const best = await perfectMove(world);
        await move(world, people, best[0] === "go-on" ? ["secure"] : best);
      } else {
        await world.advance(23 * HOUR);
        [before, alerts.length] = [dmOf(world, ada).id, 0];
        await world.advance(HOUR);
      }
    }
    expect([saysAway(), dmOf(world, ada).id === before, alerts]).toEqual([true, false, []]);
    await world.click(ada, dmOf(world, ada), "I'm back");
    expect((await world.loaded()).seating.presence).not.toContain("away");
    await world.command(ada, world.channel, "game away");
    expect(labelsOf(dmOf(world, ada))).toContain("I'm back");
    await world.command(ada, world.channel, "game back");
    expect(labelsOf(dmOf(world, ada))).not.toContain("I'm back");
  },
);

test("pitfall: a private hand is clicked a day after it was opened, without the old token", async () => {
  const { world, discord, ada } = await seated("annodomini", { clock: "3 days" });
  const opening = await world.click(ada, world.board(), "My hand");
  await world.advance(DAY);
  const before = discord.requests.length;
  await playMove(world, ada, await placement(world), opening.replies[0]);
  expect(textOf(world.board())).toContain("placed by Ada");
  expect(discord.requests.slice(before).filter(({ path }) => path.includes(opening.token))).toEqual([]);
});

test("a slow game goes on in a thread that is archived before each turn and before a timeout", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  const thread = world.discord.addThread(world.channel);
  await begin(world, "annodomini", [ada, ben], { clock: "7 days" }, thread);
  const archiveAfter = async (duration) => {
    await world.advance(duration);
    world.discord.setThread(thread, { archived: true });
  };
  await archiveAfter(4 * DAY);
  await world.restart();
  await playMove(world, ada, await placement(world, true, thread), dmOf(world, ada), thread);
  expect(textOf(world.board(thread))).toContain("placed by Ada");
  await archiveAfter(4 * DAY);
  await archiveAfter(2 * DAY);
  await expectTimeoutIn(world, DAY, thread);
  expect(world.chat(thread)).toContain("Ben ran out of time");
  expect(world.discord.messages(thread).filter((message) => labelsOf(message).includes("My hand"))).toHaveLength(1);
});

test("pitfall: a player blocks DMs in mid-game; it goes on in the channel and the DM is not retried", async () => {
  const { world, discord, people, ada, ben } = await seated("annodomini", { clock: "24h" });
  const alerts = watchAlerts(world, people);
  ben.dmsClosed = true;
  for (let turn = 0; turn < 6; turn++) await move(world, people, await placement(world));
  expect(discord.requests.filter(({ code }) => code === 50007)).toHaveLength(1);
  expect(alerts.map(({ to, byDm }) => `${to} ${byDm}`)).toEqual(Array(3).fill(["Ben false", "Ada true"]).flat());
  expect(textOf(dmOf(world, ada))).toContain("Your hand");
});

test("/game mine lists the games of every server with links, in a DM too, and each hand names its game", async () => {
  const { world, discord, channel, ada, ben } = await seated("annodomini", { clock: "3 days" });
  const guild = discord.addGuild();
  for (const { id } of [ada, ben]) guild.members.set(id, []);
  const [pressing, bens, ended] = [1, 2, 3].map(() => discord.addChannel(guild));
  await begin(world, "annodomini", [ada, ben], { clock: "2h" }, pressing);
  await begin(world, "chronology", [ben, ada], { clock: "24h" }, bens);
  await begin(world, "chronology", [ada, ben], { clock: "24h" }, ended);
  await endGame(world, ada, ended);
  const hands = discord.messages(discord.dm(ada));

  const list = markdownOf((await world.command(ada, discord.dm(ada), "game mine")).replies[0]);
  expect(list).toContain("2 games are waiting for you");
  const link = (where) => `https://discord.com/channels/${where.guild.id}/${where.id}`;
  expect(list.match(/https:[^)]+/g)).toEqual([pressing, channel, bens].map(link));

  const handOf = (where) => hands.filter((dm) => textOf(dm).includes(`<#${where.id}>`));
  expect([handOf(channel).length, handOf(pressing).length]).toEqual([1, 1]);
  expect(deadlineOn(handOf(pressing)[0])).toBe(world.now() + 2 * HOUR);
  await playMove(world, ada, await placement(world), handOf(channel)[0]);
  expect([await stepsOf(world), await stepsOf(world, pressing)]).toEqual([1, 0]);
  expect(answerTo(await world.command(ada, channel, "game mine"))).toContain("One game is waiting");
});

test.each([
  ["chronology", { target: 3 }],
  ["annodomini", { hand: 3 }],
])("a slow game of %s that is played from DMs brings its result there, and wakes nobody", async (game, options) => {
  const { world, discord, ada, ben, people } = await seated(game, { ...options, clock: "24h" });
  // Ada's time runs out, so that both have had a notice.
  await world.advance(DAY);
  while (game === "chronology" && (await personToAct(world, people)) === ada) await world.advance(DAY);
  let before = [];
  let alerts = [];
  while (await world.loaded()) {
    const person = await personToAct(world, people);
    before = people.map((each) => dmOf(world, each).id);
    alerts = watchAlerts(world, people);
    await playMove(world, person, await perfectMove(world), dmOf(world, person));
  }
  for (const [index, person] of [ada, ben].entries()) {
    const dms = discord.messages(discord.dm(person));
    expect(dms.map(textOf)).toEqual([expect.stringContaining("Ben wins!")]);
    expect(dms[0].id).not.toBe(before[index]);
  }
  expect(alerts).toEqual([]);
});
