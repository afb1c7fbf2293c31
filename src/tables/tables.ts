import { LRUCache } from "lru-cache";
import type { Deck } from "../decks/deck.ts";
import { type Refusal, refuse } from "../engine/rules.ts";
import type { Metrics } from "../metrics.ts";
import { CONFLICT, Unreadable, untilCommitted } from "../store/documents.ts";
import { commitIndexed } from "../store/person-index.ts";
import { Queues } from "../store/queues.ts";
import { partitionOf, type Store } from "../store/store.ts";
import { end } from "./actions/ending.ts";
import { letComputersChoose } from "./actions/moves.ts";
import { noteIfAnswerReader } from "./cards/answer-readers.ts";
import { Dealer } from "./cards/dealer.ts";
import { deckUseWrites } from "./cards/deck-versions.ts";
import { isPrivateChat } from "./chat.ts";
import { nextDue } from "./clocks/due-times.ts";
import { remindOnResume } from "./clocks/resume-reminder.ts";
import { mayClockRun, resetTimer, stopTimer } from "./clocks/timer.ts";
import type { Uptime } from "./clocks/uptime.ts";
import { gameNamed } from "./games.ts";
import { claimAddress, claimDocuments, refText } from "./keys.ts";
import { type Action, LoadedTable, type TableGame } from "./loaded-table.ts";
import { playedWrites } from "./private-chats/last-played.ts";
import { flushLog, LOG_BATCH } from "./storage/move-log.ts";
import {
  changesTo,
  checksOf,
  expiryWrites,
  readTable,
  type StoredTable,
  type TableRecords,
} from "./storage/stored-table.ts";
import { type Actor, isSlow, newsCount, type TableRef, UnreadableTable } from "./table.ts";

const REMEMBERED_TABLES = 1000;
const REMEMBERED_INTERACTIONS = 8;
const MOST_NEWS_KEPT = 60;

export interface ActionResult {
  readonly loaded?: LoadedTable;
  readonly refusal?: Refusal;
}

/** Keeps the news that a board, a recap or a slow game's notice may still tell. */
function dropOldNews({ table, delivered }: LoadedTable): void {
  const unread = isSlow(table) ? table.people.flatMap((person) => (person.left ? [] : (person.newsFrom ?? 0))) : [];
  const needed = Math.min(delivered.boardFrom, delivered.newsFrom, table.moment?.news ?? Infinity, ...unread);
  const first = Math.max(table.firstNews, needed, newsCount(table) - MOST_NEWS_KEPT);
  table.news.splice(0, first - table.firstNews);
  table.firstNews = first;
}

/** Changes a table in place, and says whether to commit it. */
type Change = (loaded: LoadedTable) => boolean | Promise<boolean>;

/** Loads a table, lets a function change it, and commits it. */
export class Tables {
  readonly store: Store;
  readonly dealer: Dealer;
  readonly uptime: Uptime;
  readonly #games: readonly TableGame[];
  readonly #metrics: Metrics;
  readonly #queues = new Queues();
  /** As this process last read or wrote them. Another process may have changed them since. */
  readonly #remembered = new LRUCache<string, StoredTable>({ max: REMEMBERED_TABLES });

  /** The `catalogue` has the decks that this process holds anyway, so that games need not read those from the store. */
  constructor(
    store: Store,
    games: readonly TableGame[],
    uptime: Uptime,
    metrics: Metrics,
    catalogue?: readonly Deck[],
  ) {
    this.store = store;
    this.dealer = new Dealer(store, catalogue);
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

  /** The table as the store has it now. */
  async load(ref: TableRef): Promise<LoadedTable | undefined> {
    const key = refText(ref);
    try {
      const known = this.#remembered.get(key);
      const stored = await readTable(this.store, ref, (name) => this.game(name).rules, known);
      // A commit may have finished during the read, and what it left is newer.
      if (stored && this.#remembered.get(key) === known) this.#remembered.set(key, stored);
      return stored && (await this.#toLoadedTable(stored));
    } catch (error) {
      throw error instanceof Unreadable ? new UnreadableTable(ref, error) : error;
    }
  }

  /** The table as this process last saw it. That costs no call, and may be out of date. */
  lastSeen(ref: TableRef): TableRecords | undefined {
    return this.#remembered.peek(refText(ref));
  }

  async #toLoadedTable(stored: StoredTable): Promise<LoadedTable> {
    return new LoadedTable(this.store, stored, this.game(stored.table.game), await this.dealer.cardsOf(stored.table));
  }

  /** Applies a person's action once, however often its interaction arrives. */
  async act(ref: TableRef, actor: Actor, interaction: string, action: Action): Promise<ActionResult> {
    let refusal: Refusal | undefined;
    const amended = await this.amend(ref, async (loaded) => {
      const { table } = loaded;
      refusal = undefined;
      if (table.interactions.includes(interaction)) return false;
      loaded.interaction = interaction;
      const wasHalted = !mayClockRun(loaded);
      refusal = table.stage === "over" ? refuse("over") : await action(loaded, actor);
      if (refusal) return false;
      await noteIfAnswerReader(loaded, actor);
      if (wasHalted && mayClockRun(loaded)) remindOnResume(loaded, actor);
      table.interactions = [...table.interactions, interaction].slice(-REMEMBERED_INTERACTIONS);
      loaded.markActionOf(actor);
      table.revision++;
      return true;
    });
    return { loaded: amended, refusal: amended ? refusal : refuse("no-game") };
  }

  /** Commits the table if `change` says so, and returns it. On a conflict it loads the table and runs `change` again. */
  amend(ref: TableRef, change: Change): Promise<LoadedTable | undefined> {
    const amendStored = async (): Promise<LoadedTable | undefined | typeof CONFLICT> => {
      const loaded = await this.load(ref);
      if (!loaded || !(await change(loaded))) return loaded;
      return (await this.commit(loaded)) ? loaded : CONFLICT;
    };
    return this.enqueue(ref, async () => (await this.#amendRemembered(ref, change)) ?? untilCommitted(amendStored));
  }

  /** Changes the table without reading it first. The result stands only if the store then confirms the remembered versions. */
  async #amendRemembered(ref: TableRef, change: Change): Promise<LoadedTable | undefined> {
    const stored = this.#remembered.get(refText(ref));
    if (!stored) return undefined;
    try {
      const loaded = await this.#toLoadedTable(stored);
      const confirming = (await change(loaded))
        ? this.commit(loaded)
        : this.store.commit(partitionOf(ref.home), checksOf(stored), []);
      if (await confirming) return loaded;
    } catch (error) {
      // The game may have been deleted since, with its cards and its log. Only a read can tell that from damage.
      if (!(error instanceof Unreadable)) throw error;
    }
    this.#remembered.delete(refText(ref));
    return undefined;
  }

  /** The game, what was delivered, the log, the next due time and whatever the change added: all or nothing. */
  async commit(loaded: LoadedTable): Promise<boolean> {
    const { table, stored, checks, writes } = loaded;
    await this.#applyConsequences(loaded);
    // Many computers choosing at once can fill a batch in the commit that starts the game, when no log is stored yet.
    const hasLog = stored.table.state !== undefined;
    if (hasLog && table.log.length >= LOG_BATCH) writes.push(await flushLog(this.store, table));
    if (table.news.length > stored.table.news.length) dropOldNews(loaded);
    const before = stored.saved.table.version === 0 ? undefined : stored.table;
    const isPlayed = table.activeAt !== before?.activeAt;
    if (isPlayed && isPrivateChat(table)) writes.push(...playedWrites(table.home, loaded.now));
    writes.push(...deckUseWrites(before, table, loaded.now));
    const changes = changesTo(stored, loaded, loaded.rules);
    const all = [...changes.writes, nextDue(loaded), ...writes, ...expiryWrites(table, loaded.now)];
    const committed = await commitIndexed(this.store, partitionOf(table.home), checks, all, loaded.indexWrites);
    if (committed) {
      this.#remembered.set(refText(table), changes.after);
      this.#metrics.moves.inc(loaded.newSteps);
    } else this.#metrics.conflicts.inc();
    return committed;
  }

  /** What follows from any change: computers choose, a game without a decision ends, and the timer is reset or stopped. */
  async #applyConsequences(loaded: LoadedTable): Promise<void> {
    if (loaded.table.stage !== "playing") return;
    if (mayClockRun(loaded)) letComputersChoose(loaded);
    const { table, decision } = loaded;
    if (!decision) return end(loaded, "played");
    if (decision.prompt !== table.prompt) {
      table.prompt = decision.prompt;
      resetTimer(loaded);
    }
    if (loaded.delivered.countdown && !mayClockRun(loaded))
      await stopTimer(loaded, await this.uptime.outages(table.home));
  }

  /** Runs one table's work in order. */
  enqueue<T>(ref: TableRef, work: () => Promise<T>): Promise<T> {
    return this.#queues.run(refText(ref), work);
  }
}
