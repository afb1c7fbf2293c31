import { LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import { type APIModalInteractionResponseCallbackData, TextInputStyle } from "discord.js";
import type { PlayerSettings } from "../../community/settings/player-settings.ts";
import { formatQuietHours } from "../../community/settings/read-quiet-hours.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Message } from "../messages/message.ts";
import { escaped, lines, small } from "../messages/text.ts";
import { ACCENT } from "./accent.ts";
import { timeIn } from "./time-zone-option.ts";

interface Circumstances {
  readonly now: number;
  readonly saved: boolean;
  readonly privacyUrl: string | undefined;
}

export function meMessage(t: Translator, settings: PlayerSettings, { now, saved, privacyUrl }: Circumstances): Message {
  const { timeZone, quiet, notices, textOnly } = settings;
  const otherNotices = notices === "dm" ? "mention" : "dm";
  return {
    accent: ACCENT,
    blocks: [
      lines(
        `### ${t(saved ? "me-saved" : "me-title")}`,
        timeZone ? t("me-zone", { zone: escaped(timeZone), time: timeIn(timeZone, now) }) : t("me-no-zone"),
        t("me-quiet", { hours: quiet ? formatQuietHours(quiet) : t("me-no-quiet") }),
        t("me-notices", { notices: t(`notices-${notices}`) }),
        textOnly && t("me-text-only"),
      ),
      quiet && !timeZone && t("me-quiet-needs-zone"),
      small(t("me-hint")),
      {
        buttons: [
          { label: t("button-times"), id: customId("me", "times"), style: "primary" },
          { label: t(`button-notices-${otherNotices}`), id: customId("me", otherNotices) },
          {
            label: t(textOnly ? "button-pictures" : "button-text-only"),
            id: customId("me", textOnly ? "pictures" : "text"),
          },
        ],
      },
      {
        buttons: [
          { label: t("button-stats"), id: customId("stats") },
          { label: t("privacy-title"), ...(privacyUrl ? { url: privacyUrl } : { id: customId("me", "privacy") }) },
          { label: t("button-export"), id: customId("me", "export") },
          { label: t("button-erase"), id: customId("me", "erase"), style: "danger" },
        ],
      },
    ],
  };
}

export function timesForm(t: Translator, { timeZone, quiet }: PlayerSettings): APIModalInteractionResponseCallbackData {
  const field = (name: string, value: string | undefined): LabelBuilder => {
    const input = new TextInputBuilder()
      .setCustomId(name)
      .setStyle(TextInputStyle.Short)
      .setRequired(false)
      .setMaxLength(100);
    return new LabelBuilder()
      .setLabel(t(`me-field-${name}`))
      .setDescription(t(`cmd-me-${name}`))
      .setTextInputComponent(value ? input.setValue(value) : input);
  };
  return new ModalBuilder()
    .setCustomId(customId("me", "times"))
    .setTitle(t("button-times"))
    .addLabelComponents(field("time-zone", timeZone), field("quiet-hours", quiet && formatQuietHours(quiet)))
    .toJSON();
}

/** For a bot whose operator has published no privacy policy. */
export const privacySummary = (t: Translator): Message => ({
  accent: ACCENT,
  blocks: [
    `### ${t("privacy-title")}`,
    ...t("privacy-summary").split("\n"),
    { buttons: [{ label: t("button-own-settings"), id: customId("me", "show") }] },
  ],
});

export const eraseQuestion = (t: Translator): Message => ({
  accent: ACCENT,
  blocks: [
    lines(`### ${t("erase-title")}`, t("erase-warning")),
    {
      buttons: [
        { label: t("button-confirm-erase"), id: customId("me", "confirm-erase"), style: "danger" },
        { label: t("button-keep-data"), id: customId("me", "show") },
      ],
    },
  ],
});
