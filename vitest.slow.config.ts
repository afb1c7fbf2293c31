import { defineConfig } from "vitest/config";
import { reporters } from "./test/support/harness/reporters.ts";

export default defineConfig({
  test: {
    reporters: reporters("slow"),
    include: ["test/slow/**/*.test.ts"],
    // These start real servers and processes, and some assert Discord's deadlines.
    fileParallelism: false,
    restoreMocks: true,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
