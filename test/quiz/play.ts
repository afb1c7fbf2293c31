import { expect } from "vitest";
import { csv, shelve } from "../support/decks.ts";
import { markedCard } from "../support/leaks.ts";
import { buttonsOf, labelsOf, type Message, startWorld, textOf, type User, type World } from "../support/world.ts";

const CARDS = Array.from({ length: 60 }, (_, card) => markedCard(card));

/** The marked deck starts 1701, 1801, 1901, 1708, 1808, 1908. */
export const IN_ORDER = { decks: "marked", order: "deck", cards: 3 };

export async function quizWorld(options = {}) {
  const world = await startWorld(options);
  const data = csv("event,year,category,note,source", CARDS.length, (card) => Object.values(markedCard(card)).join());
  await shelve(world, { name: "marked.csv", data });
  return world;
}

export const gapsOf = (message: Message) => labelsOf(message).filter((label) => /^(Before|Between|After) /.test(label));

/** The card that a screen asks for, found by its text alone. */
export const askedOn = (message: Message) =>
  CARDS.find(({ event }) => textOf(message).includes(`Where does it go?\n${event}`)) ?? expect.fail(textOf(message));

/** By the buttons' own words, so that it does not share the engine's mistakes. */
export function gapFor(message: Message, isRight = true) {
  const year = Number(askedOn(message).year);
  const labels = gapsOf(message);
  const yearsIn = (label = "") => label.match(/\d+/g)?.map(Number) ?? [];
  const holds = (label: string, gap: number) => {
    // A button beside a card names only that card, so its gap ends at the next button's.
    const [first = 0, second = yearsIn(labels[gap + 1])[0] ?? Infinity] = yearsIn(label);
    return label.startsWith("Before") ? year < first : first < year && year < second;
  };
  return labels.find((label, gap) => holds(label, gap) === isRight) ?? expect.fail("No such gap");
}

/** The private answer. The click's token may also have served to edit the board. */
export const screenOf = ({ replies }: { replies: Message[] }) =>
  replies.findLast(({ visibleTo }) => visibleTo) ?? expect.fail("No answer");

/** Answers cards on a private screen, rightly or not, and gives the screen that is left. */
export async function answerAll(world: World, person: User, from: Message, rights: boolean[]) {
  let screen = from;
  for (const isRight of rights) {
    await world.click(person, screen, gapFor(screen, isRight));
    screen = world.discord.current(screen) ?? expect.fail("The screen is gone");
  }
  return screen;
}

export async function startLive(world: World, host: User, options = {}) {
  await world.command(host, world.channel, "quiz live", { ...IN_ORDER, ...options });
  await world.advance(5000);
  return world.board();
}

export async function skip(world: World, host: User) {
  await world.click(
    host,
    world.board(),
    buttonsOf(world.board()).find(({ custom_id }) => custom_id?.includes(":skip:"))?.custom_id ?? "",
  );
  await world.runDue();
}
