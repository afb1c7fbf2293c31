import type { Guessers } from "../../tables/table.ts";
import type { News } from "../../tables/table-view.ts";
import { bold, clip, lines, listOf, small } from "../messages/text.ts";
import type { ScreenContext } from "./screen-context.ts";

const LONGEST_NAME = 20;

const nameText = ({ t }: ScreenContext, name: string): string => bold(clip(name, LONGEST_NAME) || t("someone"));

/** The names that there are, and how many more people. */
export function someNames(screen: ScreenContext, names: readonly string[], count: number): string {
  const more = count - names.length;
  const rest = more > 0 ? [screen.t(names.length > 0 ? "more-people" : "some-people", { count: more })] : [];
  return listOf(screen.t, [...names.map((name) => nameText(screen, name)), ...rest]);
}

/** G1 and G2: what a reveal says of those who guessed along. */
export function guessesText(screen: ScreenContext, { guesses }: News): string | undefined {
  if (!guesses) return undefined;
  const told = (kind: string, { named, count }: Guessers): string | false => {
    const names = someNames(
      screen,
      named.map(({ name }) => name),
      count,
    );
    return count > 0 && small(screen.t(`${screen.tableView.game}-guesses-${kind}`, { names }));
  };
  return lines(told("right", guesses.right), told("wrong", guesses.wrong));
}

export function guessersAward(screen: ScreenContext): string[] {
  const { t, tableView } = screen;
  const { named = [], firsts = 0 } = tableView.bestGuessers?.game ?? {};
  const [best] = named;
  if (!best) return [];
  const names = someNames(
    screen,
    named.slice(0, firsts).map(({ name }) => name),
    firsts,
  );
  return [t(`${tableView.game}-award-guesses`, { names, count: best.right })];
}

export function eveningsGuessers(screen: ScreenContext): string[] {
  const scores = screen.tableView.bestGuessers?.evening.named.map(
    ({ name, right }) => `${nameText(screen, name)} ${right}`,
  );
  return scores?.length ? [screen.t("evening-guesses", { score: scores.join(" · ") })] : [];
}
