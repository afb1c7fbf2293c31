import { describe } from "vitest";
import { storeContract } from "../../store/contract.ts";
import { storeOn } from "../../store/stores.ts";
import {
  hasOpenssl,
  hasRedis,
  hasValkey,
  startCluster,
  startRedis,
  startSentinel,
  valkeyServer,
} from "../../support/processes/redis.ts";

describe.runIf(hasValkey())("Valkey", () => storeContract(() => storeOn(startRedis({ binary: valkeyServer }))));

describe.runIf(hasRedis)("a Cluster of three", () => storeContract(() => storeOn(startCluster())));

describe.runIf(hasRedis && hasOpenssl())("over TLS, with a password", () => {
  const options = { tls: true, password: "p@ss/w:rd+%" };
  describe("Redis", () => storeContract(() => storeOn(startRedis(options))));
  describe("a Cluster of three", () => storeContract(() => storeOn(startCluster(options))));
  describe("Sentinel", () => storeContract(() => storeOn(startSentinel(options))));
});
