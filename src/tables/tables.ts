import { type Refusal, refuse } from "../engine/rules.ts";
import type { Metrics } from "../metrics.ts";
import { CONFLICT, parseStored, Unreadable, untilCommitted } from "../store/documents.ts";
import { type Store, StoreUnavailable } from "../store/store.ts";
import { end, FINISHED_GAME_LIFE } from "./actions/ending.ts";
import { nextDue } from "./clocks/due-times.ts";
import { remindOnResume } from "./clocks/resume-reminder.ts";
import { freshTimer, mayRun, stopTimer } from "./clocks/timer.ts";
import type { Uptime } from "./clocks/uptime.ts";
import { gameNamed } from "./games.ts";
import { type Action, LoadedTable, type TableGame } from "./loaded-table.ts";
import { flushLog, LOG_BATCH } from "./move-log.ts";
import { Pools } from "./pools.ts";
import {
  type Actor,
  claimAddress,
  claimDocuments,
  isSlow,
  newsCount,
  personOf,
  refText,
  type Table,
  type TableRef,
  tableAddress,
  tableDocuments,
  UnreadableTable,
} from "./table.ts";

const REMEMBERED_INTERACTIONS = 8;
const MOST_NEWS = 60;

export interface Acted {
  readonly loaded?: LoadedTable;
  readonly refusal?: Refusal;
}

/** Keeps the news that a board, a recap or a slow game's notice may still tell. */
function dropOldNews(table: Table): void {
  const unread = isSlow(table) ? table.people.flatMap((person) => (person.left ? [] : (person.newsFrom ?? 0))) : [];
  const needed = Math.min(table.shown.boardFrom, table.shown.newsFrom, ...unread);
  const first = Math.max(table.firstNews, needed, newsCount(table) - MOST_NEWS);
  table.news.splice(0, first - table.firstNews);
  table.firstNews = first;
}

/** Load, decide, commit: the one way in which a table changes. */
export class Tables {
  readonly store: Store;
  readonly pools: Pools;
  readonly uptime: Uptime;
  readonly #games: readonly TableGame[];
  readonly #metrics: Metrics;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(store: Store, games: readonly TableGame[], uptime: Uptime, metrics: Metrics) {
    this.store = store;
    this.pools = new Pools(store);
    this.uptime = uptime;
    this.#games = games;
    this.#metrics = metrics;
  }

  game(name: string): TableGame {
    return gameNamed(this.#games, name);
  }

  async inChannel(home: string, channel: string): Promise<TableRef | undefined> {
    const claim = await claimDocuments.get(this.store, claimAddress(home, channel));
    return claim && { home, id: claim.table };
  }

  load(ref: TableRef): Promise<LoadedTable | undefined> {
    return this.#load(ref).catch((error: unknown) => {
      throw error instanceof Unreadable ? new UnreadableTable(ref, error) : error;
    });
  }

  async #load(ref: TableRef): Promise<LoadedTable | undefined> {
    const { value: table, check } = await tableDocuments.load(this.store, tableAddress(ref));
    if (!table) return undefined;
    const game = this.game(table.game);
    table.options = parseStored(game.rules.options, table.options);
    if (table.state !== undefined) table.state = parseStored(game.rules.state, table.state);
    for (const news of table.news) if (news.game) news.game = parseStored(game.rules.event, news.game);
    const pool = await this.pools.pool(table.home, table.decks);
    return new LoadedTable(this.store, table, check, game, pool);
  }

  /** Applies a person's action once, however often its interaction arrives. */
  async act(ref: TableRef, actor: Actor, interaction: string, action: Action): Promise<Acted> {
    let refusal: Refusal | undefined;
    const amended = await this.amend(ref, async (loaded) => {
      const { table } = loaded;
      refusal = undefined;
      if (table.interactions.includes(interaction)) return false;
      loaded.interaction = interaction;
      const wasHalted = !mayRun(loaded);
      refusal = table.stage === "over" ? refuse("over") : await action(loaded, actor);
      if (refusal) return false;
      if (wasHalted && mayRun(loaded)) remindOnResume(loaded, actor);
      table.interactions = [...table.interactions, interaction].slice(-REMEMBERED_INTERACTIONS);
      loaded.markActive();
      table.revision++;
      const actorsPlace = personOf(table, actor.user);
      if (actorsPlace !== undefined) delete loaded.person(actorsPlace).unasked;
      // A host who acts has not gone quiet.
      if (actorsPlace === table.host) for (const person of table.people) delete person.votesToEnd;
      return true;
    });
    return { loaded: amended, refusal: amended ? refusal : refuse("no-game") };
  }

  /** Commits the sitting if `decide` says so, and returns it. On a conflict it loads and decides again. */
  amend(ref: TableRef, decide: (loaded: LoadedTable) => boolean | Promise<boolean>): Promise<LoadedTable | undefined> {
    return this.#inTurn(refText(ref), () =>
      untilCommitted(async () => {
        const loaded = await this.load(ref);
        if (!loaded || !(await decide(loaded))) return loaded;
        return (await this.commit(loaded)) ? loaded : CONFLICT;
      }),
    );
  }

  /** The table, its log, its next due time and whatever the decision added, all or nothing. */
  async commit(loaded: LoadedTable): Promise<boolean> {
    const { table, checks, writes } = loaded;
    await this.#followRules(loaded);
    if (table.log.length >= LOG_BATCH) writes.push(await flushLog(this.store, table));
    dropOldNews(table);
    const address = tableAddress(table);
    const put = tableDocuments.put(address, table, table.stage === "over" ? FINISHED_GAME_LIFE : undefined);
    const committed = await this.store.commit(address.partition, checks, [put, nextDue(loaded), ...writes]);
    if (committed) this.#metrics.moves.inc(loaded.steps);
    else this.#metrics.conflicts.inc();
    return committed;
  }

  async #followRules(loaded: LoadedTable): Promise<void> {
    const { table, decision } = loaded;
    if (table.stage !== "playing") return;
    if (!decision) return end(loaded, "played");
    if (decision.prompt !== table.prompt) {
      table.prompt = decision.prompt;
      table.timer = freshTimer(loaded);
    }
    if (table.timer?.since !== undefined && !mayRun(loaded))
      await stopTimer(loaded, await this.uptime.outages(table.home));
  }

  /** One process need not conflict with itself. When the store is down, those in the queue do not each wait for it. */
  #inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
    const afterFailure = (error: unknown): Promise<T> =>
      error instanceof StoreUnavailable ? Promise.reject(new StoreUnavailable(false, { cause: error })) : work();
    const turn = this.#queues.get(key)?.then(work, afterFailure) ?? work();
    const leaveQueue = (): void => {
      if (this.#queues.get(key) === turn) this.#queues.delete(key);
    };
    this.#queues.set(key, turn);
    turn.then(leaveQueue, leaveQueue);
    return turn;
  }
}
