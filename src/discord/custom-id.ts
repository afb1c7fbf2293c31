import { z } from "zod";
import type { TableRef } from "../tables/table.ts";

/**
 * A handler's name and its arguments. Buttons stay in chats for ever, so a name keeps its meaning in every release.
 * An id holds no secret and proves nothing: the store decides who may act.
 */
export const customId = (handler: string, ...args: readonly (string | number)[]): string =>
  [handler, ...args].join(":");

export function parseCustomId(id: string): { handler: string; args: string[] } {
  const [handler = "", ...args] = id.split(":");
  return { handler: handler.replace(/#\d+$/, ""), args };
}

/** Discord takes no id twice in a message, so this tells apart two menus that do the same. */
export const nthOf = (id: string, nth: number): string => id.replace(":", `#${nth}:`);

export const numberArg = z
  .string()
  .regex(/^-?\d{1,15}$/)
  .transform(Number);

/** A home's digits are written in letters, a for 0 to j for 9, so that no custom id holds what looks like a year. */
export const refArg = ({ home, id }: TableRef): string =>
  `${home.replace(/\d/g, (digit) => String.fromCharCode(97 + Number(digit)))}.${id}`;

export const refArgSchema = z
  .string()
  .regex(/^[pu]?[a-j]{1,20}(s[a-j]{1,20})?\.[a-z]{1,20}$/)
  .transform((arg): TableRef => {
    const [home = "", id = ""] = arg.split(".");
    return { home: home.replace(/[a-j]/g, (letter) => String(letter.charCodeAt(0) - 97)), id };
  });
