// The process that isolated.ts starts. It is JavaScript because it has to load the TypeScript itself.
import { constants, getPriority, setPriority } from "node:os";
import { load } from "../../../bin/load.js";

// Games come first. An unprivileged process may only lower its priority.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

process.once("message", async ({ file, deck, pictures }) => {
  if (file) process.send(await (await load(new URL("./import-deck.ts", import.meta.url))).importDeck(file));
  else process.send((await load(new URL("../export.ts", import.meta.url))).exportDeck(deck, pictures));
});
process.once("disconnect", () => process.exit());
process.send("ready");
