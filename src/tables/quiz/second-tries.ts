import { createHash } from "node:crypto";
import { type Address, ofHome } from "../../store/documents.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { quizOf } from "./sheets.ts";

/*
 * Q4: a self-paced quiz shows each answer as it is given. Someone who erases their data loses their sheet, and must not
 * begin again knowing them all. So until the quiz closes it keeps a mark, which cannot be turned back into their id.
 */

export const marksAddress = ({ home, id }: TableRef): Address => ofHome(home, `quiz:${id}:erased`);

const markOf = ({ table }: LoadedTable, user: string): string =>
  createHash("sha256").update(`${table.salt} ${user}`).digest("base64url").slice(0, 6);

/** The quiz's id in the name of one of a home's entries, if that entry is a sheet. */
export const quizOfSheet = (name: string): string | undefined => /^quiz:(\w+):sheet:/.exec(name)?.[1];

/** To be committed before the person's sheet is erased. */
export async function markAsPlayed(tables: Tables, ref: TableRef, user: string): Promise<void> {
  await tables.amend(ref, (loaded) => {
    if (loaded.table.stage === "over" || loaded.rules.playedBy !== "crowd" || quizOf(loaded).options.pace !== "open")
      return false;
    loaded.writes.push({ op: "add", key: marksAddress(ref).key, member: markOf(loaded, user), score: 0 });
    return true;
  });
}

export async function hasPlayedBeforeErasure(loaded: LoadedTable, user: string): Promise<boolean> {
  const { partition, key } = marksAddress(loaded.table);
  return (await loaded.store.score(partition, key, markOf(loaded, user))) !== undefined;
}
