import { type Address, ofHome } from "../../store/documents.ts";
import type { Range } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import type { TableRef } from "../table.ts";

/** Long enough for a slow game. It is cut to the game's own life when that ends. */
export const GUESSES_LIFE = 365 * DAY;

/** A sorted set of people by their latest guess. */
export const guessesAddress = ({ home, id }: TableRef): Address => ofHome(home, `guesses:${id}:latest`);

/** The table's id in the name of one of a home's entries, if that entry holds the latest guesses. */
export const tableOfGuesses = (name: string): string | undefined => /^guesses:(\w+):latest$/.exec(name)?.[1];

/** A guess as a score in that set: which card or row it was made at, counted from 1, and whether it was right. */
export const guessScore = (number: number, isRight: boolean): number => 2 * number + Number(isRight);

export const guessesAt = (number: number): Range => ({ min: guessScore(number, false), max: guessScore(number, true) });

export const wasRight = (score: number): boolean => score % 2 === 1;

/** A sorted set of people by their guesses at what has been revealed. */
export const guessScoresAddress = ({ home, id }: TableRef): Address => ofHome(home, `guesses:${id}:scores`);

/** More than the cards of any game, so that one score holds both counts and sorts by the right ones. */
const PER_RIGHT_GUESS = 100_000;

export const withGuess = (score: number, isRight: boolean): number => score + 1 + (isRight ? PER_RIGHT_GUESS : 0);

export const guessCounts = (score: number): [right: number, all: number] => [
  Math.floor(score / PER_RIGHT_GUESS),
  score % PER_RIGHT_GUESS,
];
