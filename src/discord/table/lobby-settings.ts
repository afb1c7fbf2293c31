import { z } from "zod";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { hostOnlyInLobby } from "../../tables/actions/lobby.ts";
import { changeSettings, type SettingsChange } from "../../tables/actions/settings.ts";
import { gameNamed } from "../../tables/games.ts";
import type { Action } from "../../tables/loaded-table.ts";
import type { Table, TableRef } from "../../tables/table.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { deckPage, NO_CLOCK, settingsMessage } from "../screens/lobby-settings.ts";
import { screensOf } from "../screens/screens.ts";
import { actAndShow, screenContextFor, screenKey, withTable } from "./at-table.ts";
import { readClock } from "./game-options.ts";

/** It loads the table anew, since a change of decks brings other cards. */
export const showSettings = (context: Context, ref: TableRef, page = 0): Promise<void> =>
  withTable(context, ref, async (loaded) => {
    const { reply, actor, games, library } = context;
    const refusal = loaded.table.stage === "over" ? refuse("over") : hostOnlyInLobby(loaded, actor);
    if (refusal) return reply.refuse(refusal);
    const screen = await screenContextFor(context, loaded);
    const decks = deckPage(await library.list(ref.home), page);
    return reply.showAsOnly(
      screenKey(context, loaded),
      settingsMessage(screensOf(games, screen.tableView), screen, decks),
    );
  });

async function changeOf(
  { library, games, t }: Context,
  table: Table,
  [name, page, ...values]: readonly [string, number, ...string[]],
): Promise<SettingsChange | Refusal> {
  const [value] = values;
  if (name === "clock") {
    const clock = readClock(value === NO_CLOCK ? value : `${value}s`);
    return isRefusal(clock) ? clock : { clock };
  }
  if (name === "decks") {
    const all = await library.list(table.home);
    const onPage = deckPage(all, page).items;
    const isElsewhere = (id: string): boolean => all.some((deck) => deck.id === id && !onPage.includes(deck));
    return { decks: (chosen) => [...chosen.filter(isElsewhere), ...values] };
  }
  const menus = gameNamed(games, table.game).screens.optionMenus?.(t, table.options);
  const choice = menus?.find((menu) => menu.name === name)?.choices.find((each) => each.value === value);
  return choice ? { options: choice.change } : refuse("not-now");
}

export const settingMenu = component({
  args: z.tuple([refArgSchema, z.string(), numberArg], z.string()),
  run(context, [ref, ...setting]) {
    const { library, tables } = context;
    const action: Action = async (loaded, actor) => {
      const change = await changeOf(context, loaded.table, setting);
      return isRefusal(change) ? change : changeSettings(change, { library, dealer: tables.dealer })(loaded, actor);
    };
    return actAndShow(context, ref, action, () => showSettings(context, ref, setting[1]));
  },
});
