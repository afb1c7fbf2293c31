import { z } from "zod";
import { answersOf, type Counts, NO_COUNTS, recordCardResults } from "../../community/decks/card-results.ts";
import { shelfAddress, shelfDocuments } from "../../community/decks/stored-decks.ts";
import { wholeIdOf } from "../../decks/categories.ts";
import { at, type CardIndex } from "../../engine/cards.ts";
import { replay } from "../../engine/steps.ts";
import { CONFLICT, DocumentKind, ofHome, untilCommitted } from "../../store/documents.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { readLog } from "../storage/move-log.ts";
import { FINISHED_GAME_LIFE } from "../storage/stored-table.ts";
import type { Tables } from "../tables.ts";

/** Says that a game has been counted, and lasts as long as the game. */
const marks = new DocumentKind(1, z.object({}));

/** How each card was placed by people. A seat that a computer has played is left out. */
async function countsInLog({ store, table, rules, pool }: LoadedTable): Promise<Map<CardIndex, Counts>> {
  const { setup, entries } = await readLog(store, table);
  const steps = entries.map(({ step }) => step);
  const counts = new Map<CardIndex, Counts>();
  // The replay begins with the deal, which no step has caused.
  const causes = [undefined, ...steps].values();
  let before: unknown;
  for (const { state, events } of replay(rules, setup, steps, pool)) {
    const step = causes.next().value;
    const placings = step ? events.flatMap((event) => rules.placings?.(event, pool, { before, step }) ?? []) : [];
    for (const { card, verdict } of placings.filter(({ seat }) => !table.sides[seat]?.computer)) {
      const known = counts.get(card) ?? NO_COUNTS;
      counts.set(card, { ...known, [verdict]: known[verdict] + 1 });
    }
    before = state;
  }
  return counts;
}

/** The mark is committed with the counts, so a game counts once, however often this is begun. */
export const cardResultsJob =
  (tables: Tables): JobHandler =>
  async (job) => {
    const { store } = tables;
    const { partition, key } = ofHome(job.home, `counted:${job.id}`);
    const loaded = await tables.load(job);
    const counts = loaded ? await (loaded.game.cardCounts ?? countsInLog)(loaded) : [];
    const played = [...counts].map(([card, each]) => ({ ...at(loaded?.pool ?? [], card), ...each })).filter(answersOf);
    const isOwn = (deck: string): boolean =>
      !!loaded?.table.decks.some(({ id, origin }) => id === deck && origin === "server");
    await untilCommitted(async () => {
      // The shelf is checked, so that a deck which is being deleted leaves no results behind.
      const shelf = await shelfDocuments.load(store, shelfAddress(job.home));
      const isCounted = !!(await store.get(partition, key));
      const recordings = await Promise.all(
        (isCounted ? [] : (shelf.value?.decks ?? [])).flatMap(({ id }) => {
          const cards = played.filter(({ deck }) => isOwn(deck) && wholeIdOf(deck) === id);
          return cards.length > 0 ? recordCardResults(store, job.home, id, cards) : [];
        }),
      );
      if (recordings.length > 0)
        recordings.push({
          checks: [shelf.check, { key, version: 0 }],
          writes: [marks.put({ key }, {}, FINISHED_GAME_LIFE)],
        });
      const checks = recordings.flatMap((each) => each.checks);
      const writes = [...recordings.flatMap((each) => each.writes), due(job, undefined)];
      return (await store.commit(partition, checks, writes)) || CONFLICT;
    });
  };
