import type { Translator } from "../../locales/translator.ts";
import { type Chat, isPrivateChat, ownerOfHome } from "../../tables/chat.ts";
import { customId } from "../custom-id.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { lines, small } from "../messages/text.ts";
import type { Game } from "./screens.ts";

/** A game that sides play opens a lobby. Any other has a handler of its own, which starts it at once. */
export const playId = ({ rules }: Game): string =>
  rules.playedBy === "sides" ? customId("new-lobby", rules.name) : customId(`new-${rules.name}`);

export const playButton = (t: Translator, id: string): Button => ({ label: t("play-button"), id, style: "primary" });

/** A quiz needs a server. */
export const isPlayableIn = (chat: Chat, { rules }: Game): boolean => rules.name !== "quiz" || !isPrivateChat(chat);

/** Every game that can be played in this chat, each with a button that opens it with the usual settings. */
export function playMenu(t: Translator, games: readonly Game[], chat: Chat): Message {
  const entry = (game: string, id: string): Block => ({
    text: lines(`**${t(`${game}-name`)}**`, small(t(`play-${game}`))),
    button: playButton(t, id),
  });
  // In a person's own DM every lobby has a computer already, and nobody else can play.
  const hasOthers = !ownerOfHome(chat.home);
  const againstComputer = games
    .filter(({ rules }) => hasOthers && rules.playedBy === "sides" && !rules.sides?.choice)
    .map(({ rules: { name } }) => ({ label: t(`${name}-name`), id: customId("new-lobby", name, "computer") }));
  return {
    blocks: [
      `### ${t("play-title")}`,
      ...games.filter((game) => isPlayableIn(chat, game)).map((game) => entry(game.rules.name, playId(game))),
      entry("daily", customId("daily")),
      {
        buttons: [
          hasOthers && { label: t("play-streak-together"), id: customId("new-streak", "together") },
          { label: t("button-rules"), id: customId("rules", games[0]?.rules.name ?? "") },
        ],
      },
      hasOthers && small(t("play-against-computer")),
      { buttons: againstComputer },
    ],
  };
}
