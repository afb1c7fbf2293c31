import { z } from "zod";
import { play } from "../../tables/actions/moves.ts";
import { gameNamed } from "../../tables/games.ts";
import type { Action, Sitting } from "../../tables/loaded-table.ts";
import { newsCount } from "../../tables/table.ts";
import { type ComponentContext, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { act, refuseMove, showMore, showSeat, showTurnOver, withTable } from "./at-table.ts";

/** Delivery keeps these DMs up to date, and a second writer could put an older state over its own. */
const isDeliveredHand = ({ interaction }: ComponentContext, { table, rules }: Sitting): boolean =>
  (!!rules.sides?.hand || table.stage === "over") &&
  Object.values(table.shown.hands).some(({ message }) => message === interaction.message?.id);

export const moveButton = component({
  args: z.tuple([refArgSchema, numberArg, z.string()], numberArg),
  run(context, [ref, prompt, ...move]) {
    let turn: string | undefined;
    let newsFrom = 0;
    const action: Action = (sitting, actor) => {
      turn = sitting.decision?.turn;
      newsFrom = newsCount(sitting.table);
      return play(prompt, move)(sitting, actor);
    };
    const answer = (sitting: Sitting): Promise<void> | undefined => {
      if (sitting.rules.sides?.isAside?.(move)) return showMore(context, sitting);
      if (!context.reply.isPrivate || isDeliveredHand(context, sitting)) return undefined;
      const isOver = sitting.rules.sides && turn !== undefined && turn !== sitting.decision?.turn;
      return isOver && context.interaction.guildId
        ? showTurnOver(context, sitting, newsFrom)
        : showSeat(context, sitting);
    };
    return act(context, ref, action, answer, refuseMove);
  },
});

/** Looking changes nothing. A step towards a move that belonged to an older prompt gives way to the screen's front. */
export const lookButton = component({
  args: z.tuple([refArgSchema, numberArg], z.string()),
  run: (context, [ref, prompt, ...focus]) =>
    withTable(context, ref, (sitting) => {
      const [part] = focus;
      const { onlyRead = [] } = gameNamed(context.games, sitting.table.game).screens;
      const isStale = part !== undefined && !onlyRead.includes(part) && prompt !== sitting.decision?.prompt;
      return showSeat(
        context,
        sitting,
        isStale ? { note: context.t(sitting.decision ? "refused-stale" : "refused-over") } : { focus },
      );
    }),
});
