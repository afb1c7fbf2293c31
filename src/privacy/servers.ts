import { setImmediate } from "node:timers/promises";
import { HOMES_PREFIX, ofBot, ofHome, splitHomeKey } from "../store/documents.ts";
import { due, jobsOfHome } from "../store/due-work.ts";
import { indexKey, peopleIn, placeOf } from "../store/person-index.ts";
import { allPartitions, type Partition, partitionOf, type Scored, type Store, type Write } from "../store/store.ts";
import { serverOf } from "../tables/chat.ts";
import { gamesIndexOf } from "../tables/my-games.ts";
import { OPEN_TABLES, parseRef } from "../tables/table.ts";
import { DAY } from "../time.ts";
import { contentOf, indexesOf } from "./traces.ts";

export const SERVER_JOB = "removed-server";
const KEPT_AFTER_REMOVAL = 30 * DAY;
const PRESENT = 0;
const WRITES_AT_ONCE = 500;
const ROLL_PREFIX = "servers:";
const ADOPTED = ofBot("unlisted-servers-adopted");

/** Takes a server's games out of a set of games. */
const removals = (key: string, games: readonly Scored[], server: string): Write[] =>
  games.filter(({ member }) => parseRef(member).home === server).map(({ member }) => ({ op: "remove", key, member }));

/**
 * The servers that one bot is or was in, each scored by when it was removed. It is kept by bot, so that a store opened
 * with another token, or by the playground, loses nothing.
 */
export class ServerRoll {
  readonly #store: Store;
  readonly #key: string;
  readonly bot: string;

  constructor(store: Store, bot: string) {
    this.#store = store;
    this.#key = ROLL_PREFIX + bot;
    this.bot = bot;
  }

  async noteAdded(server: string): Promise<void> {
    await this.#store.commit(partitionOf(server), [], this.#entry(server, PRESENT));
  }

  async noteRemoved(server: string): Promise<void> {
    await this.#store.commit(partitionOf(server), [], this.#entry(server, this.#store.now()));
  }

  /** Catches up on what happened while a shard was down. `present` is all of its servers, reachable or not. */
  async reconcile(present: ReadonlySet<string>, isOfShard: (server: string) => boolean): Promise<void> {
    const reconcileIn = async (partition: Partition): Promise<void> => {
      const known = new Map(
        (await this.#store.range(partition, this.#key)).map(({ member, score }) => [member, score]),
      );
      const added = [...present].filter((server) => partitionOf(server) === partition && known.get(server) !== PRESENT);
      const removed = [...known].filter(([server]) => isOfShard(server) && !present.has(server));
      await this.#write(partition, [
        ...added.flatMap((server) => this.#entry(server, PRESENT)),
        ...removed.flatMap(([server, at]) => this.#entry(server, at === PRESENT ? this.#store.now() : at)),
      ]);
    };
    await Promise.all(allPartitions.map(reconcileIn));
  }

  /**
   * Earlier releases kept the data of a server that had only the commands without listing the server, so it would never
   * be deleted. Once for each store, this lists as removed every server that has data and is on no bot's roll.
   */
  async adoptUnlisted(): Promise<void> {
    const store = this.#store;
    if (await store.get(ADOPTED.partition, ADOPTED.key)) return;
    for (const partition of allPartitions) {
      const unlisted = new Set<string>();
      for await (const { key } of store.entries(partition, HOMES_PREFIX)) unlisted.add(splitHomeKey(key).home);
      for await (const roll of store.entries(partition, ROLL_PREFIX))
        for (const { member } of "members" in roll ? roll.members : []) unlisted.delete(member);
      await this.#write(
        partition,
        [...unlisted].filter(serverOf).flatMap((server) => this.#entry(server, store.now())),
      );
      // The embedded store never waits, so the scan must make way for clicks by itself.
      await setImmediate();
    }
    await store.commit(ADOPTED.partition, [], [{ op: "put", key: ADOPTED.key, body: "{}" }]);
  }

  /** Deletes all of a server's data, unless the bot has been added again. It is safe to run again. */
  async forget(server: string): Promise<void> {
    const store = this.#store;
    const { partition, key: prefix } = ofHome(server, "");
    const keys: string[] = [];
    const people = new Set<string>();
    for await (const entry of store.entries(partition, prefix)) {
      keys.push(entry.key);
      for (const user of peopleIn(entry.key, contentOf(entry))) people.add(user);
    }
    const [jobs, open] = await Promise.all([jobsOfHome(store, server), store.range(partition, OPEN_TABLES)]);
    const removedAt = await store.score(partition, this.#key, server);
    if (removedAt && removedAt + KEPT_AFTER_REMOVAL <= store.now()) {
      for (const user of people) await this.#dropFromIndexesOf(user, server);
      await this.#write(partition, [
        ...jobs.filter(({ kind }) => kind !== SERVER_JOB).map((job) => due(job, undefined)),
        ...removals(OPEN_TABLES, open, server),
        ...keys.map((key): Write => ({ op: "delete", key })),
        { op: "remove", key: this.#key, member: server },
        this.#job(server, undefined),
      ]);
    } else await this.#write(partition, [this.#job(server, removedAt ? removedAt + KEPT_AFTER_REMOVAL : undefined)]);
  }

  async #dropFromIndexesOf(user: string, server: string): Promise<void> {
    const { partition, key } = gamesIndexOf(user);
    const { games, index } = await indexesOf(this.#store, user);
    const places = index.filter(({ member }) => placeOf(member).key.startsWith(ofHome(server, "").key));
    await this.#write(partition, [
      ...removals(key, games, server),
      ...places.map(({ member }): Write => ({ op: "remove", key: indexKey(user), member })),
    ]);
  }

  #job(server: string, at: number | undefined): Write {
    return due({ kind: SERVER_JOB, home: server, id: this.bot }, at);
  }

  #entry(server: string, removedAt: number): Write[] {
    return [
      { op: "add", key: this.#key, member: server, score: removedAt },
      this.#job(server, removedAt === PRESENT ? undefined : removedAt + KEPT_AFTER_REMOVAL),
    ];
  }

  async #write(partition: Partition, writes: readonly Write[]): Promise<void> {
    for (let from = 0; from < writes.length; from += WRITES_AT_ONCE) {
      await this.#store.commit(partition, [], writes.slice(from, from + WRITES_AT_ONCE));
    }
  }
}
