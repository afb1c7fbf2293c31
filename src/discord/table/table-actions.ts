import { z } from "zod";
import { STRENGTHS } from "../../engine/guess.ts";
import { endGame, pause, resume } from "../../tables/actions/hosting.ts";
import {
  addComputer,
  dealTeams,
  pickPreference,
  pickTeam,
  sayWhoStarts,
  setComputer,
} from "../../tables/actions/lobby.ts";
import { join, leave, setAway } from "../../tables/actions/seats.ts";
import { start } from "../../tables/actions/start.ts";
import type { Action, LoadedTable } from "../../tables/loaded-table.ts";
import type { TableRef } from "../../tables/table.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { actAndShow, showMoreMenu, showPrivateScreen, withTable } from "./at-table.ts";
import { rematch } from "./open-game.ts";
import { starterOf } from "./starter-value.ts";

type Answer = (context: Context, loaded: LoadedTable) => Promise<void>;

const done =
  (key: string): Answer =>
  ({ reply, t }) =>
    reply.show(t(`done-${key}`));

const ended: Answer = ({ reply, t }, { table }) =>
  reply.show(t(table.stage === "over" ? "done-ended" : "done-voted", { game: table.game }));

/** Each action, and how to answer someone who asked for it privately. On the board, the board itself is the answer. */
const ACTIONS = {
  join: () => [join, showPrivateScreen],
  leave: () => [leave(false), done("left")],
  "hand-over": () => [leave(true), done("handed-over")],
  away: () => [setAway(true), done("away")],
  back: () => [setAway(false), showPrivateScreen],
  pause: () => [pause, done("paused")],
  resume: () => [resume, done("resumed")],
  end: () => [endGame, ended],
  start: () => [start, done("started")],
  computer: () => [addComputer, showMoreMenu],
  strength: (index, strength) => [setComputer(index, STRENGTHS[strength]), showMoreMenu],
  team: (team) => [pickTeam(team), showMoreMenu],
  teams: (teams) => [dealTeams(teams), showMoreMenu],
  prefer: (preference) => [pickPreference(preference), showMoreMenu],
  first: (value) => [sayWhoStarts(starterOf(value)), showMoreMenu],
} satisfies Record<string, (first: number, second: number) => [Action, Answer]>;

type ActionName = keyof typeof ACTIONS;

export function actAtTable(context: Context, ref: TableRef, name: ActionName, first = 0, second = 0): Promise<void> {
  const [action, answer]: [Action, Answer] = ACTIONS[name](first, second);
  return actAndShow(context, ref, action, (loaded) => (context.reply.isPrivate ? answer(context, loaded) : undefined));
}

export const tableButton = component({
  args: z.tuple([refArgSchema, z.enum([...(Object.keys(ACTIONS) as ActionName[]), "more", "rematch"])], numberArg),
  run(context, [ref, name, ...numbers]) {
    if (name === "more") return withTable(context, ref, (loaded) => showMoreMenu(context, loaded));
    if (name === "rematch") return withTable(context, ref, (loaded) => rematch(context, loaded));
    return actAtTable(context, ref, name, ...numbers);
  },
});
