import { markedCard } from "../support/leaks.ts";
import { openLobby, startWith } from "../support/play.ts";
import { startWorld } from "../support/world.ts";

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gita", "Hugo", "Ines", "Jon"];

/** No two share a year, so every card has a wrong gap. Without categories there is no die. */
export const plainCards = (count = 120, change = (_card, _index) => ({})) =>
  Array.from({ length: count }, (_, index) => {
    const { event, year, note } = markedCard(index);
    const card = { text: event, from: Number(year), to: Number(year), note };
    return { ...card, ...change(card, index) };
  });

export const inFourPiles = () =>
  plainCards(120, (_, index) => ({ category: ["Sports", "Art", "History", "Inventions"][index % 4] }));

/** Gives the bot a deck as if it lay in `DECKS_DIR`, without the cost of reading a file. */
export function addDeck(world, cards, id = "plain", name = id) {
  world.bot.services.library.catalogue.decks.push({ id, name, origin: "operator", languages: [], byDay: false, cards });
}

/** A lobby with Ada as its host. */
export async function lobbyOf(game: string, count: number, options = {}, cards = plainCards()) {
  const world = await startWorld();
  addDeck(world, cards);
  const people = world.people(...NAMES.slice(0, count));
  await openLobby(world, game, people, { decks: "plain", ...options });
  return { world, people };
}

/** A game in which Ada is to act. */
export async function gameOf(...args: Parameters<typeof lobbyOf>) {
  const { world, people } = await lobbyOf(...args);
  await startWith(world, people[0], people[0]);
  return { world, people };
}

export const tableOf = async (world, channel = world.channel) => (await world.loaded(channel)).table;
export const stateOf = async (world) => (await tableOf(world)).state;

/** What a click leaves the person looking at. */
export const screenAfter = async (world, person, message, button) =>
  (await world.click(person, message, button)).replies.at(-1);

/** Changes the stored game, for a situation that play would take long to reach. */
export async function arrange(world, change) {
  const { tables, delivery } = world.bot.services;
  const ref = await tableOf(world);
  await tables.amend(ref, ({ table }) => {
    table.state = structuredClone(table.state);
    change(table.state);
    table.state.prompt++;
    table.revision++;
    return true;
  });
  await delivery.deliver(ref);
}

/** Who is pinged from now on, in order, even by messages that are deleted or edited later. */
export function watchPings(world) {
  const seen = new Map(world.discord.messages(world.channel).map(({ id }) => [id, []]));
  world.discord.onChange(() => {
    for (const { id, pinged } of world.discord.messages(world.channel)) if (!seen.has(id)) seen.set(id, pinged);
  });
  return () => [...seen.values()].flat();
}
