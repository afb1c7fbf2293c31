/** What `--moves` counts. Timeouts, guesses and clicks that changed nothing are not among them. */
export const MOVES = [
  "moves by people",
  "moves by computers",
  "choices in party games",
  "cards placed in Streak",
  "quiz answers confirmed and counted",
];
const KILLS = ["restarts of a bot after kill -9", "restarts of Redis after kill -9"];

/** A problem that begins with one of these words is counted under it. */
const HARMS = ["lost", "doubled", "leaked"];

/** The problem, if something is there too seldom or too often. */
export function miscounted(what: string, found: number, least: number, most = least): string[] {
  if (found >= least && found <= most) return [];
  return [`${found < least ? "lost" : "doubled"}: ${what} are ${found}, not ${found < least ? least : most}`];
}

/** What a run has counted, and what it has found wrong. */
export class Figures {
  readonly counts: Record<string, number> = {};
  readonly problems: string[] = [];

  add(name: string, more = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + more;
  }

  /** A figure that stays at 0 fails the run, since its check has had nothing to look at. */
  expect(...names: string[]): void {
    for (const name of names) this.add(name, 0);
  }

  sum(names: string[]): number {
    return names.reduce((sum, name) => sum + (this.counts[name] ?? 0), 0);
  }

  get summary(): string {
    const harms = HARMS.map((harm) => this.problems.filter((problem) => problem.startsWith(`${harm}:`)).length);
    return [
      `${this.sum(MOVES)} moves (${this.sum(MOVES.slice(-1))} of them quiz answers)`,
      `${this.sum(KILLS)} kills`,
      ...HARMS.map((harm, index) => `${harms[index]} ${harm}`),
      `${harms.reduce((rest, count) => rest - count, this.problems.length)} other problems`,
    ].join(", ");
  }
}
