import type { Library } from "../../community/decks/library.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { dayOf, serverTime } from "../../community/settings/server-time.ts";
import { poolOf } from "../../decks/pool.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { Options } from "../../engine/quiz/state.ts";
import { isRefusal, type Refusal } from "../../engine/rules.ts";
import { open } from "../actions/opening.ts";
import type { Sitting } from "../loaded-table.ts";
import { type TableRef, tableId } from "../table.ts";
import type { Tables } from "../tables.ts";
import { hasClosed } from "./answers.ts";

/** Q5: the cards of a day's puzzle. */
const DAILY_CARDS = 8;
/** The pack that is whole in every language. */
export const QUIZ_DECKS: readonly string[] = ["chronology"];

const occasionOf = (guild: string, day: string): string => `daily ${guild} ${day}`;

export const dailyRef = (guild: string, day: string): TableRef => ({ guild, id: tableId(occasionOf(guild, day)) });

/** Q5: today's puzzle. Whoever comes first deals it, for everyone. It has no channel and no host. */
export async function openDaily(tables: Tables, library: Library, guild: string): Promise<TableRef | Refusal> {
  const { store } = tables;
  const settings = await serverSettings(store, guild);
  const now = serverTime(settings, store.now());
  const daily = { day: dayOf(now), endsAt: now.endOf("day").toMillis() + 1 };
  const ref = dailyRef(guild, daily.day);
  if (await tables.load(ref)) return ref;
  const chosen = await library.find(guild, settings.decks ?? QUIZ_DECKS);
  const isEnough = !isRefusal(chosen) && poolOf(chosen).length > DAILY_CARDS;
  const decks = isEnough ? chosen : await library.find(guild, QUIZ_DECKS);
  if (isRefusal(decks)) return decks;
  const time = Math.ceil(daily.endsAt - now.toMillis());
  const opened = await open(tables, {
    occasion: occasionOf(guild, daily.day),
    guild,
    holdsChannel: false,
    game: quiz.name,
    options: { pace: "open", time, cards: DAILY_CARDS, order: "shuffled", daily } satisfies Options,
    decks,
    clock: time,
    language: settings.language ?? "en",
    pictures: settings.pictures ?? true,
    people: [],
  });
  return isRefusal(opened) ? opened : ref;
}

/** Its clock gives downtime back like any other, so a day that has ended may not have been closed yet. */
export async function closedIfPast(tables: Tables, sitting: Sitting): Promise<Sitting> {
  const isOverdue = (loaded: Sitting): boolean => loaded.table.stage !== "over" && hasClosed(loaded);
  if (!isOverdue(sitting)) return sitting;
  return (await tables.amend(sitting.table, (loaded) => isOverdue(loaded) && !loaded.step(["timeout"]))) ?? sitting;
}
