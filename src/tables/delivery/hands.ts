import { isRunning } from "../clocks/timer.ts";
import type { Sitting } from "../loaded-table.ts";
import { allDone, nonceOf, type Showing } from "./attempt.ts";
import type { DirectMessages } from "./direct-messages.ts";

const AWAY = "away";
const OVER = "over";
/** In a game without hands, the DM is a turn notice. */
const NO_HAND = "notice";

const hasCards = (shows: string): boolean => ![OVER, AWAY, NO_HAND].includes(shows);

/** A hand changes with its cards, when its turn comes or goes, with its side's absence, and when the game halts or ends. */
export function handShows(sitting: Sitting, person: number): string | undefined {
  const { table, rules, decision } = sitting;
  const { seat, left } = sitting.person(person);
  if (seat === undefined) return undefined;
  if (left || !decision) return OVER;
  if (sitting.seating?.presence[seat] === "away") return AWAY;
  const cards = rules.sides?.hand?.(table.state, seat);
  if (!cards) return NO_HAND;
  const turn = decision.seat === seat ? `turn ${decision.prompt}` : "";
  const status = isRunning(sitting) ? turn : "halted";
  return nonceOf(...cards, status).slice(0, 8);
}

/** The DMs that do not show what they should, each with the time from which it may be tried. */
export const staleHands = (sitting: Sitting): { person: number; shows: string; at: number }[] =>
  sitting.table.people.flatMap(({ user, unasked }, person) => {
    const hand = sitting.table.shown.hands[person];
    const shows = user && !unasked && !hand?.closed ? handShows(sitting, person) : undefined;
    if (shows === undefined || shows === hand?.shows || (!hasCards(shows) && !hand?.message)) return [];
    return { person, shows, at: hand?.retryAt ?? 0 };
  });

/** Days may pass before a slow game's player looks at its channel, and an edited DM is not marked as unread. */
const mustNotMiss = ({ scene, sitting }: Showing, person: number, shows: string): boolean =>
  scene.slow && (scene.stage === "over" || shows === AWAY) && !sitting.person(person).left;

async function showHand(showing: Showing, dms: DirectMessages, person: number, shows: string): Promise<void> {
  const show = { kind: "hand", person } as const;
  const outcome = await dms.send(person, async ({ hand, channel, post, replace }) => {
    const occasion = `${person} ${hand.message ?? hand.shows}`;
    if (mustNotMiss(showing, person, shows)) await replace(show, occasion);
    else if ((!hand.message || (await showing.edit(show, channel, hand.message))) && hasCards(shows))
      hand.message = await post(show, occasion);
  });
  const hand = showing.shown.hands[person];
  if (hand && (outcome === "sent" || outcome === "unwanted")) hand.shows = shows;
}

/** Each person has one DM per game, which is edited. */
export function showHands(showing: Showing, dms: DirectMessages): Promise<void> {
  const due = staleHands(showing.sitting).filter(({ at }) => at <= showing.sitting.now);
  return allDone(due.map(({ person, shows }) => showHand(showing, dms, person, shows)));
}

/** Why the game's channel is lost, once a board has been seen there. */
export const lossOf = ({ table: { shown, stage } }: Sitting): "access" | "blocked" | undefined =>
  shown.board && stage !== "over" ? shown.failure?.lost : undefined;

/** Once for each loss, whether or not the DM gets through. */
export async function tellHostOfLoss({ sitting, shown }: Showing, dms: DirectMessages): Promise<void> {
  const { host, revision } = sitting.table;
  const cause = lossOf(sitting);
  if (cause && !shown.people.toldOfLoss)
    await dms.send(host, ({ post }) => post({ kind: "lostChannel", cause }, String(revision)));
  shown.people.toldOfLoss = cause && true;
}
