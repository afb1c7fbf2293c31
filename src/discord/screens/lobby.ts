import { deckName } from "../../decks/pool.ts";
import { STRENGTHS } from "../../engine/guess.ts";
import { formatDuration } from "../../locales/durations.ts";
import { type Entrant, entrantsOf, MOST_TEAMS } from "../../tables/actions/lobby.ts";
import { peopleAt } from "../../tables/table.ts";
import { customId } from "../custom-id.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { bold, clip, escaped, lines, listOf, small } from "../messages/text.ts";
import { inColourOrder, linesThatFit } from "./cards.ts";
import { type Frame, groupName, teamName } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

function entrantLine(frame: Frame, entrant: Entrant): string {
  const { t, scene } = frame;
  const people = entrant.people.map((person) => {
    const name = bold(frame.personName(person));
    return person === scene.host ? t("lobby-host", { name }) : name;
  });
  const preference =
    scene.preferences[entrant.people.flatMap((person) => scene.people[person]?.preference ?? [])[0] ?? -1];
  const notes = [preference && escaped(frame.words(preference.name)), entrant.isFirst && t("lobby-starts")];
  const who = [groupName(t, entrant), listOf(t, people)].filter(Boolean).join(": ");
  return `- ${[who, ...notes].filter(Boolean).join(" · ")}`;
}

const entrantsText = (frame: Frame): Block =>
  linesThatFit(entrantsOf(frame.scene).map((entrant) => entrantLine(frame, entrant)));

export const rulesButton = ({ t, scene }: Frame): Button => ({
  label: t("button-rules"),
  id: customId("rules", scene.game),
});

const startButton = (frame: Frame): Button => ({
  label: frame.t("button-start"),
  id: frame.tableId("start"),
  style: "success",
});

function shortageText({ t, scene }: Frame): string | false {
  const sides = Math.max(2, entrantsOf(scene).length);
  const facts = { sides, needed: scene.cardsNeeded(sides), cards: scene.cards };
  const option = t(`${scene.game}-length-option`);
  return facts.needed > facts.cards && `⚠️ ${t("lobby-too-few-cards", { ...facts, option })}`;
}

function settingsText(screens: Screens, frame: Frame): string {
  const { t, scene } = frame;
  const names = (decks: typeof scene.decks): string =>
    escaped(
      clip(
        listOf(
          t,
          decks.map((deck) => frame.words(deckName(deck))),
        ),
        300,
      ),
    );
  const englishOnly = scene.decks.filter(({ languages }) => languages.join() === "en");
  const clock =
    scene.clock === null ? t("lobby-no-clock") : t("lobby-clock", { clock: formatDuration(t, scene.clock) });
  return lines(
    `## ${t(`${scene.game}-name`)}`,
    t(`${scene.game}-pitch`),
    small(`${screens.settings(t, scene.options)} · ${clock}`),
    small(t("lobby-decks", { decks: names(scene.decks), cards: scene.cards })),
    englishOnly.length > 0 && small(t("lobby-english-only", { decks: names(englishOnly) })),
    scene.slow && small(t("lobby-slow")),
    shortageText(frame),
  );
}

function ownChoices(frame: Frame): Block[] {
  const { t, scene } = frame;
  const teams = Array.from({ length: scene.lobby.teams }, (_, team) => ({
    label: teamName(t, team),
    value: String(team),
  }));
  const preferences = inColourOrder(scene.preferences).map(([index, { name }]) => ({
    label: frame.words(name),
    value: String(index),
  }));
  return [
    { menu: { id: frame.tableId("team"), placeholder: t("lobby-pick-team"), options: teams } },
    preferences.length > 1 && {
      menu: {
        id: frame.tableId("prefer"),
        placeholder: t(`${scene.game}-preference`),
        options: [...preferences, { label: t("at-random"), value: "-1" }],
      },
    },
  ];
}

/** It sets the computer that was added last, so that each takes one tap to add and one more to change. */
function computerMenu(frame: Frame): Block {
  const { t, scene } = frame;
  const index = scene.lobby.computers.length - 1;
  const options = [
    ...STRENGTHS.map((computer, value) => ({
      label: groupName(t, { computer, computerNumber: index + 1 }) ?? "",
      value: String(value),
      chosen: scene.lobby.computers[index] === computer,
    })),
    { label: t("lobby-remove-computer", { number: index + 1 }), value: "-1" },
  ];
  return index >= 0 && { menu: { id: frame.tableId("strength", index), placeholder: t("lobby-strength"), options } };
}

export function lobbyMessage(screens: Screens, frame: Frame, ping: boolean): Message {
  const { t, scene } = frame;
  if (scene.stage === "over") return { blocks: [small(t(`lobby-${scene.ending}`, { game: t(`${scene.game}-name`) }))] };
  return {
    accent: screens.accent,
    alert: ping
      ? t("lobby-alert", { host: escaped(frame.personName(scene.host)), game: t(`${scene.game}-name`) })
      : undefined,
    blocks: [
      settingsText(screens, frame),
      entrantsText(frame),
      ...ownChoices(frame),
      computerMenu(frame),
      {
        buttons: [
          { label: t("button-join"), id: frame.tableId("join"), style: "primary" },
          { label: t("button-leave"), id: frame.tableId("leave") },
          rulesButton(frame),
        ],
      },
      {
        buttons: [
          { label: t("button-add-computer"), id: frame.tableId("computer") },
          { label: t("button-seating"), id: frame.tableId("more") },
          startButton(frame),
        ],
      },
    ],
  };
}

/** The host's choices: teams, and who starts. People are numbered from 0 and computers from -2 down; -1 is chance. */
export function seatingBlocks(frame: Frame): Block[] {
  const { t, scene } = frame;
  const { teams, computers, first } = scene.lobby;
  const counts = [0, ...Array.from({ length: MOST_TEAMS - 1 }, (_, index) => index + 2)];
  const starters = [
    { label: t("at-random"), value: -1 },
    ...peopleAt(scene).map((person) => ({ label: frame.personName(person), value: person })),
    ...computers.map((computer, index) => ({
      label: groupName(t, { computer, computerNumber: index + 1 }) ?? "",
      value: -2 - index,
    })),
  ];
  const chosen = !first ? -1 : first.kind === "person" ? first.index : -2 - first.index;
  return [
    t("seating-teams"),
    {
      menu: {
        id: frame.tableId("teams"),
        placeholder: t("seating-team-count", { teams }),
        options: counts.map((count) => ({ label: t("seating-team-count", { teams: count }), value: String(count) })),
      },
    },
    t("seating-first"),
    {
      menu: {
        id: frame.tableId("first"),
        placeholder: t("at-random"),
        options: starters
          .slice(0, 25)
          .map(({ label, value }) => ({ label, value: String(value), chosen: value === chosen })),
      },
    },
    // On a phone this screen has pushed the lobby out of sight.
    entrantsText(frame),
    { buttons: [startButton(frame)] },
  ];
}
