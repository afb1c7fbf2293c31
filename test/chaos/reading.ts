// What people read from a message.
import { buttonsOf, type Message, textOf } from "../../playground/stand-in/index.ts";
import { markedCard } from "../support/leaks.ts";

export const CARDS = new Map(Array.from({ length: 293 }, (_, card) => markedCard(card)).map((c) => [c.event, c]));

/** A message never changes, and its people look at it after every request. */
function remembered<T>(read: (message: Message) => T) {
  const known = new WeakMap<Message, T>();
  return (message: Message) => {
    if (!known.has(message)) known.set(message, read(message));
    return known.get(message);
  };
}

const enabledIds = remembered((message) =>
  buttonsOf(message).flatMap(({ custom_id: id, disabled }) => (id && !disabled ? id : [])),
);

export const idsOf = (message?: Message, pattern = /./): string[] =>
  message ? enabledIds(message).filter((id) => pattern.test(id)) : [];

export const promptOf = (message?: Message) => Number(idsOf(message, /^(look|move):/)[0]?.split(":")[2] ?? -1);

const labelsIn = (message: Message) => buttonsOf(message).map(({ label }) => label);

/**
 * When a slow turn's DM fails, its notice goes to the channel with the board's buttons, but without its status line.
 * A process that dies between posting and recording a notice can leave it behind.
 */
const isNotice = (message: Message) =>
  /^(🔔|⏳) <@/.test(textOf(message)) &&
  !/Your turn,|a card is waiting.*Join/s.test(textOf(message) + labelsIn(message));

export const isBoard = remembered((message) => idsOf(message, /^table:/).length > 0 && !isNotice(message));

/** A reveal has no buttons while its cards turn over. */
export const isTurning = (message: Message) => textOf(message).includes("❔");
