import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { type Choice, choiceSchema, isSameChoice } from "../decks/choice.ts";
import type { Recording } from "./results.ts";

/** The highest score with one choice of cards, and the game that first reached it. */
const bestSchema = z.object({ choice: choiceSchema, score: z.int(), table: z.string() });
export type Best = z.infer<typeof bestSchema>;

const documents = new DocumentKind(1, z.object({ bests: z.array(bestSchema) }), {
  whenDamaged: { fallbacks: { bests: [], table: "" } },
});

/** A person's own bests in a game, or without a person the home's records. */
export const bestsAddress = (home: string, game: string, user?: string): Address =>
  ofHome(home, user ? `bests:${game}:${user}` : `bests:${game}`);

/** The highest first. */
export const bestsAt = async (store: Store, address: Address): Promise<Best[]> =>
  (await documents.get(store, address))?.bests ?? [];

export const bestWith = (bests: readonly Best[], choice: Choice): Best | undefined =>
  bests.find((best) => isSameChoice(best.choice, choice));

export async function recordIfBest(store: Store, address: Address, reached: Best): Promise<Recording> {
  const { value: { bests } = { bests: [] }, check } = await documents.load(store, address);
  const before = bestWith(bests, reached.choice);
  if (reached.score <= (before?.score ?? 0)) return { checks: [], writes: [] };
  const after = [...bests.filter((best) => best !== before), reached].sort((a, b) => b.score - a.score);
  return { checks: [check], writes: [documents.put(address, { bests: after })] };
}
