import { homesCountAddress, LIMITS } from "../community/limits.ts";
import { due, type JobHandler } from "../store/due/due-work.ts";
import { partitionOf, type Store, type Write } from "../store/store.ts";
import { ownHome } from "../tables/chat.ts";
import {
  IDLE_CHAT_JOB,
  IDLE_CHAT_LIFE,
  idleChatDue,
  lastPlayed,
  lastPlayedAddress,
} from "../tables/private-chats/last-played.ts";
import { contentsOfHome, dropFromIndexes, writeAll } from "./forget-home.ts";

/** Deletes all of a private chat's data, unless someone has played there after `idleSince`. It is safe to run again. */
async function forgetChat(store: Store, home: string, idleSince: number): Promise<void> {
  const { people, deletions } = await contentsOfHome(store, home, IDLE_CHAT_JOB);
  const { value: played, check } = await lastPlayed.load(store, lastPlayedAddress(home));
  if (played && played.at > idleSince)
    return writeAll(store, partitionOf(home), [idleChatDue(home, played.at)], [check]);
  await dropFromIndexes(store, home, people);
  // Every commit checks that nobody has played meanwhile, so that record goes with the last one.
  const rest = deletions.filter(({ key }) => key !== check.key);
  const last: Write[] = [{ op: "delete", key: check.key }, due({ kind: IDLE_CHAT_JOB, home, id: "all" }, undefined)];
  await writeAll(store, partitionOf(home), rest, [check]);
  await writeAll(store, partitionOf(home), last, [check]);
}

export const idleChatJob =
  (store: Store): JobHandler =>
  ({ home }) =>
    forgetChat(store, home, store.now() - IDLE_CHAT_LIFE);

/** All that was played in a person's own DM with the bot is theirs, and every key of that chat holds their id. */
export async function forgetOwnChat(store: Store, user: string): Promise<void> {
  const home = ownHome(user);
  if (await lastPlayed.get(store, lastPlayedAddress(home))) return forgetChat(store, home, Infinity);
  // Finding a chat's keys takes a scan. One in which nobody has played has only its counts of uses, so none is needed.
  const counts = Object.keys(LIMITS).map((use): Write => ({ op: "delete", key: homesCountAddress(home, use).key }));
  await store.commit(partitionOf(home), [], counts);
}
