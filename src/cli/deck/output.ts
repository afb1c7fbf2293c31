import { oneLine } from "../terminal.ts";

/** Resolves once all is written: exiting sooner would cut a long text short in a pipe. */
export function write(output: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    // A reader that has seen enough, such as `head`, is no failure.
    const onError = (error: NodeJS.ErrnoException): void => (error.code === "EPIPE" ? resolve() : reject(error));
    process.stdout.once("error", onError);
    process.stdout.write(output, (error) => {
      if (error) return;
      process.stdout.off("error", onError);
      resolve();
    });
  });
}

export const printJson = (value: unknown): Promise<void> => write(`${JSON.stringify(value, undefined, 2)}\n`);

export const printLines = (lines: readonly string[]): Promise<void> =>
  write(lines.map((line) => `${oneLine(line)}\n`).join(""));
