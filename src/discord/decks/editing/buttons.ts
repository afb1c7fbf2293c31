import { z } from "zod";
import { draftOf } from "../../../community/decks/editing/card-form.ts";
import {
  countDays,
  findOwnDeck,
  type OwnDeck,
  reserveDeck,
  startDeck,
  undoChange,
} from "../../../community/decks/editing/change-deck.ts";
import { cardWithId, cardWithText, removeFromDeck } from "../../../community/decks/editing/edit-card.ts";
import { nameDeck } from "../../../community/decks/own-decks.ts";
import { reportsOfServer } from "../../../community/decks/reports.ts";
import { keyOfDeck } from "../../../community/decks/stored-decks.ts";
import { wholeIdOf } from "../../../decks/categories.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { type CommandContext, type ComponentContext, type Context, component } from "../../command.ts";
import { pastLimit } from "../../limits/limited.ts";
import { small } from "../../messages/text.ts";
import { refusalText } from "../../reply.ts";
import { asCurator, chosenOwnDeck } from "../access.ts";
import { cardModal, formFor, searchModal } from "./forms.ts";
import {
  cardMessage,
  deckMessage,
  EDIT_ACTIONS,
  type EditAction,
  type ListPlace,
  pageOfCard,
  searchOf,
} from "./screens.ts";

function showDeck({ store, reply, t }: Context, own: OwnDeck | Refusal, place: ListPlace = {}): Promise<void> {
  return isRefusal(own) ? reply.refuse(own) : reply.show(deckMessage(t, own, store.now(), place));
}

export async function newDeck(context: CommandContext, server: string): Promise<void> {
  const { interaction, store, library } = context;
  const named = nameDeck(library.catalogue, interaction.options.getString("name", true));
  return showDeck(context, await startDeck(store, server, named));
}

export async function openEditor(context: CommandContext, server: string): Promise<void> {
  const search = searchOf(context.interaction.options.getString("search") ?? "");
  return showDeck(context, await chosenOwnDeck(context, server), { search });
}

interface Editing extends ComponentContext {
  readonly server: string;
  readonly own: OwnDeck;
}

const deckWithKey = async ({ store }: Context, server: string, key: string): Promise<OwnDeck | Refusal> =>
  (await findOwnDeck(store, server, (deck) => keyOfDeck(deck) === key)) ?? refuse("deck-gone");

const showAsItIs = async (context: Editing, note?: string): Promise<void> =>
  showDeck(context, await deckWithKey(context, context.server, keyOfDeck(context.own.shelved)), { note });

/** A refusal comes with the deck as it is now. */
const showOutcome = (context: Editing, outcome: OwnDeck | Refusal, place?: ListPlace): Promise<void> =>
  isRefusal(outcome) ? showAsItIs(context, `⚠️ ${refusalText(context.t, outcome)}`) : showDeck(context, outcome, place);

const ACTIONS: Record<EditAction, (context: Editing, ...args: string[]) => Promise<void>> = {
  list: (context, page, search) => showDeck(context, context.own, { page: Number(page), search }),
  search(context) {
    const { interaction, own, reply, t } = context;
    if (!interaction.isModalSubmit()) return reply.form(searchModal(t, own.shelved));
    return showDeck(context, own, { search: searchOf(interaction.fields.getTextInputValue("words")) });
  },
  show(context, id = "") {
    const { own, reply, t } = context;
    const card = cardWithId(own.deck, id);
    return card ? reply.show(cardMessage(t, own, card)) : showOutcome(context, refuse("card-gone"));
  },
  add: ({ own, reply, t }) => reply.form(cardModal(t, own.shelved, formFor(t))),
  edit(context, id = "") {
    const { own, reply, t } = context;
    const card = cardWithId(own.deck, id);
    return card ? reply.form(cardModal(t, own.shelved, formFor(t, card))) : showOutcome(context, refuse("card-gone"));
  },
  async retry({ store, server, own, reply, t }, draft = "") {
    const form = await draftOf(store, server, draft);
    return form ? reply.form(cardModal(t, own.shelved, form, draft)) : reply.refuse(refuse("card-draft-gone"));
  },
  async remove(context, id = "", stamp = "", wanted = "") {
    const { store, server, own } = context;
    const part = wanted === "photo" ? "photo" : "card";
    const outcome = await removeFromDeck(store, server, own.shelved, { id, stamp, part });
    return showOutcome(context, outcome, { page: pageOfCard(own.deck, id) });
  },
  undo: async (context, stamp = "") =>
    showOutcome(context, await undoChange(context.store, context.server, context.own.shelved, stamp)),
  days: async (context, on) =>
    showOutcome(context, await countDays(context.store, context.server, context.own.shelved, on === "1")),
  async reserve(context, on) {
    await reserveDeck(context.store, context.server, context.own.shelved, on === "1");
    return showAsItIs(context, on === "1" ? small(context.t("edit-now-reserved")) : undefined);
  },
};

/** These store the whole deck again. */
const REWRITING: readonly EditAction[] = ["remove", "undo", "days"];

export const editButton = component({
  args: z.tuple([z.string(), z.enum(EDIT_ACTIONS)], z.string()),
  run: (context, [key, action, ...args]) =>
    asCurator(context, async (server) => {
      const tooMany = REWRITING.includes(action) ? await pastLimit(context, "changes") : undefined;
      const own = tooMany ?? (await deckWithKey(context, server, key));
      return isRefusal(own) ? context.reply.refuse(own) : ACTIONS[action]({ ...context, server, own }, ...args);
    }),
});

/** A report of format 1 names its card only by the text. */
export const fixButton = component({
  args: z.tuple([z.string()]),
  run: (context, [id]) =>
    asCurator(context, async (server) => {
      const { store, reply, t } = context;
      const report = (await reportsOfServer(store, server)).find((each) => each.id === id);
      const own = report && (await findOwnDeck(store, server, (deck) => deck.id === wholeIdOf(report.deck)));
      const card = own && (cardWithId(own.deck, report.cardId ?? "") ?? cardWithText(own.deck, report.card));
      return card ? reply.form(cardModal(t, own.shelved, formFor(t, card))) : reply.refuse(refuse("card-gone"));
    }),
});
