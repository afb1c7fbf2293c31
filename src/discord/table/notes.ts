import { LabelBuilder, ModalBuilder, TextDisplayBuilder, TextInputBuilder } from "@discordjs/builders";
import { type APIModalInteractionResponseCallbackData, TextInputStyle } from "discord.js";
import { z } from "zod";
import { fileReport, LONGEST_REASON } from "../../community/decks/reports.ts";
import { inLanguage, type Revealed } from "../../engine/cards.ts";
import { refuse } from "../../engine/rules.ts";
import type { Translator } from "../../locales/translator.ts";
import { gameNamed } from "../../tables/games.ts";
import { eventsOfSteps } from "../../tables/history.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { type Context, component } from "../command.ts";
import { customId, numberArg, refArg, refArgSchema } from "../custom-id.ts";
import { limited } from "../limits/limited.ts";
import { bold } from "../messages/text.ts";
import { notesMessage, type Steps } from "../screens/recap.ts";
import { screenContextFor, withTable } from "./at-table.ts";

async function revealedIn({ games }: Context, loaded: LoadedTable, steps: Steps): Promise<Revealed[]> {
  const { screens } = gameNamed(games, loaded.table.game);
  return (await eventsOfSteps(loaded, ...steps)).flatMap((event) => screens.lasting(event) ?? []);
}

export const notesButton = component({
  args: z.tuple([refArgSchema, numberArg, numberArg, z.enum(["read", "report"]), numberArg]),
  run: (context, [ref, first, last, purpose, page]) =>
    withTable(context, ref, async (loaded) => {
      const cards = await revealedIn(context, loaded, [first, last]);
      if (cards.length === 0) return context.reply.refuse(refuse("no-such-card"));
      return context.reply.show(
        notesMessage(await screenContextFor(context, loaded), cards, [first, last], purpose, page),
      );
    }),
});

function reportForm(t: Translator, id: string, card: Revealed): APIModalInteractionResponseCallbackData {
  const reason = new TextInputBuilder()
    .setCustomId("reason")
    .setStyle(TextInputStyle.Paragraph)
    .setMaxLength(LONGEST_REASON);
  return new ModalBuilder()
    .setCustomId(id)
    .setTitle(t("button-report"))
    .addTextDisplayComponents(new TextDisplayBuilder().setContent(bold(inLanguage(card.text, t.language))))
    .addLabelComponents(new LabelBuilder().setLabel(t("report-reason")).setTextInputComponent(reason))
    .toJSON();
}

export const reportMenu = component({
  args: z.tuple([refArgSchema, numberArg, numberArg, numberArg]),
  run: (context, [ref, first, last, index]) =>
    withTable(context, ref, async (loaded) => {
      const { interaction, store, reply, t } = context;
      const card = (await revealedIn(context, loaded, [first, last]))[index];
      if (!card) return reply.refuse(refuse("no-such-card"));
      // Counted when the form opens, so that a refusal loses nothing that was typed.
      if (!interaction.isModalSubmit())
        return limited(context, "reports", () =>
          reply.form(reportForm(t, customId("report", refArg(ref), first, last, index), card)),
        );
      await fileReport(store, ref.home, {
        id: interaction.id,
        at: loaded.now,
        deck: card.deck,
        bundled: loaded.table.decks.some(({ id, origin }) => id === card.deck && origin !== "server"),
        card: card.text.original,
        cardId: card.id,
        reason: interaction.fields.getTextInputValue("reason"),
      });
      return reply.say(t("report-thanks"));
    }),
});
