import type { Translator } from "../../locales/translator.ts";
import { personOf } from "../../tables/table.ts";
import type { Scene } from "../../tables/table-view.ts";
import type { Message } from "../messages/message.ts";
import { lines, small, windowOf } from "../messages/text.ts";
import { channelLink } from "./private.ts";
import { Frame } from "./screen-context.ts";
import { deadlineText } from "./status.ts";

const isAway = ({ scene, seat }: Frame): boolean => scene.sides[seat ?? -1]?.presence === "away";

const waitsForReader = (frame: Frame): boolean => frame.offersMoves || (frame.scene.waiting && isAway(frame));

function stateText(frame: Frame): string {
  const { t, scene } = frame;
  const seat = scene.decision?.seat;
  if (isAway(frame)) return t("mine-away");
  if (frame.offersMoves) return [t("mine-your-turn"), deadlineText(frame)].filter(Boolean).join(" ");
  if (seat === undefined) return t("mine-lobby");
  return scene.paused || scene.waiting ? t("mine-paused") : t("turn-other", { side: frame.name(seat) });
}

/** The games that wait for the reader come first, the most pressing at the top. */
export function myGamesMessage(t: Translator, scenes: readonly Scene[], user: string): Message {
  const urgency = (frame: Frame): number => (waitsForReader(frame) ? (frame.scene.deadline ?? 9e15) : 1e16);
  const frames = scenes
    .map((scene) => new Frame(t, scene, { person: personOf(scene, user) }))
    .sort((a, b) => urgency(a) - urgency(b));
  const line = (frame: Frame): string =>
    `- [${t(`${frame.scene.game}-name`)}](${channelLink(frame.scene)}) <#${frame.scene.channel}> · ${stateText(frame)}`;
  const heading = t("mine-heading", { count: frames.filter(waitsForReader).length });
  const list = windowOf(frames.map(line), 0, (count) => small(t("mine-more", { count })));
  return { blocks: [frames.length === 0 ? t("mine-none") : (room) => lines(heading, list(room - heading.length - 1))] };
}
