import { seatsToAct } from "../../engine/rules.ts";
import { isRunning } from "../clocks/timer.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { allDone, type DeliveryAttempt, nonceOf } from "./attempt.ts";
import type { DirectMessages } from "./direct-messages.ts";

const AWAY = "away";
const OVER = "over";
/** In a game without hands, the DM is a turn notice. */
const NO_HAND = "notice";

const hasCards = (fingerprint: string): boolean => ![OVER, AWAY, NO_HAND].includes(fingerprint);

/** A hand changes with its cards, when its turn comes or goes, with its side's absence, and when the game halts or ends. */
export function handFingerprint(loaded: LoadedTable, person: number): string | undefined {
  const { table, rules, decision } = loaded;
  const { seat, left } = loaded.person(person);
  if (seat === undefined) return undefined;
  if (left || !decision) return OVER;
  if (loaded.seating?.presence[seat] === "away") return AWAY;
  const cards = rules.sides?.hand?.(table.state, seat);
  if (!cards) return NO_HAND;
  const turn = seatsToAct(decision).includes(seat) ? `turn ${decision.prompt}` : "";
  const status = isRunning(loaded) ? turn : "halted";
  return nonceOf(...cards, status).slice(0, 8);
}

/** The DMs that do not show what they should, each with the time from which it may be tried. */
export const staleHands = (loaded: LoadedTable): { person: number; fingerprint: string; at: number }[] =>
  loaded.table.people.flatMap(({ user, unasked }, person) => {
    const hand = loaded.delivered.hands[person];
    const fingerprint = user && !unasked && !hand?.closed ? handFingerprint(loaded, person) : undefined;
    if (fingerprint === undefined || fingerprint === hand?.fingerprint || (!hasCards(fingerprint) && !hand?.message))
      return [];
    return { person, fingerprint, at: hand?.retryAt ?? 0 };
  });

/** An edited DM is not marked as unread. So a slow game posts a new one when it ends or the player's side is away. */
const mustNotMiss = ({ tableView, loaded }: DeliveryAttempt, person: number, fingerprint: string): boolean =>
  tableView.slow && (tableView.stage === "over" || fingerprint === AWAY) && !loaded.person(person).left;

async function showHand(
  attempt: DeliveryAttempt,
  dms: DirectMessages,
  person: number,
  fingerprint: string,
): Promise<void> {
  const spec = { kind: "hand", person } as const;
  const outcome = await dms.send(person, async ({ hand, channel, post, replace }) => {
    const occasion = `${person} ${hand.message ?? hand.fingerprint}`;
    if (mustNotMiss(attempt, person, fingerprint)) return replace(spec, occasion);
    const isEdited = hand.message && (await attempt.edit(spec, channel, hand.message)) === "edited";
    if (!isEdited && hasCards(fingerprint)) hand.message = await post(spec, occasion);
  });
  const hand = attempt.delivered.hands[person];
  if (hand && (outcome === "sent" || outcome === "unwanted")) hand.fingerprint = fingerprint;
}

/** Each person has one DM per game, which is edited. */
export function showHands(attempt: DeliveryAttempt, dms: DirectMessages): Promise<void> {
  const due = staleHands(attempt.loaded).filter(({ at }) => at <= attempt.loaded.now);
  return allDone(due.map(({ person, fingerprint }) => showHand(attempt, dms, person, fingerprint)));
}

/** Why the game's channel is lost, once a board has been seen there. */
export const lossOf = ({ table: { stage }, delivered }: LoadedTable): "access" | "blocked" | undefined =>
  delivered.board && stage !== "over" ? delivered.failure?.lost : undefined;

/** Once for each loss, whether or not the DM gets through. */
export async function tellHostOfLoss({ loaded, delivered }: DeliveryAttempt, dms: DirectMessages): Promise<void> {
  const { host, revision } = loaded.table;
  const cause = lossOf(loaded);
  if (cause && !delivered.people.toldOfLoss)
    await dms.send(host, ({ post }) => post({ kind: "lostChannel", cause }, String(revision)));
  delivered.people.toldOfLoss = cause && true;
}
