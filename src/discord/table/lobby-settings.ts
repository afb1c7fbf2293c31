import { z } from "zod";
import { LEVELS } from "../../community/decks/choice.ts";
import { type Library, type Listing, listingOf } from "../../community/decks/library.ts";
import { isPart } from "../../decks/categories.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { hostOnlyInLobby } from "../../tables/actions/lobby.ts";
import { changeSettings, type SettingsChange } from "../../tables/actions/settings.ts";
import { gameNamed } from "../../tables/games.ts";
import type { Action } from "../../tables/loaded-table.ts";
import { choiceOf, type Table, type TableRef } from "../../tables/table.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { limited } from "../limits/limited.ts";
import { deckPage, NO_CLOCK, settingsMessage, themesMessage } from "../screens/lobby-settings.ts";
import { screensOf } from "../screens/screens.ts";
import { actAndShow, screenContextFor, screenKey, withTable } from "./at-table.ts";
import { readClock, usualClock } from "./opening/game-options.ts";

/** The settings whose menus are on the page of themes. The others are on the pages of decks. */
const ON_THEMES_PAGE = ["theme", "years", "difficulty"];

/** The ids of what is played, without any decks that only limit a theme. */
function playedIn(table: Table): string[] {
  const { themes, decks = [] } = choiceOf(table);
  const isOwn = (id: string): boolean => table.decks.some((deck) => deck.id === id && deck.origin !== "bundled");
  return themes ? [...themes, ...decks.filter(isOwn)] : decks;
}

/** The themes and categories in play come before the decks, so that they can be taken out again. */
async function decksOnOffer(library: Library, table: Table): Promise<Listing[]> {
  const ids = playedIn(table).filter((id) => isPart({ id }));
  const [parts, decks] = await Promise.all([library.find(table.home, ids), library.list(table.home)]);
  return [...(isRefusal(parts) ? [] : parts.map(listingOf)), ...decks];
}

/** It loads the table anew, since a change of decks brings other cards. */
export const showSettings = (context: Context, ref: TableRef, page: number | "themes" = 0): Promise<void> =>
  withTable(context, ref, async (loaded) => {
    const { reply, actor, games, library } = context;
    const { table } = loaded;
    const refusal = table.stage === "over" ? refuse("over") : hostOnlyInLobby(loaded, actor);
    if (refusal) return reply.refuse(refusal);
    const screen = await screenContextFor(context, loaded);
    const screens = screensOf(games, screen.tableView);
    const message =
      page === "themes"
        ? themesMessage(screens, screen, library.themes)
        : settingsMessage(screens, screen, deckPage(await decksOnOffer(library, table), page), playedIn(table));
    return reply.showAsOnly(screenKey(context, loaded), message);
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
    const all = await decksOnOffer(library, table);
    const onPage = deckPage(all, page).items;
    const isElsewhere = (id: string): boolean => all.some((deck) => deck.id === id && !onPage.includes(deck));
    return { choice: { themes: undefined, decks: [...playedIn(table).filter(isElsewhere), ...values] } };
  }
  if (name === "theme") return { choice: { themes: values, decks: undefined } };
  if (name === "years") return { choice: { years: undefined } };
  if (name === "difficulty") return { choice: { difficulty: LEVELS.find((level) => level === value) } };
  const game = gameNamed(games, table.game);
  if (name === "mode" && value && game.screens.modes?.games.includes(value)) {
    const mode = gameNamed(games, value);
    return { mode: mode.rules, clock: table.clock === usualClock(game) ? usualClock(mode) : undefined };
  }
  const menus = game.screens.optionMenus?.(t, table.options);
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
    const [name, page] = setting;
    const answer = (): Promise<void> | undefined =>
      context.reply.isPrivate ? showSettings(context, ref, ON_THEMES_PAGE.includes(name) ? "themes" : page) : undefined;
    return limited(context, "changes", () => actAndShow(context, ref, action, answer));
  },
});
