import { expect } from "vitest";
import { seeded } from "../../src/engine/chance.ts";
import { dateOf } from "../../src/engine/chronology/state.ts";
import { findBreak, gapsOf } from "../../src/engine/dates.ts";
import { estimator } from "../../src/engine/estimates.ts";
import { momentDueAt } from "../../src/tables/clocks/moment.ts";
import type { TableRef } from "../../src/tables/table.ts";
import { buttonsOf, dmOf, labelsOf, type Message, type User, type World } from "./world.ts";

/** Opens a lobby as the first person, seats the others and leaves it unstarted. */
export async function openLobby(world: World, game: string, people: User[], options = {}, channel = world.channel) {
  const [host = expect.fail("Nobody plays"), ...others] = people;
  await world.command(host, channel, game, options);
  for (const person of others)
    await world.click(person, world.board(channel), idEndingIn(world.board(channel), ":join"));
  return host;
}

export async function startGame(world: World, game: string, people: User[], options = {}, channel = world.channel) {
  await world.click(await openLobby(world, game, people, options, channel), world.board(channel), "Start");
}

/** Moves the clock on until a reveal or a miss has been watched to its end, and the next board has just been shown. */
export async function watchOut(world: World, ref: TableRef | undefined) {
  for (;;) {
    const loaded = ref && (await world.bot.services.tables.load(ref));
    const due = loaded && momentDueAt(loaded);
    if (due === undefined) return;
    await world.advance(Math.max(1, due - world.now()));
  }
}

/** `/game end`, and the answer to its question if it asks one. */
export async function endGame(world: World, person: User, channel = world.channel) {
  const asked = await world.command(person, channel, "game end");
  const question = asked.replies.at(-1);
  const yes = idEndingIn(question, ":end");
  return yes ? world.click(person, question, yes) : asked;
}

/** Someone who may act now or after the present reveal. Nobody when a computer is to move or the game is over. */
export async function personToAct(world: World, people: User[], channel = world.channel) {
  await watchOut(world, (await world.loaded(channel))?.table);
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
    rules.sides?.computer(view, estimator(pool, "hard", salt), "hard", seeded(`${decision?.prompt}`)) ?? expect.fail()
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

export function idEndingIn(message: Message | undefined, ending: string | RegExp) {
  const ends = (id = "") => (typeof ending === "string" ? id.endsWith(ending) : ending.test(id));
  return message && buttonsOf(message).find((button) => !button.disabled && ends(button.custom_id))?.custom_id;
}

/** Clicks the button whose custom id ends so, turning pages to find it, and gives the private screen that results. */
async function press(world: World, person: User, from: Message, ending: string | RegExp) {
  let message = from;
  let goesBack = false;
  while (!idEndingIn(message, ending)) {
    const buttons = buttonsOf(message);
    const next = buttons.findLastIndex((button) => /\(\d+ \S+ \d+\)/.test(button.label ?? ""));
    // Forward to the last page, and from there back.
    goesBack ||= !!buttons[next]?.disabled;
    const page = buttons[goesBack ? next - 1 : next];
    if (!page || page.disabled) expect.fail(`No "${ending}" among ${labelsOf(message)}`);
    await world.click(person, message, page.custom_id);
    message = world.discord.current(message) ?? message;
  }
  const click = await world.click(person, message, idEndingIn(message, ending) ?? "");
  return click.replies.findLast((reply) => reply.visibleTo) ?? world.discord.current(message) ?? message;
}

/** Makes a move by its buttons, in any language: from `screen` if one is given, else from the board. */
export async function pressMove(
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
    if (!screen) message = await press(world, person, message, /^look:[^:]+:\d+$/);
    const opens = kind === "place" && (await world.loaded(channel))?.table.state.row.length === 0;
    const card = kind === "lay" ? `:first:${first}` : new RegExp(`:card:${first}:\\d+$`);
    if (!opens) message = await press(world, person, message, card);
  }
  return press(world, person, message, ending);
}

/** As `pressMove`, and then watches whatever the move reveals. */
export async function playMove(...args: Parameters<typeof pressMove>) {
  const [world, , , , channel] = args;
  const table = (await world.loaded(channel))?.table;
  const screen = await pressMove(...args);
  await watchOut(world, table);
  return screen;
}

/** Plays good moves, and lets computers take theirs, until the game is over or so many have been made. */
export async function playOn(
  world: World,
  people: User[],
  { channel = world.channel, moves = 2000, byDm = false, choose = goodMove } = {},
) {
  const table = (await world.loaded(channel))?.table;
  for (let made = 0; made < moves && (await world.loaded(channel)); made++) {
    const person = await personToAct(world, people, channel);
    const screen = person && byDm ? dmOf(world, person) : undefined;
    if (person) await playMove(world, person, await choose(world, channel), screen, channel);
    else await world.advance(3000);
  }
  await watchOut(world, table);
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
