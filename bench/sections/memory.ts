import type { User } from "../../playground/stand-in/index.ts";
import { filesOf } from "../../playground/stand-in/index.ts";
import { THEMES } from "../../src/decks/themes.ts";
import { at } from "../../src/engine/cards.ts";
import { figure, median, type Section } from "../figures.ts";
import { NO_LIMIT, type Product, withProduct } from "../rig/bots.ts";
import { MIX, Party } from "../rig/party.ts";
import { times } from "../rig/work.ts";

const MOVES = 10_000;
const MOVES_A_SAMPLE = 100;
const FEWEST_MOVES = 5 * MOVES_A_SAMPLE;
const PARTIES = 12;
const PATIENCE_MS = 60_000;

/** A process that has run for a while has dealt from the whole library and from every theme. */
async function useLibrary({ discord }: Product): Promise<void> {
  const guild = discord.addGuild();
  // Each game has a new host, since a person can open only so many.
  const host = (): User => discord.addUser({ guilds: [guild] });
  await discord.command(host(), discord.addChannel(guild), "daily");
  for (const { id } of THEMES) {
    const channel = discord.addChannel(guild);
    await discord.command(host(), channel, "annodomini", { theme: id, clock: "none" });
    await discord.waitFor(() => discord.messages(channel).at(0), PATIENCE_MS);
  }
}

/** A machine too slow to make all the moves by the deadline says how many it made. */
export const memory: Section = (deadline) =>
  withProduct(NO_LIMIT, async (product) => {
    const atStart = await product.rssMb();
    await useLibrary(product);
    const samples: number[] = [];
    let moves = 0;
    let pictured = 0;
    const start = performance.now();
    await Promise.all(
      times(PARTIES, async (index) => {
        const party = new Party(product, at(MIX, index % MIX.length));
        while (moves < (performance.now() < deadline ? MOVES : FEWEST_MOVES)) {
          const number = ++moves;
          if (!party.isPlaying) await party.begin();
          if (filesOf((await party.move()).board).length > 0) pictured++;
          if (number % MOVES_A_SAMPLE > 0) continue;
          samples.push(await product.rssMb());
          product.discord.requests.length = 0;
        }
      }),
    );
    const seconds = (performance.now() - start) / 1000;
    const fifth = (number: number): number =>
      median(samples.slice(((number - 1) * samples.length) / 5, (number * samples.length) / 5));
    return [
      figure("memoryMoves", "Moves made through the stand-in, flat out", moves, { atLeast: MOVES }),
      figure("memoryMovesPerSecond", "Of those, a second", moves / seconds),
      figure("memoryBoardsWithPicturesPercent", "Boards that had their picture (%)", (100 * pictured) / moves),
      figure("rssMbAtStart", "The process's memory after logging in (MB)", atStart),
      figure("rssMb", "Its highest (MB)", Math.max(...samples), { atMost: 250 }),
      figure("rssGrowth", "The last fifth of the moves against the second (×)", fifth(5) / fifth(2), { atMost: 1.05 }),
    ];
  });
