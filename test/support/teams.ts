import { randomUUID } from "node:crypto";
import { dealTeams, pickTeam } from "../../src/tables/actions/lobby.ts";
import type { Action } from "../../src/tables/loaded-table.ts";
import { openLobby, startWith } from "./play.ts";
import { startWorld, type User, type World } from "./world.ts";

/** An action at the channel's table, without its buttons. */
export async function act(world: World, { id, name }: User, action: Action) {
  const { tables, delivery } = world.bot.services;
  const { table } = await world.loaded();
  const { refusal } = await tables.act(table, { user: id, name, mayManage: false }, randomUUID(), action);
  await delivery.deliver(table);
  return refusal?.reason;
}

/** A lobby with Ada and Ben against Cleo. After `start`, Ada's team is to act. */
export async function teams(game: string, options = {}) {
  const world = await startWorld();
  const people = world.people("Ada", "Ben", "Cleo");
  const [ada, ben, cleo] = people;
  await openLobby(world, game, people, options);
  await act(world, ada, dealTeams(2));
  for (const person of people) await act(world, person, pickTeam(Number(person === cleo)));
  return { world, people, ada, ben, cleo, start: () => startWith(world, ada, ada) };
}
