import { parseCustomId, refArgSchema } from "../../src/discord/custom-id.ts";
import { fits } from "../../src/engine/dates.ts";
import { idEndingIn } from "../support/play.ts";
import { buttonsOf, selectsOf } from "../support/world.ts";

/** The game that a message's buttons or menus belong to. */
export function loadedBy(world, message) {
  const [{ custom_id }] = [...selectsOf(message), ...buttonsOf(message)];
  return world.bot.services.tables.load(refArgSchema.parse(parseCustomId(custom_id).args[0]));
}

/** Places the message's card, right or wrong, by its button or its menu. */
export async function place(world, person, message, isRight = true) {
  const screen = world.discord.current(message);
  const { table, pool, rules } = await loadedBy(world, screen);
  const dates = rules.view(table.state, "spectator", pool).timeline.map(({ date }) => date);
  const offered = [
    ...selectsOf(screen).flatMap(({ options }) => options.map(({ value }) => value)),
    ...buttonsOf(screen).map(({ custom_id }) => /:place:(\d+)$/.exec(custom_id)?.[1]),
  ];
  const gap = offered.find(
    (at) => at && fits(dates, Number(at), pool[table.state.cards[dates.length]].date) === isRight,
  );
  const menu = selectsOf(screen).find(({ options }) => options.some(({ value }) => value === gap))?.custom_id;
  return menu
    ? world.select(person, screen, [gap], { menu })
    : world.click(person, screen, idEndingIn(screen, `:place:${gap}`));
}
