import type { TableEvent } from "../../../tables/table.ts";
import type { News } from "../../../tables/table-view.ts";
import { bold, type Elastic, escaped, firstThatFits, lines, shareRoom } from "../../messages/text.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { guessesText } from "./guesses.ts";
import { someNames } from "./names.ts";

/** A line with less room than this would say nothing, so the oldest news goes instead. */
const LEAST_ROOM_A_LINE = 110;

const NOTHING: Elastic = () => "";

function tableNews(screen: ScreenContext, { kind, person, seat }: TableEvent): string {
  // The status line tells of a pause for as long as it matters.
  if (kind === "paused" || kind === "resumed") return "";
  const joinsTeam = kind === "joined" && screen.tableView.sides[seat ?? -1]?.team !== undefined;
  return screen.t(joinsTeam ? "news-joined-team" : `news-${kind}`, {
    game: screen.tableView.game,
    person: person === undefined ? "" : bold(screen.personName(person)),
    side: seat === undefined ? "" : screen.name(seat),
  });
}

function severalAway(screen: ScreenContext, news: readonly News[]): string {
  const seats = new Set(news.flatMap(({ table }) => table?.seat ?? []));
  return screen.t("news-struckOut-several", {
    sides: someNames(
      screen,
      [...seats].map((seat) => screen.name(seat)),
    ),
  });
}

/** The line that says which member acted for a team, once for each step. */
function actedFor(screen: ScreenContext, { by, step }: News, previous: News | undefined): string | undefined {
  if (screen.tableView.isAtOnce) return undefined;
  if (by === undefined || screen.tableView.people[by]?.team === undefined || previous?.step === step) return undefined;
  return `-# ${screen.t("news-acted-for-team", { person: escaped(screen.personName(by)) })}`;
}

interface Telling {
  /** What came before this number is told briefly, since it stands in a recap already. */
  readonly fullFrom?: number;
  /** The first news to leave out. */
  readonly to?: number;
  readonly isOnBoard?: boolean;
}

/** The news from one number on. */
export function newsText(
  screens: Screens,
  screen: ScreenContext,
  from: number,
  { fullFrom = from, to = Infinity, isOnBoard }: Telling = {},
): Elastic {
  const news = screen.tableView.news.filter(({ number }) => number >= from && number < to);
  const struckOut = news.filter(({ table }) => table?.kind === "struckOut");
  const parts = news.map((item, index): Elastic => {
    if (item.table?.kind === "struckOut" && struckOut.length > 1)
      return item === struckOut.at(-1) ? firstThatFits(severalAway(screen, struckOut)) : NOTHING;
    if (!item.game) return firstThatFits(item.table ? tableNews(screen, item.table) : "");
    const { brief, full, onBoard } = screens.tell(screen, item.game);
    const by = actedFor(screen, item, news[index - 1]);
    const long = (isOnBoard && onBoard) || full;
    const told = long && item.number >= fullFrom ? firstThatFits(long, brief) : firstThatFits(brief);
    const guesses = guessesText(screen, item);
    const all = guesses ? [told, firstThatFits(guesses)] : [told];
    return (room) => lines(by, ...shareRoom(all, room - (by?.length ?? 0) - all.length));
  });
  return (room) => {
    const latest = parts.filter((part) => part !== NOTHING).slice(-Math.max(1, Math.floor(room / LEAST_ROOM_A_LINE)));
    return lines(...shareRoom(latest, room - latest.length));
  };
}
