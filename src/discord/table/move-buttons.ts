import { z } from "zod";
import { play } from "../../tables/actions/moves.ts";
import { gameNamed } from "../../tables/games.ts";
import type { Action, LoadedTable } from "../../tables/loaded-table.ts";
import { newsCount } from "../../tables/table.ts";
import { component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import {
  actAndShow,
  answerMove,
  refuseMove,
  showMoreMenu,
  showPrivateScreen,
  showTurnOver,
  withTable,
} from "./at-table.ts";
import { isClickOnHandDm, secretAnswerTo } from "./secret-moves.ts";

export const moveButton = component({
  args: z.tuple([refArgSchema, numberArg, z.string()], numberArg),
  async run(context, [ref, prompt, ...move]) {
    const giveSecretAnswer = await secretAnswerTo(context, ref, prompt, move);
    if (giveSecretAnswer) return giveSecretAnswer();
    let turn: string | undefined;
    let newsFrom = 0;
    const action: Action = (loaded, actor) => {
      turn = loaded.decision?.turn;
      newsFrom = newsCount(loaded.table);
      return play(prompt, move)(loaded, actor);
    };
    const answer = (loaded: LoadedTable): Promise<void> | undefined => {
      if (loaded.rules.sides?.isOutOfTurn?.(move)) return showMoreMenu(context, loaded);
      if (!context.reply.isPrivate || isClickOnHandDm(context, loaded)) return undefined;
      const hasTurnPassed = loaded.rules.playedBy === "sides" && turn !== undefined && turn !== loaded.decision?.turn;
      return hasTurnPassed && context.chat.channel === loaded.table.channel
        ? showTurnOver(context, loaded, newsFrom)
        : answerMove(context, loaded);
    };
    return actAndShow(context, ref, action, answer, refuseMove);
  },
});

/** Opens a page of the private screen. If that page prepares a move for an older prompt, it opens the first page. */
export const privateScreenButton = component({
  args: z.tuple([refArgSchema, numberArg], z.string()),
  run: (context, [ref, prompt, ...focus]) =>
    withTable(context, ref, (loaded) => {
      const [part] = focus;
      const { readOnlyPages = [] } = gameNamed(context.games, loaded.table.game).screens;
      const isStale = part !== undefined && !readOnlyPages.includes(part) && prompt !== loaded.decision?.prompt;
      return showPrivateScreen(
        context,
        loaded,
        isStale ? { note: context.t(loaded.decision ? "refused-stale" : "refused-over") } : { focus },
      );
    }),
});
