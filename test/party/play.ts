import { dateOf } from "../../src/engine/chronology/state.ts";
import { fits, gapsOf } from "../../src/engine/dates.ts";
import { lobbyOf } from "../games/table.ts";
import { idEndingIn, privately } from "../support/play.ts";

export const MY_TIMELINE = /^look:[^:]+:\d+$/;

/** The move that places the card in play on this person's timeline, right or wrong. */
export function moveFor({ table, pool }, person, isRight = true) {
  const { seat } = table.people.findLast(({ user }) => user === person.id);
  const dates = table.state.timelines[seat].map((card) => dateOf(pool, card));
  return `place:${gapsOf(dates).find((gap) => fits(dates, gap, dateOf(pool, table.state.phase.card)) === isRight)}`;
}

/** Each person opens their one private message, and plays from it. */
export async function atTable(world, people) {
  const opened = new Map();
  const open = async (person) =>
    opened.set(person, await privately(world, person, idEndingIn(world.board(), MY_TIMELINE)));
  for (const person of people) await open(person);
  const screen = (person) => world.discord.current(opened.get(person));
  /** `choice` is whether to be right, or "secure". */
  async function choose(person, choice: boolean | "secure" = true) {
    const move = choice === "secure" ? choice : moveFor(await world.loaded(), person, choice);
    return world.click(person, screen(person), idEndingIn(screen(person), `:${move}`));
  }
  async function round(...choices) {
    for (const [index, choice] of choices.entries()) await choose(people[index], choice);
  }
  return { world, people, open, screen, choose, round };
}

export async function partyOf(count, options = {}, prepare = async (_world, _people) => {}) {
  const { world, people } = await lobbyOf("chronology", count, { mode: "party", ...options });
  await prepare(world, people);
  await world.click(people[0], world.board(), "Start");
  return atTable(world, people);
}
