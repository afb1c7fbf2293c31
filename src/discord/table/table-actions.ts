import { z } from "zod";
import { STRENGTHS } from "../../engine/estimates.ts";
import { refuse } from "../../engine/rules.ts";
import { endGame, pause, resume, wouldEnd } from "../../tables/actions/hosting.ts";
import {
  addComputer,
  dealTeams,
  pickPreference,
  pickTeam,
  sayWhoStarts,
  setComputer,
} from "../../tables/actions/lobby.ts";
import { goOn } from "../../tables/actions/moves.ts";
import { join, kickAt, leave, setAway } from "../../tables/actions/seats.ts";
import { start } from "../../tables/actions/start.ts";
import type { Action, LoadedTable } from "../../tables/loaded-table.ts";
import { peopleAt, personOf, type TableRef } from "../../tables/table.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { limited } from "../limits/limited.ts";
import { kickQuestion } from "../screens/parts/in-place-of-commands.ts";
import { endQuestion, leaveQuestion } from "../screens/private.ts";
import { actAndShow, screenContextFor, screenKey, showMoreMenu, showPrivateScreen, withTable } from "./at-table.ts";
import { showSettings } from "./lobby-settings.ts";
import { rematch } from "./opening/next-game.ts";
import { starterOf } from "./starter-value.ts";

type Answer = (context: Context, loaded: LoadedTable) => Promise<void>;

const done =
  (key: string): Answer =>
  ({ reply, t }) =>
    reply.show(t(`done-${key}`));

const ended: Answer = ({ reply, t }, { table }) =>
  reply.show(t(table.stage === "over" ? "done-ended" : "done-voted", { game: table.game }));

/** Says what became of the seat, which is not always what was asked for. */
const left: Answer = ({ reply, t, actor }, { table }) => {
  const { seat } = table.people.findLast(({ user }) => user === actor.user) ?? {};
  if (seat === undefined) return reply.show(t("done-left"));
  if (table.stage === "over") return reply.show(t("done-left-ended"));
  if (table.sides[seat]?.computer) return reply.show(t("done-handed-over"));
  return reply.show(t(peopleAt(table, seat).length > 0 ? "done-left-team" : "done-left"));
};

/** The board says that the game has started, so the private screen that had Start just goes. */
const started: Answer = (context, loaded) => context.reply.dismiss(screenKey(context, loaded));

/** Each action, and how to answer someone who asked for it privately. On the board, the board itself is the answer. */
const ACTIONS = {
  join: () => [join, showPrivateScreen],
  leave: () => [leave(false), left],
  "hand-over": () => [leave(true), left],
  kick: (person, toComputer) => [kickAt(person, toComputer === 1), done("kicked")],
  away: () => [setAway(true), done("away")],
  back: () => [setAway(false), showPrivateScreen],
  pause: () => [pause, done("paused")],
  resume: () => [resume, done("resumed")],
  end: () => [endGame, ended],
  start: () => [start, started],
  "go-on": (news) => [goOn(news), showPrivateScreen],
  computer: () => [addComputer, showMoreMenu],
  strength: (index, strength) => [setComputer(index, STRENGTHS[strength]), showMoreMenu],
  team: (team) => [pickTeam(team), showMoreMenu],
  teams: (teams) => [dealTeams(teams), showMoreMenu],
  prefer: (preference) => [pickPreference(preference), showMoreMenu],
  first: (value) => [sayWhoStarts(starterOf(value)), showMoreMenu],
} satisfies Record<string, (first: number, second: number) => [Action, Answer]>;

type ActionName = keyof typeof ACTIONS;

/**
 * Other actions count towards a person's limits. These do not, so that play can always go on and people can always get
 * out. They cannot flood a channel, since repeating one takes a counted action in between.
 */
const UNLIMITED: readonly ActionName[] = ["start", "go-on", "back", "leave", "hand-over", "kick"];

export function actAtTable(context: Context, ref: TableRef, name: ActionName, first = 0, second = 0): Promise<void> {
  const [action, answer]: [Action, Answer] = ACTIONS[name](first, second);
  // Where all choose at once, the board will not call a latecomer, whose first card is open already.
  const needsScreen = ({ table, rules }: LoadedTable): boolean =>
    name === "join" && table.stage === "playing" && !!rules.sides?.choice;
  const act = (): Promise<void> =>
    actAndShow(context, ref, action, (loaded) =>
      context.reply.isPrivate || needsScreen(loaded) ? answer(context, loaded) : undefined,
    );
  // Ending a pause is free. Without a pause, Resume retries a lost channel, and that can be repeated, so it counts.
  if (name === "resume")
    return withTable(context, ref, ({ table }) => (table.paused ? act() : limited(context, "changes", act)));
  // The board is posted anew after each pause, so a pause counts as a post.
  return UNLIMITED.includes(name) ? act() : limited(context, name === "pause" ? "posts" : "changes", act);
}

/** Asks first if this would end a game that has begun. A vote that does not, or a lobby, needs no question. */
export const askToEnd = (context: Context, ref: TableRef): Promise<void> =>
  withTable(context, ref, async (loaded) =>
    loaded.table.stage === "playing" && wouldEnd(loaded, context.actor)
      ? context.reply.show(endQuestion(await screenContextFor(context, loaded)))
      : actAtTable(context, ref, "end"),
  );

const askToKick = (context: Context, ref: TableRef, person = -1): Promise<void> =>
  withTable(context, ref, async (loaded) =>
    peopleAt(loaded.table).includes(person)
      ? context.reply.show(kickQuestion(await screenContextFor(context, loaded), person))
      : context.reply.refuse(refuse("not-at-table")),
  );

const askToLeave = (context: Context, ref: TableRef): Promise<void> =>
  withTable(context, ref, async (loaded) => {
    if (loaded.table.stage === "over") return context.reply.refuse(refuse("over"));
    if (personOf(loaded.table, context.actor.user) === undefined) return context.reply.refuse(refuse("not-playing"));
    return context.reply.show(leaveQuestion(await screenContextFor(context, loaded)));
  });

export const askToLeaveMenu = component({
  args: z.tuple([refArgSchema]),
  run: (context, [ref]) => askToLeave(context, ref),
});

const SCREENS = ["more", "settings", "themes", "rematch", "ask-end", "ask-leave", "ask-kick"] as const;

export const tableButton = component({
  args: z.tuple([refArgSchema, z.enum([...(Object.keys(ACTIONS) as ActionName[]), ...SCREENS])], numberArg),
  run(context, [ref, name, ...numbers]) {
    if (name === "more") return withTable(context, ref, (loaded) => showMoreMenu(context, loaded));
    if (name === "settings") return showSettings(context, ref, numbers[0]);
    if (name === "themes") return showSettings(context, ref, name);
    if (name === "rematch") return withTable(context, ref, ({ table }) => rematch(context, table));
    if (name === "ask-end") return askToEnd(context, ref);
    if (name === "ask-leave") return askToLeave(context, ref);
    if (name === "ask-kick") return askToKick(context, ref, numbers[0]);
    return actAtTable(context, ref, name, ...numbers);
  },
});
