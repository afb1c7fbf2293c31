import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { hasRedis, startRedis } from "../support/processes/redis.ts";
import { storeContract } from "./contract.ts";
import { storeOn } from "./stores.ts";

describe("the embedded store", () => {
  storeContract(async () => {
    const dataDir = mkdtempSync(join(tmpdir(), "whenabouts-store-"));
    return { store: await openStore({ dataDir }), stop: () => rmSync(dataDir, { recursive: true }) };
  });
});

describe.runIf(hasRedis)("Redis", () => storeContract(() => storeOn(startRedis())));
