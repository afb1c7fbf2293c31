import { test } from "vitest";
import { running } from "../../store/stores.ts";
import { survivesKill } from "../../support/processes/kill.ts";
import { hasRedis } from "../../support/processes/redis.ts";

test("after kill -9 in mid-game the posted buttons work, and no move is lost or doubled", () => survivesKill({}));

test.runIf(hasRedis)(
  "on Redis, after kill -9 in mid-game the posted buttons work, and no move is lost or doubled",
  async () => survivesKill({ REDIS_URL: (await running()).url }),
);
