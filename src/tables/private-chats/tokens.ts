import { z } from "zod";
import { type Address, DocumentKind, secretOf } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { isPrivateChat } from "../chat.ts";
import { TOKEN_LIFE, type Token, tokenSchema } from "../delivery/presenter.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { TableRef } from "../table.ts";

/*
 * The bot cannot post or edit in a private chat, except with the token of a recent click or command. A table keeps two
 * of them, each for as long as it works: the latest, which posts, and one that can edit the board.
 */

const lentSchema = tokenSchema.extend({ interaction: z.string(), until: z.number() });
export type LentToken = z.infer<typeof lentSchema>;

type Purpose = "latest" | "board";

const documents = new DocumentKind(1, lentSchema, { whenDamaged: "drop" });
const addressOf = ({ home, id }: TableRef, purpose: Purpose): Address => secretOf(home, `token:${id}:${purpose}`);

export const storedToken = (store: Store, ref: TableRef, purpose: Purpose): Promise<LentToken | undefined> =>
  documents.get(store, addressOf(ref, purpose));

export function tokenWrite({ table, now }: LoadedTable, purpose: Purpose, token: LentToken): Write {
  const address = addressOf(table, purpose);
  return token.until > now ? documents.put(address, token, token.until - now) : { op: "delete", key: address.key };
}

/** What an answered interaction lends to a table. `edits` is the public message that its token can edit. */
export interface Loan {
  readonly interaction: string;
  readonly token: Token;
  readonly edits?: string;
}

export function keepToken(loaded: LoadedTable, { interaction, token, edits }: Loan): void {
  const { delivered, writes, now } = loaded;
  const lent = { ...token, interaction, until: now + TOKEN_LIFE };
  delivered.tokenUntil = lent.until;
  writes.push(tokenWrite(loaded, "latest", lent));
  if (edits && edits === delivered.board) writes.push(tokenWrite(loaded, "board", lent));
}

/** Whether the table's chat could be shown something at that time, with no click before it. */
export const canShowAt = ({ table, delivered }: LoadedTable, at: number): boolean =>
  !table.channel || !isPrivateChat(table) || at < (delivered.tokenUntil ?? 0);
