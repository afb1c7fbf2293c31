import { seatsToAct } from "../../engine/rules.ts";
import { ownerOfHome } from "../chat.ts";
import { isTurning } from "../clocks/moment.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { allDone, type DeliveryAttempt, fingerprintOf } from "./attempt.ts";
import type { DirectMessages } from "./direct-messages.ts";

// Each player has one DM for a game, called their hand even in a game without hands. These fingerprints show no cards.
const AWAY = "away";
const LEFT = "left";
const OVER = "over";
const TURNING = "turning";
/** In a game without hands, the DM is a turn notice. */
const NO_HAND = "notice";

const hasCards = (fingerprint: string): boolean =>
  ![OVER, LEFT, AWAY, TURNING].includes(fingerprint) && !fingerprint.startsWith(NO_HAND);

/**
 * Stands for what a person's DM should show. It changes with their cards, their turn and their absence, and when the game
 * halts or ends. Undefined means that the DM is to stay as it is.
 */
export function handFingerprint(loaded: LoadedTable, person: number): string | undefined {
  const { table, rules, decision, delivered } = loaded;
  const { seat, left } = loaded.person(person);
  // A game in the player's own DM needs no second message there.
  if (seat === undefined || ownerOfHome(table.home)) return undefined;
  // New cards would give a reveal's verdict away. Only whoever caused it has buttons that must go.
  if (table.moment && isTurning(table.moment))
    return table.news[table.moment.news - table.firstNews]?.by === person ? TURNING : undefined;
  if (!decision) return OVER;
  if (left) return LEFT;
  if (loaded.seating?.presence[seat] === "away") return AWAY;
  const isHalted = table.paused || loaded.lacksPlayers || !!delivered.failure?.lost;
  // The wait after a reveal is no halt. The next player may move during it, and an edit at its end would interrupt them.
  const turn = seatsToAct(decision).includes(seat) ? `turn ${decision.prompt}` : "";
  const cards = rules.sides?.hand?.(table.state, seat);
  const choice = rules.sides?.choice?.(table.state, seat);
  if (choice) return `${NO_HAND} ${isHalted ? "halted" : [decision.prompt, ...choice].join(" ")}`;
  if (!cards) return turn ? `${NO_HAND} ${isHalted ? "halted" : turn}` : NO_HAND;
  return fingerprintOf(...cards, isHalted ? "halted" : turn);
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
  tableView.slow && (fingerprint === OVER || fingerprint === AWAY) && !loaded.person(person).left;

async function showHand(
  attempt: DeliveryAttempt,
  dms: DirectMessages,
  person: number,
  fingerprint: string,
): Promise<void> {
  const outcome = await dms.send(person, async ({ hand, channel, textOnly, post, replace }) => {
    const spec = { kind: "hand", person, textOnly } as const;
    const occasion = `${person} ${hand.message ?? hand.fingerprint}`;
    if (mustNotMiss(attempt, person, fingerprint)) return replace(spec, occasion);
    const isEdited = hand.message && (await attempt.edit(spec, channel, hand.message)) === "edited";
    if (!isEdited && hasCards(fingerprint)) hand.message = await post(spec, occasion);
  });
  const hand = attempt.delivered.hands[person];
  if (hand && (outcome === "sent" || outcome === "unwanted")) hand.fingerprint = fingerprint;
}

export function showHands(attempt: DeliveryAttempt, dms: DirectMessages): Promise<void> {
  const due = staleHands(attempt.loaded).filter(({ at }) => at <= attempt.loaded.now);
  return allDone(due.map(({ person, fingerprint }) => showHand(attempt, dms, person, fingerprint)));
}

/** Why the game's channel is lost, once a board has been seen there. */
export const lossOf = ({ table: { stage }, delivered }: LoadedTable): "access" | "blocked" | undefined =>
  delivered.board && stage !== "over" ? delivered.failure?.lost : undefined;

/** Tells the host by DM that the channel is lost: once for each loss, whether or not the DM gets through. */
export async function tellHostOfLoss({ loaded, delivered }: DeliveryAttempt, dms: DirectMessages): Promise<void> {
  const { host, revision } = loaded.table;
  const cause = lossOf(loaded);
  if (cause && !delivered.people.toldOfLoss)
    await dms.send(host, ({ post }) => post({ kind: "lostChannel", cause }, String(revision)));
  delivered.people.toldOfLoss = cause && true;
}
