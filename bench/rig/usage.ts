import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

/** Linux reports 100 ticks a second, whatever its own clock does. */
const MS_A_TICK = 10;

const ps = async (pid: number, column: string): Promise<string> =>
  (await promisify(execFile)("ps", ["-o", `${column}=`, "-p", String(pid)])).stdout;

export const rssMbOf = async (pid: number): Promise<number> => (Number(await ps(pid, "rss")) * 1024) / 1e6;

/** User and system time of all the process's threads. On Linux `ps` gives only whole seconds. */
export async function processorMsOf(pid: number): Promise<number> {
  if (process.platform !== "linux")
    return (await ps(pid, "time")).split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * 1000;
  const stat = await readFile(`/proc/${pid}/stat`, "utf8");
  // The process's name may hold spaces, so fields are counted from its end.
  const [user, system] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) * MS_A_TICK;
}
