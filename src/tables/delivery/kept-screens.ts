import { type Address, DocumentKind, secretOf } from "../../store/documents.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type Actor, personOf, type TableRef } from "../table.ts";
import { fingerprintOf } from "./attempt.ts";
import { TOKEN_LIFE, type Token, tokenSchema } from "./presenter.ts";

/*
 * Where all sides choose at once, each person's private screen in the channel is edited for them, card after card. Only
 * an interaction's token can do that, so the latest is stored for as long as it works, and outlasts a restart.
 */

export const screenTokens = new DocumentKind(1, tokenSchema, { whenDamaged: "drop" });

export const tokenAddress = ({ home, id }: TableRef, user: string): Address => secretOf(home, `token:${id}:${user}`);

/** A screen changes with the card, its own side's choice and presence, and the clock. It tells no other side's choice. */
export function screenFingerprint(loaded: LoadedTable, person: number): string {
  const { table, rules, decision, seating } = loaded;
  const { seat = -1, left } = loaded.person(person);
  if (left || !decision) return left ?? "over";
  const own = [seating?.presence[seat], ...(rules.sides?.choice?.(table.state, seat) ?? [])];
  return fingerprintOf(decision.prompt, String(table.paused), String(loaded.lacksPlayers), table.timer?.left, ...own);
}

/** The screens that do not show what they should, each with the time from which it may be tried. */
export const staleScreens = (loaded: LoadedTable): { person: number; at: number }[] =>
  Object.entries(loaded.delivered.screens?.kept ?? {}).flatMap(([person, { fingerprint, retryAt = 0 }]) =>
    fingerprint === screenFingerprint(loaded, Number(person)) ? [] : { person: Number(person), at: retryAt },
  );

export const screensDueAt = (loaded: LoadedTable): number =>
  loaded.delivered.screens?.lease?.until ?? Math.min(...staleScreens(loaded).map(({ at }) => at));

/**
 * Makes the message that this token edits the person's kept screen. `shown` is the table that it was made from; without
 * that, it is due to be edited. Says whether there is anything to commit.
 */
export function keepScreen(
  loaded: LoadedTable,
  { user, language }: Actor,
  { interaction, token, shown }: { readonly interaction: string; readonly token: Token; readonly shown?: LoadedTable },
): boolean {
  const { table, delivered } = loaded;
  const person = personOf(table, user);
  if (person === undefined) return false;
  const fingerprint = shown && personOf(shown.table, user) === person ? screenFingerprint(shown, person) : undefined;
  delivered.screens ??= { attempts: 0, kept: {} };
  // Someone who left and came back has two entries in the roster, and only one token.
  for (const [index, other] of table.people.entries()) if (other.user === user) delete delivered.screens.kept[index];
  delivered.screens.kept[person] = { fingerprint, by: interaction };
  loaded.person(person).language = language;
  loaded.writes.push(screenTokens.put(tokenAddress(table, user), token, TOKEN_LIFE));
  return true;
}
