import { CHOOSABLE, type Choosable, type Reading } from "../../decks/import/imported.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Block } from "../messages/message.ts";

export const NO_COLUMN = "none";

/** A menu holds 25 options, and the note's has one for none. */
const MOST_COLUMNS = 24;

/** The column that has this role, without those that only stand in for it. */
const columnFor = ({ columns }: Reading, role: Choosable): Reading["columns"][number] | undefined =>
  columns.find((column) => column.role === (role === "front" ? "text" : role));

/** A closed menu shows only its chosen option, so each option names the role. */
export function columnMenus(t: Translator, reading: Reading, upload: string): Block[] {
  if (reading.choices.length < 2) return [];
  const inUse = new Set(CHOOSABLE.map((role) => columnFor(reading, role)?.index));
  const offered = reading.choices
    .toSorted((a, b) => Number(inUse.has(b.index)) - Number(inUse.has(a.index)))
    .slice(0, MOST_COLUMNS)
    .sort((a, b) => a.index - b.index);
  return CHOOSABLE.map((role) => {
    const label = (column: string): string => t("deck-column", { role, column });
    const options = offered.map(({ index, name, example }) => ({
      label: label(`${name} · ${example}`),
      value: String(index),
      chosen: index === columnFor(reading, role)?.index,
    }));
    const none = {
      label: label(t("deck-column-none")),
      value: NO_COLUMN,
      chosen: !options.some(({ chosen }) => chosen),
    };
    return {
      menu: {
        id: customId("deck-column", upload, role),
        placeholder: label(t("deck-column-choose")),
        options: role === "note" ? [...options, none] : options,
      },
    };
  });
}
