import type { Progress } from "../../store/backups/backup.ts";

const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

const STAGES: Readonly<Record<Progress["stage"], string>> = {
  saving: "Saving",
  checking: "Checking the file",
  emptying: "Emptying the store",
  restoring: "Restoring",
};

/** On a terminal, keeps one line up to date while the work lasts, and then clears it. */
export async function withProgress<Result>(
  json: boolean,
  work: (onProgress?: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  if (json || !process.stdout.isTTY || !process.stderr.isTTY) return work();
  let drawn = { stage: "", at: 0 };
  try {
    return await work(({ stage, keys, share }) => {
      const at = performance.now();
      if (stage === drawn.stage && at - drawn.at < REDRAW_MS) return;
      drawn = { stage, at };
      process.stderr.write(`${CLEAR_LINE}${STAGES[stage]}: ${Math.floor(100 * share)}%, ${keyCount(keys)}`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}

export const keyCount = (keys: number): string => (keys === 1 ? "1 key" : `${keys} keys`);
