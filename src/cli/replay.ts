import { isDeepStrictEqual } from "node:util";
import { type Front, inLanguage, type Revealed } from "../engine/cards.ts";
import type { AnyEvent, Told } from "../engine/rules.ts";
import { replay, type Step, tell } from "../engine/steps.ts";
import { formatDate } from "../locales/dates.ts";
import { translator } from "../locales/translator.ts";
import type { Store } from "../store/store.ts";
import { Dealer } from "../tables/cards/dealer.ts";
import { tableAddress } from "../tables/keys.ts";
import { readLog } from "../tables/storage/move-log.ts";
import { tableDocuments } from "../tables/storage/stored-table.ts";
import type { Table } from "../tables/table.ts";
import { typed } from "./installation.ts";
import { type Filter, findGames, type StoredGame, summaryOf } from "./stored-games.ts";
import { oneLine, print } from "./terminal.ts";

const DISCORD_EPOCH = 1_420_070_400_000;

interface Move {
  readonly number: number;
  /** Missing for the deal. */
  readonly step: Step | undefined;
  /** Missing, like `at`, for what the bot did by itself. */
  readonly interaction: string | undefined;
  readonly at: string | undefined;
  readonly events: readonly Readonly<Record<string, unknown>>[];
}

const timeOf = (id = ""): string | undefined =>
  /^\d{15,20}$/.test(id) ? new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toISOString() : undefined;

const cardText = (card: Front | Revealed): string =>
  `${inLanguage(card.text, "en")}${card.date ? ` (${formatDate(translator("en"), card.date, card.byDecade)})` : ""}`;

/** Cards as players saw them then, so that an operator who plays learns no hidden date. */
const eventOf = ({ hidden, revealed, ...rest }: Told<AnyEvent>): Move["events"][number] => ({
  ...rest,
  ...(hidden && { hidden: cardText(hidden) }),
  ...(revealed && { revealed: revealed.map(cardText) }),
});

const seatsOf = ({ sides, people }: Table): string[] =>
  sides.map(({ computer }, seat) =>
    [
      ...people.flatMap(({ name, ...person }) =>
        person.seat === seat ? `${name}${person.left ? " (left)" : ""}` : [],
      ),
      ...(computer ? [`computer (${computer})`] : []),
    ].join(", "),
  );

function linesOf({ number, step, at, events }: Move, seats: readonly string[]): string[] {
  const [kind, seat, ...move] = step ?? ["deal"];
  const who = seat === undefined || !seats[seat] ? "" : `${seats[seat]}: `;
  const fields = (event: object): string[] =>
    Object.entries(event).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${JSON.stringify(value)}`));
  return [
    oneLine(`${number}. ${who}${kind === "play" ? move.join(" ") : kind}${at ? `  [${at}]` : ""}`),
    ...events.map(({ kind, ...rest }) => `     ${oneLine([kind, ...fields(rest)].join(" "))}`),
  ];
}

const headline = ({ id, game, stage, steps, activeAt, channel = "none", players }: StoredGame): string =>
  oneLine(`${id}  ${game}  ${stage}  ${steps} steps  ${activeAt}  channel ${channel}  ${players.join(", ")}`);

async function printGame(store: Store, table: Table, json: boolean): Promise<void> {
  const { games } = await import("../../commands/index.ts");
  const rules = games.find((game) => game.rules.name === table.game)?.rules;
  if (!rules) throw new Error(`This release has no game "${table.game}".`);
  if (table.state === undefined) throw new Error(`${summaryOf(table).id} has not started, so it has no moves.`);
  const { pool } = await new Dealer(store).cardsOf(table);
  const { setup, entries } = await readLog(store, table);
  const steps = entries.slice(0, table.steps).map(({ step }) => step);
  const played = [...replay(rules, { ...setup, options: rules.options.parse(setup.options) }, steps, pool)];
  const moves = played.map(({ events }, number): Move => {
    const { step, interaction } = entries[number - 1] ?? {};
    const told = events.map((event) => eventOf(tell(rules, event, pool)));
    return { number, step, interaction, at: timeOf(interaction), events: told };
  });
  const state = played.at(-1)?.state;
  const matchesStore = isDeepStrictEqual(JSON.parse(JSON.stringify(state)), rules.state.safeParse(table.state).data);
  const seats = seatsOf(table);
  const winners = rules.outcome(state)?.winners ?? [];
  const summary = summaryOf(table);
  print(json, { ...summary, ending: table.ending, seats, moves, winners, matchesStore }, [
    headline(summary),
    ...seats.map((names, seat) => oneLine(`Seat ${seat}: ${names}`)),
    ...moves.flatMap((move) => linesOf(move, seats)),
    ...winners.flatMap((seat) => (seats[seat] ? oneLine(`${seats[seat]} wins.`) : [])),
    matchesStore ? "The moves lead to the stored game." : "The moves do NOT lead to the stored game.",
  ]);
}

/** Prints the game that is named, or a channel's latest that has started. Otherwise it lists the games. */
export async function replayCommand(
  store: Store,
  { list, json, ...filter }: Filter & { readonly list: boolean; readonly json: boolean },
): Promise<number> {
  const found = await findGames(store, filter);
  if (list || (filter.game === undefined && filter.channel === undefined)) {
    print(json, { games: found }, found.length > 0 ? found.map(headline) : ["No game is stored."]);
    return 0;
  }
  const [home = "", id = ""] = (found.find(({ steps }) => steps > 0) ?? found[0])?.id.split(":") ?? [];
  const table = await tableDocuments.get(store, tableAddress({ home, id }));
  if (!table) throw new Error(`No such game is stored. \`${typed("replay")}\` lists those that are.`);
  await printGame(store, table, json);
  return 0;
}
