import { createCanvas } from "@napi-rs/canvas";
import { findOwnDeck } from "../../src/community/decks/editing/change-deck.ts";
import { lastReply, lesson, manager, shelve } from "../support/decks.ts";
import { buttonsOf, filesOf, labelsOf, selectsOf, startWorld, type WorldOptions } from "../support/world.ts";

export function photo(colour = "#ff00ff") {
  const canvas = createCanvas(900, 600);
  const context = canvas.getContext("2d");
  context.fillStyle = colour;
  context.fillRect(0, 0, 900, 600);
  return { name: "IMG_1066.png", data: canvas.toBuffer("image/png") };
}

/** Two teachers and two pupils. The deck "lesson" has "Event A" in 1801, "Event B" in 1802, and so on. */
export async function classroom(cards = 8, options: WorldOptions = {}) {
  const world = await startWorld(options);
  const [tess, theo] = [manager(world), manager(world, { name: "Theo" })];
  const [ben, cy] = world.people("Ben", "Cy");
  if (cards > 0) await shelve(world, lesson(cards));
  const now = (message) => world.discord.current(message);
  const ask = async (person, command, values = {}) =>
    lastReply(await world.command(person, world.channel, command, values));
  const editor = (person = tess, values = {}) => ask(person, "deck edit", { deck: "lesson", ...values });
  /** Presses a button of a private message, and gives what that message has become. */
  async function press(person, message, label) {
    await world.click(person, now(message), label);
    return now(message);
  }
  async function submit(opener, values) {
    await world.submitModal(opener, values);
    return now(opener.message);
  }
  /** Opens the form of a card on the editor's first page. */
  async function formOf(person, place = 0) {
    const screen = await editor(person);
    return world.click(person, screen, buttonsOf(screen)[place].custom_id);
  }
  async function cardScreen(person, text) {
    const screen = await editor(person, { search: text });
    await world.select(person, screen, [text]);
    return now(screen);
  }
  const own = (id = "lesson") => findOwnDeck(world.store, world.guild.id, (deck) => deck.id === id);
  const cardsOf = async (id?) => (await own(id)).deck.cards;
  /** The rows of the results' CSV, without its header and quotes. */
  async function results(deck = "lesson") {
    await world.runDue();
    const file = filesOf(await ask(tess, "deck results", { deck })).find(({ name }) => name.endsWith(".csv"));
    return file ? String(file.data).replaceAll('"', "").trim().split("\r\n").slice(1) : [];
  }
  return { world, tess, theo, ben, cy, now, ask, editor, press, submit, formOf, cardScreen, own, cardsOf, results };
}

export const listed = (screen) => selectsOf(screen)[0]?.options.map(({ label }) => label) ?? [];

export const valuesOf = ({ modal }) =>
  Object.fromEntries(
    modal.components.flatMap(({ component: { custom_id, value } }) => (value ? [[custom_id, value]] : [])),
  );

/** Plays a self-paced quiz. Each gap is given by its place among the buttons, and -1 is the last. */
export async function answer(world, person, gaps, board = world.board()) {
  const screen = (await world.click(person, board, "Play")).replies.findLast(({ visibleTo }) => visibleTo);
  for (const gap of gaps) {
    const labels = labelsOf(world.discord.current(screen)).filter((label) => /^(Before|Between|After) /.test(label));
    await world.click(person, world.discord.current(screen), labels.at(gap));
  }
  return world.discord.current(screen);
}

export async function endQuiz(world, host, board = world.board()) {
  const question = (await world.click(host, board, "End quiz")).replies.findLast(({ visibleTo }) => visibleTo);
  await world.click(host, question, "End it now");
  await world.runDue();
}
