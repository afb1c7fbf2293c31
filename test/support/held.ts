import type { StandIn } from "../../playground/stand-in/index.ts";

/** Discord keeps the next request that matches waiting, until `release` is called. */
export function holdRequest(discord: StandIn, match: Parameters<StandIn["faults"]["add"]>[0]["match"]) {
  let release = () => {};
  const until = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { held: discord.faults.add({ match, until }), release };
}
