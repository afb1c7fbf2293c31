import type { SlashCommandStringOption } from "@discordjs/builders";
import { z } from "zod";
import { LONGEST_NAME } from "../src/community/decks/own-decks.ts";
import { deckTemplate } from "../src/decks/export.ts";
import { type Command, component } from "../src/discord/command.ts";
import { numberArg } from "../src/discord/custom-id.ts";
import { asCurator } from "../src/discord/decks/access.ts";
import { describeDeck, listDecks, suggestDeck } from "../src/discord/decks/browse.ts";
import { editButton, fixButton, newDeck, openEditor } from "../src/discord/decks/editing/buttons.ts";
import { cardFormSubmission } from "../src/discord/decks/editing/save-form.ts";
import { LONGEST_SEARCH } from "../src/discord/decks/editing/screens.ts";
import { deleteButton, offerDeletion, sendExport, showReports } from "../src/discord/decks/manage.ts";
import { playButton } from "../src/discord/decks/play.ts";
import { showResults } from "../src/discord/decks/results.ts";
import { cancelUploadButton, columnMenu, previewUpload, saveButton } from "../src/discord/decks/upload.ts";
import { named, slashCommand } from "../src/discord/definitions.ts";
import { limited } from "../src/discord/limits/limited.ts";

const deckOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  named(option, "deck-deck").setRequired(true).setAutocomplete(true);

const pageArgs = z.tuple([numberArg]);

export const deckCommand: Command = {
  definition: slashCommand("deck")
    .addSubcommand((command) => named(command, "deck-list"))
    .addSubcommand((command) => named(command, "deck-info").addStringOption(deckOption))
    .addSubcommand((command) =>
      named(command, "deck-upload")
        .addAttachmentOption((option) => named(option, "deck-file").setRequired(true))
        .addStringOption((option) => named(option, "deck-name").setMaxLength(LONGEST_NAME)),
    )
    .addSubcommand((command) =>
      named(command, "deck-new").addStringOption((option) =>
        named(option, "deck-new-name").setRequired(true).setMaxLength(LONGEST_NAME),
      ),
    )
    .addSubcommand((command) =>
      named(command, "deck-edit")
        .addStringOption(deckOption)
        .addStringOption((option) => named(option, "deck-search").setMaxLength(LONGEST_SEARCH)),
    )
    .addSubcommand((command) => named(command, "deck-results").addStringOption(deckOption))
    .addSubcommand((command) => named(command, "deck-template"))
    .addSubcommand((command) => named(command, "deck-export").addStringOption(deckOption))
    .addSubcommand((command) => named(command, "deck-delete").addStringOption(deckOption))
    .addSubcommand((command) => named(command, "deck-reports")),
  components: {
    "deck-save": saveButton,
    "deck-column": columnMenu,
    "deck-cancel": cancelUploadButton,
    "deck-edit": editButton,
    "deck-form": cardFormSubmission,
    "deck-fix": fixButton,
    "deck-play": playButton,
    "deck-delete": deleteButton,
    "deck-list": component({ args: pageArgs, run: (context, [page]) => listDecks(context, page) }),
    "deck-theme": component({
      args: z.tuple([numberArg, z.string()]),
      run: (context, [, theme]) => describeDeck(context, theme),
    }),
    "deck-reports": component({
      args: pageArgs,
      run: (context, [page]) => asCurator(context, (server) => showReports(context, server, page)),
    }),
  },
  run(context) {
    const { interaction, reply, t } = context;
    switch (interaction.options.getSubcommand()) {
      case "list":
        return listDecks(context, 0);
      case "info":
        return describeDeck(context, interaction.options.getString("deck", true).trim());
      case "template":
        return reply.show({ blocks: [t("deck-template"), { file: deckTemplate(t) }] });
      case "upload":
        return asCurator(context, (server) => previewUpload(context, server));
      case "new":
        return asCurator(context, (server) => limited(context, "changes", () => newDeck(context, server)));
      case "edit":
        return asCurator(context, (server) => openEditor(context, server));
      case "results":
        return asCurator(context, (server) => showResults(context, server));
      case "export":
        return asCurator(context, (server) => sendExport(context, server));
      case "delete":
        return asCurator(context, (server) => offerDeletion(context, server));
      case "reports":
        return asCurator(context, (server) => showReports(context, server, 0));
      default:
        return reply.say(t("trouble-unknown-button"));
    }
  },
  autocomplete: suggestDeck,
};
