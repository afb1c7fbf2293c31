import { DateTime } from "luxon";
import { type Choice, type Chosen, cardsIn, withDefaults } from "../../community/decks/choice.ts";
import type { Library } from "../../community/decks/library.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { dayBefore, dayOf, dayPlus, endOfDay } from "../../community/settings/server-time.ts";
import { WHOLE_LIBRARY } from "../../decks/themes.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { Options } from "../../engine/quiz/state.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import type { Store } from "../../store/store.ts";
import { open } from "../actions/opening.ts";
import { refuseIfReserved } from "../cards/reserved.ts";
import { tableId } from "../keys.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { GRACE, hasClosed } from "../quiz/answers.ts";
import { closingStep } from "../quiz/closing.ts";
import { sheetOf } from "../quiz/ranking.ts";
import { quizOf } from "../quiz/sheets.ts";
import type { TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { dailyRotation } from "./cards.ts";
import { dailyTime } from "./time.ts";

/** To be placed, after the one that starts the timeline. */
const DAILY_CARDS = 8;

const occasionOf = (home: string, day: string): string => `daily ${home} ${day}`;

const dailyRef = (home: string, day: string): TableRef => ({ home, id: tableId(occasionOf(home, day)) });

const endOf = (loaded: LoadedTable): number => quizOf(loaded).options.daily?.endsAt ?? 0;

/** The server's default cards, if they are enough for a puzzle and not reserved, or else the whole library. */
export async function dailyChoice(
  store: Store,
  library: Library,
  home: string,
  defaults: Choice,
): Promise<Chosen | Refusal> {
  const serversOwn = await library.choose(home, withDefaults({}, defaults, [WHOLE_LIBRARY]));
  const isPlayable =
    !isRefusal(serversOwn) &&
    cardsIn(serversOwn) > DAILY_CARDS &&
    !(await refuseIfReserved(store, home, serversOwn.decks));
  return isPlayable ? serversOwn : library.choose(home, { decks: [WHOLE_LIBRARY] });
}

/**
 * Q5: today's puzzle. Whoever comes first deals it, for everyone. It has no channel and no host. A time zone that was
 * moved west brings earlier dates back, but the puzzles go on from the latest that was dealt.
 */
export async function openDaily(tables: Tables, library: Library, home: string): Promise<LoadedTable | Refusal> {
  const { store } = tables;
  const now = await dailyTime(store, home);
  const dealt = await Promise.all([0, 1, 2].map((ahead) => tables.load(dailyRef(home, dayPlus(dayOf(now), ahead)))));
  const ahead = dealt.findLastIndex(Boolean);
  const latest = dealt[ahead];
  if (latest && latest.now < endOf(latest)) return latest;
  const date = now.plus({ days: ahead + 1 });
  const daily = { day: dayOf(date), endsAt: endOfDay(date) };
  const settings = await serverSettings(store, home);
  const chosen = await dailyChoice(store, library, home, settings);
  if (isRefusal(chosen)) return chosen;
  const time = Math.ceil(daily.endsAt + GRACE - now.toMillis());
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
  return isRefusal(opened) ? opened : ((await tables.load(opened.ref)) ?? refuse("quiz-gone"));
}

/** The puzzle of the day before this one, if it was dealt. */
export const dailyBefore = (tables: Tables, loaded: LoadedTable): Promise<LoadedTable | undefined> =>
  tables.load(dailyRef(loaded.table.home, dayBefore(quizOf(loaded).options.daily?.day ?? "")));

/** The puzzle before `today`, if the person has begun it and may still finish it. */
export async function unfinishedBefore(
  tables: Tables,
  today: LoadedTable,
  user: string,
): Promise<LoadedTable | undefined> {
  const before = await dailyBefore(tables, today);
  if (!before || hasClosed(before) || before.now < endOf(before)) return undefined;
  const sheet = await sheetOf(before, user);
  return sheet && sheet.answers.length < quizOf(before).state.cards.length - 1 ? before : undefined;
}

/** A daily's clock is extended by the bot's downtime, so it may still run after its day. This closes such a daily. */
export async function closedIfPast(tables: Tables, loaded: LoadedTable): Promise<LoadedTable> {
  const isOverdue = (daily: LoadedTable): boolean => daily.table.stage !== "over" && hasClosed(daily);
  if (!isOverdue(loaded)) return loaded;
  return (
    (await tables.amend(
      loaded.table,
      async (latest) => isOverdue(latest) && !latest.step(await closingStep(latest)),
    )) ?? loaded
  );
}

/** Closes the puzzles whose day had ended by `until`. If one is still in its grace, gives the time at which that ends. */
export async function closeDailiesBefore(tables: Tables, home: string, until: number): Promise<number | undefined> {
  const day = dayOf(DateTime.fromMillis(until, { zone: "UTC" }));
  // No time zone is a whole day away from UTC.
  for (const days of [-2, -1, 0, 1]) {
    const loaded = await tables.load(dailyRef(home, dayPlus(day, days)));
    if (!loaded || endOf(loaded) > until) continue;
    if (!hasClosed(loaded)) return endOf(loaded) + GRACE;
    await closedIfPast(tables, loaded);
  }
  return undefined;
}
