import { at } from "../../engine/cards.ts";
import type { Seat } from "../../engine/seating.ts";
import { formatDuration } from "../../locales/durations.ts";
import { type Notice, peopleAt } from "../../tables/table.ts";
import { clip, escaped, lines, listOf, mention, small, timestamp } from "../messages/text.ts";
import type { Frame } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

export const titleLine = (screens: Screens, { t, scene }: Frame): string =>
  `${t(`${scene.game}-name`)} · ${screens.settings(t, scene.options)}`;

/** Whose turn it is, and in which game, in words that a phone's notification can show. */
export const turnAlert = ({ t, scene }: Frame, kind: Notice["kind"], users: readonly string[]): string =>
  t(`notice-${kind}`, { mentions: users.map(mention).join(" "), count: users.length, game: t(`${scene.game}-name`) });

export function deadlineText({ t, scene }: Frame): string | undefined {
  if (scene.deadline === undefined) return undefined;
  const args = { relative: timestamp(scene.deadline, "R"), time: timestamp(scene.deadline, "f") };
  return t(scene.warned ? "deadline-near" : scene.slow ? "deadline-slow" : "deadline-live", args);
}

function turnLine(frame: Frame, seat: Seat): string {
  const { t, scene } = frame;
  const side = at(scene.sides, seat);
  if (side.computer) return t("turn-computer", { side: frame.name(seat) });
  if (!frame.isPublic) return frame.seat === seat ? t("turn-yours") : t("turn-other", { side: frame.name(seat) });
  const mentions = frame.usersAt(seat).map(mention).join(" ");
  return side.team === undefined
    ? t("turn-person", { mentions })
    : t("turn-team", { side: frame.name(seat), mentions });
}

/** T1: an answer to a click is made before the board has started the clock, so it can tell only its length. */
const clockText = ({ t, scene, seat, offersMoves }: Frame): string | false =>
  seat !== undefined &&
  offersMoves &&
  scene.clock !== null &&
  `⏱️ ${t("lobby-clock", { clock: formatDuration(t, scene.clock) })}`;

/** Whose turn it is and when it ends, or why nobody can move. */
export function statusText(frame: Frame): string {
  const { t, scene } = frame;
  const votes = peopleAt(scene).filter((person) => scene.people[person]?.votesToEnd).length;
  const voting = votes > 0 && small(t("status-votes", { votes, needed: Math.floor(peopleAt(scene).length / 2) + 1 }));
  if (scene.paused || scene.waiting) return lines(t(scene.paused ? "status-paused" : "status-waiting"), voting);
  const seat = scene.decision?.seat;
  return lines(seat !== undefined && turnLine(frame, seat), deadlineText(frame) ?? clockText(frame), voting);
}

/** Every side that is still in the game, in the order of play. */
export function standings(frame: Frame, ring: readonly Seat[], progress: (seat: Seat) => string): string[] {
  const { t, scene } = frame;
  return ring.flatMap((seat) => {
    const { presence, team } = at(scene.sides, seat);
    if (presence === "gone") return [];
    const members = peopleAt(scene, seat).map((person) => frame.personName(person));
    const parts = [
      progress(seat),
      presence === "away" && t("side-away"),
      team !== undefined && escaped(clip(listOf(t, members), 70)),
    ];
    const mark = scene.outcome?.winners.includes(seat) ? "🏆" : scene.decision?.seat === seat ? "▶️" : "▫️";
    return `${mark} ${frame.name(seat)}: ${parts.filter(Boolean).join(" · ")}`;
  });
}
