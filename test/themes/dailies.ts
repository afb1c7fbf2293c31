import { openDaily } from "../../src/tables/daily/puzzle.ts";
import { DAY } from "../../src/time.ts";
import { written } from "./library.ts";

const LEVELS = ["easy", "medium", "hard"];

/** Each day's cards in the order of play, the one that starts the timeline first. */
export async function dailies(world, days: number) {
  const all = [];
  for (let day = 0; day < days; day++) {
    const { tables, library } = world.bot.services;
    const { table, pool } = await openDaily(tables, library, world.guild.id);
    all.push(table.state.cards.map((card) => pool[card]));
    await world.advance(DAY);
  }
  return all;
}

export const levelsOf = (cards) => cards.slice(1).map((card) => LEVELS.indexOf(written(card).difficulty));
