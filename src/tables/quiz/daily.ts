import { cardsIn, withDefaults } from "../../community/decks/choice.ts";
import type { Library } from "../../community/decks/library.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { dayOf } from "../../community/settings/server-time.ts";
import { WHOLE_LIBRARY } from "../../decks/themes.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { Options } from "../../engine/quiz/state.ts";
import { isRefusal, type Refusal } from "../../engine/rules.ts";
import { open } from "../actions/opening.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type TableRef, tableId } from "../table.ts";
import type { Tables } from "../tables.ts";
import { hasClosed } from "./answers.ts";
import { dailyRotation } from "./daily-cards.ts";
import { dailyTime } from "./daily-time.ts";

/** Q5: the cards of a day's puzzle. */
const DAILY_CARDS = 8;

const occasionOf = (home: string, day: string): string => `daily ${home} ${day}`;

export const dailyRef = (home: string, day: string): TableRef => ({ home, id: tableId(occasionOf(home, day)) });

/** Q5: today's puzzle. Whoever comes first deals it, for everyone. It has no channel and no host. */
export async function openDaily(tables: Tables, library: Library, home: string): Promise<TableRef | Refusal> {
  const { store } = tables;
  const now = await dailyTime(store, home);
  const daily = { day: dayOf(now), endsAt: now.endOf("day").toMillis() + 1 };
  const ref = dailyRef(home, daily.day);
  if (await tables.load(ref)) return ref;
  const settings = await serverSettings(store, home);
  const serversOwn = await library.choose(home, withDefaults({}, settings, [WHOLE_LIBRARY]));
  const isEnough = !isRefusal(serversOwn) && cardsIn(serversOwn) > DAILY_CARDS;
  const chosen = isEnough ? serversOwn : await library.choose(home, { decks: [WHOLE_LIBRARY] });
  if (isRefusal(chosen)) return chosen;
  const time = Math.ceil(daily.endsAt - now.toMillis());
  const opened = await open(tables, {
    occasion: occasionOf(home, daily.day),
    home,
    holdsChannel: false,
    game: quiz.name,
    options: { pace: "open", time, cards: DAILY_CARDS, order: "shuffled", daily } satisfies Options,
    ...chosen,
    rotation: await dailyRotation(store, home),
    clock: time,
    language: settings.language ?? "en",
    pictures: settings.pictures ?? true,
    people: [],
  });
  return isRefusal(opened) ? opened : ref;
}

/** Its clock gives downtime back like any other, so a day that has ended may not have been closed yet. */
export async function closedIfPast(tables: Tables, loaded: LoadedTable): Promise<LoadedTable> {
  const isOverdue = (daily: LoadedTable): boolean => daily.table.stage !== "over" && hasClosed(daily);
  if (!isOverdue(loaded)) return loaded;
  return (await tables.amend(loaded.table, (latest) => isOverdue(latest) && !latest.step(["timeout"]))) ?? loaded;
}
