import { defineConfig } from "vitest/config";
import { reporters } from "./test/support/harness/reporters.ts";

export default defineConfig({
  test: {
    reporters: reporters("quick"),
    include: ["test/**/*.test.ts"],
    exclude: ["test/slow/**"],
    setupFiles: ["test/support/harness/setup.ts"],
    // Or a sign that the bundled fonts lack would be drawn from the machine's, where it has one.
    env: { DISABLE_SYSTEM_FONTS_LOAD: "1" },
    // A worker loads the bot and its decks once for all its files, so no test may leave anything changed.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    maxWorkers: 2,
    // Most of what a test allocates is garbage at once, and a larger young generation collects it in fewer pauses.
    execArgv: ["--max-semi-space-size=64"],
    // Generous, because a busy machine must not fail a test; conditions, not sleeps, keep them quick.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
