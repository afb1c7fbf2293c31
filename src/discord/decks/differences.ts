import type { OwnDeck } from "../../community/decks/editing/change-deck.ts";
import { type Differences, differences, withAdded } from "../../community/decks/editing/compare.ts";
import { withIdsOf } from "../../decks/card-ids.ts";
import type { DeckCard } from "../../decks/deck.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Block, Button } from "../messages/message.ts";
import { bold, lines, small } from "../messages/text.ts";
import { datedCard } from "./editing/screens.ts";

const SHOWN_OF_EACH = 3;
const SIGNS = { added: "➕", changed: "✏️", removed: "➖" } as const;
const KINDS = ["added", "changed", "removed"] as const;

/** The custom id of a button that saves. With the deck's `stamp`, it replaces nothing that has changed since. */
export const saveId = (upload: string, byDay: boolean, place: "new" | "add" | "replace", ...stamp: string[]): string =>
  customId("deck-save", upload, byDay ? "days" : "years", place, ...stamp);

export const cancelButton = (t: Translator, upload: string): Button => ({
  label: t("deck-button-cancel"),
  id: customId("deck-cancel", upload),
});

const countsOf = (found: Differences): Record<string, number> =>
  Object.fromEntries(KINDS.map((kind) => [kind, found[kind].length]));

/** What an upload would do to the deck of its name, and the buttons that add or replace. */
export function differenceBlocks(
  t: Translator,
  { shelved, deck }: OwnDeck,
  { upload, cards, byDay }: { readonly upload: string; readonly cards: readonly DeckCard[]; readonly byDay: boolean },
): Block[] {
  const replacing = differences(deck.cards, withIdsOf(deck.cards, cards));
  const adding = differences(deck.cards, withAdded(deck.cards, cards));
  const examples = KINDS.flatMap((kind) => {
    const more = replacing[kind].length - SHOWN_OF_EACH;
    const shown = replacing[kind].slice(0, SHOWN_OF_EACH).map((card) => datedCard(t, card, 45));
    return [...shown, ...(more > 0 ? [t("more-cards", { count: more })] : [])].map((line) =>
      small(`${SIGNS[kind]} ${line}`),
    );
  });
  const replace = (key: string, days: boolean): Button => ({
    label: t(key),
    id: saveId(upload, days, "replace", shelved.stamp ?? ""),
    style: replacing.removed.length > 0 ? "danger" : undefined,
  });
  return [
    lines(t("edit-exists", { name: bold(deck.name), cards: deck.cards.length }), ...examples),
    lines(
      ...[t("edit-adding", countsOf(adding)), t("edit-replacing", countsOf(replacing)), t("edit-upload-undo")].map(
        small,
      ),
    ),
    {
      buttons: [
        { label: t("edit-button-add-to"), id: saveId(upload, deck.byDay, "add"), style: "primary" },
        replace("edit-button-replace", deck.byDay),
        byDay && !deck.byDay && replace("edit-button-replace-by-day", true),
        cancelButton(t, upload),
      ],
    },
  ];
}
