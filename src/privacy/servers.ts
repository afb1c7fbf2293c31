import { setImmediate } from "node:timers/promises";
import { HOMES_PREFIX, ofBot, splitHomeKey } from "../store/documents.ts";
import { due } from "../store/due/due-work.ts";
import { allPartitions, type Partition, partitionOf, type Store, type Write } from "../store/store.ts";
import { isPrivateChat } from "../tables/chat.ts";
import { DAY } from "../time.ts";
import { contentsOfHome, dropFromIndexes, writeAll } from "./forget-home.ts";

export const SERVER_JOB = "removed-server";
const KEPT_AFTER_REMOVAL = 30 * DAY;
/** In place of the time of its removal, for a server that has the bot. */
const PRESENT = 0;
const ROLL_PREFIX = "servers:";
const ADOPTED = ofBot("unlisted-servers-adopted");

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
      await writeAll(this.#store, partition, [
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
      await writeAll(
        this.#store,
        partition,
        [...unlisted].filter((home) => !isPrivateChat({ home })).flatMap((server) => this.#entry(server, store.now())),
      );
      // The embedded store never waits, so the scan must make way for clicks by itself.
      await setImmediate();
    }
    await store.commit(ADOPTED.partition, [], [{ op: "put", key: ADOPTED.key, body: "{}" }]);
  }

  /** Deletes all of a server's data, unless the bot has been added again. It is safe to run again. */
  async forget(server: string): Promise<void> {
    const store = this.#store;
    const partition = partitionOf(server);
    const { people, deletions } = await contentsOfHome(store, server, SERVER_JOB);
    const removedAt = await store.score(partition, this.#key, server);
    if (removedAt && removedAt + KEPT_AFTER_REMOVAL <= store.now()) {
      await dropFromIndexes(store, server, people);
      await writeAll(this.#store, partition, [
        ...deletions,
        { op: "remove", key: this.#key, member: server },
        this.#job(server, undefined),
      ]);
    } else
      await writeAll(this.#store, partition, [
        this.#job(server, removedAt ? removedAt + KEPT_AFTER_REMOVAL : undefined),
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
}
