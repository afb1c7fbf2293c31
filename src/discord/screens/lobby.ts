import { isNarrowed } from "../../community/decks/choice.ts";
import { STRENGTHS } from "../../engine/estimates.ts";
import { type Entrant, entrantsOf, MOST_TEAMS } from "../../tables/actions/lobby.ts";
import { isPrivateChat, ownerOfHome } from "../../tables/chat.ts";
import { peopleAt } from "../../tables/table.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { bold, escaped, firstThatFits, lines, listOf, small } from "../messages/text.ts";
import { starterValue } from "../table/starter-value.ts";
import { inColourOrder, linesThatFit } from "./parts/cards.ts";
import { choiceText, deckNames } from "./parts/choice.ts";
import { ownSettingsButton } from "./parts/in-place-of-commands.ts";
import { clockText } from "./parts/status.ts";
import { groupName, type ScreenContext, teamName } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

function entrantLine(screen: ScreenContext, entrant: Entrant): string {
  const { t, tableView } = screen;
  const people = entrant.people.map((person) => {
    const name = bold(screen.personName(person));
    return person === tableView.host ? t("lobby-host", { name }) : name;
  });
  const preference =
    tableView.preferences[entrant.people.flatMap((person) => tableView.people[person]?.preference ?? [])[0] ?? -1];
  const notes = [preference && escaped(screen.words(preference.name)), entrant.isFirst && t("lobby-starts")];
  const who = [groupName(t, entrant), listOf(t, people)].filter(Boolean).join(": ");
  return [who, ...notes].filter(Boolean).join(" · ");
}

/** A longer list would push a phone's view past the lobby's heading. */
const MOST_ON_OWN_LINES = 10;

function entrantsText(screen: ScreenContext): Block {
  const entrants = entrantsOf(screen.tableView).map((entrant) => entrantLine(screen, entrant));
  return entrants.length > MOST_ON_OWN_LINES
    ? firstThatFits(small(entrants.join(", ")))
    : linesThatFit(entrants.map((line) => `- ${line}`));
}

export const settingId = ({ tableView }: ScreenContext, name: string, page = 0, ...values: string[]): string =>
  customId("setting", refArg(tableView), name, page, ...values);

/** With many sides, waiting for one's turn takes most of a game. */
function suggestedMode({ modes }: Screens, screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const mode = modes?.games.at(-1);
  if (!modes || !mode || mode === tableView.game || entrantsOf(tableView).length < modes.suggestedFrom)
    return undefined;
  return {
    text: small(t(`${mode}-suggested`)),
    button: { label: t(`${mode}-switch`), id: settingId(screen, "mode", 0, mode) },
  };
}

export const rulesButton = ({ t, tableView }: ScreenContext): Button => ({
  label: t("button-rules"),
  id: customId("rules", tableView.game, refArg(tableView)),
});

export const startButton = (screen: ScreenContext): Button => ({
  label: screen.t("button-start"),
  id: screen.tableId("start"),
  style: "success",
});

export function shortageText({ t, tableView }: ScreenContext): string | false {
  const sides = Math.max(2, entrantsOf(tableView).length);
  const facts = { sides, needed: tableView.cardsNeeded(sides), cards: tableView.cards };
  const key = isNarrowed(tableView.choice) ? "lobby-too-narrow" : "lobby-too-few-cards";
  return facts.needed > facts.cards && `⚠️ ${t(key, facts)}`;
}

export const decksText = ({ t, tableView: { choice, decks, cards } }: ScreenContext): string =>
  t("lobby-decks", { decks: choiceText(t, choice, decks), cards });

export const themeButton = (screen: ScreenContext): Button => ({
  label: screen.t("button-theme"),
  id: screen.tableId("themes"),
});

/** What is played, with the way to a theme beside it. */
function gameBlocks(screens: Screens, screen: ScreenContext): Block[] {
  const { t, tableView } = screen;
  const settings = `${screens.settings(t, tableView.options)} · ${clockText(t, tableView.clock)}`;
  return [
    lines(`## ${screen.gameName}`, t(`${tableView.game}-pitch`), small(settings)),
    { text: small(decksText(screen)), button: themeButton(screen) },
  ];
}

/** What people should know before they start. */
function warningsText(screen: ScreenContext): string {
  const { t, tableView } = screen;
  const englishOnly = tableView.decks.filter(({ languages }) => languages.join() === "en");
  const ids = englishOnly.map(({ id }) => id);
  return lines(
    ids.length > 0 && small(t("lobby-english-only", { decks: deckNames(t, ids, englishOnly) })),
    tableView.slow &&
      !ownerOfHome(tableView.home) &&
      small(t(isPrivateChat(tableView) ? "lobby-slow-chat" : "lobby-slow")),
    shortageText(screen),
  );
}

function ownChoices(screen: ScreenContext): Block[] {
  const { t, tableView } = screen;
  const teams = Array.from({ length: tableView.lobby.teams }, (_, team) => ({
    label: teamName(t, team),
    value: String(team),
  }));
  const preferences = inColourOrder(tableView.preferences).map(([index, { name }]) => ({
    label: screen.words(name),
    value: String(index),
  }));
  return [
    { menu: { id: screen.tableId("team"), placeholder: t("lobby-pick-team"), options: teams } },
    preferences.length > 1 && {
      menu: {
        id: screen.tableId("prefer"),
        placeholder: t(`${tableView.game}-preference`),
        options: [...preferences, { label: t("at-random"), value: "-1" }],
      },
    },
  ];
}

/** It sets the computer that was added last, so that each takes one tap to add and one more to change. */
function computerMenu(screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const index = tableView.lobby.computers.length - 1;
  const options = [
    ...STRENGTHS.map((computer, value) => ({
      label: groupName(t, { computer, computerNumber: index + 1 }) ?? "",
      value: String(value),
      chosen: tableView.lobby.computers[index] === computer,
    })),
    { label: t("lobby-remove-computer", { number: index + 1 }), value: "-1" },
  ];
  return index >= 0 && { menu: { id: screen.tableId("strength", index), placeholder: t("lobby-strength"), options } };
}

export function lobbyMessage(screens: Screens, screen: ScreenContext, ping: boolean): Message {
  const { t, tableView } = screen;
  if (tableView.stage === "over") return { blocks: [small(t(`lobby-${tableView.ending}`, { game: screen.gameName }))] };
  return {
    accent: screens.accent,
    alert:
      ping && !ownerOfHome(tableView.home)
        ? t("lobby-alert", { host: escaped(screen.personName(tableView.host)), game: screen.gameName })
        : undefined,
    blocks: [
      ...gameBlocks(screens, screen),
      warningsText(screen),
      entrantsText(screen),
      suggestedMode(screens, screen),
      ...ownChoices(screen),
      computerMenu(screen),
      {
        buttons: [
          !ownerOfHome(tableView.home) && { label: t("button-join"), id: screen.tableId("join"), style: "primary" },
          { label: t("button-leave"), id: screen.tableId("leave") },
          rulesButton(screen),
          ownSettingsButton(screen),
        ],
      },
      {
        buttons: [
          { label: t("button-add-computer"), id: screen.tableId("computer") },
          { label: t("button-settings"), id: screen.tableId("settings") },
          { label: t("button-seating"), id: screen.tableId("more") },
          startButton(screen),
        ],
      },
    ],
  };
}

/** The host's choices: teams, and who starts. */
export function seatingBlocks(screen: ScreenContext): Block[] {
  const { t, tableView } = screen;
  const { teams, computers, first } = tableView.lobby;
  const counts = [0, ...Array.from({ length: MOST_TEAMS - 1 }, (_, index) => index + 2)];
  const starters = [
    { label: t("at-random"), value: starterValue(undefined) },
    ...peopleAt(tableView).map((person) => ({ label: screen.personName(person), value: person })),
    ...computers.map((computer, index) => ({
      label: groupName(t, { computer, computerNumber: index + 1 }) ?? "",
      value: starterValue({ kind: "computer", index }),
    })),
  ];
  const chosen = starterValue(first);
  return [
    t("seating-teams"),
    {
      menu: {
        id: screen.tableId("teams"),
        placeholder: t("seating-team-count", { teams }),
        options: counts.map((count) => ({ label: t("seating-team-count", { teams: count }), value: String(count) })),
      },
    },
    !tableView.isAtOnce && t("seating-first"),
    !tableView.isAtOnce && {
      menu: {
        id: screen.tableId("first"),
        placeholder: t("at-random"),
        options: starters
          .slice(0, 25)
          .map(({ label, value }) => ({ label, value: String(value), chosen: value === chosen })),
      },
    },
    // On a phone this screen has pushed the lobby out of sight.
    entrantsText(screen),
    { buttons: [startButton(screen)] },
  ];
}
