import { type Options, PRESETS } from "../../src/engine/annodomini/state.ts";
import type { View } from "../../src/engine/annodomini/view.ts";
import { at, type CardIndex, front, type Pool } from "../../src/engine/cards.ts";
import { findBreak, gapsOf } from "../../src/engine/dates.ts";
import type { MoveContext } from "./boardgame-io.ts";

/** Cards are numbers here too. Whole cards in `G` would cost the peer much more. */
export interface G {
  /** Each game has its own cards, which lie outside the state. */
  pool: number;
  pile: CardIndex[];
  discards: CardIndex[];
  hands: CardIndex[][];
  row: CardIndex[];
  /** A6: the two cards of a one-card opener. */
  drawn: CardIndex[];
  lastPlacer: { seat: number; gap: number } | null;
  first: number;
}
type Context = MoveContext<G>;

const { placerDraws, challengerDraws } = PRESETS.classic;

const seatOf = ({ ctx }: Pick<Context, "ctx">): number => Number(ctx.currentPlayer);
const mayChallenge = ({ row, lastPlacer }: G, seat: number): boolean =>
  row.length >= 2 && lastPlacer !== null && lastPlacer.seat !== seat;

function take({ G, random }: Context, count: number): CardIndex[] {
  if (G.pile.length < count) G.pile = [...random.Shuffle(G.discards.splice(0)), ...G.pile];
  return G.pile.splice(G.pile.length - count).reverse();
}

function draw(context: Context, seat: number, penalty: number): void {
  const { pile, discards, hands } = context.G;
  at(hands, seat).push(...take(context, Math.max(0, Math.min(penalty, pile.length + discards.length - 2))));
}

function open(context: Context): void {
  const { G } = context;
  if (G.row.length > 0) return;
  if (at(G.hands, seatOf(context)).length === 1) G.drawn = take(context, 2);
  else G.row = take(context, 1);
}

/** Anno Domini's Classic rules (A1–A7) as a boardgame.io game. The deal comes as its setup data. */
export function annodominiPeer(
  pools: readonly Pool[],
  options: Options,
  INVALID_MOVE: string,
): { name: string } & object {
  function revealInOrder({ G }: Context, cards: CardIndex[]): boolean {
    G.discards.push(...cards);
    G.lastPlacer = null;
    return !findBreak(cards.map((card) => at(at(pools, G.pool), card).date));
  }

  function goOut(context: Context, cards: CardIndex[]): void {
    if (revealInOrder(context, cards)) context.events.endGame({ winner: context.ctx.currentPlayer });
    else {
      draw(context, seatOf(context), placerDraws);
      context.events.endTurn();
    }
  }

  function place(context: Context, handPlace: number, gap: number): string | undefined {
    const { G, events } = context;
    const hand = at(G.hands, seatOf(context));
    if (G.drawn.length > 0 || hand[handPlace] === undefined || gap < 0 || gap > G.row.length) return INVALID_MOVE;
    G.row.splice(gap, 0, ...hand.splice(handPlace, 1));
    G.lastPlacer = { seat: seatOf(context), gap };
    if (hand.length === 0) goOut(context, G.row.splice(0));
    else events.endTurn();
    return undefined;
  }

  function challenge(context: Context): string | undefined {
    const { G, ctx, events } = context;
    const placer = G.lastPlacer?.seat;
    if (placer === undefined || !mayChallenge(G, seatOf(context))) return INVALID_MOVE;
    if (revealInOrder(context, G.row.splice(0))) {
      draw(context, seatOf(context), challengerDraws);
      events.endTurn();
    } else {
      draw(context, placer, placerDraws);
      events.endTurn({ next: ctx.currentPlayer });
    }
    return undefined;
  }

  function lay(context: Context, ...order: number[]): string | undefined {
    const { G } = context;
    if (G.drawn.length === 0 || order.toSorted().join() !== "0,1,2") return INVALID_MOVE;
    const three = [...at(G.hands, seatOf(context)).splice(0), ...G.drawn.splice(0)];
    goOut(
      context,
      order.map((handPlace) => at(three, handPlace)),
    );
    return undefined;
  }

  function playerView({ G, ctx, playerID }: Context & { playerID: string }): View {
    const pool = at(pools, G.pool);
    const toAct = seatOf({ ctx });
    const hand = [...at(G.hands, Number(playerID)), ...(playerID === ctx.currentPlayer ? G.drawn : [])];
    return {
      options,
      sides: G.hands.map((cards, seat) => ({ seat, presence: "present", cards: cards.length })),
      ring: [...G.hands.keys()],
      row: G.row.map((card) => front(pool, card)),
      hand: hand.map((card) => front(pool, card)),
      lastPlacer: G.lastPlacer,
      toAct,
      phase: ctx.gameover ? "over" : G.drawn.length > 0 ? "oneCardOpening" : "placing",
      openGaps: gapsOf(G.row),
      mayChallenge: mayChallenge(G, toAct),
      mayDoubt: G.row.length >= 2,
    };
  }

  const order = {
    first: ({ G }: Context): number => G.first,
    next: (context: Context): number => (seatOf(context) + 1) % context.ctx.numPlayers,
  };
  const game = {
    name: "annodomini",
    setup: (_: unknown, deal: G): G => deal,
    moves: { place, challenge, lay },
    turn: { order, onBegin: open },
    playerView,
    // The product has no undo, so the peer need not keep states for one.
    disableUndo: true,
  };
  return game;
}
