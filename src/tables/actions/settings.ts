import { type Choice, cardsIn, tooFewCards, worthKeeping, wouldAllTie } from "../../community/decks/choice.ts";
import type { Library } from "../../community/decks/library.ts";
import type { Pool } from "../../engine/cards.ts";
import { type AnyRules, allChooseAtOnce, fewestCards, isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import type { Dealer } from "../cards/dealer.ts";
import { refuseIfReserved } from "../cards/reserved.ts";
import { renewalDue } from "../games-index.ts";
import type { Action, LoadedTable } from "../loaded-table.ts";
import { type Actor, choiceOf, isSlow } from "../table.ts";
import { hostOnlyInLobby, refuseIfOverfull } from "./lobby.ts";

/** What the host changes in a lobby. The rest stays as it is. */
export interface SettingsChange {
  readonly clock?: number | null;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly choice?: Choice;
  /** Another mode of the game, which has the same options and cards. */
  readonly mode?: AnyRules;
}

interface CardSource {
  readonly library: Library;
  readonly dealer: Dealer;
}

/** A person's starting category is stored as an index into the pool's categories, so a new pool needs a new index. */
function carryPreferencesOver({ table, rules, pool }: LoadedTable, newPool: Pool): void {
  const idsIn = (each: Pool): string[] => rules.sides?.preferences?.(each).map(({ id }) => id) ?? [];
  const [before, after] = [idsIn(pool), idsIn(newPool)];
  for (const person of table.people) {
    const index = after.indexOf(before[person.preference ?? -1] ?? "");
    person.preference = index < 0 ? undefined : index;
  }
}

async function drawAnew(
  loaded: LoadedTable,
  actor: Actor,
  choice: Choice,
  options: unknown,
  { library, dealer }: CardSource,
): Promise<Refusal | undefined> {
  const { table, rules } = loaded;
  if (!choice.decks?.length && !choice.themes?.length) return refuse("no-decks");
  const chosen = await library.choose(table.home, choice);
  if (isRefusal(chosen)) return chosen;
  const reserved = await refuseIfReserved(loaded.store, table.home, chosen.decks, actor);
  if (reserved) return reserved;
  if (wouldAllTie(chosen)) return refuse("one-year");
  // The lobby warns of any other shortage, which a further change can mend.
  if (cardsIn(chosen) === 0) return tooFewCards(chosen, fewestCards(rules, options));
  const { decks, draw, cards } = await dealer.draw(table.home, chosen, rules.cardsWanted(options));
  carryPreferencesOver(loaded, cards.pool);
  Object.assign(table, { decks, draw, choice: worthKeeping(chosen.choice) });
  return undefined;
}

export const changeSettings =
  (change: SettingsChange, source: CardSource): Action =>
  async (loaded, actor) => {
    const { table, rules } = loaded;
    const notNow = hostOnlyInLobby(loaded, actor);
    if (notNow) return notNow;
    const options = rules.options.safeParse({ ...(table.options as object), ...change.options });
    if (!options.success) return refuse("not-now");
    const overfull = change.mode && refuseIfOverfull({ table, rules: change.mode }, table.lobby.teams, 0);
    if (overfull) return overfull;
    if (change.choice || rules.cardsWanted(options.data).count !== rules.cardsWanted(table.options).count) {
      const refusal = await drawAnew(loaded, actor, { ...choiceOf(table), ...change.choice }, options.data, source);
      if (refusal) return refusal;
    }
    table.options = options.data;
    if (change.mode) table.game = change.mode.name;
    if (change.mode && allChooseAtOnce(change.mode)) table.lobby.first = undefined;
    if (change.clock === undefined) return undefined;
    table.clock = change.clock;
    loaded.writes.push(renewalDue(table, isSlow(table) ? loaded.now : undefined));
    return undefined;
  };
