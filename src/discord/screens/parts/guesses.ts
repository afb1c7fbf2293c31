import type { Guessers } from "../../../tables/table.ts";
import type { News } from "../../../tables/table-view.ts";
import { lines, small } from "../../messages/text.ts";
import type { ScreenContext } from "../screen-context.ts";
import { shortName, someNames } from "./names.ts";

/** G1 and G2: what a reveal says of those who guessed along. */
export function guessesText(screen: ScreenContext, { guesses }: News): string | undefined {
  if (!guesses) return undefined;
  const told = (kind: string, { named, count }: Guessers): string | false => {
    const names = someNames(
      screen,
      named.map(({ name }) => shortName(screen, name)),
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
    named.slice(0, firsts).map(({ name }) => shortName(screen, name)),
    firsts,
  );
  return [t(`${tableView.game}-award-guesses`, { names, count: best.right })];
}

export function eveningsGuessers(screen: ScreenContext): string[] {
  const scores = screen.tableView.bestGuessers?.evening.named.map(
    ({ name, right }) => `${shortName(screen, name)}\u00a0${right}`,
  );
  return scores?.length ? [screen.t("evening-guesses", { score: scores.join(" · ") })] : [];
}
