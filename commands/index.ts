import type { Command } from "../src/discord/command.ts";
import type { Game } from "../src/discord/screens/screens.ts";
import { annodominiCommand } from "./annodomini.ts";
import { chronologyCommand } from "./chronology.ts";
import { dailyCommand } from "./daily.ts";
import { deckCommand } from "./deck.ts";
import { gameCommand } from "./game.ts";
import { leaderboardCommand } from "./leaderboard.ts";
import { meCommand } from "./me.ts";
import { playCommand } from "./play.ts";
import { quizCommand } from "./quiz.ts";
import { rulesCommand } from "./rules.ts";
import { seasonCommand } from "./season.ts";
import { setupCommand } from "./setup.ts";
import { statsCommand } from "./stats.ts";
import { streakCommand } from "./streak.ts";

const gameCommands: readonly Command[] = [
  chronologyCommand,
  annodominiCommand,
  streakCommand,
  quizCommand,
  dailyCommand,
];

export const games: readonly Game[] = gameCommands.flatMap((command) => command.games ?? []);

export const commands: readonly Command[] = [
  playCommand,
  ...gameCommands,
  gameCommand,
  rulesCommand(games),
  deckCommand,
  statsCommand,
  leaderboardCommand,
  seasonCommand,
  meCommand,
  setupCommand,
];
