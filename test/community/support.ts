import { allPartitions } from "../../src/store/store.ts";
import { lastReply } from "../support/decks.ts";
import { perfectMove, playOn, startGame, toPlacing } from "../support/play.ts";
import { filesOf, labelsOf, type User, type World } from "../support/world.ts";

/** The keys of the whole store in which a text occurs, in the key itself or in what it holds. */
export async function keysWith({ store }: World, text: string) {
  const keys: string[] = [];
  for (const partition of allPartitions) {
    for await (const entry of store.entries(partition)) if (JSON.stringify(entry).includes(text)) keys.push(entry.key);
  }
  return keys.sort();
}

/** Whoever starts a game of Chronology wins it in one run. Gives the winner, then the others. */
export async function playChronology(world: World, people: User[], options = {}) {
  await startGame(world, "chronology", people, options);
  // On a black die it is the reader who acts first.
  const { id: first } = await toPlacing(world, people);
  await playOn(world, people, { choose: perfectMove });
  return people.toSorted((a, b) => Number(b.id === first) - Number(a.id === first));
}

export const openMe = async (world: World, person: User) => lastReply(await world.command(person, world.channel, "me"));

export async function exportOf(world: World, person: User) {
  const [file] = filesOf(lastReply(await world.click(person, await openMe(world, person), "Export my data")));
  return Buffer.from(file.data).toString();
}

/** Gives the message that says how it went. */
export async function erase(world: World, person: User) {
  const me = await openMe(world, person);
  await world.click(person, me, "Erase my data");
  await world.click(person, world.discord.current(me), "Yes, erase everything");
  return world.discord.current(me);
}

const GAP = /^(Before|After)/;
export const gapIn = (message) => labelsOf(message).find((label) => GAP.test(label));

export async function playDaily(world: World, person: User) {
  const screen = lastReply(await world.command(person, world.channel, "daily"));
  for (let now = screen; gapIn(now); now = world.discord.current(screen)) await world.click(person, now, gapIn(now));
}

/** What a scan of the whole store finds of a person. */
export const tracesOf = async (world: World, person: User) => [
  ...(await keysWith(world, person.id)),
  ...(await keysWith(world, person.name)),
  ...(await keysWith(world, world.discord.dm(person).id)),
];
