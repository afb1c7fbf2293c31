import { type Amount, type Census, NOTHING, sum } from "./census.ts";

/**
 * What each kind of key may do. A kind that is missing here is a leak.
 * - `standings`, `results`, `decks`, `settings`: may grow, and stay.
 * - `steady`: stops growing within half a year, and stays.
 * - `passing`: stops growing within half a year, and goes when nobody plays.
 * - `yearly`: the same, within 400 days.
 * - `capped`: grows up to its bytes in `CAPS`, and goes when nobody plays.
 */
const KINDS = {
  standings: [
    ...["record", "players", "leaderboard", "leaderboard-months", "bests", "season", "season-history"],
    ...["index of record", "index of players", "index of leaderboard", "index of bests"],
  ],
  // Standings are worked out from these, for another period or after damage.
  results: ["results", "index of results"],
  decks: ["card-results"],
  // A wish such as Stop DMs must hold for good.
  settings: ["person settings"],
  // The simulated server keeps one deck, so its cards and photos must not grow either.
  steady: [
    ...["deck", "photo", "album", "shelf", "sizes", "deck-uses", "answer-readers", "index of answer-readers"],
    ...["settings", "seasons", "role holders", "index of role holders", "servers"],
    ...["bot uptime", "bot indexed-partitions", "bot unlisted-servers-adopted"],
  ],
  passing: [
    ...["table", "delivered", "log", "channel", "open", "draft", "evening", "secret", "counted", "held-decks"],
    ...["quiz sheet", "quiz scores", "quiz votes", "quiz erased", "guesses latest", "guesses scores", "streak-game"],
    ...["streak", "streak-reminders", "daily-announced", "schedules", "index of schedules", "publicity", "posted"],
    ...["season bests", "index of season bests", "live-standings", "private chat", "index of private chat"],
    ...["version", "bot version", "undo", "upload", "card-draft", "card-drafts"],
    ...[
      "deck-used",
      "room-made",
      "uses",
      "bot uses",
      "person dm",
      "due table",
      "due renew-games",
      "due idle-chat",
      "due season",
    ],
    ...["due quiz-schedule", "due quiz-publicity", "due daily-announcement", "due streak-reminder"],
  ],
  yearly: ["person games", "reports"],
  capped: ["seen", "daily-cards", "reminders", "index of reminders"],
};

/** 2,000 cards' ids, the short keys of 400 days' cards, and 750 people to remind of the one weekly quiz. */
const CAPS = { seen: 80_000, "daily-cards": 30_000, reminders: 21_000, "index of reminders": 41_000 };

export const GROUPS = Object.keys(KINDS);
export const groupOf = (kind: string) => GROUPS.find((group) => KINDS[group].includes(kind));

const MEASURES = [({ keys, members }: Amount) => keys + members, ({ bytes }: Amount) => bytes];

/**
 * Each of the last three months is above its like in an earlier quarter, and by more than chance. What grows steadily
 * gains 150% from the third quarter to the seventh, and 18% from the sixth. It also sets a record, which a number that
 * only wavers, such as that of tied champions, does not.
 */
function grows(months: Amount[], isYearly: boolean) {
  const [from, margin] = isYearly ? [months.length - 6, 1.08] : [6, 1.25];
  const [early, late] = [months.slice(from, from + 3), months.slice(-3)];
  return MEASURES.some(
    (of) =>
      late.every((month, at) => of(month) > of(early[at])) &&
      of(sum(late)) > margin * of(sum(early)) &&
      Math.max(...late.map(of)) > Math.max(...months.slice(0, from + 3).map(of)),
  );
}

function faultOf(kind: string, months: Amount[], isLeft: boolean) {
  const group = groupOf(kind);
  if (!group) return "is of no known kind";
  if (["standings", "results", "decks", "settings"].includes(group)) return undefined;
  const isGrowing =
    group === "capped" ? months.some(({ bytes }) => bytes > CAPS[kind]) : grows(months, group === "yearly");
  if (isGrowing) return "keeps growing";
  return isLeft && group !== "steady" ? "is left when nobody plays" : undefined;
}

export function leaksIn(busy: Census[], silent: Census): string[] {
  const kinds = new Set([...busy, silent].flatMap((census) => [...census.keys()]));
  return [...kinds].sort().flatMap((kind) => {
    const months = busy.map((census) => census.get(kind) ?? NOTHING);
    const fault = faultOf(kind, months, silent.has(kind));
    return fault ? `${kind} ${fault}` : [];
  });
}
