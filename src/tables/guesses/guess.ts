import { isRefusal, refuse } from "../../engine/rules.ts";
import type { SecretAnswers } from "../answers/sheets.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { seatOf } from "../table.ts";
import { GUESSES_LIFE, guessesAddress, guessScore } from "./stored.ts";

const cardNumber = ({ table }: LoadedTable): number => (table.guessed ?? 0) + 1;

/** G1 and G2: guessing along. A guess is judged when it is made, but nothing reads the verdict before the reveal. */
export const secretGuesses: SecretAnswers<LoadedTable> = {
  isAside: true,
  cardNumber,
  refusal(loaded, { number, move }, sheet) {
    const { table, rules, decision } = loaded;
    const guessing = rules.sides?.guessing;
    if (!guessing || move?.[0] !== guessing.move) return refuse("not-now");
    if (number !== decision?.prompt) return refuse("guess-late");
    if (table.paused || loaded.lacksPlayers) return refuse(table.paused ? "paused" : "waiting");
    return !guessing.mayChange && sheet?.answers.length === cardNumber(loaded) ? refuse("doubted") : undefined;
  },
  take(loaded, { actor: { user }, gap }) {
    const { table, rules, pool } = loaded;
    const isRight = rules.sides?.guessing?.judge(table.state, seatOf(table, user) ?? "spectator", gap, pool) ?? false;
    if (isRefusal(isRight)) return isRight;
    const score = guessScore(cardNumber(loaded), isRight);
    return [{ op: "add", key: guessesAddress(table).key, member: user, score, ttl: GUESSES_LIFE }];
  },
  life: () => GUESSES_LIFE,
};
