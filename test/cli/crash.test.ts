import { test } from "vitest";
import { survivesKill } from "../support/processes/kill.ts";

test("after kill -9 in mid-game the posted buttons work, and no move is lost or doubled", () => survivesKill({}));
