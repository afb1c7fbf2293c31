import { expect } from "vitest";
import { seeded } from "../../src/engine/chance.ts";
import { dateOf } from "../../src/engine/chronology/state.ts";
import { findBreak, gapsOf } from "../../src/engine/dates.ts";
import { guesser } from "../../src/engine/guess.ts";
import { buttonsOf, dmOf, labelsOf, type Message, type User, type World } from "./world.ts";

/** Opens a lobby as the first person, seats the others and leaves it unstarted. */
export async function openLobby(world: World, game: string, people: User[], options = {}, channel = world.channel) {
  const [host = expect.fail("Nobody plays"), ...others] = people;
  await world.command(host, channel, game, options);
  for (const person of others) await world.click(person, world.board(channel), "Join");
  return host;
}

export async function startGame(world: World, game: string, people: User[], options = {}, channel = world.channel) {
  await world.click(await openLobby(world, game, people, options, channel), world.board(channel), "Start");
}

/** Someone who may act now, by the stored game. Nobody when a computer is to move or the game is over. */
export async function personToAct(world: World, people: User[], channel = world.channel) {
  const loaded = await world.loaded(channel);
  const seat = loaded?.decision?.waitsFor[0];
  const person = loaded?.table.people.find((other) => seat !== undefined && other.seat === seat && !other.left);
  return people.find(({ id }) => id === person?.user);
}

/** The move that a strong computer would make for the side to act. */
export async function goodMove(world: World, channel = world.channel) {
  const { rules, table, pool, decision } = (await world.loaded(channel)) ?? expect.fail("There is no game");
  const view = rules.view(table.state, decision?.waitsFor[0] ?? 0, pool);
  const salt = `${decision?.waitsFor[0]}`;
  return (
    rules.sides?.computer(view, guesser(pool, "hard", salt), "hard", seeded(`${decision?.prompt}`)) ?? expect.fail()
  );
}

/** A gap for the card in play, or for the first of the hand, by its true date. */
export async function placement(world: World, isRight = true, channel = world.channel) {
  const { table, pool, decision } = (await world.loaded(channel)) ?? expect.fail("There is no game");
  const { hands, row, timelines, phase } = table.state;
  const date = (card: number) => (hands ? pool[card].date : dateOf(pool, card));
  const dates = (row ?? timelines[decision.waitsFor[0]]).map(date);
  const card = date(hands ? hands[decision.waitsFor[0]][0] : phase.card);
  const gap = gapsOf(dates).find((at) => !findBreak(dates.toSpliced(at, 0, card)) === isRight);
  return ["place", ...(hands ? [0] : []), gap ?? expect.fail("There is no such gap")] as const;
}

/** The move of someone who knows every date, and so neither secures nor challenges. */
export async function perfectMove(world: World, channel = world.channel) {
  const { table, pool, rules, decision } = (await world.loaded(channel)) ?? expect.fail("There is no game");
  switch (table.state.phase.kind) {
    case "picking":
      return ["pick", table.state.piles.findIndex((pile) => pile.length > 0)] as const;
    case "goOnOrSecure":
      return ["go-on"] as const;
    case "oneCardOpening": {
      const years = rules.sides.hand(table.state, decision.waitsFor[0]).map((card) => pool[card].date.from);
      return ["lay", ...[0, 1, 2].sort((a, b) => years[a] - years[b])] as const;
    }
    default:
      return placement(world, true, channel);
  }
}

const idEndingIn = (message: Message | undefined, ending: string) =>
  message && buttonsOf(message).find((button) => !button.disabled && button.custom_id?.endsWith(ending))?.custom_id;

/** Clicks the button whose custom id ends so, turning pages to find it, and gives the private screen that results. */
async function press(world: World, person: User, from: Message, ending: string) {
  let message = from;
  for (let next = message; !idEndingIn(message, ending); message = next) {
    const page = buttonsOf(message).findLast(
      (button) => !button.disabled && /\(\d+ \S+ \d+\)/.test(button.label ?? ""),
    );
    await world.click(person, message, page?.custom_id ?? expect.fail(`No "${ending}" among ${labelsOf(message)}`));
    next = world.discord.current(message) ?? message;
  }
  const click = await world.click(person, message, idEndingIn(message, ending) ?? "");
  return click.replies.findLast((reply) => reply.visibleTo) ?? world.discord.current(message) ?? message;
}

/** Makes a move by its buttons, in any language: from `screen` if one is given, else from the board. */
export async function playMove(
  world: World,
  person: User,
  move: readonly [string, ...number[]],
  screen?: Message,
  channel = world.channel,
) {
  const [kind, first] = move;
  let message = screen ?? world.board(channel);
  const ending = `:${move.join(":")}`;
  const isFromHand = (await world.loaded(channel))?.rules.sides?.hand !== undefined;
  if (isFromHand && kind === "challenge") message = await press(world, person, message, ":challenge");
  else if (isFromHand) {
    const front = buttonsOf(message).find((button) => /^look:[^:]+:\d+$/.test(button.custom_id ?? ""));
    if (!screen) message = await press(world, person, message, front?.custom_id ?? "");
    const opens = kind === "place" && (await world.loaded(channel))?.table.state.row.length === 0;
    if (!opens) message = await press(world, person, message, kind === "lay" ? `:first:${first}` : `:card:${first}:0`);
  }
  return press(world, person, message, ending);
}

/** Plays good moves, and lets computers take theirs, until the game is over or so many have been made. */
export async function playOn(
  world: World,
  people: User[],
  { channel = world.channel, moves = 2000, byDm = false, choose = goodMove } = {},
) {
  for (let made = 0; made < moves && (await world.loaded(channel)); made++) {
    const person = await personToAct(world, people, channel);
    const screen = person && byDm ? dmOf(world, person) : undefined;
    if (person) await playMove(world, person, await choose(world, channel), screen, channel);
    else await world.advance(3000);
  }
}

/** The person whose turn it is makes this move, and is returned. */
export async function move(
  world: World,
  people: User[],
  chosen: readonly [string, ...number[]],
  channel = world.channel,
) {
  const person = (await personToAct(world, people, channel)) ?? expect.fail("No person is to act");
  await playMove(world, person, chosen, undefined, channel);
  return person;
}

/** Picks a pile if the die asks for one, and gives the person who must place the card. */
export async function toPlacing(world: World, people: User[], channel = world.channel) {
  const isPicking = (await world.loaded(channel))?.table.state.phase.kind === "picking";
  if (isPicking) await move(world, people, await perfectMove(world, channel), channel);
  return (await personToAct(world, people, channel)) ?? expect.fail("No person is to act");
}

/** The host says who starts, and starts. */
export async function startWith(world: World, host: User, first: User, channel = world.channel) {
  await world.select(host, await privately(world, host, "Teams and order", channel), [first.name]);
  await world.click(host, world.board(channel), "Start");
}

/** The private screen that a button of the board opens. */
export async function privately(world: World, person: User, label: string | RegExp, channel = world.channel) {
  return (await world.click(person, world.board(channel), label)).replies.at(-1) ?? expect.fail("No answer");
}
