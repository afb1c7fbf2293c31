import { filesOf } from "../../playground/stand-in/index.ts";
import { figure, percentile, type Section } from "../figures.ts";
import { GLOBAL_LIMIT, withProduct } from "../rig/bots.ts";
import { CHRONOLOGY, Party } from "../rig/party.ts";
import { times } from "../rig/work.ts";

const GAMES = 20;
const MOVES_EACH = 4;

/** The bot has just started, so its caches are empty. The games are Chronology, whose every board has a picture. */
export const coins: Section = () =>
  withProduct(GLOBAL_LIMIT, async (product) => {
    const parties = times(GAMES, () => new Party(product, { ...CHRONOLOGY, decks: "coins" }));
    await Promise.all(parties.map((party) => party.begin()));
    const waits: number[] = [];
    let lost = 0;
    await Promise.all(
      parties.map(async (party) => {
        for (let move = 0; move < MOVES_EACH; move++) {
          const { board, boardMs } = await party.move();
          waits.push(boardMs);
          if (filesOf(board).length === 0) lost++;
        }
        await party.settle();
      }),
    );
    return [
      figure("coinBoards", "Boards of twenty coin games that move at once", waits.length),
      figure("coinBoardsWithoutPicture", "Of those, without their picture", lost, { atMost: 0 }),
      figure("coinBoardP95Ms", "p95 from click to updated board (ms)", percentile(waits, 95)),
      figure("coinRssMb", "The process's memory afterwards (MB)", await product.rssMb(), { atMost: 250 }),
    ];
  });
