import { type Interaction, textOf } from "../../playground/stand-in/index.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { resultsOf } from "../../src/community/standings/stored-results.ts";
import { annodomini } from "../../src/engine/annodomini/rules.ts";
import { chronology } from "../../src/engine/chronology/rules.ts";
import { party as partyRules } from "../../src/engine/party/rules.ts";
import { miscounted } from "./figures.ts";
import type { Click, Party } from "./party.ts";
import { CARDS, isBoard, isTurning, promptOf } from "./reading.ts";
import type { Sent } from "./scene.ts";
import { leaks, storedGame } from "./stored-game.ts";

const RULES = { chronology, annodomini, party: partyRules };
/** How each refusal of a move begins, when it comes with fresh controls. */
const REFUSAL = /nothing was changed|game is over|is not|You are away|waiting for players|cannot|Pick another/;

type Game = Awaited<ReturnType<typeof reconstruct>>;

/** The stored game and its replay, beside what its people did and all that was sent to them. */
async function reconstruct(party: Party) {
  const { store } = party.stage;
  const game = await storedGame(party, party.board, (name) => RULES[name]);
  const { home, people, sides } = game.table;
  return {
    ...game,
    party,
    clickOf: new Map(party.clicks.map((click) => [click.interaction.id, click])),
    onlookersRecord: party.onlooker && (await recordOf(store, home, party.onlooker.id)),
    results: await Promise.all(party.people.map(({ id }) => resultsOf(store, home, id))),
    nameOf: (seat: number) =>
      people.find((person) => person.seat === seat)?.name ?? `Computer ${sides[seat].computerNumber} (medium)`,
  };
}

/** Whether a request marks this move's button as the chosen one. */
const echoes = ({ text }: Sent, prompt: number, move: string) =>
  new RegExp(`"style":3,"custom_id":"move:[^:]+:${prompt}:${move.replace(" ", ":")}"`).test(text);

/** Of two taps by one person on one button, either may be the one that counts. */
const isTwin = (party: Party, prompt: number, move: string, own: Interaction) =>
  party.clicks.some(
    (click) =>
      click.interaction !== own &&
      click.interaction.user === own.user &&
      click.prompt === prompt &&
      click.move === move,
  );

/** G1 and G2: the onlooker's statistics have each guess that was confirmed once, and none that was not made. */
function* guesses({ party, history, onlookersRecord }: Game, count: (name: string) => void) {
  const endsGuessing = ({ kind, revealed }) => revealed && ["placed", "discarded", "revealed"].includes(kind);
  const revealOf = ({ prompt }: Click) =>
    history.findIndex(({ state, events }) => state.prompt > prompt && events.some(endsGuessing));
  const confirmed = party.guesses.filter(({ interaction }) =>
    interaction.replies.some((reply) => textOf(reply).startsWith("🔮")),
  );
  const [least, most] = [confirmed, party.guesses].map((some) => new Set(some.map(revealOf)).size);
  const [, counted = 0] = onlookersRecord?.tally.guesses ?? [];
  for (let guess = 0; guess < counted; guess++) count("guesses by onlookers");
  yield* miscounted("the onlooker's guesses", counted, least, most);
}

function* ending({ party, table, results, problems }: Game) {
  yield* problems;
  if (!party.isOver) yield "its result is not shown";
  // An earlier release stores no results, and may have ended the game.
  for (const [index, own] of party.stage.isClassic ? [] : results.entries()) {
    const { id, name } = party.people[index];
    const { seat } = table.people.find(({ user }) => user === id);
    yield* miscounted(`${name}'s results`, own.length, 1);
    if (own.some(({ won = false }) => won !== table.state.phase.outcome?.winners.includes(seat)))
      yield `${name}'s result is not the game's`;
  }
}

/** Each logged move is a click on that very prompt, and each click that was answered as accepted is logged once. */
function* clicks({ party, table, entries, history, clickOf }: Game, count: (name: string) => void) {
  for (const [index, { interaction: id, step }] of entries.entries()) {
    if (step[0] === "timeout") count("timeouts");
    if (step[0] !== "play") continue;
    count(!id ? "moves by computers" : table.game === "party" ? "choices in party games" : "moves by people");
    const click = clickOf.get(id);
    if (id && (click?.move !== step.slice(2).join(" ") || click.prompt !== history[index].state.prompt))
      yield `doubled: step ${index + 1} is no move that was clicked for that prompt`;
  }
  for (const { interaction, prompt, move } of party.clicks) {
    const logged = entries.filter((entry) => entry.interaction === interaction.id).length;
    const answers = interaction.replies.filter((reply) => reply.visibleTo || interaction.channel.recipient);
    const isRefused = answers.some((answer) => REFUSAL.test(textOf(answer)));
    // A DM is edited with the last click's token whoever has moved, so only an answer in the channel is a receipt.
    const isMovedOn = answers.some((answer) => answer.visibleTo && promptOf(answer) > prompt);
    // A move that ends the turn is answered by deleting its private screen.
    const requests = party.sent.filter(({ token }) => token === interaction.token);
    const isDismissed = interaction.message?.visibleTo && requests.some(({ method }) => method === "DELETE");
    // A party game's screen is edited for every card by the last token, so only an echo of this very choice is a receipt.
    const isAccepted =
      table.game === "party"
        ? requests.some((request) => echoes(request, prompt, move)) && !isTwin(party, prompt, move, interaction)
        : !isRefused && (isMovedOn || isDismissed);
    if (isAccepted) count("moves accepted in a private answer");
    yield* miscounted(`the steps of click ${interaction.id}`, logged, isAccepted ? 1 : 0, 1);
  }
}

const SIDE = String.raw`(?<side>Ada|Ben|Cleo|Computer \d \(medium\))`;
const CARD = "(?<card>Event .. happens)";

/** Each way of telling a placement: its kind, and where it stands in a request. Each kind must be met in a run. */
export const TELLINGS = {
  "right placements": [String.raw`${SIDE} is right[^:\n]*: \d{4} · ${CARD}`],
  misses: [`${SIDE} misses with “(?<gap>[^”]*)”(?:: ${CARD})?`],
  "latest cards of a row": [
    `\`(?<number>\\d+)\` ${CARD} ◀️ placed by ${SIDE}`,
    // As an earlier release has it.
    `${SIDE} places “${CARD}” as number (?<number>\\d+)`,
  ],
  "placers in a reveal": [String.raw`(?:❔|\d{4}) · (?:${SIDE}|from the pile)[^\\]*\\n-# ${CARD}`],
};
/** A board tells this only when several placements are new to it, which a run may never meet. */
const RARE_TELLINGS = { "earlier cards of a row": [`${SIDE} places number (?<number>\\d+)`] };

const claim = (kind: string, ...facts: unknown[]) => `${kind}: ${facts.filter(Boolean).join(" ")}`;

/** All that may be told. Who placed a card comes from the placements themselves, not from what a reveal says of them. */
function* truths({ history, nameOf, eventOf }: Game) {
  const placers = new Map<number, string>();
  for (const { state, events } of history) {
    for (const { kind, cause, seat, hidden, revealed, gap } of events) {
      if (kind === "missed" && gap !== undefined) {
        const bounds = revealed.slice(Math.max(0, gap - 1), gap + 1).map((card) => CARDS.get(eventOf(card)).year);
        for (const card of [eventOf(hidden), undefined]) yield claim("misses", nameOf(seat), card, ...bounds);
      } else if (kind === "placed" && revealed) yield claim("right placements", nameOf(seat), eventOf(revealed[0]));
      else if (kind === "placed") {
        placers.set(hidden, nameOf(seat));
        yield claim("latest cards of a row", nameOf(seat), eventOf(hidden), gap + 1);
      } else if (kind === "revealed" && cause)
        for (const card of revealed) {
          const side = cause === "oneCardOpening" ? nameOf(seat) : placers.get(card);
          yield claim("placers in a reveal", side, eventOf(card));
          placers.delete(card);
        }
    }
    for (const [index, card] of (state.row ?? []).entries())
      if (placers.has(card)) yield claim("earlier cards of a row", placers.get(card), index + 1);
  }
}

/** Every placement that any message ever told of is in the replay. */
function* news(game: Game, count: (name: string) => void) {
  const happened = new Set(truths(game));
  const sent = game.party.sent.map(({ text }) => text).join("\n");
  for (const [kind, patterns] of Object.entries({ ...TELLINGS, ...RARE_TELLINGS })) {
    const told = patterns
      .flatMap((pattern) => [...sent.matchAll(new RegExp(pattern, "g"))])
      .map(({ groups: { side, card, number, gap } }) => claim(kind, side, card, number, ...(gap?.match(/\d+/g) ?? [])));
    for (const line of new Set(told)) {
      count(`${kind} told in messages`);
      if (!happened.has(line)) yield `lost: "${line}" was told, but is not in the log`;
    }
  }
}

function* lastBoard({ party, table, nameOf }: Game) {
  const messages = party.discord.messages(party.channel);
  const boards = messages.filter(isBoard);
  if (boards.length !== 1) yield `${boards.length} boards are left in the chat`;
  if (messages.some(isTurning)) yield "a reveal is left with cards face down";
  const text = textOf(party.board);
  const { hands, timelines, phase } = table.state;
  for (const seat of phase.outcome?.winners ?? [])
    if (!/🏆 .* wins/.exec(text)?.[0].includes(nameOf(seat))) yield "the wrong side is shown to win";
  for (const [seat, { length }] of (hands ?? timelines).entries()) {
    const shown = hands ? (["no cards", "one card"][length] ?? `${length} cards`) : `${length}/`;
    if (!text.includes(`${nameOf(seat)}: ${shown}`)) yield `the last board does not show "${nameOf(seat)}: ${shown}"`;
  }
}

/** D4. A card is hidden at least until the last click before the step that reveals it. */
function* secrets({ party, entries, history, clickOf, eventOf }: Game) {
  const openFrom = new Map<string, number>();
  let after = 0;
  for (const [index, { state, events }] of history.entries()) {
    after = clickOf.get(entries[index - 1]?.interaction)?.after ?? after;
    const faceUp = [...(state.timelines ?? []), ...events.map(({ revealed = [] }) => revealed)].flat().map(eventOf);
    for (const event of faceUp) if (!openFrom.has(event)) openFrom.set(event, after);
  }
  yield* leaks(party, openFrom);
}

/** What is wrong with one game. Of the bot it trusts only the pure rules and the reading of a log. */
export async function auditParty(party: Party) {
  const game = await reconstruct(party);
  const count = (name: string) => party.stage.figures.add(name);
  count("games with sides");
  return [ending, clicks, guesses, news, lastBoard, secrets].flatMap((check) => [...check(game, count)]);
}
