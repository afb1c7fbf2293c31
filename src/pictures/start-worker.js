import { load } from "../../bin/load.js";

await load(new URL("./worker.ts", import.meta.url));
