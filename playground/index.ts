import { createServer } from "node:http";
import { actionRoutes } from "./server/actions.ts";
import { pageServer } from "./server/http.ts";
import { type Stage, seedStage } from "./server/stage.ts";
import { viewRoutes } from "./server/view.ts";
import { type StandIn, type StandInOptions, startStandIn } from "./stand-in/index.ts";
import { listen, stop } from "./stand-in/listen.ts";

export interface Playground {
  /** The page, for a browser. */
  readonly url: string;
  /** What the bot needs to log in. */
  readonly apiUrl: string;
  readonly token: string;
  readonly discord: StandIn;
  readonly stage: Stage;
  close(): Promise<void>;
}

/** Starts a stand-in with a few players in it, and serves its page on 127.0.0.1. Port 0 means any free one. */
export async function startPlayground({ port, ...options }: StandInOptions & { port: number }): Promise<Playground> {
  const discord = await startStandIn({ ...options, userInstall: true });
  const stage = seedStage(discord);
  const server = createServer(await pageServer(discord, { ...viewRoutes(stage), ...actionRoutes(stage) }));
  const url = await listen(server, port).catch(async (cause: NodeJS.ErrnoException) => {
    await discord.close();
    const reason = cause.code === "EADDRINUSE" ? "it is in use" : cause.message;
    throw new Error(`The playground cannot listen on port ${port}: ${reason}. Set PORT to another.`, { cause });
  });
  return {
    url,
    apiUrl: discord.apiUrl,
    token: discord.token,
    discord,
    stage,
    async close() {
      await Promise.all([stop(server), discord.close()]);
    },
  };
}
