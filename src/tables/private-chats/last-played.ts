import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import { due } from "../../store/due/due-work.ts";
import type { Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";

export const IDLE_CHAT_JOB = "idle-chat";

/** Longer than a game can stand idle and then be kept, which is 30 days each. */
export const IDLE_CHAT_LIFE = 90 * DAY;

export const lastPlayed = new DocumentKind(1, z.object({ at: z.number() }), {
  whenDamaged: { fallbacks: { at: 0 }, restore: ({ at }, store) => ({ at: at || store.now() }) },
});

export const lastPlayedAddress = (home: string): Address => ofHome(home, "last-played");

export const idleChatDue = (home: string, playedAt: number): Write =>
  due({ kind: IDLE_CHAT_JOB, home, id: "all" }, playedAt + IDLE_CHAT_LIFE);

/** Discord never says that a private chat is gone, so its data is deleted some time after the last game. */
export const playedWrites = (home: string, at: number): Write[] => [
  lastPlayed.put(lastPlayedAddress(home), { at }),
  idleChatDue(home, at),
];
