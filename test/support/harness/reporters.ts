import type { Reporter, TestModule } from "vitest/node";

/** Names what was left out for lack of Redis, Valkey or a browser. A run narrowed by name skips on purpose. */
class SkipReporter implements Reporter {
  #isNarrowed = false;

  onInit({ config }: Parameters<NonNullable<Reporter["onInit"]>>[0]) {
    this.#isNarrowed = config.testNamePattern !== undefined;
  }

  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    if (skipped.length === 0 || this.#isNarrowed) return;
    console.log("Skipped, for lack of redis-server, valkey-server, Chromium or another program:");
    for (const test of skipped) console.log(`  ${test.module.relativeModuleId} > ${test.fullName}`);
  }
}

/** With TEST_RESULTS set to a folder, the run also leaves its results there for CI to count. */
export function reporters(run: string) {
  const folder = process.env.TEST_RESULTS;
  const json: ["json", { outputFile: string }][] = folder ? [["json", { outputFile: `${folder}/${run}.json` }]] : [];
  return ["default" as const, new SkipReporter(), ...json];
}
