import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { goodMove, openLobby, personToAct, pressMove } from "../support/play.ts";
import { deadlineOn } from "../support/seated.ts";
import { buttonsOf, selectsOf } from "../support/world.ts";
import { friends, serverWithoutBot } from "./group.ts";

/** Seeds for each kind of game. Raise it to search for faults. */
const SEEDS = Number(process.env.RANDOM_TAPS ?? 1);
const STEPS = 70;
const WAITS = [SECOND, 4 * SECOND, 40 * SECOND, 5 * MINUTE, 14 * MINUTE - 2 * SECOND, HOUR, DAY];
/** These would end the walk early. */
const LEFT_OUT = /:(end|leave|hand-over|kick|confirm-erase)(:|$)/;

const GAMES = [
  ["annodomini", { clock: "30s" }],
  ["annodomini", { hand: 3 }],
  ["chronology", { clock: "90s" }],
  ["chronology", { target: 4 }],
  ["chronology", { mode: "party", clock: "30s" }],
  ["chronology", { mode: "party" }],
] as const;

function picker(seed: number) {
  let state = seed * 7919 + 1;
  return <T>(items: readonly T[]): T => {
    state = (state * 48271) % 2147483647;
    return items[(state >> 8) % items.length];
  };
}

test.each(GAMES.flatMap((game) => Array.from({ length: SEEDS }, (_, seed) => [...game, seed])))(
  "%s %j survives random taps, waits and restarts (seed %i)",
  async (game, options, seed) => {
    const pick = picker(seed * 100 + JSON.stringify([game, options]).length);
    const scene = await friends();
    const { world, discord, people, ada } = scene;
    const chat = pick([scene.group, serverWithoutBot(scene)]);
    await openLobby(world, game, people.slice(0, pick([2, 3])), options, chat);
    for (let left = pick([0, 1, 3]); left > 0; left--) await world.click(ada, world.board(chat), "Add computer");
    await world.click(ada, world.board(chat), "Start");
    const { home, id } = (await world.loaded(chat)).table;
    const load = () => world.bot.services.tables.load({ home, id });
    const controls = (message) => buttonsOf(message).filter((b) => b.custom_id?.includes(id) && !b.disabled);

    async function tap() {
      const person = pick(people);
      const seen = discord.messages(chat, person).filter((message) => controls(message).length > 0);
      const message = pick(seen.slice(-3));
      const menu = selectsOf(message)[0];
      if (menu && pick([true, false])) return world.select(person, message, pick(menu.options).value);
      const button = pick(controls(message)).custom_id;
      if (!LEFT_OUT.test(button)) await world.click(person, message, button, { twice: pick([true, false, false]) });
    }

    async function play() {
      const { delivered } = await load();
      if (options.mode === "party" || (delivered.countdown?.endsAt ?? 0) <= world.now()) return;
      const person = await personToAct(world, people, chat);
      if (person) await pressMove(world, person, await goodMove(world, chat), undefined, chat);
    }

    const wait = () => world.advance(pick(WAITS));
    const restart = () => world.restart(pick([0, MINUTE, HOUR]));

    for (let step = 0; step < STEPS && (await load()).table.stage !== "over"; step++) {
      const action = pick([tap, tap, tap, tap, play, play, wait, wait, wait, restart]);
      await action();
      const where = `after step ${step}, ${action.name}`;
      const { table, delivered, decision, isComputersTurn } = await load();
      const board = discord.messages(chat).find((message) => message.id === delivered.board);
      if (table.stage !== "over") expect(controls(board), `a button ${where}`).not.toEqual([]);
      if (delivered.countdown && !isComputersTurn && decision.wait === undefined) {
        expect(delivered.turns, `the call ${where}`).toContain(decision.turn);
        expect(deadlineOn(board), `the deadline ${where}`).toBe(
          delivered.countdown.endsAt - (delivered.countdown.endsAt % SECOND),
        );
      }
      if (table.stage !== "playing" || step % 10 < 9) continue;
      await world.click(pick(people), board, controls(board)[0].custom_id);
      const after = await load();
      expect(after.delivered.revision, `a tap ${where}`).toBe(after.table.revision);
      expect(after.delivered.countdown?.endsAt ?? Infinity, `a tap ${where}`).toBeGreaterThan(world.now());
    }
    expect(discord.unanswered).toEqual([]);
    expect(world.logs.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
  },
);
