import { expect, it } from "vitest";
import { privately } from "../../support/play.ts";
import { answerTo, selectsOf } from "../../support/world.ts";
import { lobbyOf, tableOf } from "../table.ts";

it("refuses every menu that a host opened before handing the lobby on", async () => {
  const { world, people } = await lobbyOf("chronology", 3);
  const [ada] = people;
  const menus = await privately(world, ada, "Teams and order");
  for (const label of ["Leave", "Join"]) await world.click(ada, world.board(), label);
  const { lobby } = await tableOf(world);
  expect(selectsOf(menus)).toHaveLength(2);
  for (const { options } of selectsOf(menus))
    expect(answerTo(await world.select(ada, menus, [options.at(-1).label]))).toContain("Only the host, Ben,");
  expect((await tableOf(world)).lobby).toEqual(lobby);
});
