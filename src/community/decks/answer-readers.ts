import { type Address, ofHome } from "../../store/documents.ts";
import { commitIndexed, indexWritesOf } from "../../store/person-index.ts";
import type { Store, Write } from "../../store/store.ts";

/*
 * D4: whoever looks after a server's decks can read their answers. Discord says who that is only with a person's own
 * click, and results are recorded later. So they are noted when they use that right, or play with such a deck.
 */

const addressOf = (server: string): Address => ofHome(server, "answer-readers");

export async function mayKnowAnswers(store: Store, server: string, user: string): Promise<boolean> {
  const { partition, key } = addressOf(server);
  return (await store.score(partition, key, user)) !== undefined;
}

export async function noteAnswerReader(store: Store, server: string, user: string): Promise<void> {
  if (await mayKnowAnswers(store, server, user)) return;
  const { partition, key } = addressOf(server);
  const writes: Write[] = [{ op: "add", key, member: user, score: 0 }];
  await commitIndexed(store, partition, [], writes, indexWritesOf(writes, store.now()));
}
